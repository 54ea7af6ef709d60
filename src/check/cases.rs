//! Runs cases on several threads, and hands them over as if they had run one by one.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;

use super::{Case, CheckError};
use crate::dice::Dice;
use crate::game::Game;
use crate::runner::Program;

/// Gives `take` each case in the order of `inputs`. When it breaks, the cases under way are killed.
pub(super) fn run_in_order(
    program: &Program,
    game: &Game,
    inputs: &[Dice],
    jobs: usize,
    mut take: impl FnMut(Case) -> ControlFlow<()>,
) -> Result<(), CheckError> {
    let (next, stopped) = (AtomicUsize::new(0), AtomicBool::new(false));
    let run = |dice: &Dice| {
        let expected = game.best_score(dice).map_err(CheckError::Game)?;
        let run = program.run(format!("{dice}\n").as_bytes(), || stopped.load(Relaxed));
        Ok(run.map_err(CheckError::System)?.map(|run| Case::new(dice.clone(), expected, &run)))
    };
    let work = |results: mpsc::Sender<_>| {
        while !stopped.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            if inputs.get(index).is_none_or(|dice| results.send((index, run(dice))).is_err()) {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, jobs.min(inputs.len())) {
            scope.spawn(|| work(sender));
        }
        let mut early = HashMap::new();
        let mut in_order = (0..inputs.len()).map_while(|index| {
            while !early.contains_key(&index) {
                early.extend([results.recv().ok()?]);
            }
            early.remove(&index)?.transpose()
        });
        let ended = in_order.find_map(|case| match case {
            Ok(case) => take(case).break_value().map(Ok),
            Err(error) => Some(Err(error)),
        });
        stopped.store(true, Relaxed);
        ended.unwrap_or(Ok(()))
    })
}
