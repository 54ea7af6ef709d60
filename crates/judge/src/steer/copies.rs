//! Builds and runs an instrumented copy of one source, with or without an edit.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use yut_engine::dice::Dice;
use yut_source::changes::{Change, Form};
use yut_source::instrument::{
    Orders, Owner, Record, Status, Wrap, Wrapped, is_compiled, switch_number, switches,
};
use yut_source::{Edit, Language, Source, lines_named};

use crate::budgets;
use crate::case::answer_in;
use crate::conversation::Requests;
use crate::protocol::{BuildFailure, Delivery, Job, Order, ProgramId, Purpose};
use crate::run::{Ending, Run};

/// One run of a copy.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub orders: Orders,
    pub dice: Dice,
}

/// A run, and what a right program would make of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub setup: Setup,
    /// To print no number counts as printing the least.
    pub wanted: RangeInclusive<i64>,
    pub may_crash: bool,
    pub may_print_more: bool,
}

impl Test {
    pub fn new(setup: Setup, wanted: RangeInclusive<i64>) -> Self {
        Self { setup, wanted, may_crash: false, may_print_more: true }
    }

    pub fn number_in(&self, record: &Record) -> Option<i64> {
        answer_in(&record.output, *self.wanted.end()).filter(|_| record.status == Status::Ended)
    }

    pub fn is_passed_by(&self, record: &Record) -> bool {
        let is_alone = record.output.trim().parse::<i64>().is_ok();
        match record.status {
            Status::Ended => {
                self.wanted.contains(&self.number_in(record).unwrap_or(i64::MIN))
                    && (is_alone || self.may_print_more)
            }
            Status::Crashed => self.may_crash,
            Status::Unending => false,
        }
    }
}

/// A build, and the switch in it that makes an edit.
type Runnable = (ProgramId, Option<(usize, i64)>);

pub struct Copies<'a> {
    requests: &'a Requests,
    source: &'a Source,
    /// Those that compile.
    wraps: Vec<Wrap>,
    purpose: Purpose,
    delivery: Delivery,
    /// The copy with no edit.
    plain: Source,
    /// By their edits. `None` for those that do not compile.
    built: HashMap<Vec<Edit>, Option<Runnable>>,
    time_left: Duration,
    /// For a process that makes a single run.
    pub run_time: Duration,
}

impl<'a> Copies<'a> {
    pub async fn new(
        requests: &'a Requests,
        source: &'a Source,
        wraps: Vec<Wrap>,
        purpose: Purpose,
        delivery: Delivery,
    ) -> Option<Self> {
        let (plain, built, time_left, run_time) =
            (source.clone(), HashMap::new(), Duration::MAX, budgets::PLAY_TIME);
        let mut copies =
            Self { requests, source, wraps, purpose, delivery, plain, built, time_left, run_time };
        for _ in 0..budgets::REBUILDS {
            let wrapped = Wrapped::new(source, &copies.wraps, &[]);
            match copies.build(&wrapped).await {
                Ok(program) => {
                    copies.built.insert(Vec::new(), Some((program, None)));
                    return Some(Self { plain: wrapped.source, ..copies });
                }
                Err(blamed) if blamed.iter().any(|owner| owner.is_optional()) => {
                    copies
                        .wraps
                        .retain(|wrap| !(wrap.owner.is_optional() && blamed.contains(&wrap.owner)));
                }
                Err(blamed) if !blamed.is_empty() => {
                    copies.wraps.retain(|wrap| !blamed.contains(&wrap.owner))
                }
                Err(_) if copies.wraps.iter().any(|wrap| wrap.owner.is_optional()) => {
                    copies.wraps.retain(|wrap| !wrap.owner.is_optional())
                }
                Err(_) => break,
            }
        }
        None
    }

    /// The processor time for what follows.
    pub fn allow(&mut self, time: Duration) {
        self.time_left = time;
    }

    pub fn has_time(&self) -> bool {
        !self.time_left.is_zero() && !self.requests.is_stopped()
    }

    /// Whether each run is a whole search.
    pub fn has_dear_runs(&self) -> bool {
        self.purpose == Purpose::Copy
    }

