//! Builds and runs the instrumented copy of one source, with any of its edits made.

use std::collections::HashSet;
use std::time::Duration;

use yut_engine::dice::Dice;
use yut_source::edits::{Edit, Form};
use yut_source::instrument::{
    Orders, Owner, Record, Status, Wrap, Wrapped, is_compiled, switch_number, switches,
};
use yut_source::{Source, Splice, lines_named};

use crate::budgets::{self, Fuel};
use crate::conversation::{Halted, Requests};
use crate::protocol::{BuildFailure, Delivery, Job, Order, ProgramId, Purpose};
use crate::run::{Ending, Run};

/// An index into [`Copies::edits`].
pub type EditId = usize;

/// One run of a copy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub orders: Orders,
    pub dice: Dice,
}

/// What it takes to make an edit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Means {
    /// Every build can give the number another value.
    Number(i64),
    /// A build that has its switch.
    Switch,
    /// Other text: a script's driver is sent the lines, and any other program is built anew.
    Text,
}

struct Build {
    program: ProgramId,
    /// The edits that its text has.
    made: Vec<EditId>,
    switched: HashSet<EditId>,
}

pub struct Copies<'a> {
    requests: &'a Requests,
    pub source: &'a Source,
    pub delivery: Delivery,
    pub edits: Vec<Edit>,
    /// Those that compile.
    wraps: Vec<Wrap>,
    /// The copy with no edit, and the places of the numbers that it can change.
    plain: Source,
    numbers: HashSet<usize>,
    builds: Vec<Build>,
    unbuildable: HashSet<EditId>,
    /// All that was done so far, as [`budgets`] counts it.
    pub work: u64,
    time: Duration,
}

impl<'a> Copies<'a> {
    pub fn new(
        requests: &'a Requests,
        source: &'a Source,
        wraps: Vec<Wrap>,
        edits: Vec<Edit>,
    ) -> Self {
        let (numbers, builds, unbuildable, work, time) = Default::default();
        let (plain, delivery) = (source.clone(), Delivery::PLAIN);
        Self {
            requests,
            source,
            delivery,
            edits,
            wraps,
            plain,
            numbers,
            builds,
            unbuildable,
            work,
            time,
        }
    }

    /// The first build has the likeliest edits, so that most programs need no other.
    fn first_switches(&self) -> Vec<EditId> {
        let switched = (0..self.edits.len()).filter(|&id| self.means(id) == Means::Switch);
        switched.take(budgets::FIRST_SWITCHES).collect()
    }

    pub fn first_text(&self) -> Source {
        self.text(&[], &self.first_switches()).source
    }

    /// Whether a copy could be built, if need be without some of its instruments.
    pub async fn build_first(&mut self) -> Result<bool, Halted> {
        let mut switched = self.first_switches();
        for attempt in 0..budgets::REBUILDS {
            let Err(blamed) = self.build(&[], &switched).await? else {
                self.plain = self.text(&[], &[]).source;
                let places =
                    self.plain.text.split("number(").filter_map(|rest| rest.split_once(", "));
                self.numbers = places.filter_map(|(place, _)| place.parse().ok()).collect();
                return Ok(true);
            };
            let (edits, wraps) = (switched.len(), self.wraps.len());
            switched.retain(|id| !self.unbuildable.contains(id));
            let is_spare = |owner: &Owner| owner.is_optional();
            let only_spare = blamed.iter().any(is_spare);
            if switched.len() == edits {
                self.wraps.retain(|wrap| {
                    !blamed.contains(&wrap.owner) || only_spare && !is_spare(&wrap.owner)
                });
            }
            if (switched.len(), self.wraps.len()) == (edits, wraps) {
                self.wraps.retain(|wrap| edits > 0 || !is_spare(&wrap.owner));
                switched.clear();
            }
            // Steering must not wait for edits that may never be needed.
            switched.retain(|_| attempt == 0);
        }
        Ok(false)
    }

    pub fn means(&self, id: EditId) -> Means {
        let edit = &self.edits[id];
        match edit.form {
            Form::Number(value) if self.numbers.contains(&edit.at.start) => Means::Number(value),
            Form::Expression | Form::Statements if self.is_compiled() => Means::Switch,
            _ => Means::Text,
        }
    }

    pub fn line_of(&self, id: EditId) -> usize {
        self.source.line_of(self.edits[id].at.start)
    }

    pub fn fuel(&self) -> Fuel {
        budgets::fuel(self.is_compiled())
    }

    pub fn is_compiled(&self) -> bool {
        is_compiled(self.source.language)
    }

