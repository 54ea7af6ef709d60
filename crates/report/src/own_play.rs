//! A play that the user chose: where it breaks the rules, and where it loses points.

use super::document::Block;
use yut_engine::board::{Board, FINISH, SquareId};
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_engine::play::BoardMove;
use yut_engine::position::{Position, TableSquare};
use yut_engine::solve::values::{Branch, Values};
use yut_text::error::Error;
use yut_text::{Message, message};

/// Each takes about 150 bytes. No input of the classic game has more than 2,090.
const MAX_POSITIONS: usize = 300_000;

pub struct OwnPlay {
    /// Up to the first that is illegal.
    pub moves: Vec<BoardMove>,
    /// One for each move. `None` if the game has too many positions.
    pub losses: Option<Vec<Loss>>,
    pub illegal: Option<Illegal>,
    pub best: u32,
    /// It does not stop while dice and pieces are left.
    is_over: bool,
}

/// Pieces count from 0, here and below.
pub struct Loss {
    /// By how much the move lowered the best total that could still be had.
    pub points: u32,
    /// A piece that would have lost none.
    pub best_piece: usize,
}

/// Why `piece` cannot make the next move.
#[derive(Clone, Copy)]
pub enum Illegal {
    Finished { piece: usize },
    Blocked { piece: usize, by: usize, on: SquareId },
}

impl OwnPlay {
    /// `typed` has the number of a piece for each die, with or without spaces and commas.
    pub fn new(game: &Game, dice: &Dice, typed: &str) -> Result<Self, Error> {
        let pieces = read_pieces(typed, game)?;
        let (mut position, mut moves, mut illegal) = (Position::OPENING, Vec::new(), None);
        for (&die, &piece) in dice.values().iter().zip(&pieces) {
            let choice = game.rules.choices(position, die).nth(piece).expect("it is a piece");
            if !choice.legal {
                let occupant =
                    (0..game.pieces()).find(|&other| position.square(other) == choice.to);
                illegal = Some(match occupant.filter(|_| choice.from != TableSquare::FINISH) {
                    Some(by) => Illegal::Blocked { piece, by, on: choice.to.on_board() },
                    None => Illegal::Finished { piece },
                });
                break;
            }
            position = choice.apply(position);
            moves.push(BoardMove::new(&choice, TableSquare::on_board));
        }
        let have_finished =
            (0..game.pieces()).all(|piece| position.square(piece).on_board() == FINISH);
        let is_over = moves.len() == game.turns() || have_finished;
        let values = Values::new(&game.rules, dice.values(), MAX_POSITIONS);
        let losses = values.map(|values| losses(&values, &moves, game.pieces()));
        Ok(Self { moves, losses, illegal, is_over, best: game.best_score(dice)? })
    }

    pub fn total(&self) -> u32 {
        self.moves.iter().map(|made| u32::from(made.gain)).sum()
    }

    /// What is said below the table of moves.
    pub fn blocks(&self, board: &Board) -> Vec<Block<'static>> {
        let (mut reachable, mut lost) = (self.best, Vec::new());
        for (turn, loss) in (1_usize..).zip(self.losses.iter().flatten()) {
            let (&Loss { points, best_piece }, before) = (loss, reachable);
            reachable -= points;
            let fall = message!("own-lost", points = points, before = before, after = reachable);
            let sentence = fall.with("turn", turn).with("piece", best_piece + 1);
            lost.extend((points > 0).then(|| vec![sentence]));
        }
        let mut blocks = Vec::from_iter((!lost.is_empty()).then_some(Block::List(lost)));
        let (title, remark) = match self.illegal {
            Some(illegal) => (
                message!("own-illegal", turn = self.moves.len() + 1),
                Some(illegal.sentence(board)),
            ),
            None if !self.is_over => (
                message!("own-so-far", total = self.total(), turns = self.moves.len()),
                self.losses
                    .is_some()
                    .then(|| message!("own-reachable", reachable = reachable, best = self.best)),
            ),
            None => (
                message!("own-total", total = self.total(), best = self.best),
                match self.total() == self.best {
                    true => Some(message!("own-best")),
                    false => self.losses.is_none().then(|| message!("own-too-large")),
                },
            ),
        };
        let is_good = self.illegal.is_none()
            && (self.total() == self.best || !self.is_over && reachable == self.best);
        blocks.push(Block::Heading { title, is_good });
        blocks.extend(remark.map(Block::from));
        blocks
    }
}

impl Illegal {
    fn sentence(self, board: &Board) -> Message {
        match self {
            Self::Finished { piece } => message!("page-finished", piece = piece + 1),
            Self::Blocked { piece, by, on } => {
                message!(
                    "explain-blocked",
                    piece = piece + 1,
                    by = by + 1,
                    square = board.label(on)
                )
            }
        }
    }
}

/// Counting from 0. There is at least one, and none without a die.
pub fn read_pieces(typed: &str, game: &Game) -> Result<Vec<usize>, Error> {
    let pieces = game.pieces();
    let piece = |cell: char| {
        let number = cell
            .to_digit(10)
            .map(|digit| digit as usize)
            .filter(|number| (1..=pieces).contains(number));
        let refusal = || message!("own-bad-piece", cell = cell.to_string(), pieces = pieces).into();
        number.map(|number| number - 1).ok_or_else(refusal)
    };
    let cells = typed.chars().filter(|&c| !c.is_whitespace() && !"[],#".contains(c));
    let read: Vec<_> = cells.map(piece).collect::<Result<_, Error>>()?;
    match read.len() {
        0 => Err(message!("own-empty").into()),
        found if found > game.turns() => {
            Err(message!("own-too-long", found = found, turns = game.turns()).into())
        }
        _ => Ok(read),
    }
}

/// Follows the legal `moves` through the positions of `values`.
fn losses(values: &Values, moves: &[BoardMove], pieces: usize) -> Vec<Loss> {
    let (mut position, mut index) = (Position::OPENING, 0);
    let loss = |(turn, moved): (usize, &BoardMove)| {
        let node = &values.turns[turn][index];
        // The next position and all that can be gained, if this piece moves now.
        let prospect = |piece: usize| {
            let rank = (0..pieces).filter(|&other| position.square(other) < position.square(piece));
            let Branch::Moves { next, gain } = node.branches[rank.count()] else { return None };
            let later = values.turns.get(turn + 1).map_or(0, |nodes| nodes[next].best);
            Some((next, u32::from(gain) + later))
        };
        let (next, worth) = prospect(moved.piece).expect("the move is legal");
        let is_best = |&piece: &usize| prospect(piece).is_some_and(|(_, worth)| worth == node.best);
        let best_piece = (0..pieces).find(is_best).unwrap_or(moved.piece);
        (position, index) = (position.with(moved.piece, moved.to.into()), next);
        Loss { points: node.best - worth, best_piece }
    };
    moves.iter().enumerate().map(loss).collect()
}
