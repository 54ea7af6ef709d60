use rustc_hash::FxHashMap;

use super::*;
use crate::suite::Suite;
use yut_engine::game::Game;
use yut_engine::position::TableSquare;
use yut_engine::set::Numbered;

/// What is wrong with a [`Backtracker`]. No rule table can express the last four.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Departure {
    Pieces(usize),
    NeverBlocks(usize),
    NeverBlocked(usize),
    BlockedPieceFinishes,
    /// The squares are the digits of a memo's key, in a base that is too small.
    MemoBase(usize),
}

/// A learner's search, which sends pieces from the start in order.
struct Backtracker<'a> {
    game: &'a Game,
    fault: Departure,
    dice: &'a [u8],
    memo: FxHashMap<(usize, usize), u32>,
}

impl Backtracker<'_> {
    fn best(&mut self, turn: usize, total: u32, squares: &mut [TableSquare]) -> u32 {
        let Some(&die) = self.dice.get(turn) else { return total };
        if let Departure::MemoBase(base) = self.fault {
            let key = (turn, squares.iter().fold(0, |key, square| key * base + square.index()));
            if self.memo.get(&key).is_some_and(|&seen| seen >= total) {
                return 0;
            }
            self.memo.insert(key, total);
        }
        let mut best = 0;
        for piece in 0..squares.len() {
            let from = squares[piece];
            let waits = from == TableSquare::START && squares[..piece].contains(&from);
            let step = self.game.rules.step(from, die);
            let blocks = |(other, &square): (usize, _)| {
                square == step.to
                    && square != TableSquare::FINISH
                    && ![Departure::NeverBlocks(other), Departure::NeverBlocked(piece)]
                        .contains(&self.fault)
            };
            let (to, gain) = match squares.iter().enumerate().any(blocks) {
                _ if waits || from == TableSquare::FINISH => continue,
                true if self.fault == Departure::BlockedPieceFinishes => (TableSquare::FINISH, 0),
                true => continue,
                false => (step.to, step.gain.into()),
            };
            squares[piece] = to;
            best = best.max(self.best(turn + 1, total + gain, squares));
            squares[piece] = from;
        }
        best
    }
}

fn exposes(game: &Game, fault: Departure, dice: &Dice) -> bool {
    let pieces = if let Departure::Pieces(pieces) = fault { pieces } else { game.pieces() };
    let mut search = Backtracker { game, fault, dice: dice.values(), memo: FxHashMap::default() };
    search.best(0, 0, &mut vec![TableSquare::START; pieces]) != game.best_score(dice).unwrap()
}

#[test]
fn rare_faults_show_early() {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    let suite = Suite::new(&catalogue, &|_, _| {});
    let inputs: Vec<_> = further(&catalogue, &suite.inputs).take(1000).collect();
    for (fault, within) in [
        (Departure::Pieces(5), 3),
        (Departure::Pieces(3), 10),
        (Departure::NeverBlocks(3), 100),
        (Departure::NeverBlocked(3), 100),
        (Departure::BlockedPieceFinishes, 10),
        (Departure::MemoBase(10), 500),
    ] {
        let first = inputs.iter().position(|dice| exposes(&game, fault, dice));
        assert!(first.is_some_and(|first| first < within), "{fault:?}: {first:?}");
    }
}

#[test]
fn a_small_game_gets_every_other_input_once_and_always_in_the_same_order() {
    let game = Game::from_toml(include_str!("../../../../../games/short.toml")).unwrap();
    let catalogue = Catalogue::new(&game).unwrap();
    let asked = crate::suite::samples(game.shape);
    let inputs: Vec<_> = further(&catalogue, &asked).collect();
    assert!(further(&catalogue, &asked).eq(inputs.iter().cloned()));
    assert!(inputs[..3].iter().any(|dice| exposes(&game, Departure::Pieces(4), dice)));

    let mut all = [inputs, asked].concat();
    all.sort();
    assert_eq!(all, Vec::from_iter((0..3_usize.pow(7)).map(|rank| game.shape.nth(rank))));
}
