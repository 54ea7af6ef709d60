//! Process trees on Windows: a job object for each.

use std::io::{self, Read};
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Once;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use wait4::{ResUse, Wait4};
use win32job::{ExtendedLimitInfo, Job, JobError};

use super::confinement::Process;
use super::output::{CHUNK, Output, Stream};
use yut_judge::{Crash, Ending, Limits};

/// Keeps Ctrl-C from the child, whose death by it would pass for a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// How long to wait for the pipes of a killed job to close.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// A process and all that it starts.
pub(super) struct Tree {
    child: Child,
    /// Dropping the job kills its processes.
    job: Option<Job>,
    chunks: Option<Receiver<(Stream, Vec<u8>)>>,
}

impl Tree {
    pub(super) fn spawn(process: &mut Process, _limits: Limits) -> io::Result<Self> {
        static PREPARED: Once = Once::new();
        PREPARED.call_once(prepare_for_children);

        let job = fatal_job()?;
        process.command.creation_flags(CREATE_NEW_PROCESS_GROUP);
        let mut child = process.spawn()?;
        // This fails if the child has already ended.
        let _ = job.assign_process(child.as_raw_handle() as isize);

        let (sender, chunks) = mpsc::sync_channel(4);
        if let (Some(stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) {
            forward(Stream::Stdout, stdout, sender.clone())?;
            forward(Stream::Stderr, stderr, sender)?;
        }
        Ok(Self { child, job: Some(job), chunks: Some(chunks) })
    }

    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(super) fn members(&self) -> Option<Vec<usize>> {
        self.job.as_ref()?.query_process_id_list().ok().filter(|members| !members.is_empty())
    }

    pub(super) fn is_open(&self) -> bool {
        self.chunks.is_some()
    }

    /// Waits up to `patience` for output or the end of the pipes, and says whether either came.
    pub(super) fn read(&mut self, patience: Duration, output: &mut Output) -> io::Result<bool> {
        match self.chunks.as_ref().map(|chunks| chunks.recv_timeout(patience)) {
            Some(Ok((stream, bytes))) => output.push(stream, &bytes),
            Some(Err(RecvTimeoutError::Disconnected)) => self.chunks = None,
            Some(Err(RecvTimeoutError::Timeout)) | None => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Kills whatever still runs, and takes what is left in the pipes.
    pub(super) fn finish(mut self, output: &mut Output) -> io::Result<ResUse> {
        // The job has the time of every process, where the first may be a mere launcher.
        let account = self.job.take().and_then(|job| job.query_basic_and_io_accounting_info().ok());
        let _ = self.child.kill();
        let killed = Instant::now();
        while killed.elapsed() < LAST_WORDS && self.read(LAST_WORDS, output)? {}
        let mut reaped = self.child.wait4()?;
        if let Some(account) = account {
            reaped.rusage.utime = reaped.rusage.utime.max(account.total_user_time);
            reaped.rusage.stime = reaped.rusage.stime.max(account.total_kernel_time);
        }
        Ok(reaped)
    }
}

fn fatal_job() -> Result<Job, JobError> {
    Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
}

/// Joins a job that closes when we end, however we end, and that every descendant is born into.
fn prepare_for_children() {
    if let Ok(job) = fatal_job()
        && job.assign_current_process().is_ok()
    {
        job.into_handle();
    }
}

/// Anonymous pipes cannot be polled, so each gets a thread.
fn forward(
    stream: Stream,
    mut pipe: impl Read + Send + 'static,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut chunk = [0; CHUNK];
        while let Ok(length @ 1..) = pipe.read(&mut chunk)
            && sender.send((stream, chunk[..length].to_vec())).is_ok()
        {}
    })?;
    Ok(())
}

/// A child's peak memory is its own.
pub(super) fn inherited_peak() -> u64 {
    0
}

/// Its compiler, with the environment that a developer's prompt would give it.
pub(super) fn visual_studio() -> Option<Command> {
    find_msvc_tools::find(std::env::consts::ARCH, "cl.exe")
}

pub(super) fn ending(status: ExitStatus) -> Ending {
    let code = status.code().unwrap_or(1);
    Ending::Crashed(match code.cast_unsigned() {
        // Access violation; stack overflow.
        0xC000_0005 | 0xC000_00FD => Crash::Segfault,
        // Heap corruption; fail-fast.
        0xC000_0374 | 0xC000_0409 => Crash::Abort,
        0xC000_008D..=0xC000_0095 => Crash::Arithmetic,
        0xC000_001D | 0x8000_0003 => Crash::IllegalInstruction,
        0xC000_013A => Crash::Killed,
        exception @ 0x8000_0000..=0xC000_FFFF => Crash::Other(exception),
        _ => return Ending::Exited(code),
    })
}
