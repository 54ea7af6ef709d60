//! Finds the way to steer a program, by experiment. No name in the source is looked at.

use std::cmp::Reverse;

use yut_analysis::plays::{Narrowed, Pick, easy_plays};
use yut_engine::game::Game;
use yut_source::Language;
use yut_source::instrument::{Gate, GateKind, Instruments, Record, Status, Stop, is_compiled};

use super::copies::{Copies, Setup, Test};
use super::way::{Choice, Offset, Way};
use crate::budgets;

/// How many ways go on from one stage of the experiment to the next.
const FINALISTS: usize = 6;
/// A counter cannot be run through more plays than this.
const MAX_COUNTED: u64 = 1 << 25;

struct Experiment<'e, 'a> {
    copies: &'e mut Copies<'a>,
    game: &'e Game,
}

/// With whether it was seen to work. If none was, it is the one that the loops and calls suggest.
pub async fn find_way(
    copies: &mut Copies<'_>,
    instruments: &Instruments,
    game: &Game,
    language: Language,
) -> Option<(Way, bool)> {
    let (mut experiment, plays) = (Experiment { copies, game }, easy_plays(game));
    let whole = Vec::from_iter(plays.iter().map(|play| Narrowed::from(&play[..])));
    let starts =
        plays.iter().flat_map(|play| [1, 2, 3, 5, 8].map(|turns| &play[..turns.min(play.len())]));
    let mut starts = Vec::from_iter(starts.map(Narrowed::from));
    starts.dedup();

    let mut best: Option<(usize, Way)> = None;
    let candidates = candidates(&instruments.gates, game, language);
    let likely = experiment.likely_gates(candidates.clone(), &whole).await?;
    // A search that does not recurse has loops for the plays, the turns and the dice at least.
    let looping = likely.first().filter(|_| instruments.gates.len() >= 3);
    let guess = likely.iter().chain(&candidates).find(|way| way.recurses).or(looping).cloned();
    for way in likely {
        let mut ways = experiment.with_stops(&way, instruments, &starts).await?;
        for by_value in [false, true] {
            for (score, way) in experiment.scores(&ways, &starts).await?.into_iter().zip(&ways) {
                best = best
                    .filter(|(most, _)| *most >= score)
                    .or((score > 0).then(|| (score, way.clone())));
            }
            if best.as_ref().is_some_and(|(score, _)| *score > 2 * starts.len()) {
                return Some((experiment.calibrated(best?.1, &plays[0]).await?, true));
            }
            ways.retain_mut(|way| {
                std::mem::replace(&mut way.choice, Choice::Value) == Choice::Round && !by_value
            });
        }
    }
    match best {
        Some((_, way)) if experiment.has_spare_rounds(&way).await? => None,
        Some((_, way)) if experiment.moves_unasked(&way, plays[0][0]).await? => None,
        Some((_, way)) => Some((experiment.calibrated(way, &plays[0]).await?, true)),
        None => Some((guess?, false)),
    }
}

/// Each gate alone; those that call one function, or lie one in another, together; and the counters.
pub fn candidates(gates: &[Gate], game: &Game, language: Language) -> Vec<Way> {
    let fuel = if is_compiled(language) { budgets::COMPILED_FUEL } else { budgets::SCRIPT_FUEL };
    let way = |gates: &[&Gate], choice| Way {
        gates: gates.iter().map(|gate| gate.span.start).collect(),
        choice,
        offset: Offset::None,
        stop: None,
        fuel,
        recurses: gates.iter().any(|gate| gate.calls.is_some()),
        skips_when_stuck: false,
        crashes_when_stuck: false,
    };
    let can_count = (game.pieces() as u64)
        .checked_pow(game.turns() as u32)
        .is_some_and(|plays| plays <= MAX_COUNTED);
    let mut ways =
        Vec::from_iter((language == Language::Python).then(|| way(&[], Choice::Product)));
    for gate in gates {
        let calls_alike = |other: &&Gate| other.calls.is_some() && other.calls == gate.calls;
        let callers = Vec::from_iter(gates.iter().filter(calls_alike));
        let outermost =
            Vec::from_iter(callers.iter().copied().filter(|inner| {
                callers.iter().all(|outer| !inner.outer.contains(&outer.span.start))
            }));
        ways.extend((outermost.len() > 1).then(|| way(&outermost, Choice::Round)));
        ways.push(way(&[gate], Choice::Round));
        if (gate.outer.len() + 1..=gate.outer.len() + 2).contains(&game.turns()) {
            let nest = gates.iter().filter(|outer| gate.outer.contains(&outer.span.start));
            ways.push(way(&Vec::from_iter(nest.chain([gate])), Choice::Round));
        }
        if can_count && gate.kind == GateKind::Loop && gate.calls.is_none() && gate.outer.len() < 2
        {
            ways.extend(
                [false, true]
                    .map(|first_is_lowest| way(&[gate], Choice::Counter { first_is_lowest })),
            );
        }
    }
    let mut distinct = Vec::new();
    ways.into_iter().for_each(|way| distinct.extend((!distinct.contains(&way)).then_some(way)));
    distinct
}

