//! How a program numbers the squares, read from its own list of scores. With that, a diagnosed
//! typo points at a few of its numbers.

use std::collections::BTreeSet;

use yut_analysis::mistake::Mistake;
use yut_engine::board::{Board, FINISH, START, SquareId};
use yut_source::changes::{Change, Literal};
use yut_source::syntax::Role;

pub struct Numbering<'a> {
    pub board: &'a Board,
    pub literals: Vec<Literal<'a>>,
}

impl Numbering<'_> {
    /// The numbers that may stand for `square`: its score, and whatever that score is filed under.
    pub fn aliases(&self, square: SquareId) -> BTreeSet<i64> {
        let score = i64::from(self.board.get(square).score);
        let filed = self
            .literals
            .iter()
            .filter(|it| it.value == score && it.node.within(Role::If).is_none());
        let mut aliases: BTreeSet<_> = filed.filter_map(|it| it.keys.first().copied()).collect();
        aliases.extend([score, -score]);
        // The main road is often numbered and scored by a loop.
        let mut main_road = self.board.road(START).take(self.board.squares.len());
        aliases.extend(main_road.position(|it| it == square).map(|index| index as i64));
        if square == FINISH {
            aliases.extend([-1, self.board.squares.len() as i64 - 1]);
        }
        aliases
    }

    /// Whether a literal is filed under a number of some square that `part` is about.
    pub fn concerns(&self, part: Mistake) -> impl Fn(&Literal) -> bool {
        let aliases: BTreeSet<_> = part.squares().flat_map(|square| self.aliases(square)).collect();
        move |literal| match literal.node.within(Role::If) {
            Some(_) => literal.keys.iter().any(|key| aliases.contains(key)),
            None => literal.keys.first().is_some_and(|key| aliases.contains(key)),
        }
    }

    /// The changes of a number that would undo `part`.
    pub fn corrections(&self, part: Mistake) -> Vec<Change> {
        let board = self.board;
        let score = |square| i64::from(board.get(square).score);
        let arrow = |from: SquareId, blue: bool| board.get(from).arrows().nth(blue.into());
        let redirect = |wrong: SquareId, right: Option<SquareId>| {
            let rights = right.map(|it| self.aliases(it)).unwrap_or_default();
            self.replacements(part, &self.aliases(wrong), &rights)
        };
        match part {
            Mistake::WrongScore { square, score: wrong, .. } => {
                self.replacements(part, &[wrong.into()].into(), &[score(square)].into())
            }
            Mistake::WrongArrow { from, blue, to, .. } => redirect(to, arrow(from, blue)),
            Mistake::WrongStep { from, die, to } => {
                let right = board.walk(from).nth(usize::from(die - 1));
                let concerns = self.concerns(part);
                let is_for_die = |key: &i64| [die, die - 1].map(i64::from).contains(key);
                let entries = self
                    .literals
                    .iter()
                    .filter(|it| concerns(it) && it.keys.last().is_some_and(is_for_die));
                let entries = entries.filter(|it| it.node.within(Role::If).is_none());
                let rights = right.map(|it| self.aliases(it)).unwrap_or_default();
                // Where squares go by their scores, a score is filed under many, so few aliases are true.
                let goes_by_score = |entry: &Literal, value: i64| {
                    entry.keys[0].abs() == score(from) && Some(value.abs()) == right.map(score)
                };
                let filed = entries.flat_map(|it| {
                    let cost = move |value| u32::from(!goes_by_score(it, value));
                    rights.iter().map(move |&value| it.changed_to(value, cost(value)))
                });
                to.into_iter().flat_map(|to| redirect(to, right)).chain(filed).collect()
            }
            Mistake::SquareLeftOut { square, .. } => {
                let next = board.get(square).next;
                let before =
                    board.ids().filter(|&it| board.get(it).arrows().any(|to| to == square));
                let before: Vec<_> = before.map(score).collect();
                let neighbours = self.literals.iter().filter(|it| before.contains(&it.value));
                let longer = neighbours.filter_map(|it| it.followed_by(score(square), 0));
                longer.chain(redirect(next, Some(square))).collect()
            }
            Mistake::ReversedScores { first, last } => {
                let stretch = board
                    .road(first)
                    .take(board.squares.len())
                    .take_while(|&it| it != board.get(last).next);
                self.reversals(&stretch.map(score).collect::<Vec<_>>())
            }
            _ => {
                let aliases =
                    part.squares().take(2).flat_map(|square| self.aliases(square)).collect();
                let others = self.replacements(part, &aliases, &aliases).into_iter();
                others.map(|change| Change { cost: change.cost + 5, ..change }).collect()
            }
        }
    }

    fn replacements(
        &self,
        part: Mistake,
        wrong: &BTreeSet<i64>,
        right: &BTreeSet<i64>,
    ) -> Vec<Change> {
        let concerns = self.concerns(part);
        let is_used = |value: i64| self.literals.iter().any(|it| it.value == value);
        let suspects = self.literals.iter().filter(|it| wrong.contains(&it.value));
        let changes_of = |literal: &Literal| {
            let cost = if wrong.len() == 1 || concerns(literal) { 0 } else { 4 };
            let values = right
                .iter()
                .filter(|&&it| it != literal.value && (right.len() == 1 || is_used(it)));
            Vec::from_iter(values.map(|&value| literal.changed_to(value, cost)))
        };
        suspects.flat_map(changes_of).collect()
    }

    /// Puts `scores` in order, wherever they follow one another backwards.
    fn reversals(&self, scores: &[i64]) -> Vec<Change> {
        let values = self.literals.iter().filter(|it| it.node.within(Role::Element).is_none());
        let values: Vec<_> = values.collect();
        let is_backwards =
            |run: &&[&Literal]| run.iter().map(|it| &it.value).eq(scores.iter().rev());
        let reversal = |run: &[&Literal]| {
            let changes =
                run.iter().zip(scores).map(|(literal, &score)| literal.changed_to(score, 0));
            changes.reduce(|all, one| Change { edits: [all.edits, one.edits].concat(), ..all })
        };
        values.windows(scores.len().max(1)).filter(is_backwards).filter_map(reversal).collect()
    }
}
