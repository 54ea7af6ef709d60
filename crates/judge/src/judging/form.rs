//! Finds out how a program wants its input, where that is not as a judge gives it.

use yut_engine::dice::Dice;
use yut_text::error::Error;

use super::Judging;
use crate::case::Case;
use crate::protocol::{Delivery, Job};
use crate::run::Ending;

impl Judging<'_> {
    /// A program may test for a file, and behave otherwise if it is there. At a judge it is not.
    pub(super) async fn withhold_unneeded_files(&mut self, dice: &Dice) {
        if self.delivery.has_files {
            let job = Job {
                fresh: true,
                ..Delivery::PLAIN.job(self.program, Delivery::PLAIN.input(dice))
            };
            let run = self.requests.start([job]).next().await;
            // One that maps or reopens standard input is not seen to read it.
            self.delivery.has_files = !run.is_some_and(|run| {
                run.ending == Ending::Exited(0) && run.has_read_stdin
                    || self.case(dice, &run).is_ok_and(|case| case.is_right())
            });
        }
    }

    /// Whether a program that fails from the start takes the first number for a count of cases: it
    /// is right after a 1, or it answers once after a 1 and twice after a 2.
    pub(super) async fn reads_a_count_first(&mut self) -> Result<bool, Error> {
        const EARLY: usize = 3;
        let is_early =
            |case: &&Case| self.cases.iter().take(EARLY).any(|early| early.dice == case.dice);
        let may_be_why =
            |case: &&Case| !matches!(case.ending, Ending::OutputLimit | Ending::Stalled);
        let failure = self.wrong_case().filter(is_early).filter(may_be_why);
        let Some(failure) = failure.filter(|_| !self.report.is_about_files()) else {
            return Ok(false);
        };
        let (dice, other) =
            (&failure.dice, self.plan.suite.inputs.iter().max_by_key(|dice| dice.intricacy()));
        let other = other.unwrap_or(dice);
        let inputs =
            [format!("1\n{dice}\n"), format!("1\n{other}\n"), format!("2\n{dice}\n{other}\n")];
        let mut runs =
            self.requests.start(inputs.map(|input| self.delivery.job(self.program, input)));
        let Some(first) = runs.next().await.filter(|run| run.ending == Ending::Exited(0)) else {
            return Ok(false);
        };
        let (Some(second), Some(both)) = (runs.next().await, runs.next().await) else {
            return Ok(false);
        };
        let lines = |text: &str| text.trim().lines().count();
        let [one, two, last] = [(dice, &first), (other, &second), (other, &both)]
            .map(|(dice, run)| self.case(dice, run));
        let (one, two, last) = (one?, two?, last?);
        let answers_twice = lines(&both.stdout) == 2
            && lines(&first.stdout) == 1
            && two.number.is_some()
            && two.number == last.number;
        Ok(answers_twice || one.is_right() && two.is_right())
    }
}
