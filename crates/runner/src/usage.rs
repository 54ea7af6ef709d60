//! Measures a running process together with its descendants.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use walkdir::WalkDir;

use super::confinement::Process;

/// Looking for descendants reads every process on the machine, so it is done seldom.
const CENSUS_INTERVAL: Duration = Duration::from_millis(200);
/// Where the system does not say whether a process waits for a processor, one that has had any
/// time this lately is taken to be working.
const LATELY: Duration = Duration::from_secs(1);
/// One look says little about a longer gap, in which we were starved or suspended ourselves.
const LONGEST_CHARGE: Duration = Duration::from_millis(40);
/// For this long, a launcher that is still alone is taken to wait for a virus scan of the program.
const LONGEST_SCAN: Duration = Duration::from_secs(60);
/// What even an empty file takes of a disk.
const BLOCK_BYTES: u64 = 4096;

/// The most seen so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) time: Duration,
    /// Resident bytes.
    pub(super) memory: u64,
    /// Bytes in its folder.
    pub(super) written: u64,
}

pub(super) struct Meter {
    /// Made at the first sample, which the fastest programs never see.
    system: Option<System>,
    /// The process, then its descendants.
    family: Vec<Pid>,
    folder: Option<PathBuf>,
    /// When a launcher began that has not been seen to start its program.
    pub(super) launching: Option<Instant>,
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
    pub(super) fn new(pid: u32, process: &Process) -> Self {
        Self {
            system: None,
            family: vec![Pid::from_u32(pid)],
            folder: process.folder.clone(),
            launching: process.has_launcher().then(Instant::now),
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
        self.weigh_folder();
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
        let millis = members().map(|member| member.accumulated_cpu_time()).sum();
        let time = Duration::from_millis(millis).saturating_sub(self.earlier);
        self.usage.memory = self.usage.memory.max(members().map(|member| member.memory()).sum());

        let now = Instant::now();
        self.launching.take_if(|began| self.family.len() > 1 || now - *began > LONGEST_SCAN);
        if time > self.usage.time {
            (self.usage.time, self.last_progress) = (time, now);
        } else if self.launching.is_none() && !self.wants_processor() {
            self.asleep += LONGEST_CHARGE.min(now - self.last_sample);
        }
        self.last_sample = now;
    }

    pub(super) fn weigh_folder(&mut self) {
        let entries =
            self.folder.iter().flat_map(|folder| WalkDir::new(folder).min_depth(1)).flatten();
        // Windows lists the size that a file had when it was last closed.
        let files = entries.flat_map(|entry| entry.path().symlink_metadata());
        let bytes = files.fold(0, |sum: u64, file| sum.saturating_add(file.len().max(BLOCK_BYTES)));
        self.usage.written = self.usage.written.max(bytes);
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
        let Some(born) = system.process(parent).map(|parent| parent.start_time()) else {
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
