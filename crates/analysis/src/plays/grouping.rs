//! Puts together the wrong moves that one fault would make.
//!
//! A group is either all that some mistake of the catalogue predicts, or all that share a trait
//! which no right move has. The second needs no catalogue.

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;
use yut_engine::board::{FINISH, SquareId};
use yut_engine::game::Game;
use yut_engine::position::Position;
use yut_engine::set::{contains, set_of};

use super::ruling::{Bar, Pick, Ruling, rule_on, total};
use super::simpler::witness;
use super::wrong_move::{Deed, WrongMove};
use crate::mistake::{Catalogue, Finishing, Mistake, MistakenRules, Suspect};

pub struct Group {
    pub mistake: Option<Mistake>,
    /// The shortest play first. Never empty.
    pub moves: Vec<WrongMove>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Trait {
    Any,
    From(SquareId),
    To(SquareId),
    Through(SquareId),
    Route(SquareId),
    Die(u8),
    FromFork,
    Piece(usize),
    Turn(usize),
    Beside(SquareId),
    BlockedBy(usize),
    Move(SquareId, u8),
}

/// `right` are plays that the program got right, barred last moves included.
pub fn group(catalogue: &Catalogue, mut moves: Vec<WrongMove>, right: &[Vec<Pick>]) -> Vec<Group> {
    let game = catalogue.game;
    moves.sort_by_key(|wrong| wrong.picks.len());
    let right = Vec::from_iter(right.iter().map(|picks| (picks, rule_on(game, picks))));
    let mut candidates = predicted(catalogue, &moves, &right);

    let innocent: HashSet<_> = right
        .iter()
        .flat_map(|(_, rulings)| rulings)
        .filter(|ruling| ruling.turn + 1 < game.turns() || ruling.gain > 0)
        .flat_map(|ruling| traits(game, ruling))
        .collect();
    let mut by_trait = BTreeMap::<_, Vec<_>>::new();
    for (index, wrong) in moves.iter().enumerate() {
        for shared in traits(game, &wrong.ruling).filter(|shared| !innocent.contains(shared)) {
            by_trait.entry(shared).or_default().push(index);
        }
    }
    let mut by_ending = BTreeMap::<_, Vec<_>>::new();
    for (index, wrong) in moves.iter().enumerate() {
        match wrong.deed {
            Deed::Crashes { line, .. } => by_ending.entry(Some(line)).or_default().push(index),
            Deed::Hangs => by_ending.entry(None).or_default().push(index),
            _ => {}
        }
    }
    candidates.extend(by_ending.into_values().map(|members| (None, members)));
    // What is left over goes by its looks alone.
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    (0..moves.len())
        .for_each(|index| by_kind.entry(moves[index].kind(&game.board)).or_default().push(index));
    candidates.extend(
        by_trait.into_values().filter(|members| members.len() > 1).map(|members| (None, members)),
    );

    let (mut groups, mut left) = (Vec::new(), Vec::from_iter(moves.into_iter().map(Some)));
    let mut take = |mistake, members: &[usize], left: &mut [Option<WrongMove>]| {
        let moves = Vec::from_iter(members.iter().filter_map(|&index| left[index].take()));
        groups.extend((!moves.is_empty()).then_some(Group { mistake, moves }));
    };
    // Of those that cover as many, the first: a likely mistake, then any other, then a trait.
    while let Some((mistake, members)) = (candidates.iter().rev())
        .max_by_key(|(_, members)| members.iter().filter(|&&index| left[index].is_some()).count())
        .filter(|(_, members)| members.iter().any(|&index| left[index].is_some()))
    {
        take(*mistake, members, &mut left);
    }
    by_kind.values().for_each(|members| take(None, members, &mut left));
    groups
}

/// Each with whether the move is barred, and why.
fn traits(game: &Game, ruling: &Ruling) -> impl Iterator<Item = (u8, Trait)> {
    let (from, Pick { die, piece }) = (ruling.from.square, ruling.pick);
    let mut traits = vec![
        Trait::Any,
        Trait::From(from),
        Trait::To(ruling.to.square),
        Trait::Route(ruling.to.route),
    ];
    traits.extend([
        Trait::Die(die),
        Trait::Piece(piece),
        Trait::Move(from, die),
        Trait::Turn(ruling.turn),
    ]);
    traits.extend(game.board.get(from).shortcut.map(|_| Trait::FromFork));
    traits.extend(game.board.walk(from).take(die.into()).map(Trait::Through));
    traits.extend(ruling.others().map(|(_, other)| Trait::Beside(other.square)));
    let class = match ruling.bar {
        None => 0,
        Some(Bar::Finished) => 1,
        Some(Bar::Blocked { by }) => {
            traits.push(Trait::BlockedBy(by));
            2
        }
    };
    traits.sort_unstable();
    traits.dedup();
    traits.into_iter().map(move |shared| (class, shared))
}

/// The mistakes that agree with every right play, likeliest first, and the moves that each predicts.
fn predicted(
    catalogue: &Catalogue,
    moves: &[WrongMove],
    right: &[(&Vec<Pick>, Vec<Ruling>)],
) -> Vec<(Option<Mistake>, Vec<usize>)> {
    let game = catalogue.game;
    let near = |wrong: &WrongMove| {
        let Ruling { from, pick, .. } = wrong.ruling;
        let earlier = wrong.ruling.arrival().map(|(earlier, _)| earlier.square);
        game.board.walk(from.square).take(pick.die.into()).chain([from.square]).chain(earlier)
    };
    let touched = set_of(moves.iter().flat_map(near));
    let typos = catalogue
        .typos
        .iter()
        .filter(|typo| typo.mistake.squares().any(|square| contains(touched, square)));
    let mut suspects = Vec::from_iter(catalogue.concepts.iter().chain(typos).copied());
    suspects.sort_by(|one, other| one.surprise.total_cmp(&other.surprise));
    let mistakes = suspects
        .iter()
        .map(|Suspect { mistake, .. }| *mistake)
        .chain(moves.iter().flat_map(measured));

    let test = |mistake: Mistake| {
        let mistaken = catalogue.compile(&[mistake])?;
        let members = Vec::from_iter(
            (0..moves.len()).filter(|&index| predicts(game, &mistaken, &moves[index])),
        );
        let agrees = |(picks, rulings): &(&Vec<Pick>, Vec<Ruling>)| {
            // Only a total was seen, and of a barred play only that it is not too high.
            let (sum, is_barred) = (
                follow(game, &mistaken, picks).1,
                rulings.iter().any(|ruling| ruling.bar.is_some()),
            );
            sum == total(rulings) || is_barred && sum < total(rulings)
        };
        // A finished piece that is chosen changes no total, but the program was seen to stop there.
        let goes_further = |(picks, rulings): &(&Vec<Pick>, Vec<Ruling>)| {
            rulings.last().is_some_and(|last| last.bar == Some(Bar::Finished))
                && picks.len() < game.turns()
                && follow(game, &mistaken, picks).0 == picks.len()
        };
        let fits = !members.is_empty() && right.iter().all(agrees);
        fits.then(|| (right.iter().any(goes_further), (Some(mistake), members)))
    };
    let mut fitting: Vec<_> = Vec::from_iter(mistakes).into_par_iter().filter_map(test).collect();
    fitting.sort_by_key(|&(goes_further, _)| goes_further);
    fitting.into_iter().map(|(_, candidate)| candidate).collect()
}

/// The mistakes that a wrong move spells out, with values that the catalogue need not have.
fn measured(wrong: &WrongMove) -> Vec<Mistake> {
    let (Ruling { from, to, pick, .. }, &Deed::Scores { gain, landing }) =
        (wrong.ruling, &wrong.deed)
    else {
        return Vec::new();
    };
    let Ok(score) = u16::try_from(gain) else { return Vec::new() };
    let mut mistakes = match to.square {
        FINISH => vec![Mistake::FinishScores(Finishing::Points(score))],
        square => Vec::from([None, Some(to.route)].map(|route| Mistake::WrongScore {
            square,
            route,
            score,
        })),
    };
    mistakes.extend(landing.map(|to| Mistake::WrongStep {
        from: from.square,
        die: pick.die,
        to: Some(to),
    }));
    mistakes
}

fn predicts(game: &Game, mistaken: &MistakenRules, wrong: &WrongMove) -> bool {
    let (made, sum, landing) = follow(game, mistaken, &wrong.picks);
    match wrong.deed {
        Deed::Crashes { .. } | Deed::Hangs => false,
        Deed::Drops | Deed::NeverTries => {
            // A move that scores nothing may be made, and still end the play.
            let next = witness(game, &rule_on(game, &wrong.picks), &|_| false);
            let longer = [&wrong.picks[..], next.map(|next| next.pick).as_slice()].concat();
            let ends = wrong.ruling.gain == 0 && follow(game, mistaken, &longer).0 < longer.len();
            made + 1 == wrong.picks.len() || made == wrong.picks.len() && ends
        }
        Deed::Scores { gain, landing: seen } => {
            let before = total(&rule_on(game, &wrong.picks[..wrong.picks.len() - 1]));
            made == wrong.picks.len()
                && sum == before + gain
                && seen.is_none_or(|seen| Some(seen) == landing)
        }
    }
}

/// How many of `picks` are made under these rules, their total, and where the last one lands.
fn follow(game: &Game, mistaken: &MistakenRules, picks: &[Pick]) -> (usize, i64, Option<SquareId>) {
    let (rules, mut position, mut sum, mut landing) = (&mistaken.rules, Position::OPENING, 0, None);
    for (made, pick) in picks.iter().enumerate() {
        let choice =
            rules.choices(position, pick.die).nth(pick.piece).filter(|choice| choice.legal);
        let Some(choice) = choice else { return (made, sum, None) };
        position = choice.apply(position);
        (sum, landing) = (sum + i64::from(choice.gain), Some(mistaken.origin(choice.to)));
    }
    let has_ended =
        (0..rules.pieces).all(|piece| mistaken.origin(position.square(piece)) == FINISH);
    let is_lost = has_ended
        && rules.pieces == game.pieces()
        && picks.len() < game.turns()
        && rules.finished.is_empty();
    (picks.len() - usize::from(is_lost), sum, landing)
}
