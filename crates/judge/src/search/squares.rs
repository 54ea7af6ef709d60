//! How a program tells squares apart: its own values for each, as they were seen.

use yut_analysis::mistake::Kind;
use yut_analysis::plays::{Bar, Pick, Standing, WrongMove, rule_on};
use yut_engine::board::FINISH;
use yut_source::Span;
use yut_source::edits::{self, Literal, Name, Sightings, literals};
use yut_text::{Message, message};

use super::Search;
use crate::conversation::Halted;
use crate::fault::{Fault, Place};
use crate::steer::{Steered, Survey};

/// Right plays that end on `standing` from different squares.
fn ways_to(steered: &Steered, survey: &Survey, standing: Standing) -> Vec<Vec<Pick>> {
    let mut ways = std::collections::BTreeMap::new();
    for play in &survey.right_plays {
        for ruling in rule_on(steered.game, play)
            .iter()
            .filter(|ruling| ruling.bar.is_none() && ruling.to == standing)
        {
            ways.entry((ruling.pick.die, ruling.from))
                .or_insert_with(|| play[..=ruling.turn].to_vec());
        }
    }
    let ways = Vec::from_iter(ways.into_values());
    yut_analysis::spread(&ways, 4).chain(ways.last()).cloned().collect()
}

/// The program's variables, for each way to `standing`.
async fn sightings<'a>(
    steered: &mut Steered<'a>,
    survey: &Survey,
    standing: Standing,
) -> Result<Sightings<'a>, Halted> {
    let mut ways = ways_to(steered, survey, standing);
    ways.dedup();
    let setups = Vec::from_iter(ways.iter().map(|play| steered.watching(play)));
    let (records, source) = (steered.records(&setups).await?, steered.copies.source);
    let named = |(span, value): (Span, &str)| (&source.text[span.clone()], span, value.to_owned());
    Ok(records
        .iter()
        .map(|record| steered.variables_in(record).into_iter().map(named).collect())
        .collect())
}

/// What the program calls `standing`. It takes two ways there to tell.
async fn names_for<'a>(
    steered: &mut Steered<'a>,
    survey: &Survey,
    standing: Standing,
) -> Result<Vec<Name<'a>>, Halted> {
    let seen = sightings(steered, survey, standing).await?;
    let Some((first, others @ [_, ..])) = seen.split_first() else { return Ok(Vec::new()) };
    let is_steady = |(name, _, value): &&Name| {
        others.iter().all(|other| other.iter().any(|own| (&own.0, &own.2) == (name, value)))
    };
    Ok(first.iter().filter(is_steady).cloned().collect())
}

/// For each square that several routes reach, its standings.
fn shared_squares(steered: &Steered, survey: &Survey) -> Vec<Vec<Standing>> {
    let rulings = survey.right_plays.iter().flat_map(|play| rule_on(steered.game, play));
    let standings = std::collections::BTreeSet::from_iter(
        rulings.map(|ruling| ruling.to).filter(|to| to.square != FINISH),
    );
    let standings = Vec::from_iter(standings);
    let squares = standings.chunk_by(|one, other| one.square == other.square);
    squares.filter(|routes| routes.len() > 1).map(<[_]>::to_vec).collect()
}

/// Offers the edits that give a square which several routes share one value.
pub async fn offer_merges(
    steered: &mut Steered<'_>,
    fault: &Fault,
    survey: &Survey,
) -> Result<(), Halted> {
    if fault.kind != Some(Kind::SplitSquare) {
        return Ok(());
    }
    let (mut squares, shared) = (Vec::new(), shared_squares(steered, survey));
    for routes in &shared {
        let mut copies = Vec::new();
        // The main road comes last, since it shares the fewest squares.
        for &standing in routes.iter().rev() {
            copies.extend(sightings(steered, survey, standing).await?);
        }
        squares.push(copies);
    }
    let most_routes = shared.iter().map(Vec::len).max().unwrap_or(0);
    let merges = edits::merges(steered.syntax, &squares, most_routes);
    let known = &mut steered.copies.edits;
    let new = Vec::from_iter(
        merges.into_iter().filter(|merge| known.iter().all(|edit| edit.splices != merge.splices)),
    );
    known.extend(new);
    Ok(())
}

impl Search<'_, '_> {
    /// Two values for one square, or one value for two.
    pub(super) async fn own_names(
        &mut self,
        wrong: &WrongMove,
        kind: Option<Kind>,
    ) -> Result<Option<Message>, Halted> {
        let (ruling, board) = (wrong.ruling, &self.steered.game.board);
        let others = Vec::from_iter(ruling.others().map(|(_, other)| other));
        let (other, is_split) = match (kind, ruling.bar, &others[..]) {
            (Some(Kind::SplitSquare), Some(Bar::Blocked { by }), _) => (ruling.standings[by], true),
            (Some(Kind::ConfusedSquares), None, &[only]) => (only, false),
            _ => return Ok(None),
        };
        let (Some(survey), cures) = (&self.survey, self.steered.cures.clone()) else {
            return Ok(None);
        };
        self.steered.cures.clear();
        let names = (
            names_for(self.steered, survey, other).await,
            names_for(self.steered, survey, ruling.to).await,
        );
        self.steered.cures = cures;
        let (theirs, own) = (names.0?, names.1?);
        let both = own.iter().filter_map(|(name, _, own)| {
            Some((name, &theirs.iter().find(|other| other.0 == *name)?.2, own))
        });
        let is_number =
            |value: &str| !matches!(&*value.to_lowercase(), "true" | "false" | "0" | "1");
        let telling = Vec::from_iter(
            both.filter(
                |(_, theirs, own)| {
                    if is_split { theirs != own } else { theirs == own && is_number(own) }
                },
            )
            .take(2),
        );
        let listed = |is_own: bool| {
            let each = telling
                .iter()
                .map(|(name, theirs, own)| format!("{name}={}", if is_own { own } else { theirs }));
            Vec::from_iter(each).join(" ")
        };
        let id = if is_split { "square-has-two-values" } else { "squares-have-one-value" };
        let (square, other) = (board.label(ruling.to.square), board.label(other.square));
        Ok((!telling.is_empty()).then(|| {
            message!(
                id,
                square = square,
                other = other,
                first = listed(false),
                second = listed(true)
            )
        }))
    }

    /// The later of two entries that the play reads for one square.
    pub(super) fn written_twice(&self, wrong: &WrongMove, read: &[Span]) -> Option<Place> {
        let entries = self.entries_of(wrong.ruling.gain);
        let entry = match self.joins_roads() {
            true => entries.last(),
            false => read.iter().rfind(|&at| entries.contains(at)),
        };
        self.lead(entry?.clone(), "lead-twice")
    }

    fn entries_of(&self, score: u16) -> Vec<Span> {
        let is_it = |literal: &Literal| literal.is_data() && literal.value == i64::from(score);
        literals(self.steered.syntax)
            .into_iter()
            .filter(is_it)
            .map(|literal| literal.node.span())
            .collect()
    }

    /// Whether its table has a square that routes share only once. Its roads are then meant to join
    /// there, and not where pieces are compared.
    pub(super) fn joins_roads(&self) -> bool {
        let mut shared = self.survey.iter().flat_map(|survey| shared_squares(self.steered, survey));
        shared.any(|routes| {
            self.entries_of(self.steered.game.board.get(routes[0].square).score).len() == 1
        })
    }
}