    /// Whether it can be tried beside `cures` with no more building, or is known not to compile.
    pub fn is_ready(&self, cures: &[EditId], id: EditId) -> bool {
        self.unbuildable.contains(&id) || self.program_for(&[cures, &[id]].concat()).is_some()
    }

    fn having(&self, edits: &[EditId], means: Means) -> Vec<EditId> {
        edits.iter().copied().filter(|&id| self.is_compiled() && self.means(id) == means).collect()
    }

    fn program_for(&self, edits: &[EditId]) -> Option<ProgramId> {
        let (made, switched) = (self.having(edits, Means::Text), self.having(edits, Means::Switch));
        let fits = |build: &&Build| {
            build.made == made && switched.iter().all(|id| build.switched.contains(id))
        };
        self.builds.iter().find(fits).map(|build| build.program)
    }

    /// The line of the source that is `line` in the copy which has `edits`.
    pub fn own_line(&self, edits: &[EditId], line: usize) -> usize {
        let build = self.builds.iter().find(|build| Some(build.program) == self.program_for(edits));
        let switched =
            Vec::from_iter(build.into_iter().flat_map(|build| build.switched.iter().copied()));
        let made =
            Vec::from_iter(edits.iter().copied().filter(|&id| self.means(id) == Means::Text));
        self.text(&made, &switched).own_lines.get(line - 1).copied().unwrap_or(0)
    }

    /// Builds what it takes to try each of `edits` beside `cures`.
    pub async fn prepare(&mut self, cures: &[EditId], edits: &[EditId]) -> Result<(), Halted> {
        let due = Vec::from_iter(edits.iter().copied().filter(|&id| !self.is_ready(cures, id)));
        let (made, kept) = (self.having(cures, Means::Text), self.having(cures, Means::Switch));
        for id in self.having(&due, Means::Text) {
            if self.build(&[&made[..], &[id]].concat(), &kept).await?.is_err() {
                self.unbuildable.insert(id);
            }
        }
        let mut batches = vec![self.having(&due, Means::Switch)];
        for _ in 0..budgets::REBUILDS {
            let Some(mut batch) = batches.pop() else { break };
            let size = batch.len();
            if size == 0 && self.program_for(cures).is_some()
                || self.build(&made, &[&kept[..], &batch].concat()).await?.is_ok()
            {
                continue;
            }
            batch.retain(|id| !self.unbuildable.contains(id));
            // Java names no culprit for a variable that a switch leaves unset.
            if batch.len() == size && size > 1 {
                batches.push(batch.split_off(size / 2));
            }
            batches.extend((batch.len() < size).then_some(batch));
        }
        let failed = Vec::from_iter(due.into_iter().filter(|&id| !self.is_ready(cures, id)));
        self.unbuildable.extend(failed);
        Ok(())
    }

    fn text(&self, made: &[EditId], switched: &[EditId]) -> Wrapped {
        let switches =
            switched.iter().flat_map(|&id| switches(id, &self.edits[id], self.source.language));
        let splices = made.iter().flat_map(|&id| self.insertions(&self.edits[id]));
        Wrapped::new(
            self.source,
            self.wraps.iter().chain(&Vec::from_iter(switches)),
            &Vec::from_iter(splices),
        )
    }

    /// Statements that are only added to keep their instruments.
    fn insertions(&self, edit: &Edit) -> Vec<Splice> {
        let shortened = |splice: &Splice| {
            let (Splice { span, replacement }, is_added) = (splice, edit.form == Form::Statements);
            match replacement.strip_prefix(&self.source.text[span.clone()]).filter(|_| is_added) {
                Some(added) => Splice { span: span.end..span.end, replacement: added.into() },
                None => splice.clone(),
            }
        };
        edit.splices.iter().map(shortened).collect()
    }

    /// The error has the owners of the wraps on the lines that the compiler names.
    async fn build(
        &mut self,
        made: &[EditId],
        switched: &[EditId],
    ) -> Result<Result<(), HashSet<Owner>>, Halted> {
        let Wrapped { source, owners, .. } = self.text(made, switched);
        self.work += if self.is_compiled() { budgets::BUILD_WORK } else { 0 };
        let said = match self.requests.build(Order::new(source, Purpose::Steered)).await? {
            Ok(built) => {
                let (made, switched) = (made.to_vec(), switched.iter().copied().collect());
                self.builds.push(Build { program: built.program, made, switched });
                return self.spend(built.time).map(Ok);
            }
            Err(BuildFailure::Rejected(said)) => said,
            Err(_) => String::new(),
        };
        let errors = said.lines().filter(|line| {
            ["error", "expansion", "required from here"].iter().any(|word| line.contains(word))
        });
        let lines: HashSet<_> =
            errors.flat_map(|error| lines_named(error, &self.source.name)).collect();
        let blamed: HashSet<_> = owners
            .into_iter()
            .filter(|(line, _)| lines.contains(line))
            .map(|(_, owner)| owner)
            .collect();
        self.unbuildable.extend(switched.iter().filter(|&&id| blamed.contains(&Owner::Switch(id))));
        Ok(Err(blamed))
    }

