//! Measures a running process together with its descendants.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Looking for descendants reads every process on the machine, so it is done seldom.
const CENSUS_INTERVAL: Duration = Duration::from_millis(200);

/// The most seen so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) time: Duration,
    /// Resident bytes.
    pub(super) memory: u64,
}

pub(super) struct Meter {
    /// Made at the first sample, which the fastest programs never see.
    system: Option<System>,
    /// The process, then its descendants.
    family: Vec<Pid>,
    last_census: Instant,
    pub(super) usage: Usage,
}

impl Meter {
    pub(super) fn new(pid: u32) -> Self {
        Self {
            system: None,
            family: vec![Pid::from_u32(pid)],
            last_census: Instant::now(),
            usage: Usage::default(),
        }
    }

    pub(super) fn sample(&mut self) {
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else {
            return;
        };
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        if self.last_census.elapsed() >= CENSUS_INTERVAL {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            self.family = family_of(self.family[0], system);
            self.last_census = Instant::now();
        }
        let family = ProcessesToUpdate::Some(&self.family);
        system.refresh_processes_specifics(family, true, nothing.with_cpu().with_memory());

        let members = || self.family.iter().filter_map(|&pid| system.process(pid));
        let millis = members().map(|it| it.accumulated_cpu_time()).sum();
        self.usage.time = self.usage.time.max(Duration::from_millis(millis));
        self.usage.memory = self.usage.memory.max(members().map(|it| it.memory()).sum());
    }
}

fn family_of(root: Pid, system: &System) -> Vec<Pid> {
    let mut family = vec![root];
    let mut searched = 0;
    while let Some(parent) = family.get(searched).copied() {
        searched += 1;
        let Some(born) = system.process(parent).map(|it| it.start_time()) else {
            continue;
        };
        for (&pid, process) in system.processes() {
            // On Windows an older process may name a parent whose id has since been reused.
            if process.parent() == Some(parent) && process.start_time() >= born && pid != root {
                family.push(pid);
            }
        }
    }
    family
}
