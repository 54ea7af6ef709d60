//! A play, turn by turn, with all that the drawings say about it.

use yut_engine::board::{Board, FINISH, SquareId};
use yut_engine::game::Game;
use yut_engine::play::BoardMove;
use yut_engine::position::Position;
use yut_engine::rules::Choice;
use yut_text::{Message, message};

/// A play to draw. It need not follow the rules.
pub struct Story<'a> {
    pub(super) game: &'a Game,
    pub(super) dice: &'a [u8],
    /// One for each move, then for each unused die up to the marked one.
    pub(super) turns: Vec<Turn>,
}

pub(super) struct Turn {
    /// Counting from 1.
    pub number: usize,
    pub die: u8,
    pub before: Position,
    /// `None` if the die goes unused.
    pub choice: Option<BoardMove>,
    /// This turn's gain included.
    pub total: u32,
    pub is_marked: bool,
    /// The squares that the piece steps on, if it lands where the arrows lead.
    pub route: Vec<SquareId>,
    pub takes_shortcut: bool,
    pub blocks: Vec<Block>,
    /// By how much this move lowered the best total that could still be had.
    pub loss: u32,
}

/// A piece that the real rules keep from using the die. Pieces count from 0.
pub(super) struct Block {
    pub piece: usize,
    pub by: usize,
    pub on: SquareId,
}

impl<'a> Story<'a> {
    /// `choices` name squares of the game's board. `marked` is the index of a die, from 0.
    pub fn new(
        game: &'a Game,
        dice: &'a [u8],
        choices: &[BoardMove],
        marked: Option<usize>,
    ) -> Self {
        let length = choices.len().max(marked.map_or(0, |marked| marked.saturating_add(1)));
        let (mut position, mut total) = (Position::OPENING, 0);
        let turns = dice.iter().take(length).enumerate().map(|(index, &die)| {
            let (before, choice) = (position, choices.get(index).copied());
            let mut steps = Vec::new();
            if let Some(choice) = choice {
                (position, total) = (after(position, choice), total + u32::from(choice.gain));
                steps = route(&game.board, choice.from, die);
                if steps.last() != Some(&choice.to) {
                    steps.clear();
                }
            }
            let is_on_fork =
                choice.is_some_and(|made| game.board.get(made.from).shortcut.is_some());
            Turn {
                number: index + 1,
                die,
                before,
                choice,
                total,
                is_marked: marked == Some(index),
                takes_shortcut: is_on_fork && !steps.is_empty(),
                route: steps,
                blocks: blocks(game, before, die),
                loss: 0,
            }
        });
        Self { game, dice, turns: turns.collect() }
    }

    /// `losses` has one for each move.
    pub fn with_losses(mut self, losses: &[u32]) -> Self {
        self.turns.iter_mut().zip(losses).for_each(|(turn, &loss)| turn.loss = loss);
        self
    }

    pub fn total(&self) -> u32 {
        self.turns.last().map_or(0, |turn| turn.total)
    }

    /// The game's, or more in a play that moves one too many.
    pub(super) fn pieces(&self) -> usize {
        let moved = self.turns.iter().filter_map(|turn| turn.choice);
        moved.map(|choice| choice.piece + 1).fold(self.game.pieces(), usize::max)
    }

    pub(super) fn marked(&self) -> Option<&Turn> {
        self.turns.iter().find(|turn| turn.is_marked)
    }

    /// Where the pieces stand at the end.
    pub(super) fn ending(&self) -> Position {
        self.turns.last().map_or(Position::OPENING, Turn::after)
    }

    /// At most `limit` turns in a row: around the marked one, or else the first.
    pub(super) fn excerpt(&self, limit: usize) -> &[Turn] {
        let wanted = self.marked().map_or(0, |turn| turn.number + limit / 4);
        let end = wanted.max(limit).min(self.turns.len());
        &self.turns[end.saturating_sub(limit)..end]
    }

    /// What to say under an [`Self::excerpt`] that leaves turns out.
    pub(super) fn omission(&self, shown: &[Turn]) -> Option<Message> {
        let (first, last, all) = (shown.first()?.number, shown.last()?.number, self.turns.len());
        (shown.len() < all).then(|| message!("play-excerpt", first = first, last = last, all = all))
    }
}

impl Turn {
    /// A move that belongs to no play, and goes by its die.
    pub fn alone(die: u8, choice: BoardMove, is_marked: bool) -> Self {
        let (total, route, takes_shortcut, blocks, loss) = Default::default();
        let (number, before, choice) = (die.into(), Position::OPENING, Some(choice));
        Self { number, die, before, choice, total, is_marked, route, takes_shortcut, blocks, loss }
    }
    pub fn after(&self) -> Position {
        self.choice.map_or(self.before, |choice| after(self.before, choice))
    }

    /// A few words each, for the margin of a table.
    pub fn notes(&self) -> impl Iterator<Item = Message> {
        let blocked =
            |block: &Block| message!("play-blocked", piece = block.piece + 1, by = block.by + 1);
        let shortcut = self.takes_shortcut.then(|| message!("play-shortcut"));
        let loss = (self.loss > 0).then(|| message!("play-lost", points = self.loss));
        loss.into_iter().chain(shortcut).chain(self.blocks.iter().map(blocked))
    }
}

fn after(position: Position, moved: BoardMove) -> Position {
    position.with(moved.piece, moved.to.into())
}

/// The squares that `die` takes a piece over, the last included. None from the finish.
pub(super) fn route(board: &Board, from: SquareId, die: u8) -> Vec<SquareId> {
    let mut route: Vec<_> = board.walk(from).take(die.into()).collect();
    route.dedup();
    route.retain(|&square| square != from);
    route
}

/// Of pieces that wait together on the start, only the first is named.
fn blocks(game: &Game, position: Position, die: u8) -> Vec<Block> {
    let choices = game.rules.choices(position, die);
    let blocked = choices
        .filter(|choice| !choice.legal && !choice.repeats && choice.from.on_board() != FINISH);
    let block = |Choice { piece, to, .. }| {
        let by = (0..game.pieces()).find(|&other| position.square(other) == to)?;
        Some(Block { piece, by, on: to.on_board() })
    };
    blocked.filter_map(block).collect()
}
