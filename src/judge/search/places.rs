//! Finds the lines to point at. Each rests on a run or on a tool's word, never on a name.

use std::time::Duration;

use super::copies::{Copies, Meter};
use super::goal::{Aim, Goal, Knowledge};
use super::ranking::{LIKELY, Ranking};
use crate::analysis::mistake::Mistake;
use crate::judge::report::Place;
use crate::source::changes::{Change, Family};
use crate::source::{Edit, Source};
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
    /// The edits that showed the places in the last save.
    pub leads: Vec<Vec<Edit>>,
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
        if self.leads.is_empty() {
            let mut wanted: Vec<_> =
                tests.iter().flatten().chain(&cures).flat_map(|it| self.likely(it, None)).collect();
            wanted.sort_by_key(|change| change.cost);
            self.copies.build_together(wanted.iter()).await;
        }

        let mut places = Vec::new();
        for (cure, test) in cures.iter().zip(&tests).take(MAX_PLACES + 1) {
            if places.len() < MAX_PLACES {
                places.extend(self.place(cure, test.as_ref()).await);
            }
        }
        places
    }

    /// Where a change meets the goal of `cure`, or else that of `test`.
    pub async fn place(&mut self, cure: &Goal, test: Option<&Goal>) -> Option<Place> {
        for goal in [cure].into_iter().chain(test) {
            if let Some(change) = self.follow_leads(goal).await {
                return Some(self.explained(change, goal));
            }
        }
        // A turn may be lost far from the test that finds the piece blocked.
        let is_near = !matches!(cure.aim, Aim::Cure(Some(Mistake::LostTurn { .. })));
        let tested = match test {
            Some(test) if is_near => self.find(test, None).await,
            _ => None,
        };
        if let Some(change) = self.find(cure, tested.as_ref()).await {
            return Some(self.explained(change, cure));
        }
        let tested = if is_near { tested } else { self.find(test?, None).await };
        Some(self.explained(tested?, test?))
    }

    fn explained(&self, change: Change, goal: &Goal) -> Place {
        let why = reason(goal.aim, change.family);
        Place::of(change, self.source, why)
    }

    async fn follow_leads(&mut self, goal: &Goal) -> Option<Change> {
        let leads = self.likely(goal, None).into_iter().filter(|it| self.leads.contains(&it.edits));
        // Each was built alone, along with the program.
        let mut leads: Vec<_> = leads.map(Change::built_alone).collect();
        let found = self.copies.first_to_meet(goal, &leads, &|| true).await?;
        Some(leads.swap_remove(found))
    }

    fn likely(&self, goal: &Goal, near: Option<&Change>) -> Vec<Change> {
        let mut changes = self.ranking.for_aim(goal.aim, near.map(|it| &it.at));
        changes.retain(|change| change.cost <= LIKELY);
        changes
    }

    async fn find(&mut self, goal: &Goal, near: Option<&Change>) -> Option<Change> {
        let mut changes = self.likely(goal, near);
        // With the test already found, a cure would only make the place a little more exact.
        let allowance = MOST_TIME.min(TIME + RUNS * self.pace) / if near.is_some() { 3 } else { 1 };
        let (meter, deadline) = (self.meter, self.meter.spent.get() + allowance);
        let found =
            self.copies.first_to_meet(goal, &changes, &|| meter.spent.get() < deadline).await?;
        Some(changes.swap_remove(found))
    }
}

/// Why a place is shown. It says what the evidence was, and does not give the edit away.
fn reason(aim: Aim, family: Family) -> Message {
    let evidence = match aim {
        Aim::Unblock(Mistake::LostTurn { .. }) => return message!("place-blocked-turn"),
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
