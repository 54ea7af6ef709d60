//! What one check leaves for the next, to try first and to be compared with.

use std::collections::HashSet;

use yut_analysis::plays::{Feature, features};
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_text::Message;

use crate::case::Case;
use crate::conversation::Halted;
use crate::fault::{Evidence, Fault};
use crate::report::Report;
use crate::steer::Steered;

#[derive(Clone, Default)]
pub struct Earlier {
    pub(super) counterexample: Option<Dice>,
    faults: Vec<Fault>,
    innocent: HashSet<Feature>,
    was_right: bool,
}

impl Earlier {
    pub fn of(report: &Report) -> Self {
        Self {
            counterexample: report.failure.as_ref().map(|case| case.dice.clone()),
            faults: report.faults.clone(),
            innocent: report.innocent.clone(),
            was_right: report.failure.is_none(),
        }
    }

    /// The faults whose plays now go right. `steered` is the unedited copy, if its way is proved.
    pub(super) async fn gone(
        &self,
        mut steered: Option<&mut Steered<'_>>,
        cases: &[Case],
    ) -> Result<Vec<Message>, Halted> {
        let (mut gone, is_right) = (Vec::new(), cases.iter().all(Case::is_right));
        for fault in &self.faults {
            let is_gone = match (&fault.evidence, steered.as_deref_mut()) {
                (Evidence::Output, _) => {
                    cases.iter().all(|case| case.number.is_some() && !case.has_extra_output())
                }
                _ if is_right => true,
                (Evidence::Moves(moves), Some(steered)) => {
                    steered.plays_rightly(&moves[0].picks).await?
                }
                (Evidence::Search(opening), Some(steered)) => {
                    steered.searches_rightly(opening).await?
                }
                (Evidence::NoPlay, steered) => steered.is_some(),
                _ => false,
            };
            gone.extend(is_gone.then(|| fault.text.clone()));
        }
        Ok(gone)
    }

    /// Whether the program was seen to be right where `fault` now is.
    pub(super) fn lacked(&self, fault: &Fault, game: &Game) -> bool {
        let was_seen_right = fault.moves().first().is_some_and(|wrong| {
            let is_own = |found: &Feature| {
                !matches!(found, Feature::Beside(..) | Feature::Leaves(..) | Feature::Pair(..))
            };
            let own = Vec::from_iter(features(game, &wrong.ruling).into_iter().filter(is_own));
            !own.is_empty() && own.iter().all(|found| self.innocent.contains(found))
        });
        let is_told = |old: &Fault| old.kind == fault.kind;
        self.was_right || was_seen_right && !self.faults.iter().any(is_told)
    }
}
