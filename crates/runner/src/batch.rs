//! Does jobs on several threads, and hands over their results as if they had run one by one.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;

/// Gives `take` the result of each job in order, until it breaks.
///
/// `work` gets a job and a flag. The flag goes up once the result is no longer wanted.
pub(super) fn in_order<Job: Sync, Outcome: Send, Last>(
    jobs: &[Job],
    threads: usize,
    work: impl Fn(&Job, &AtomicBool) -> Outcome + Sync,
    mut take: impl FnMut(Outcome) -> ControlFlow<Last>,
) -> ControlFlow<Last> {
    let (next_job, unwanted) = (AtomicUsize::new(0), AtomicBool::new(false));
    let work_through = |finished: mpsc::Sender<(usize, Outcome)>| {
        while !unwanted.load(Relaxed) {
            let index = next_job.fetch_add(1, Relaxed);
            let Some(job) = jobs.get(index) else { break };
            let _ = finished.send((index, work(job, &unwanted)));
        }
    };
    std::thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, threads.min(jobs.len())) {
            scope.spawn(|| work_through(sender));
        }
        // A result that comes early waits here for its turn.
        let (mut waiting, mut due) = (HashMap::new(), 0);
        let flow = finished.iter().try_for_each(|(index, outcome)| {
            waiting.insert(index, outcome);
            while let Some(outcome) = waiting.remove(&due) {
                due += 1;
                take(outcome)?;
            }
            ControlFlow::Continue(())
        });
        unwanted.store(true, Relaxed);
        flow
    })
}
