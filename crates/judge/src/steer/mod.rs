//! Makes a copy of a program play chosen plays, and sees where it departs from the rules.
//!
//! Nearly every solution has a loop that chooses the piece, and a test that ends the game. A copy
//! that takes one round of that loop at each turn, and ends when we say, prints the total of one play.

mod copies;
mod deeds;
mod finding;
mod moves;
mod replay;
mod search;
mod way;

use std::collections::HashMap;

use yut_analysis::mistake::{Catalogue, Mistake};
use yut_analysis::plays::{Group, Narrowed, Pick, Ruling, WrongMove, group, rule_on};
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_source::instrument::{Instruments, Record, Stop, Wrapped};
use yut_source::syntax::Syntax;
use yut_source::{Source, Span};

pub(super) use self::copies::{Copies, Setup, Test};
pub use self::replay::{Replay, Replayed, ReplayedTurn, replay};
pub(super) use self::search::WrongSearch;
use self::way::Way;
use super::budgets;
use super::conversation::Requests;
use super::protocol::{Delivery, Purpose};

/// A source with its instruments, before anything is built.
pub(super) struct Prepared<'a> {
    source: &'a Source,
    game: &'a Game,
    instruments: Instruments,
}

impl<'a> Prepared<'a> {
    pub fn new(syntax: &Syntax<'a>, game: &'a Game) -> Self {
        Self { source: syntax.source, game, instruments: Instruments::new(syntax, game.pieces()) }
    }

    pub fn copy(&self) -> Source {
        Wrapped::new(self.source, &self.instruments.wraps, &[]).source
    }
}

/// A copy that plays what it is told to.
pub(super) struct Steered<'a> {
    game: &'a Game,
    pub copies: Copies<'a>,
    pub instruments: Instruments,
    way: Way,
    /// No play came out right, so the way is a guess. It serves only to try edits.
    pub is_guess: bool,
    records: HashMap<Narrowed, Record>,
}

/// All that steering showed.
#[derive(Default)]
pub(super) struct Sightings {
    pub groups: Vec<Group>,
    /// A move at the first turn that it never gets right.
    pub last_turn: Option<WrongMove>,
    pub search: Option<WrongSearch>,
    pub right_plays: Vec<Vec<Pick>>,
    pub right_searches: Vec<Narrowed>,
    /// Whole plays that went wrong, most of them through several moves.
    pub wrong_plays: Vec<Vec<Pick>>,
    /// Every feature was seen, with no budget running out.
    pub is_whole: bool,
}

impl Sightings {
    pub fn is_empty(&self) -> bool {
        self.groups.is_empty() && self.last_turn.is_none() && self.search.is_none()
    }

    pub fn has_right_board(&self) -> bool {
        self.is_whole && self.wrong_plays.is_empty()
    }

    /// A difference that changes no answer is no fault.
    pub fn forget_faults(&mut self) {
        (self.groups, self.last_turn, self.search) = Default::default();
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.groups.iter().filter_map(|group| group.mistake).collect()
    }
}

/// `None` if it has nothing that could be steered.
pub(super) async fn begin<'a>(
    requests: &'a Requests,
    prepared: Prepared<'a>,
    delivery: Delivery,
) -> Option<Steered<'a>> {
    let Prepared { source, game, instruments } = prepared;
    let mut copies =
        Copies::new(requests, source, instruments.wraps.clone(), Purpose::Steered, delivery)
            .await?;
    copies.allow(budgets::STEERING_TIME);
    let (way, is_sure) =
        finding::find_way(&mut copies, &instruments, game, source.language).await?;
    Some(Steered { game, copies, instruments, way, is_guess: !is_sure, records: HashMap::new() })
}

impl Steered<'_> {
    /// `counterexample` is an input whose answer is wrong, if one is known.
    pub async fn look(
        &mut self,
        catalogue: &Catalogue<'_>,
        counterexample: Option<&Dice>,
    ) -> Sightings {
        let best = counterexample.and_then(|dice| {
            let moves = self.game.best_moves(dice).ok()?;
            Some(Vec::from_iter(
                dice.values().iter().zip(moves).map(|(&die, made)| Pick { die, piece: made.piece }),
            ))
        });
        let (mut sightings, mut wrong) = (Sightings::default(), Vec::new());
        sightings.is_whole =
            self.survey(best.as_deref(), &mut sightings, &mut wrong).await.is_some();
        self.try_searches(best.as_deref(), &wrong, &mut sightings).await;
        // Two wrong moves can cancel out, and such a play says nothing for either.
        let is_suspect = |ruling: &&Ruling| {
            let mut lone = wrong
                .iter()
                .filter(|wrong| wrong.ruling.others().next().is_none() && wrong.ruling.gain > 0);
            lone.any(|wrong| wrong.ruling.to.square == ruling.to.square || wrong.is_like(ruling))
        };
        sightings
            .right_plays
            .retain(|play| rule_on(self.game, play).iter().filter(is_suspect).count() < 2);
        sightings.groups = group(catalogue, wrong, &sightings.right_plays);
        sightings
    }

    /// What a right program would pass.
    pub fn test(&self, narrowed: &Narrowed) -> Test {
        self.way.test(self.game, narrowed)
    }

    /// The condition that was found to end the game.
    pub fn last_test(&self) -> Option<Span> {
        let (Stop::AtStep(at) | Stop::AtTest(at) | Stop::AtRound(at)) = self.way.stop?;
        let gates = self.instruments.gates.iter().map(|gate| &gate.span);
        self.instruments.conditions.iter().chain(gates).find(|span| span.start == at).cloned()
    }

    /// A run that tells the conditions and the values of the last move.
    pub fn watching(&self, narrowed: &Narrowed) -> Setup {
        self.way.watching(self.game, narrowed)
    }

    /// `None` once the user has stopped or the time is up.
    async fn records(&mut self, searches: &[Narrowed]) -> Option<Vec<Record>> {
        let mut new =
            Vec::from_iter(searches.iter().filter(|narrowed| !self.records.contains_key(narrowed)));
        new.sort_by_key(|narrowed| (&narrowed.dice, &narrowed.pieces));
        new.dedup();
        let setups = Vec::from_iter(new.iter().map(|narrowed| self.way.setup(self.game, narrowed)));
        let records = self.copies.run(&setups).await?;
        self.records.extend(new.into_iter().cloned().zip(records));
        Some(searches.iter().map(|narrowed| self.records[narrowed].clone()).collect())
    }

    async fn passes(&mut self, searches: &[Narrowed]) -> Option<Vec<bool>> {
        let records = self.records(searches).await?;
        Some(
            searches
                .iter()
                .zip(&records)
                .map(|(narrowed, record)| self.test(narrowed).is_passed_by(record))
                .collect(),
        )
    }
}