    fn spend(&mut self, time: Duration) -> Result<(), Halted> {
        self.time += time;
        if self.time > budgets::COPIES_TIME { Err(self.requests.cut_short()) } else { Ok(()) }
    }

    /// Each run has its edits. One that no build has counts as a crash.
    pub async fn run(&mut self, runs: &[(&[EditId], &Setup)]) -> Result<Vec<Record>, Halted> {
        let mut records = vec![Record::bare(Status::Crashed); runs.len()];
        let lines = self.lines(runs);
        let programs = runs
            .iter()
            .enumerate()
            .filter_map(|(index, run)| Some((index, self.program_for(run.0)?)));
        let mut due = Vec::from_iter(programs);
        while !due.is_empty() {
            // Two batches keep a second core busy, where there is enough to share.
            let size = due
                .len()
                .div_ceil(due.len().div_ceil(budgets::BATCH).max(2))
                .max(budgets::LEAST_BATCH);
            // A long run would hold up those behind it.
            let is_brief = |index: usize| runs[index].1.orders.fuel < self.fuel().quick_run;
            let may_share =
                |&(one, program): &(usize, _), &(_, next): &_| program == next && is_brief(one);
            let batches =
                Vec::from_iter(due.chunk_by(may_share).flat_map(|same| same.chunks(size)));
            let mut replies = self.requests.start(batches.iter().map(|batch| {
                let input = batch.iter().map(|&(index, _)| &*lines[index]).collect();
                Job {
                    time_limit: Some(budgets::BATCH_TIME),
                    ..self.delivery.job(batch[0].1, input)
                }
            }));
            let mut left = Vec::new();
            for batch in batches {
                let run = replies.next().await.ok_or(Halted)?;
                self.spend(if run.ending == Ending::Stalled {
                    budgets::BATCH_TIME
                } else {
                    run.time
                })?;
                let told = records_in(&run);
                left.extend_from_slice(batch.get(told.len()..).unwrap_or_default());
                batch.iter().zip(told).for_each(|(&(index, _), record)| records[index] = record);
            }
            due = left;
        }
        for ((_, setup), record) in runs.iter().zip(&records) {
            // A process that crashes tells nothing of its fuel.
            let has_count = record.status != Status::Crashed || record.fuel_left != 0;
            let burnt = if has_count { i64::from(setup.orders.fuel) - record.fuel_left } else { 0 };
            self.work += budgets::RUN_WORK + burnt.max(0) as u64 / self.fuel().per_work;
        }
        Ok(records)
    }

    /// A driver's line for each run.
    fn lines(&mut self, runs: &[(&[EditId], &Setup)]) -> Vec<String> {
        let mut lines = Vec::new();
        for same in runs.chunk_by(|one, other| one.0 == other.0) {
            let (mut switches, mut made) = (Vec::new(), Vec::new());
            for &id in same[0].0 {
                match self.means(id) {
                    Means::Number(value) => switches.push((self.edits[id].at.start, value)),
                    Means::Switch => switches.push((switch_number(id), 1)),
                    Means::Text => made.extend((!self.is_compiled()).then_some(id)),
                }
            }
            let edited = (!made.is_empty()).then(|| self.text(&made, &[]).source);
            let is_new = same[0].0.last().is_some_and(|last| made.contains(last));
            self.work += if is_new { budgets::SCRIPT_EDIT_WORK } else { 0 };
            lines.extend(same.iter().map(|(_, Setup { orders, dice })| {
                let orders = Orders { switches: switches.clone(), ..orders.clone() };
                orders.line(&self.delivery.input(dice), &self.plain, edited.as_ref())
            }));
        }
        lines
    }
}

/// If the driver died, the run after its last record is the one that killed it. One that only ran
/// out of time for all of its lines has more to do.
fn records_in(run: &Run) -> Vec<Record> {
    let mut records = Record::all_in(&run.stdout);
    if records.is_empty() || run.ending != Ending::TimeLimit {
        let has_crashed = matches!(run.ending, Ending::Exited(_) | Ending::Crashed(_));
        records.push(Record::bare(if has_crashed { Status::Crashed } else { Status::Unending }));
    }
    records
}
