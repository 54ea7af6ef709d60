//! Measures a running process together with its descendants.

use std::fs;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Looking for descendants reads every process on the machine, so it is done seldom.
const CENSUS_INTERVAL: Duration = Duration::from_millis(200);
/// Where the system does not say whether a process waits for a processor, one that has had any
/// time this lately is taken to be working.
const LATELY: Duration = Duration::from_secs(1);
/// One look says little about a longer gap, in which we were starved or suspended ourselves.
const LONGEST_CHARGE: Duration = Duration::from_millis(40);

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
    last_sample: Instant,
    last_progress: Instant,
    /// The processor time from before the last restart.
    earlier: Duration,
    pub(super) usage: Usage,
    /// For how long it has not wanted a processor. Waiting for one on a busy machine is not that.
    pub(super) asleep: Duration,
}

impl Meter {
    pub(super) fn new(pid: u32) -> Self {
        Self {
            system: None,
            family: vec![Pid::from_u32(pid)],
            last_census: Instant::now(),
            last_sample: Instant::now(),
            last_progress: Instant::now(),
            earlier: Duration::ZERO,
            usage: Usage::default(),
            asleep: Duration::ZERO,
        }
    }

    /// Measures from the last sample on.
    pub(super) fn restart(&mut self) {
        (self.last_sample, self.last_progress) = (Instant::now(), Instant::now());
        self.earlier = self.total_time();
        (self.usage, self.asleep) = Default::default();
    }

    pub(super) fn total_time(&self) -> Duration {
        self.earlier + self.usage.time
    }

    /// `members` are the processes of the tree, where the system keeps a list of them.
    pub(super) fn sample(&mut self, members: Option<Vec<usize>>) {
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else {
            return;
        };
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        if let Some(members) = members {
            self.family = members.into_iter().map(Pid::from).collect();
        } else if self.last_census.elapsed() >= CENSUS_INTERVAL {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            self.family = family_of(self.family[0], system);
            self.last_census = Instant::now();
        }
        let family = ProcessesToUpdate::Some(&self.family);
        system.refresh_processes_specifics(family, true, nothing.with_cpu().with_memory());

        let members = || self.family.iter().filter_map(|&pid| system.process(pid));
        let millis = members().map(|it| it.accumulated_cpu_time()).sum();
        let time = Duration::from_millis(millis).saturating_sub(self.earlier);
        self.usage.memory = self.usage.memory.max(members().map(|it| it.memory()).sum());

        let now = Instant::now();
        if time > self.usage.time {
            (self.usage.time, self.last_progress) = (time, now);
        } else if !self.wants_processor() {
            self.asleep += LONGEST_CHARGE.min(now - self.last_sample);
        }
        self.last_sample = now;
    }

    fn wants_processor(&self) -> bool {
        if cfg!(target_os = "linux") {
            self.family.iter().any(|&pid| has_runnable_thread(pid))
        } else {
            self.last_progress.elapsed() < LATELY
        }
    }
}

/// On Linux: whether a thread is running, or waiting only for a processor or a disk.
fn has_runnable_thread(pid: Pid) -> bool {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.filter_map(|thread| fs::read(thread.path().join("stat")).ok()).any(|stat| {
        let after_name = stat.rsplit(|&byte| byte == b')').next().unwrap_or_default();
        matches!(after_name, [b' ', b'R' | b'D', ..])
    })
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
