//! Finds the lines to point at. Each rests on a run or on a tool's word, never on a name.

use std::time::Duration;

use super::copies::{Copies, Meter};
use super::goal::{Aim, Goal, Knowledge};
use super::ranking::{LIKELY, Ranking};
use crate::judge::report::Place;
use crate::source::Source;
use crate::source::changes::{Change, Family};
use crate::text::{Message, message};

/// The search for one mistake's line may take this long, and as many runs of the program.
const TIME: Duration = Duration::from_millis(1500);
const RUNS: u32 = 16;
/// However slow the program is.
const MOST_TIME: Duration = Duration::from_secs(15);
pub const MAX_PLACES: usize = 3;

pub struct Locator<'a, 'c> {
    pub source: &'a Source,
    pub knowledge: &'a Knowledge<'a>,
    pub ranking: &'a Ranking<'a>,
    pub copies: &'a mut Copies<'c>,
    pub meter: &'a Meter,
    /// What a run of the program costs.
    pub pace: Duration,
}

impl Locator<'_, '_> {
    /// A place for each mistake: where a change cures it, or else the test that it lies in.
    pub async fn mistakes(&mut self) -> Vec<Place> {
        let cures = self.knowledge.cures();
        let test_of = |goal: &Goal| match goal.aim {
            Aim::Cure(Some(part)) => self.knowledge.test_of(part),
            _ => None,
        };
        let tests: Vec<_> = cures.iter().map(test_of).collect();
        let mut wanted: Vec<_> =
            tests.iter().flatten().chain(&cures).flat_map(|it| self.likely(it, None)).collect();
        wanted.sort_by_key(|change| change.cost);
        self.copies.build_together(wanted.iter()).await;

        let mut places = Vec::new();
        for (cure, test) in cures.iter().zip(&tests).take(MAX_PLACES + 1) {
            if places.len() == MAX_PLACES {
                break;
            }
            let tested = match test {
                Some(test) => self.find(test, None).await,
                None => None,
            };
            let cured = self.find(cure, tested.as_ref().map(|(change, _)| change)).await;
            places.extend(
                cured.or(tested).map(|(change, why)| Place::at(self.source, change.at, why)),
            );
        }
        places
    }

    pub async fn output(&mut self, goal: &Goal) -> Option<Place> {
        let (change, why) = self.find(goal, None).await?;
        Some(Place::at(self.source, change.at, why))
    }

    fn likely(&self, goal: &Goal, near: Option<&Change>) -> Vec<Change> {
        let mut changes = self.ranking.for_aim(goal.aim, near.map(|it| &it.at));
        changes.retain(|change| change.cost <= LIKELY);
        changes
    }

    async fn find(&mut self, goal: &Goal, near: Option<&Change>) -> Option<(Change, Message)> {
        let mut changes = self.likely(goal, near);
        // With the test already found, a cure would only make the place a little more exact.
        let allowance = MOST_TIME.min(TIME + RUNS * self.pace) / if near.is_some() { 3 } else { 1 };
        let (meter, deadline) = (self.meter, self.meter.spent.get() + allowance);
        let found =
            self.copies.first_to_meet(goal, &changes, &|| meter.spent.get() < deadline).await?;
        let change = changes.swap_remove(found);
        let why = reason(goal.aim, change.family);
        Some((change, why))
    }
}

/// Why a place is shown. It says what the evidence was, and does not give the edit away.
fn reason(aim: Aim, family: Family) -> Message {
    let evidence = match aim {
        Aim::Unblock(_) => return message!("place-blocking-test"),
        Aim::Unfork => return message!("place-fork-test"),
        Aim::Silence => return message!("place-output"),
        Aim::Cure(Some(_)) => message!("place-cured"),
        Aim::Cure(None) => message!("place-righted"),
    };
    let id = match family {
        Family::PieceGuard | Family::SquareGuard | Family::Exception | Family::Case => {
            "place-missing"
        }
        Family::Undo => "place-undo",
        Family::Entry | Family::OffByOne => "place-value",
        _ => "place-change",
    };
    message!(id, evidence = evidence)
}
