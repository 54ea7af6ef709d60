//! Finds the way to steer a program, by experiment. No name in the source is looked at.
//!
//! Control flow chooses the gates: the right ones are entered once a turn. A way is believed only if
//! it obeys laws that hold on any board, however wrong. Right totals only break ties.

use yut_analysis::plays::Pick;
use yut_engine::game::Game;
use yut_source::Language;
use yut_source::instrument::{EVERY_ROUND, Gate, GateKind, Record, Status, Stop};

use super::Steered;
use super::copies::Setup;
use super::way::{Choice, FirstStep, Stuck, Way};
use crate::budgets;
use crate::case::answer_in;
use crate::conversation::Halted;

/// How many sets of gates have their stops tried.
const FINALISTS: usize = 5;
/// A counter cannot be run through more plays than this.
const MAX_COUNTED: u64 = 1 << 25;

/// How well a way does that obeys the laws.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Rating {
    /// How many totals were the sums of those of each piece alone.
    sums: usize,
    /// How many were right as well.
    right: usize,
    possible_sums: usize,
}

impl Steered<'_> {
    /// Takes the best way that obeys the laws. If none does, it takes the one that control flow
    /// suggests, which serves only to try edits. Returns how many totals a proved way got right.
    pub async fn find_way(&mut self) -> Result<usize, Halted> {
        let likely = self.likely_gates().await?;
        (self.way, self.is_proved) = (likely.first().map(|(way, _)| way.clone()), false);
        let mut best = None;
        'ways: for way in
            likely.iter().flat_map(|(way, entries)| alignments(way, *entries, self.game))
        {
            for way in self.with_stops(&way).await? {
                let Some(rating) = self.obeys_laws(&way).await? else { continue };
                best = best.filter(|(most, _)| *most >= rating).or(Some((rating, way)));
                if rating.sums == rating.possible_sums {
                    break 'ways;
                }
            }
        }
        let Some((rating, way)) = best else { return Ok(0) };
        let when_stuck = self.when_stuck(&way).await?;
        (self.way, self.is_proved) = (Some(Way { when_stuck, ..way }), true);
        Ok(rating.right)
    }

    /// Every set of gates, and two runs of a lone piece for each.
    pub(super) fn lone_setups(&self) -> (Vec<Way>, Vec<Setup>) {
        let (game, turns) = (self.game, self.game.turns());
        let ways = candidates(&self.instruments.gates, game, self.copies.source.language);
        let lone = |way: &Way| {
            let mut setup = way.setup(game, &vec![1; turns], &vec![1; turns]);
            setup.orders.later_steps = 1;
            setup
        };
        let shorter = |way: &Way| lone(&Way { first_step: FirstStep::SecondTurn, ..way.clone() });
        let setups = Vec::from_iter(ways.iter().flat_map(|way| [lone(way), shorter(way)]));
        (ways, setups)
    }

    /// The ways under which a lone piece's play is brief, each with how often its gates are entered.
    async fn likely_gates(&mut self) -> Result<Vec<(Way, usize)>, Halted> {
        let ((ways, setups), turns) = (self.lone_setups(), self.game.turns());
        let records = self.records(&setups).await?;
        let mut rated = Vec::new();
        for (way, records) in ways.into_iter().zip(records.chunks(2)) {
            let record = records
                .iter()
                .min_by_key(|record| record.status == Status::Unending)
                .unwrap_or(&records[0]);
            let is_gate = |gate: &&Gate| way.gates.contains(&gate.span.start);
            let recurses =
                self.instruments.gates.iter().filter(is_gate).any(|gate| gate.calls.is_some());
            let has_total = answer_in(&record.output, 0) > Some(0);
            // Under a wrong gate the whole search runs. Under the right one it may hang, or crash.
            let distance = match (record.status, way.choice) {
                (Status::Unending, _) if recurses && record.entries <= turns => 2 * turns,
                (Status::Unending, _) => continue,
                (Status::Crashed, Choice::Round) if record.entries == 0 && recurses => turns,
                (Status::Crashed, _) if record.entries == 0 => 3 * turns,
                _ if record.entries == 0 => continue,
                (_, Choice::Round) if record.entries > turns + 2 && !recurses => continue,
                (_, Choice::Round) if record.entries > turns + 2 => turns * turns,
                (_, Choice::Counter) if record.entries > 1 => continue,
                (_, Choice::Round) => {
                    record.entries.abs_diff(turns).min(turns + usize::from(!recurses) * turns)
                }
                _ => 2 + usize::from(!has_total) * turns,
            };
            let nearness = if recurses { distance.min(distance / 4 + 1) } else { distance };
            rated.push(((nearness, !recurses), way, record.entries));
        }
        rated.sort_by_key(|(rank, ..)| *rank);
        let mut likely = Vec::new();
        for (_, way, entries) in rated.into_iter().take(FINALISTS) {
            if !self.has_more_rounds(&way).await? {
                likely.push((way, entries));
            }
        }
        Ok(likely)
    }

    /// A loop over the squares has rounds beyond those of the pieces, which lead on to further turns.
    async fn has_more_rounds(&mut self, way: &Way) -> Result<bool, Halted> {
        let game = self.game;
        if way.choice != Choice::Round || game.turns() < 3 {
            return Ok(false);
        }
        let beyond = EVERY_ROUND & (EVERY_ROUND << (game.pieces() + 1));
        let setups = [0, beyond].map(|rounds| way.setup(game, &[game.faces(), 1], &[1, rounds]));
        let records = self.records(&setups).await?;
        Ok(records[1].entries > records[0].entries)
    }

    /// `way` with each stop under which a play of one move has a total, whatever the later dice.
    async fn with_stops(&mut self, way: &Way) -> Result<Vec<Way>, Halted> {
        let conditions = || self.instruments.conditions.iter().map(|condition| condition.start);
        let is_other_loop =
            |gate: &&Gate| gate.kind == GateKind::Loop && !way.gates.contains(&gate.span.start);
        let loops = self
            .instruments
            .gates
            .iter()
            .filter(is_other_loop)
            .map(|gate| Stop::AtRound(gate.span.start));
        let by_step = [None].into_iter().chain(conditions().map(Stop::AtStep).map(Some));
        let by_step = by_step.filter(|_| way.choice == Choice::Round && !way.is_reversed);
        let by_turn = loops.chain(conditions().map(Stop::AtTest)).map(Some);
        let is_aligned = !way.lags && way.first_step != FirstStep::Idle;
        let stops = by_step.chain(by_turn.filter(|_| is_aligned));
        let mut ways = Vec::from_iter(stops.map(|stop| Way { stop, ..way.clone() }));

        let (game, die) = (self.game, self.game.faces().min(2));
        let setups = Vec::from_iter(ways.iter().map(|way| way.setup(game, &[die], &[1])));
        let mut totals = self.totals(&setups).await?.into_iter();
        ways.retain(|_| totals.next().flatten().is_some());
        let setups = ways.iter().map(|way| way.setup(game, &[die], &[1]));
        let setups =
            Vec::from_iter(setups.flat_map(|setup| [with_later_dice(game, &setup, 1), setup]));
        let totals = self.totals(&setups).await?;
        let mut pairs = totals.chunks(2);
        ways.retain(|_| pairs.next().is_some_and(|pair| pair[0] == pair[1]));
        Ok(ways)
    }

    /// A wrong square could spoil the laws for some dice, so two sets of them are tried. The first
    /// takes a shortcut, since on the main road unlike plays can add up alike.
    async fn obeys_laws(&mut self, way: &Way) -> Result<Option<Rating>, Halted> {
        for (spare, dice) in [(1, [5, 1, 2]), (0, [3, 2, 4])] {
            let rating = self.rate(way, dice.map(|die| self.game.faces().min(die))).await?;
            if let Some(rating) = rating {
                return Ok(Some(Rating {
                    sums: rating.sums + spare,
                    possible_sums: rating.possible_sums + 1,
                    ..rating
                }));
            }
        }
        Ok(None)
    }

    /// Two pieces leave the start, and then each round is taken. The program's own totals for a
    /// lone piece say what should come of that, whichever round is which piece.
    async fn rate(
        &mut self,
        way: &Way,
        dice @ [a, b, c]: [u8; 3],
    ) -> Result<Option<Rating>, Halted> {
        let game = self.game;
        let alone = self.totals(&dice.map(|die| way.setup(game, &[die], &[1]))).await?;
        let [Some(first), Some(second), Some(third)] = alone[..] else { return Ok(None) };
        let right = |dice: &[u8]| {
            super::total_of(game, &Vec::from_iter(dice.iter().map(|&die| Pick { die, piece: 0 })))
        };
        let rightly_alone =
            dice.iter().zip(&alone).filter(|&(&die, &total)| total == Some(right(&[die]))).count();
        if game.turns() < 3 || game.pieces() < 2 || game.faces() < 4 {
            // So small a game has no room for pieces that never meet.
            let play = vec![1; game.turns().min(2)];
            let is_right = self.totals(&[way.setup(game, &play, &vec![1; play.len()])]).await?
                == [Some(right(&play))];
            return Ok(is_right.then_some(Rating {
                sums: 0,
                right: 1 + rightly_alone,
                possible_sums: 0,
            }));
        }

        let Some(after_first) = self.each_round(way, &[a, b], &[1]).await? else { return Ok(None) };
        let Some(fresh) = after_first.iter().position(|&total| total == Some(first + second))
        else {
            return Ok(None);
        };
        // Digits that overlap, or are read in another base, move one piece for several rounds.
        let others = after_first.iter().flatten().filter(|&&total| total != first + second);
        if way.choice == Choice::Counter && others.count() > 1 {
            return Ok(None);
        }
        let Some(after_both) = self.each_round(way, &dice, &[1, 1 << fresh]).await? else {
            return Ok(None);
        };
        let mut sums = Vec::from_iter((game.pieces() > 2).then_some(vec![first + second + third]));
        for (moved, own, other) in [(a, first, second), (b, second, first)] {
            let totals = self.each_round(way, &[moved, c], &[1]).await?.unwrap_or_default();
            let onward =
                totals.into_iter().flatten().filter(|&total| total > own && total != own + third);
            sums.push(onward.chain([right(&[moved, c])]).map(|total| total + other).collect());
        }
        let is_there = |sum: &&Vec<i64>| sum.iter().any(|total| after_both.contains(&Some(*total)));
        let found = sums.iter().filter(is_there).count();
        let rating = Rating { sums: found, right: rightly_alone, possible_sums: sums.len() };
        // One fault may cost one piece its move.
        Ok((first != second && found + 1 >= sums.len() && found >= 2).then_some(rating))
    }

    /// The total for each round at the last of `dice`. `None` unless the search went down one path,
    /// and later dice changed nothing.
    async fn each_round(
        &mut self,
        way: &Way,
        dice: &[u8],
        earlier: &[u32],
    ) -> Result<Option<Vec<Option<i64>>>, Halted> {
        let game = self.game;
        let rounds = 0..game.pieces() + usize::from(way.choice == Choice::Round);
        let setups = Vec::from_iter(
            rounds.map(|round| way.setup(game, dice, &[earlier, &[1 << round]].concat())),
        );
        let other_dice =
            Vec::from_iter(setups.iter().map(|setup| with_later_dice(game, setup, dice.len())));
        let records = self.records(&[&setups[..], &other_dice].concat()).await?;
        let totals = Vec::from_iter(records.iter().map(total_in));
        let (totals, with_other_dice) = totals.split_at(setups.len());
        let takes_one_path = records.iter().all(|record| record.entries <= game.turns() + 2);
        Ok((takes_one_path && totals == with_other_dice).then(|| totals.to_vec()))
    }

    /// Sees what the program does when no round is taken at all.
    async fn when_stuck(&mut self, way: &Way) -> Result<Stuck, Halted> {
        if way.choice != Choice::Round || self.game.turns() < 3 {
            return Ok(Stuck::GivesUp);
        }
        let die = self.game.faces().min(2);
        let setups =
            [way.setup(self.game, &[die], &[1]), way.setup(self.game, &[die, 1, 1], &[1, 0, 1])];
        let records = self.records(&setups).await?;
        Ok(match &records[1] {
            Record { status: Status::Crashed, line, .. } => Stuck::Crashes(*line),
            stuck
                if total_in(stuck) > total_in(&records[0])
                    || stuck.entries > way.steps_for(2) + 2 =>
            {
                Stuck::Skips
            }
            _ => Stuck::GivesUp,
        })
    }

    async fn totals(&mut self, setups: &[Setup]) -> Result<Vec<Option<i64>>, Halted> {
        Ok(self.records(setups).await?.iter().map(total_in).collect())
    }
}