    /// Whether trying `change` would take a build for it alone.
    pub fn is_dear(&self, change: &Change) -> bool {
        let is_switched = match change.form {
            Form::Number(_) => self.plain.text.contains(&format!("number({}, ", change.at.start)),
            form => form != Form::Other,
        };
        is_compiled(self.source.language) && !is_switched
    }

    /// `None` once the user has stopped or the time is up.
    pub async fn run(&mut self, setups: &[Setup]) -> Option<Vec<Record>> {
        self.run_edited(&Vec::from_iter(setups.iter().map(|setup| (None, setup)))).await
    }

    /// An edit that does not compile counts as a crash.
    pub async fn run_edited(&mut self, runs: &[(Option<&Change>, &Setup)]) -> Option<Vec<Record>> {
        self.build_for(Vec::from_iter(runs.iter().filter_map(|(change, _)| *change))).await;
        let runnable = |change: Option<&Change>| {
            let edits = change
                .filter(|_| is_compiled(self.source.language))
                .map_or(&[][..], |change| &change.edits);
            self.built.get(edits).copied().flatten()
        };
        let mut records = vec![Record::bare(Status::Crashed); runs.len()];
        let mut due = Vec::from_iter(
            runs.iter().enumerate().filter_map(|(index, run)| Some((index, runnable(run.0)?))),
        );
        let batch = if self.has_dear_runs() { 1 } else { budgets::BATCH };
        while !due.is_empty() {
            self.has_time().then_some(())?;
            // Two batches keep a second core busy, where there is enough to share.
            let size = due.len().div_ceil(due.len().div_ceil(batch).max(2)).max(batch / 6);
            let batches = Vec::from_iter(
                due.chunk_by(|one, other| one.1.0 == other.1.0).flat_map(|same| same.chunks(size)),
            );
            let mut replies =
                self.requests.start(batches.iter().map(|batch| self.job(batch, runs)));
            let mut left = Vec::new();
            for batch in batches {
                let run = replies.next().await.filter(|_| !self.time_left.is_zero())?;
                self.time_left =
                    self.time_left.saturating_sub(run.time.max(Duration::from_millis(1)));
                // If the driver died, the run after its last record is the one that killed it.
                let mut told = Record::all_in(&run.stdout);
                // One that only ran out of time for all of its lines has more to do.
                if told.len() < 2 || run.ending != Ending::TimeLimit {
                    told.push(cut_short(&run));
                }
                told.truncate(batch.len());
                if run.ending != Ending::Exited(0) && self.purpose == Purpose::Steered {
                    self.time_left = self.time_left.saturating_sub(budgets::LOST_DRIVER);
                }
                left.extend_from_slice(&batch[told.len()..]);
                batch.iter().zip(told).for_each(|(&(index, _), record)| records[index] = record);
            }
            due = left;
        }
        Some(records)
    }

    fn job(&self, batch: &[(usize, Runnable)], runs: &[(Option<&Change>, &Setup)]) -> Job {
        let line = |&(index, (_, switch)): &(usize, Runnable)| {
            let (change, setup) = runs[index];
            let edits = change
                .filter(|_| !is_compiled(self.source.language))
                .map(|change| self.as_insertions(change));
            let edited = edits.map(|edits| Wrapped::new(self.source, &self.wraps, &edits).source);
            Orders { switch, ..setup.orders.clone() }.line(
                &self.delivery.input(&setup.dice),
                &self.plain,
                edited.as_ref(),
            )
        };
        let time_limit =
            Some(if self.has_dear_runs() { self.run_time } else { budgets::BATCH_TIME });
        Job { time_limit, ..self.delivery.job(batch[0].1.0, batch.iter().map(line).collect()) }
    }

    /// Statements that are only added to keep their instruments.
    fn as_insertions(&self, change: &Change) -> Vec<Edit> {
        let shortened =
            |edit: &Edit| match edit.replacement.strip_prefix(&self.source.text[edit.span.clone()])
            {
                Some(added) if change.form == Form::Statements => {
                    Edit { span: edit.span.end..edit.span.end, replacement: added.into() }
                }
                _ => edit.clone(),
            };
        change.edits.iter().map(shortened).collect()
    }

