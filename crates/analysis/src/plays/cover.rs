//! Few plays that together have every feature.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use rustc_hash::FxHashMap;
use yut_engine::board::FINISH;
use yut_engine::game::Game;

use super::Avoid;
use super::features::{Feature, features};
use super::paths::Paths;
use super::ruling::{Bar, Pick, Ruling, Standing, in_order_of_first_use, pieces_used, rule_on};
use crate::random::Random;

/// Beside the aimed ones, for what only several pieces together can do.
const RANDOM_PLAYS: usize = 1_200;
/// A large board has more pairs of squares than are worth looking through.
const MAX_AIMED: usize = 4_000;
/// More than the classic game needs.
const MAX_PLAYS: usize = 500;
/// What a play must add: one feature that matters, or several pairs of squares.
const MUST: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Every move, every square that can be blocked, and every way to finish.
    EveryMove,
    /// Nearly every pair of squares, and every pair of pieces.
    EveryPair,
}

impl Reach {
    /// Pairs are many, so at first only the likely ones weigh much.
    fn weight(self, game: &Game, feature: Feature) -> usize {
        let score = |square| game.board.get(square).score;
        match feature {
            _ if self == Self::EveryPair => MUST,
            Feature::Leaves(..) | Feature::Pair(..) => 0,
            Feature::Beside(one, other)
                if score(one) != score(other) && one != FINISH && other != FINISH =>
            {
                1
            }
            _ => MUST,
        }
    }
}

/// Plays for the features that are not yet `seen`. A barred move comes only last.
pub fn cover(game: &Game, reach: Reach, seen: &HashSet<Feature>, avoid: Avoid) -> Vec<Vec<Pick>> {
    let (mut random, paths, turns) = (Random::new(0), Paths::new(game, avoid), game.turns());
    let aimed = if reach == Reach::EveryMove { aimed(game, &paths) } else { pairs(game, &paths) };
    let openings = crate::spread(&aimed, MAX_AIMED).cloned().chain(vec![Vec::new(); RANDOM_PLAYS]);

    // Each feature that is wanted gets a number, so that thousands of plays take little room.
    let (mut numbers, mut weights) = (FxHashMap::default(), Vec::new());
    let mut number = |feature: Feature| {
        let weight = Some(reach.weight(game, feature)).filter(|&weight| weight > 0)?;
        Some(*numbers.entry(feature).or_insert_with(|| {
            weights.push(if seen.contains(&feature) { 0 } else { weight });
            weights.len() as u32 - 1
        }))
    };
    let pool = Vec::from_iter(openings.map(|opening| {
        let play = completed(game, &opening, turns, avoid, &mut random);
        let all = play.iter().flat_map(|ruling| features(game, ruling));
        let mut all = Vec::from_iter(all.filter_map(&mut number));
        all.sort_unstable();
        all.dedup();
        (Vec::from_iter(play.iter().map(|ruling| ruling.pick)), all.into_boxed_slice())
    }));

    // A play's worth only ever falls, so one that is still the best after a fresh count is the best.
    let mut queue =
        BinaryHeap::from_iter((0..pool.len()).map(|index| (usize::MAX, Reverse(index))));
    let mut plays = Vec::new();
    while let Some((_, Reverse(index))) = queue.pop().filter(|_| plays.len() < MAX_PLAYS) {
        let (play, features) = &pool[index];
        let worth = features.iter().map(|&feature| weights[feature as usize]).sum();
        if worth < MUST {
            continue;
        } else if queue.peek().is_some_and(|&(next, _)| next > worth) {
            queue.push((worth, Reverse(index)));
        } else {
            features.iter().for_each(|&feature| weights[feature as usize] = 0);
            plays.push(play.clone());
        }
    }
    plays
}

/// Legal plays in pairs with the same dice. Every move scores where it can, and pieces overtake each
/// other, so that only a program that follows each piece gets their totals.
pub fn easy_plays(game: &Game) -> Vec<Vec<Pick>> {
    let mut plays = Vec::new();
    for (pattern, orders) in [
        // The first order is the same backwards, for a counter whose digits may go either way.
        ([4, 3, 2, 2], [[0, 1, 2, 1, 0], [0, 0, 1, 1, 2]]),
        ([1, 2, 3, 1], [[0, 0, 1, 2, 1], [0, 1, 0, 1, 2]]),
    ] {
        for order in orders {
            let mut play = Vec::<Ruling>::new();
            for (die, first) in
                pattern.into_iter().cycle().zip(order.into_iter().cycle()).take(game.turns())
            {
                let used = pieces_used(&play);
                let pieces = (0..game.pieces())
                    .map(|later| (first + later) % game.pieces())
                    .filter(|&piece| piece <= used);
                let rulings = pieces.map(|piece| {
                    Ruling::next(game, play.last(), Pick { die: game.faces().min(die), piece })
                });
                let next = rulings
                    .filter(|ruling| ruling.bar.is_none())
                    .min_by_key(|ruling| ruling.gain == 0);
                play.extend(next);
            }
            plays.push(play.iter().map(|ruling| ruling.pick).collect());
        }
    }
    plays
}

/// The shortest way for a lone piece to `standing`.
pub fn lone_play(game: &Game, standing: Standing, avoid: Avoid) -> Option<Vec<Pick>> {
    Paths::new(game, avoid).of(0, standing, &[]).filter(|play| play.len() <= game.turns())
}