fn total_in(record: &Record) -> Option<i64> {
    answer_in(&record.output, 0).filter(|&total| total > 0 && record.status == Status::Ended)
}

fn with_later_dice(game: &Game, setup: &Setup, played: usize) -> Setup {
    let mut other = setup.clone();
    other.dice.0.iter_mut().skip(played).for_each(|die| *die = game.faces().min(3));
    other
}

/// Each way in which the steps may stand to the turns. Those that fit `entries` come first.
fn alignments(way: &Way, entries: usize, game: &Game) -> Vec<Way> {
    use FirstStep::{FirstTurn, Idle, SecondTurn};
    let all = [
        (FirstTurn, false, false),
        (SecondTurn, false, false),
        (FirstTurn, false, true),
        (SecondTurn, false, true),
        (SecondTurn, true, false),
        (FirstTurn, true, false),
        (Idle, false, false),
    ];
    let aligned =
        |(first_step, lags, is_reversed)| Way { first_step, lags, is_reversed, ..way.clone() };
    let mut ways = Vec::from_iter(all.map(aligned));
    ways.retain(|way| way.choice == Choice::Round || !way.lags && way.first_step != Idle);
    let fits = |way: &Way| way.steps_for(game.turns()) + usize::from(way.lags) == entries;
    if way.choice == Choice::Round && ways.iter().any(fits) {
        // One that plays a turn too few or too many fits another way, so the plain one is kept.
        let plain = ways[0].clone();
        ways.retain(|way| fits(way) || *way == plain);
        // A piece that finishes early makes fewer steps in any way, but only a late way makes more.
        ways.sort_by_key(|way| entries > game.turns() && !fits(way));
    }
    ways
}