    async fn build_for(&mut self, mut changes: Vec<&Change>) {
        let mut seen = HashSet::new();
        changes.retain(|change| {
            is_compiled(self.source.language)
                && !self.built.contains_key(&change.edits)
                && seen.insert(&change.edits)
        });
        let (plain, mut switched) = (self.built[&Vec::new()], Vec::new());
        for change in changes {
            let runnable = match change.form {
                _ if self.is_dear(change) => {
                    let wrapped = Wrapped::new(self.source, &self.wraps, &change.edits);
                    self.build(&wrapped).await.ok().map(|program| (program, None))
                }
                Form::Number(value) => {
                    plain.map(|(program, _)| (program, Some((change.at.start, value))))
                }
                _ => {
                    switched.push(change);
                    None
                }
            };
            self.built.insert(change.edits.clone(), runnable);
        }

        let mut batches =
            Vec::from_iter(switched.chunks(budgets::SWITCHES).rev().map(<[_]>::to_vec));
        // Java is quick to build, and names no culprit for a variable that a switch leaves unset.
        let most = if self.source.language == Language::Java {
            4 * budgets::REBUILDS
        } else {
            budgets::REBUILDS
        };
        for _ in 0..most * batches.len() {
            let Some(mut batch) = batches.pop() else { break };
            let switches = batch
                .iter()
                .enumerate()
                .flat_map(|(index, change)| switches(index, change, self.source.language));
            let kept = self
                .wraps
                .iter()
                .filter(|wrap| !wrap.owner.is_optional() || matches!(wrap.owner, Owner::Key(_)));
            match self
                .build(&Wrapped::new(
                    self.source,
                    &Vec::from_iter(kept.cloned().chain(switches)),
                    &[],
                ))
                .await
            {
                Ok(program) => {
                    let runnable = |index| Some((program, Some((switch_number(index), 0))));
                    self.built.extend(
                        batch
                            .iter()
                            .enumerate()
                            .map(|(index, change)| (change.edits.clone(), runnable(index))),
                    );
                }
                Err(blamed) if blamed.iter().any(|owner| matches!(owner, Owner::Switch(_))) => {
                    let innocent =
                        (0..batch.len()).filter(|&index| !blamed.contains(&Owner::Switch(index)));
                    batches.push(innocent.map(|index| batch[index]).collect());
                }
                Err(_) if batch.len() > 1 => {
                    batches.extend([batch.split_off(batch.len() / 2), batch])
                }
                Err(_) => {}
            }
        }
    }

    /// The error has the owners of the wraps on the lines that the compiler names.
    async fn build(&mut self, wrapped: &Wrapped) -> Result<ProgramId, HashSet<Owner>> {
        /// A build that fails does not say how long it took.
        const FAILED_BUILD: Duration = Duration::from_millis(200);
        self.has_time().then_some(()).ok_or_else(HashSet::new)?;
        let built = self.requests.build(Order::new(wrapped.source.clone(), self.purpose)).await;
        let time = if let Ok(Ok(built)) = &built { built.time } else { FAILED_BUILD };
        self.time_left = self.time_left.saturating_sub(time);
        match built {
            Ok(Ok(built)) => Ok(built.program),
            Ok(Err(BuildFailure::Rejected(said))) => {
                let errors = said
                    .lines()
                    .filter(|line| line.contains("error") || line.contains("expansion"));
                let lines: HashSet<_> =
                    errors.flat_map(|error| lines_named(error, &self.source.name)).collect();
                Err(wrapped
                    .owners
                    .iter()
                    .filter(|(line, _)| lines.contains(line))
                    .map(|&(_, owner)| owner)
                    .collect())
            }
            _ => Err(HashSet::new()),
        }
    }
}

fn cut_short(run: &Run) -> Record {
    let has_crashed = matches!(run.ending, Ending::Exited(_) | Ending::Crashed(_));
    Record::bare(if has_crashed { Status::Crashed } else { Status::Unending })
}
