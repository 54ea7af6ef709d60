//! Process trees on Linux and macOS: a process group for each.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, Once, PoisonError, RwLock};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use wait4::{ResUse, Wait4};

use super::confinement::Process;
use super::guardian;
use super::output::{CHUNK, MAX_OUTPUT, Output, Stream};
use yut_judge::{Crash, Ending, Limits, MIB};

/// Half the usual memory limit, so that endless recursion shows as a crash.
const STACK_BYTES: u64 = 256 * MIB;
/// The groups of the trees now running.
static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// Read while a child is ours but missing from `GROUPS`, lest it be taken for an orphan.
static UNLISTED: RwLock<()> = RwLock::new(());

/// A process and all that it starts.
pub(super) struct Tree {
    child: Child,
    pipes: Vec<(Stream, File)>,
}

impl Tree {
    pub(super) fn spawn(process: &mut Process, limits: Limits) -> io::Result<Self> {
        static PREPARED: Once = Once::new();
        PREPARED.call_once(prepare_for_children);

        let _unlisted = UNLISTED.read();
        process.command.process_group(0);
        let mut child = process.spawn()?;
        change_groups(|groups| groups.push(Pid::from_child(&child)));
        limit_unwatched(Pid::from_child(&child), limits.time, process.folder.is_some());

        let stdout = child.stdout.take().map(|pipe| (Stream::Stdout, OwnedFd::from(pipe).into()));
        let stderr = child.stderr.take().map(|pipe| (Stream::Stderr, OwnedFd::from(pipe).into()));
        Ok(Self { child, pipes: stdout.into_iter().chain(stderr).collect() })
    }

    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(super) fn members(&self) -> Option<Vec<usize>> {
        None
    }

    pub(super) fn is_open(&self) -> bool {
        !self.pipes.is_empty()
    }

    /// Waits up to `patience` for output or the end of a pipe, and says whether either came.
    pub(super) fn read(&mut self, patience: Duration, output: &mut Output) -> io::Result<bool> {
        let timeout = Timespec::try_from(patience).map_err(io::Error::other)?;
        let mut polled: Vec<_> =
            self.pipes.iter().map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN)).collect();
        let events = retry_on_intr(|| poll(&mut polled, Some(&timeout)))?;
        let ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();

        let mut chunk = [0; CHUNK];
        for index in (0..ready.len()).rev().filter(|&index| ready[index]) {
            let (stream, pipe) = &mut self.pipes[index];
            match pipe.read(&mut chunk)? {
                0 => drop(self.pipes.remove(index)),
                length => output.push(*stream, &chunk[..length]),
            }
        }
        Ok(events > 0)
    }

    /// Leaves the process unreaped, so that its id cannot be reused before its group is killed.
    pub(super) fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    /// Kills whatever still runs, and takes what is left in the pipes.
    pub(super) fn finish(mut self, output: &mut Output) -> io::Result<ResUse> {
        let group = Pid::from_child(&self.child);
        let _ = process::kill_process_group(group, Signal::KILL);
        let _ = self.child.kill();
        // Bounded by what the pipes can hold, since a process outside the group may write on.
        for _ in 0..2 * MIB as usize / CHUNK {
            if !self.is_open() || !self.read(Duration::ZERO, output).unwrap_or(false) {
                break;
            }
        }
        let reaped = self.child.wait4();
        change_groups(|groups| groups.retain(|&other| other != group));
        kill_orphans();
        reaped
    }
}

fn groups() -> std::sync::MutexGuard<'static, Vec<Pid>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn change_groups(change: impl FnOnce(&mut Vec<Pid>)) {
    let mut groups = groups();
    change(&mut groups);
    guardian::entrust(&groups);
}

/// Sets our own limits for children to inherit, since safe code cannot run between fork and exec.
fn prepare_for_children() {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let maximum = process::getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        let _ = process::setrlimit(resource, Rlimit { current, maximum });
    }
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Has the kernel stop what no sample would see: a loop that outlives us, and a file with no name.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
fn limit_unwatched(pid: Pid, time: Duration, is_program: bool) {
    let seconds = (Resource::Cpu, time.as_secs().min(u32::MAX.into()) + 2);
    let bytes = is_program.then_some((Resource::Fsize, MAX_OUTPUT as u64 + 1));
    #[cfg(target_os = "linux")]
    for (resource, most) in [seconds].into_iter().chain(bytes) {
        _ = process::prlimit(
            Some(pid),
            resource,
            Rlimit { current: Some(most), maximum: Some(most) },
        );
    }
}

/// Linux hands us every descendant whose parent has died, even one that has left its group.
fn kill_orphans() {
    while !orphans().is_empty() {
        let _all_listed = UNLISTED.write();
        for pid in orphans() {
            let killed = process::kill_process(pid, Signal::KILL)
                .and_then(|()| retry_on_intr(|| process::waitpid(Some(pid), WaitOptions::empty())));
            if killed.is_err() {
                return;
            }
        }
    }
}

/// Our children that belong to no running tree and not to our own group.
fn orphans() -> Vec<Pid> {
    let list = format!("/proc/self/task/{}/children", std::process::id());
    let children = fs::read_to_string(list).unwrap_or_default();
    let running = groups();
    let is_stray =
        |group| group != process::getpgrp() && !running.contains(&group) && !guardian::leads(group);
    children
        .split_whitespace()
        .filter_map(|pid| Pid::from_raw(pid.parse().ok()?))
        .filter(|&pid| !running.contains(&pid) && process::getpgid(Some(pid)).is_ok_and(is_stray))
        .collect()
}

/// Linux starts a child's peak memory at its parent's, so a peak below this says nothing.
pub(super) fn inherited_peak() -> u64 {
    // The kernel's counts are approximate.
    const MARGIN: u64 = 2 * MIB;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kib = peak.and_then(|peak| peak.split_whitespace().next()?.parse::<u64>().ok());
    kib.map_or(0, |kib| (kib << 10) + MARGIN)
}

pub(super) fn visual_studio() -> Option<Command> {
    None
}

pub(super) fn ending(status: ExitStatus) -> Ending {
    let Some(signal) = status.signal() else {
        return Ending::Exited(status.code().unwrap_or(1));
    };
    Ending::Crashed(match Signal::from_named_raw(signal) {
        Some(Signal::XFSZ) => return Ending::OutputLimit,
        Some(Signal::SEGV | Signal::BUS) => Crash::Segfault,
        Some(Signal::ABORT) => Crash::Abort,
        Some(Signal::FPE) => Crash::Arithmetic,
        Some(Signal::ILL | Signal::TRAP) => Crash::IllegalInstruction,
        Some(Signal::KILL | Signal::TERM) => Crash::Killed,
        _ => Crash::Other(signal.cast_unsigned()),
    })
}
