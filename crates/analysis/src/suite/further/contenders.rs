//! The best plays of an input, and the plays that beat them by one illegal move.

use yut_engine::game::Game;
use yut_engine::position::{Position, TableSquare};
use yut_engine::rules::Choice;
use yut_engine::solve::Bound;

/// The most moves tried for one input. Few classic inputs need more.
const MAX_MOVES: usize = 4_000;

/// Shows `visit` each such play that it finds. `best` is the input's answer.
pub fn contenders(game: &Game, dice: &[u8], best: u32, visit: &mut dyn FnMut(&[Choice])) {
    let bound = game.solver.bound(&game.rules, dice);
    let (best, play) = (best as i32, Vec::new());
    let mut search = Search { game, dice, bound: &bound, best, play, moves_left: MAX_MOVES, visit };
    search.extend(Position::OPENING, 0, false);
}

struct Search<'a> {
    game: &'a Game,
    dice: &'a [u8],
    bound: &'a Bound,
    best: i32,
    play: Vec<Choice>,
    moves_left: usize,
    visit: &'a mut dyn FnMut(&[Choice]),
}

impl Search<'_> {
    /// Whether a play that has cheated can win. One way to do so is enough.
    fn extend(&mut self, position: Position, score: i32, has_cheated: bool) -> bool {
        let (rules, turn) = (&self.game.rules, self.play.len());
        let is_over = || rules.counts_when_stuck(position.occupied(rules.pieces));
        let Some(&die) = self.dice.get(turn).filter(|_| !is_over()) else {
            let wins = score >= self.best + i32::from(has_cheated);
            if wins {
                (self.visit)(&self.play);
            }
            return wins;
        };
        let outlook = self.bound.at(turn);
        let ceiling = score + outlook.ceiling(rules.pieces, position);
        let allowed = |choice: &Choice| !choice.repeats && (choice.legal || !has_cheated);
        for choice in rules.choices(position, die).filter(allowed) {
            // A blocked piece may cheat by moving anyway, or by staying and using up the die.
            let is_blocked = !choice.legal && choice.from != TableSquare::FINISH;
            let idle = is_blocked.then_some(Choice { to: choice.from, gain: 0, ..choice });
            let cheats = has_cheated || !choice.legal;
            let floor = self.best + i32::from(cheats);
            for choice in [choice].into_iter().chain(idle) {
                if ceiling + outlook.change(&choice) >= floor && self.moves_left > 0 {
                    self.moves_left -= 1;
                    self.play.push(choice);
                    let score = score + i32::from(choice.gain);
                    let wins = self.extend(choice.apply(position), score, cheats);
                    self.play.pop();
                    if wins && has_cheated {
                        return true;
                    }
                }
            }
        }
        false
    }
}