/// Each pair of squares, with the second piece landing and then leaving. Where the two score alike,
/// that for each pair of pieces.
fn pairs(game: &Game, paths: &Paths) -> Vec<Vec<Pick>> {
    let score = |standing: Standing| game.board.get(standing.square).score;
    let standings = || paths.0.keys().copied().skip(1);
    let mut aimed = Vec::new();
    for (stays, moves) in standings().flat_map(|one| standings().map(move |other| (one, other))) {
        let pieces =
            if score(stays) == score(moves) { game.pieces() } else { game.pieces().min(2) };
        let pairs = (0..pieces).flat_map(|one| (0..pieces).map(move |other| (one, other)));
        for (other, mover) in
            pairs.filter(|&(other, mover)| other != mover && (pieces > 2 || other == 0))
        {
            let (Some(first), Some(second)) =
                (paths.of(other, stays, &[]), paths.of(mover, moves, &[1]))
            else {
                continue;
            };
            // Each piece leaves the start in its turn, and then the two go on.
            let is_spare = |die: &u8| ![first[0].die, second[0].die].contains(die);
            let spare_die = |piece| (1..=game.faces()).filter(is_spare).nth(piece).unwrap_or(1);
            let sets_out = |piece| match piece {
                _ if piece == other => first[0],
                _ if piece == mover => second[0],
                _ => Pick { die: spare_die(piece), piece },
            };
            let play = Vec::from_iter((0..other.max(mover)).map(sets_out));
            let (first, second) =
                (&first[usize::from(other < mover)..], &second[usize::from(mover < other)..]);
            // If the one that stays is in the way, it sets out just before the landing.
            let (way, landing) = second.split_at(second.len().saturating_sub(2));
            let orders = [[first, way, landing], [way, first, landing]];
            let plays = orders.map(|order| [&play[..], &order.concat()].concat());
            let is_free = |play: &Vec<Pick>| {
                rule_on(game, play)
                    .iter()
                    .all(|ruling| !matches!(ruling.bar, Some(Bar::Blocked { .. })))
            };
            aimed.push(plays.iter().find(|play| is_free(play)).unwrap_or(&plays[0]).clone());
        }
    }
    aimed
}

/// The shortest ways to each move, alone and with the pieces that could matter to it.
fn aimed(game: &Game, paths: &Paths) -> Vec<Vec<Pick>> {
    let score = |square| game.board.get(square).score;
    let moves = Vec::from_iter(
        paths.0.keys().flat_map(|&from| (1..=game.faces()).map(move |die| (from, die))),
    );
    let mut aimed = Vec::new();
    for &(from, die) in &moves {
        let to = from.after(game, die).square;
        aimed.extend(paths.of(0, from, &[die]));
        aimed.extend(paths.of(0, from, &[die, 1]));
        let mover = paths.of(1, from, &[die]).filter(|_| game.pieces() > 1);
        let mut after = |other: Option<Vec<Pick>>| {
            aimed.extend(
                other.zip(mover.as_ref()).map(|(other, mover)| [&other[..], mover].concat()),
            )
        };
        for &other in
            paths.0.keys().filter(|other| to != FINISH && score(other.square) == score(to))
        {
            after(paths.of(0, other, &[]));
        }
        // A piece that has finished, either from this very square or with a move like this one.
        for &(last, pips) in
            moves.iter().filter(|(last, pips)| last.after(game, *pips).square == FINISH)
        {
            if last.square == to && pips == game.faces()
                || to == FINISH && (last == from || pips == die)
            {
                after(paths.of(0, last, &[pips]));
            }
        }
        if let Some(finish) = paths.of(0, from, &[die]).filter(|_| to == FINISH) {
            let all = (0..game.pieces())
                .flat_map(|piece| finish.iter().map(move |&pick| Pick { piece, ..pick }));
            aimed.push(all.collect());
        }
    }
    aimed
}

/// As much of `opening` as shows something new, and unless that ends in a bar, random moves.
fn completed(
    game: &Game,
    opening: &[Pick],
    turns: usize,
    avoid: Avoid,
    random: &mut Random,
) -> Vec<Ruling> {
    const TRIES: usize = 12;
    /// Longer plays add little, and take longer to follow.
    const USUAL_TURNS: usize = 16;
    let mut play = Vec::<Ruling>::new();
    let mut opening = in_order_of_first_use(opening).into_iter();
    let (ends_in_bar, is_hasty) =
        (opening.len() == 0 && random.below(3) == 0, random.below(2) == 0);
    let turns =
        if random.below(50) == 0 { turns } else { turns.min(USUAL_TURNS.max(opening.len())) };
    while play.len() < turns
        && play.last().is_none_or(|last| last.bar.is_none() && !last.ends_game(game))
    {
        let used = pieces_used(&play);
        let ruling =
            |pick| Some(Ruling::next(game, play.last(), pick)).filter(|ruling| !avoid(ruling));
        let next = opening.next().and_then(ruling).or_else(|| {
            opening = Vec::new().into_iter();
            (0..TRIES).find_map(|_| {
                let die =
                    random.die(game.shape).max(if is_hasty { random.die(game.shape) } else { 1 });
                let pick = Pick { die, piece: random.below(game.pieces().min(used + 1)) };
                ruling(pick).filter(|ruling| ruling.bar.is_none() || ends_in_bar)
            })
        });
        let Some(next) = next else { break };
        play.push(next);
    }
    play
}