impl Experiment<'_, '_> {
    /// For each way, each search with its record.
    async fn try_all(
        &mut self,
        ways: &[Way],
        searches: &[Narrowed],
    ) -> Option<Vec<Vec<(Test, Record)>>> {
        let tests = Vec::from_iter(
            ways.iter()
                .flat_map(|way| searches.iter().map(|narrowed| way.test(self.game, narrowed))),
        );
        let records =
            self.copies.run(&Vec::from_iter(tests.iter().map(|test| test.setup.clone()))).await?;
        let results = Vec::from_iter(tests.into_iter().zip(records));
        Some(results.chunks(searches.len().max(1)).map(<[_]>::to_vec).collect())
    }

    /// The ways under which a play is brief, and the gates are entered about once a turn.
    async fn likely_gates(&mut self, mut ways: Vec<Way>, whole: &[Narrowed]) -> Option<Vec<Way>> {
        // Under a wrong gate the whole search runs. One move is too little for the program's own hangs.
        let opening = Narrowed { dice: whole[0].dice[..1].to_vec(), pieces: vec![1] };
        let mut results = self.try_all(&ways, &[opening]).await?.into_iter();
        ways.retain(|way| {
            let (_, record) = &results.next().expect("each way has one")[0];
            record.status != Status::Unending
                && (record.entries > 0
                    || record.status == Status::Crashed
                    || way.choice == Choice::Product)
        });
        let (turns, mut rated) = (self.game.turns(), Vec::new());
        for (way, results) in ways.iter().zip(self.try_all(&ways, whole).await?) {
            let passed = results.iter().filter(|(test, record)| test.is_passed_by(record)).count();
            let answered =
                results.iter().filter(|(test, record)| test.number_in(record) > Some(0)).count();
            let entries = results.iter().map(|(_, record)| record.entries).max().unwrap_or(0);
            let (steps, offset) = match way.choice {
                Choice::Round if entries == turns + 1 => (entries, Offset::Lags),
                Choice::Round if entries == turns => (entries, Offset::FixedAndLags),
                Choice::Round => (entries, Offset::FirstIsFixed),
                _ => (if answered > 0 { turns } else { 0 }, Offset::FirstIsFixed),
            };
            let rank = (Reverse(passed), !way.recurses || steps > turns + 1, steps.abs_diff(turns));
            rated.push((rank, way.clone()));
            let may_be_offset = passed == 0
                && (steps.abs_diff(turns) <= 1
                    || way.choice != Choice::Round
                        && (answered > 0 || way.choice == Choice::Product));
            rated.extend(may_be_offset.then(|| (rank, Way { offset, ..way.clone() })));
        }
        rated.sort_by_key(|(rank, _)| *rank);
        Some(rated.into_iter().map(|(_, way)| way).take(FINALISTS).collect())
    }

    /// `way` with each stop under which a short play gets some total, the right ones first.
    async fn with_stops(
        &mut self,
        way: &Way,
        instruments: &Instruments,
        starts: &[Narrowed],
    ) -> Option<Vec<Way>> {
        let conditions = || instruments.conditions.iter().map(|condition| condition.start);
        let loops = instruments
            .gates
            .iter()
            .map(|gate| gate.span.start)
            .filter(|gate| !way.gates.contains(gate));
        let by_step = conditions().filter(|_| way.choice == Choice::Round).map(Stop::AtStep);
        let stops = by_step.chain(loops.map(Stop::AtRound)).chain(conditions().map(Stop::AtTest));
        let ways = Vec::from_iter(
            [None].into_iter().chain(stops.map(Some)).map(|stop| Way { stop, ..way.clone() }),
        );
        let mut rated = Vec::new();
        for start in
            starts.iter().filter(|start| start.dice.len() == 2.min(self.game.turns())).take(2)
        {
            for (way, results) in
                ways.iter().zip(self.try_all(&ways, std::slice::from_ref(start)).await?)
            {
                let (test, record) = &results[0];
                let error = test
                    .number_in(record)
                    .filter(|&total| total > 0)
                    .map(|total| total.abs_diff(*test.wanted.end()));
                rated.extend(error.map(|error| (error, way.clone())));
            }
            if rated.iter().any(|(error, _)| *error == 0) {
                rated.retain(|(error, _)| *error == 0);
                break;
            }
        }
        rated.sort_by_key(|(error, _)| *error);
        Some(rated.into_iter().map(|(_, way)| way).take(FINALISTS).collect())
    }

