//! Finds the lines to point at. Each rests on a run or on a tool's word, never on a name.

use std::time::Duration;

use super::copies::{Copies, Meter};
use super::goal::{Aim, Goal, Knowledge};
use super::ranking::{LIKELY, Ranking};
use crate::report::Place;
use yut_analysis::mistake::Mistake;
use yut_source::changes::{Change, Family};
use yut_source::{Edit, Source};
use yut_text::{Message, message};

/// The search for one mistake's line may take this long, and as many runs of the program.
const TIME: Duration = Duration::from_millis(1500);
const RUNS: u32 = 16;
/// However slow the program is: until there is a place to show, and from then on.
const MOST_TIME: [Duration; 2] = [Duration::from_secs(45), Duration::from_secs(15)];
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
    pub has_found: bool,
}

impl Locator<'_, '_> {
    /// A place for each mistake, and after those, any second ones.
    pub async fn mistakes(&mut self) -> Vec<Place> {
        let cures = self.knowledge.cures();
        let tests_of = |goal: &Goal| match goal.aim {
            Aim::Cure(Some(part)) => self.knowledge.tests_of(part),
            _ => Vec::new(),
        };
        let tests: Vec<_> = cures.iter().map(tests_of).collect();
        if self.leads.is_empty() {
            let mut wanted: Vec<_> =
                tests.iter().flatten().chain(&cures).flat_map(|it| self.likely(it, None)).collect();
            wanted.sort_by_key(|change| change.cost);
            self.copies.build_together(wanted.iter()).await;
        }

        let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
        for (cure, tests) in cures.iter().zip(&tests).take(MAX_PLACES + 1) {
            if firsts.len() < MAX_PLACES {
                let mut places = self.places(cure, tests).await.into_iter();
                firsts.extend(places.next());
                seconds.extend(places);
            }
        }
        firsts.into_iter().chain(seconds).collect()
    }

    /// Where a change meets the goal of `cure`, or else where changes meet those of `tests`.
    pub async fn places(&mut self, cure: &Goal, tests: &[Goal]) -> Vec<Place> {
        if let Some(change) = self.follow_leads(cure).await {
            return vec![self.explained(change, cure)];
        }
        let mut tested = Vec::new();
        for test in tests {
            tested.extend(self.follow_leads(test).await.zip(Some(test)));
        }
        if tested.is_empty() {
            // A turn may be lost far from the test that finds the piece blocked.
            let is_near = !matches!(cure.aim, Aim::Cure(Some(Mistake::LostTurn { .. })));
            let (guides, last_resorts) = tests.split_at(if is_near { tests.len() } else { 0 });
            tested = self.find_each(guides).await;
            if let Some(change) = self.find(cure, tested.first().map(|(change, _)| change)).await {
                return vec![self.explained(change, cure)];
            }
            tested.extend(self.find_each(last_resorts).await);
        }
        tested.into_iter().map(|(change, test)| self.explained(change, test)).collect()
    }

    async fn find_each<'g>(&mut self, goals: &'g [Goal]) -> Vec<(Change, &'g Goal)> {
        let mut found = Vec::new();
        for goal in goals {
            found.extend(self.find(goal, None).await.zip(Some(goal)));
        }
        found
    }

    fn explained(&self, change: Change, goal: &Goal) -> Place {
        let why = reason(goal.aim, change.family);
        Place::of(change, self.source, why)
    }

    async fn follow_leads(&mut self, goal: &Goal) -> Option<Change> {
        if self.leads.is_empty() {
            return None;
        }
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
        let most = MOST_TIME[usize::from(self.has_found)];
        // With the test already found, a cure would only make the place a little more exact.
        let allowance = most.min(TIME + RUNS * self.pace) / if near.is_some() { 3 } else { 1 };
        let (meter, deadline) = (self.meter, self.meter.spent.get() + allowance);
        let found =
            self.copies.first_to_meet(goal, &changes, &|| meter.spent.get() < deadline).await?;
        self.has_found = true;
        Some(changes.swap_remove(found))
    }
}

/// Why a place is shown. It says what the evidence was, and does not give the edit away.
fn reason(aim: Aim, family: Family) -> Message {
    let evidence = match aim {
        Aim::Unblock(Mistake::LostTurn { .. }) => return message!("place-blocked-turn"),
        Aim::Unblock(_) => return message!("place-blocking-test"),
        Aim::Unmerge(_) => return message!("place-merging-test"),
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
