//! `--watch`: checks a file again whenever it is saved.
//!
//! The files are polled by name. That sees an editor that saves by renaming, and works where the
//! system sends no notice of a change, such as a Windows drive under WSL.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use super::checker::{Checker, Task};
use super::output::Output;
use crate::cli::{Failure, Outcome, console, signals};
use yut_judge::{Checked, Earlier};
use yut_text::message;

const POLL: Duration = Duration::from_millis(15);

/// When a file was written, and its length. `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

/// Runs until Ctrl-C, or until nobody reads what it prints.
pub(super) fn run(task: &Task, output: &Output) -> Result<Outcome, Failure> {
    let files: Vec<_> = task.candidates.iter().flat_map(|candidate| candidate.files()).collect();
    let (stamps, stop) = (files.iter().map(|file| stamp(file)).collect(), AtomicBool::new(false));
    thread::scope(|scope| {
        let ((saved, saves), (_running, ended)) = (mpsc::channel(), mpsc::channel());
        let (files, stop) = (&files, &stop);
        scope.spawn(move || poll(files, stamps, &saved, stop, &ended));
        let earlier = vec![None; files.len()];
        let watch = Watch { task, output, programs: Vec::new(), earlier, rounds: 0 };
        watch.follow(&saves, stop).map(|()| Outcome::Done)
    })
}

fn stamp(file: &Path) -> Stamp {
    let metadata = file.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Sends the index of each file that is saved, and stops the check that this has outdated.
fn poll(
    files: &[&Path],
    mut announced: Vec<Stamp>,
    saved: &Sender<usize>,
    stop: &AtomicBool,
    ended: &Receiver<()>,
) {
    let mut earlier = announced.clone();
    while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout)
        && !signals::is_interrupted()
        && console::is_read()
    {
        for (index, file) in files.iter().enumerate() {
            let now = stamp(file);
            // A save may take several writes, so the file must have been still for a moment.
            if now.is_some() && now == earlier[index] && now != announced[index] {
                announced[index] = now;
                stop.store(saved.send(index).is_ok(), SeqCst);
            }
            earlier[index] = now;
        }
    }
    stop.store(true, SeqCst);
}

struct Watch<'a> {
    task: &'a Task<'a>,
    output: &'a Output<'a>,
    /// The latest of each file that has been checked.
    programs: Vec<Checked>,
    earlier: Vec<Option<Earlier>>,
    /// How often no file was left to check.
    rounds: usize,
}

impl Watch<'_> {
    fn follow(mut self, saves: &Receiver<usize>, stop: &AtomicBool) -> Result<(), Failure> {
        let checker = Checker::new(self.task, stop);
        let mut due = BTreeSet::from_iter(0..self.task.candidates.len());
        loop {
            if due.is_empty() {
                self.end_round()?;
                due.extend(saves.recv());
            }
            stop.store(false, SeqCst);
            due.extend(saves.try_iter());
            let Some(&index) =
                due.first().filter(|_| !signals::is_interrupted() && console::is_read())
            else {
                return Ok(());
            };
            let (checked, obstacle) = checker.check(index, self.earlier[index].as_ref())?;
            // After the first round an obstacle is in the report, and the next save may clear it.
            match obstacle.filter(|_| self.rounds == 0) {
                Some(obstacle) if self.task.options.is_group() => {
                    self.task.context.console.note(&obstacle.about(&checked.name));
                }
                Some(obstacle) => return Err(obstacle.into_failure(&checked.name)),
                None => {}
            }
            let is_outdated = stop.load(SeqCst) && !signals::is_interrupted();
            if !is_outdated {
                due.remove(&index);
                self.record(index, checked)?;
            }
        }
    }

    fn record(&mut self, index: usize, checked: Checked) -> Result<(), Failure> {
        self.output.json(&checked)?;
        if self.rounds > 0 && self.output.prints_text() {
            self.task.context.console.print("\n")?;
            self.output.print_report(&checked)?;
        }
        if let Some(earlier) = checked.report().map(Earlier::of) {
            self.earlier[index] = Some(earlier);
        }
        match self.programs.get_mut(index) {
            Some(latest) => *latest = checked,
            None => self.programs.push(checked),
        }
        Ok(())
    }

    fn end_round(&mut self) -> Result<(), Failure> {
        if self.rounds == 0 {
            self.output.print(&self.programs)?;
        }
        // After the first round, the files that it replaces are its own.
        self.output.save(&self.programs, self.task.options.force || self.rounds > 0)?;
        self.rounds += 1;
        if !signals::is_interrupted() {
            self.task.context.console.note(&message!("check-watching"));
        }
        Ok(())
    }
}