    /// Two for each right total, and one if the totals grow with the turns and follow the pieces, as
    /// they would on any board. It is 0 where too little is right to rule out chance.
    async fn scores(&mut self, ways: &[Way], starts: &[Narrowed]) -> Option<Vec<usize>> {
        let score = |(way, results): (&Way, Vec<(Test, Record)>)| {
            let totals = Vec::from_iter(
                starts
                    .iter()
                    .zip(&results)
                    .map(|(start, (test, record))| (start, test.number_in(record))),
            );
            let pairs =
                || totals.iter().flat_map(|one| totals.iter().map(move |other| (one, other)));
            let goes_on = |(short, _): &(&Narrowed, _), (long, _): &(&Narrowed, _)| {
                long.dice.starts_with(&short.dice)
                    && long.dice.len() > short.dice.len()
                    && long.pieces.starts_with(&short.pieces)
            };
            let steps = Vec::from_iter(
                pairs()
                    .filter(|(short, long)| goes_on(short, long))
                    .map(|(short, long)| short.1 > Some(0) && long.1 > short.1),
            );
            let grows = 2 * steps.iter().filter(|&&grows| grows).count() >= steps.len();
            let follows = pairs().any(|(one, other)| {
                one.0.dice == other.0.dice && one.1 > Some(0) && other.1 > one.1
            });
            let right = || {
                starts.iter().zip(&results).filter(|(_, (test, record))| test.is_passed_by(record))
            };
            let is_perfect = right().count() == starts.len();
            let is_beyond_chance = right().filter(|(start, _)| start.dice.len() > 1).count() >= 2;
            // An offset is itself a guess, which only right totals can bear out.
            if is_perfect || is_beyond_chance || grows && follows && way.offset == Offset::None {
                2 * right().count() + usize::from(is_perfect || grows && follows)
            } else {
                0
            }
        };
        Some(ways.iter().zip(self.try_all(ways, starts).await?).map(score).collect())
    }

    /// Whether rounds far past the last piece make moves too. Such a loop is over the squares, and
    /// to take its rounds for pieces would show faults that are not there.
    async fn has_spare_rounds(&mut self, way: &Way) -> Option<bool> {
        if !matches!(way.choice, Choice::Round | Choice::Value) || self.game.turns() < 2 {
            return Some(false);
        }
        let way = Way { choice: Choice::Round, ..way.clone() };
        let spare = (u32::MAX << (self.game.pieces() + 2)) >> 1;
        let setups = [0, spare].map(|second| {
            let dice = vec![self.game.faces(), 1];
            way.setup(self.game, &Narrowed { dice, pieces: vec![1, second] })
        });
        self.outputs_differ(&setups).await
    }

    /// Whether later dice count in a play of one move. Some move is then made outside the
    /// gates, and would be taken for a wrong one.
    async fn moves_unasked(&mut self, way: &Way, first: Pick) -> Option<bool> {
        let mut setups = [(); 2].map(|()| way.setup(self.game, &Narrowed::from(&[first][..])));
        setups[1].dice.0.iter_mut().skip(1).for_each(|die| *die = self.game.faces());
        self.outputs_differ(&setups).await
    }

    async fn outputs_differ(&mut self, setups: &[Setup; 2]) -> Option<bool> {
        let records = self.copies.run(setups).await?;
        Some(
            records[1].status == Status::Ended
                && records[0].output.trim() != records[1].output.trim(),
        )
    }

    /// Sees what the program does when no piece is tried at all.
    async fn calibrated(&mut self, way: Way, play: &[Pick]) -> Option<Way> {
        let (Choice::Round | Choice::Value, &[first, second, ..], 3..) =
            (way.choice, play, self.game.turns())
        else {
            return Some(way);
        };
        let stuck = Narrowed {
            dice: vec![first.die, 1, second.die],
            pieces: vec![1, 0, 1 << second.piece],
        };
        let searches = [Narrowed::from(&[first][..]), stuck];
        let results = self.try_all(std::slice::from_ref(&way), &searches).await?.remove(0);
        let [alone, stuck] = [0, 1].map(|index| results[index].0.number_in(&results[index].1));
        let crashes_when_stuck = results[1].1.status == Status::Crashed && alone.is_some();
        Some(Way { skips_when_stuck: alone.is_some() && stuck > alone, crashes_when_stuck, ..way })
    }
}
