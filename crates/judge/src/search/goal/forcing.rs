//! Goals for a copy in which a condition is forced. What breaks shows what the condition is for.

use super::{Aim, CANDIDATES, CONTROLS, Goal, Knowledge, Probe, WITNESSES};
use crate::case::Case;
use yut_analysis::mistake::{Kind, Mistake, Predictor};
use yut_engine::board::SquareSet;
use yut_engine::dice::Dice;
use yut_engine::set::{members, only, set_of};

impl Knowledge<'_> {
    /// The goals that show which tests `part` lies in, the most telling first.
    pub fn tests_of(&self, part: Mistake) -> Vec<Goal> {
        let goals = match part {
            Mistake::FalseFork { fork, .. } => [self.unforked(part, only(fork)), None],
            Mistake::ShortcutInPassing { forks } => [self.unforked(part, forks), None],
            Mistake::SplitSquare { squares, .. } => {
                [self.unmerged(part, squares), self.unblocked(part)]
            }
            Mistake::LostTurn { .. } => [self.unblocked(part), None],
            _ if is_about_blocking(part) => [self.unblocked(part), None],
            _ => [None, None],
        };
        goals.into_iter().flatten().collect()
    }

    fn unforked(&self, part: Mistake, forks: SquareSet) -> Option<Goal> {
        let missing = |forks| {
            [self.without(|it| it == part), vec![Mistake::MissedShortcut { forks }]].concat()
        };
        let all = set_of(self.catalogue.game.board.scoring_ids());
        self.towards(Aim::Unfork, &[missing(forks), missing(all)])
    }

    /// A program that splits only some squares joins the others somewhere, and the `split` ones
    /// belong there too.
    fn unmerged(&self, part: Mistake, split: SquareSet) -> Option<Goal> {
        let also_split = |squares| {
            let parts =
                [&self.parts[..], &[Mistake::SplitSquare { squares, route: None }]].concat();
            Predictor::new(self.catalogue, &parts)
        };
        let shared = self.catalogue.shared_squares();
        let (now, apart) = (Predictor::new(self.catalogue, &self.parts)?, also_split(shared)?);
        let each: Vec<_> = members(shared).filter_map(|it| also_split(only(it))).collect();
        let own = also_split(split)?;

        // With a slip an answer takes milliseconds, so each is foreseen once, and for few inputs.
        let inputs = self.inputs().take(now.table().map_or(CANDIDATES, |_| usize::MAX));
        let inputs: Vec<_> = inputs.map(|dice| (dice, now.answer(dice))).collect();
        let rises = |it: &Predictor, &(dice, now): &(&Dice, Option<u32>)| it.answer(dice) > now;

        // The input that must rise is one that would for as many of the squares as may be.
        let telling =
            |input| (rises(&own, input), each.iter().filter(|it| rises(it, input)).count());
        let &(witness, low) = inputs.iter().max_by_key(|&input| telling(input))?;
        let (low, high) = low.zip(apart.answer(witness)).filter(|(low, high)| low < high)?;
        let wanted = vec![i64::from(low) + 1..=high.into()];
        let mut probes = vec![Probe { dice: witness.clone(), wanted }];

        // Any other test for an occupied square changes these.
        let free = self.no_blocking(self.parts.clone())?;
        let controls = inputs.iter().filter(|input| rises(&free, input) && !rises(&apart, input));
        probes.extend(controls.take(CONTROLS).map(|&(dice, now)| Probe::any_of(dice, now)));
        Some(Goal { aim: Aim::Unmerge(part), probes })
    }

    /// A program may test in several branches, so the copy need only come nearer to no blocking.
    fn unblocked(&self, part: Mistake) -> Option<Goal> {
        let free = [
            self.no_blocking(self.parts.clone())?,
            self.no_blocking(self.without(is_about_blocking))?,
        ];
        let room = |case: &Case| {
            let highest = free.iter().filter_map(|it| it.answer(&case.dice)).max()?;
            Some((case.dice.clone(), case.number?.max(0), i64::from(highest)))
        };
        // The input on which blocking matters most must rise. The others must stay in their room.
        let mut rooms: Vec<_> = self.cases.iter().take(60).filter_map(room).collect();
        rooms.retain(|(_, now, highest)| now <= highest);
        rooms.sort_by_key(|(_, now, highest)| now - highest);
        rooms.first_mut().filter(|(_, now, highest)| now < highest)?.1 += 1;
        let widest_and_narrowest = rooms.iter().take(WITNESSES).chain(rooms.iter().rev().take(2));
        let probes = widest_and_narrowest
            .map(|(dice, low, high)| Probe { dice: dice.clone(), wanted: vec![*low..=*high] });
        Some(Goal { aim: Aim::Unblock(part), probes: probes.collect() })
    }
}

fn is_about_blocking(part: Mistake) -> bool {
    use Kind::{ConfusedSquares, FinishBlocks, NoBlocking, SplitSquare};
    matches!(part.kind(), SplitSquare | FinishBlocks | NoBlocking | ConfusedSquares)
}
