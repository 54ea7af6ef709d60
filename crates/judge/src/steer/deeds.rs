//! Works out from totals what a program did at a move, and where its piece then stood.

use std::cmp::Reverse;

use yut_analysis::plays::{
    Avoid, Deed, Narrowed, Pick, WrongMove, in_order_of_first_use, rule_on, total, witness,
};
use yut_engine::board::{FINISH, START, SquareId};
use yut_source::instrument::{Record, Status};

use super::Steered;
use crate::budgets;
use crate::case::answer_in;

/// What a copy does at a move, given the total before it. `witnessed` is the record of the same play
/// with one more move, and what that move scores.
pub fn deed(before: i64, alone: &Record, witnessed: Option<(&Record, i64)>) -> Deed {
    let scores = |gain| Deed::Scores { gain, landing: None };
    let number = |record: &Record| answer_in(&record.output, before).unwrap_or(i64::MIN);
    match (alone.status, witnessed) {
        (Status::Crashed, _) => Deed::Crashes { line: alone.line, error: alone.error.clone() },
        (Status::Unending, _) => Deed::Hangs,
        _ if number(alone) > before => scores(number(alone) - before),
        (_, Some((record, _))) if record.status != Status::Ended => deed(before, record, None),
        (_, Some((record, gain))) if number(record) > before => {
            scores(number(record) - before - gain)
        }
        (_, None) if number(alone) == before && before > 0 => scores(0),
        _ => Deed::Drops,
    }
}

impl Steered<'_> {
    /// The wrong move at the end of each play. One is left out if the witness may be what went wrong.
    pub(super) async fn deeds(
        &mut self,
        plays: Vec<Vec<Pick>>,
        avoid: Avoid<'_>,
    ) -> Option<Vec<WrongMove>> {
        let game = self.game;
        let with_witness = |play: &Vec<Pick>| {
            let Some(witness) = witness(game, &rule_on(game, play), avoid) else {
                return [play.clone(), play.clone(), play.clone()];
            };
            let witness_only =
                in_order_of_first_use(&[&play[..play.len() - 1], &[witness.pick]].concat());
            [play.clone(), [&play[..], &[witness.pick]].concat(), witness_only]
        };
        let all = Vec::from_iter(plays.iter().flat_map(with_witness));
        let searches = Vec::from_iter(all.iter().map(|play| Narrowed::from(&play[..])));
        let (records, passes) = (self.records(&searches).await?, self.passes(&searches).await?);

        let mut moves = Vec::new();
        for ((plays, records), passes) in all.chunks(3).zip(records.chunks(3)).zip(passes.chunks(3))
        {
            let (picks, rulings) = (plays[0].clone(), rule_on(game, &plays[1]));
            let (ruling, before) = (rulings[picks.len() - 1], total(&rulings[..picks.len() - 1]));
            let witnessed = rulings
                .get(picks.len())
                .filter(|_| passes[2])
                .map(|witness| (&records[1], witness.gain.into()));
            let is_in_doubt = passes[0] && witnessed.is_none();
            let deed = deed(before, &records[0], witnessed);
            let is_right_move = ruling.bar.is_none()
                && deed == Deed::Scores { gain: ruling.gain.into(), landing: None };
            let is_rightly_dropped = ruling.bar.is_some() && deed == Deed::Drops;
            if !(is_in_doubt || is_right_move || is_rightly_dropped) {
                let shown = usize::from(passes[0]);
                let shown_by = (plays[shown].clone(), answer_in(&records[shown].output, before));
                moves.push(WrongMove { picks, ruling, deed, shown_by });
            }
        }
        moves.sort_by_key(|wrong| wrong.picks.len());
        self.find_landings(&mut moves, avoid).await?;
        Some(moves)
    }

    /// Moves each piece on with every die, and once more with a witness: a finished one cannot move.
    pub(super) async fn find_landings(
        &mut self,
        moves: &mut [WrongMove],
        avoid: Avoid<'_>,
    ) -> Option<()> {
        let game = self.game;
        let can_follow = |wrong: &&mut WrongMove| {
            wrong.ruling.bar.is_none()
                && matches!(wrong.deed, Deed::Scores { .. })
                && wrong.picks.len() < game.turns()
        };
        let mut followed =
            Vec::from_iter(moves.iter_mut().filter(can_follow).take(budgets::LANDINGS_A_ROUND));
        let onward = |wrong: &WrongMove| {
            let then = |die| [&wrong.picks[..], &[Pick { die, ..wrong.ruling.pick }]].concat();
            let mut last = then(game.faces());
            last.extend(witness(game, &rule_on(game, &last), avoid).map(|witness| witness.pick));
            Vec::from_iter(
                (1..=game.faces()).map(then).chain([last]).map(|play| Narrowed::from(&play[..])),
            )
        };
        let records =
            self.records(&Vec::from_iter(followed.iter().flat_map(|wrong| onward(wrong)))).await?;
        for (wrong, records) in
            followed.iter_mut().zip(records.chunks(usize::from(game.faces()) + 1))
        {
            let Deed::Scores { gain, .. } = wrong.deed else { continue };
            let so_far = total(&rule_on(game, &wrong.picks[..wrong.picks.len() - 1])) + gain;
            let more = |record: &Record| {
                answer_in(&record.output, so_far)
                    .map_or(0, |total| total.saturating_sub(so_far).max(0))
            };
            let gains = Vec::from_iter(records.iter().map(more));
            wrong.deed = Deed::Scores { gain, landing: self.landing(wrong, gain, &gains) };
        }
        Some(())
    }

    /// The square from which the dice would score `gains`: the right one, or one worth `gain`.
    fn landing(&self, wrong: &WrongMove, gain: i64, gains: &[i64]) -> Option<SquareId> {
        let (board, right) = (&self.game.board, wrong.ruling.to.square);
        let (&witnessed, gains) = gains.split_last()?;
        let misses = |square: SquareId| {
            let is_free = |to: &SquareId| {
                *to == FINISH || wrong.ruling.others().all(|(_, other)| other.square != *to)
            };
            let wanted = board
                .walk(square)
                .map(|to| if is_free(&to) { board.get(to).score.into() } else { 0 });
            wanted.zip(gains).filter(|(wanted, got): &(i64, _)| wanted != *got).count()
        };
        let candidates = board
            .ids()
            .filter(|&square| square == right || i64::from(board.get(square).score) == gain);
        // Another fault may spoil one of the dice.
        let close = candidates
            .filter(|&square| misses(square) <= gains.len() / 4 && (square != START || gain == 0));
        close.min_by_key(|&square| {
            (misses(square), Reverse((square == FINISH) == (witnessed == 0)), square != right)
        })
    }
}