/// Each gate alone; those that call one function, or lie one in another, together; and the counters.
fn candidates(gates: &[Gate], game: &Game, language: Language) -> Vec<Way> {
    let way = |gates: &[&Gate], choice| Way {
        gates: gates.iter().map(|gate| gate.span.start).collect(),
        choice,
        first_step: FirstStep::FirstTurn,
        lags: false,
        is_reversed: false,
        stop: None,
        fuel: budgets::fuel(yut_source::instrument::is_compiled(language)),
        when_stuck: Stuck::GivesUp,
    };
    let plays = (game.pieces() as u64).checked_pow(game.turns() as u32);
    let can_count = plays.is_some_and(|plays| plays <= MAX_COUNTED);
    let mut ways =
        Vec::from_iter((language == Language::Python).then(|| way(&[], Choice::Product)));
    for gate in gates {
        let calls_alike = |other: &&Gate| other.calls.is_some() && other.calls == gate.calls;
        let callers = Vec::from_iter(gates.iter().filter(calls_alike));
        let is_outermost = |inner: &&Gate| {
            callers.iter().all(|outer| {
                outer.span == inner.span
                    || !outer.span.contains(&(inner.span.end - 1))
                    || outer.span.len() < inner.span.len()
            })
        };
        let outermost = Vec::from_iter(callers.iter().copied().filter(is_outermost));
        ways.extend((outermost.len() > 1).then(|| way(&outermost, Choice::Round)));
        ways.push(way(&[gate], Choice::Round));
        if (gate.outer.len() + 1..=gate.outer.len() + 2).contains(&game.turns()) {
            let nest = gates.iter().filter(|outer| gate.outer.contains(&outer.span.start));
            ways.push(way(&Vec::from_iter(nest.chain([gate])), Choice::Round));
        }
        if can_count && gate.kind == GateKind::Loop && gate.calls.is_none() && gate.outer.len() < 2
        {
            ways.push(way(&[gate], Choice::Counter));
        }
    }
    let mut distinct = Vec::new();
    ways.into_iter().for_each(|way| distinct.extend((!distinct.contains(&way)).then_some(way)));
    distinct
}
