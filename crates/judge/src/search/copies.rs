//! Builds and runs edited copies of one source, and remembers what they answered.

use std::cell::Cell;
use std::collections::HashMap;
use std::time::Duration;

use super::goal::{Aim, Goal, Probe};
use crate::case::Case;
use crate::conversation::Requests;
use crate::protocol::{BuildFailure, Job, Order, ProgramId, Purpose};
use yut_engine::dice::Dice;
use yut_source::changes::{Change, Form};
use yut_source::lines_named;
use yut_source::{Edit, Source, Switched};

/// More switches than this slow every run, and make a Java method too long to be compiled.
const MAX_SWITCHES: usize = 100;
/// How many times changes that do not compile are dropped from a build.
const REBUILDS: usize = 3;
/// How many scripts are made ready at once, to keep the cores busy.
const SCRIPTS_AT_ONCE: usize = 6;

/// The processor time that a search has used, and the copies that it has tried.
#[derive(Default)]
pub struct Meter {
    pub spent: Cell<Duration>,
    pub tried: Cell<usize>,
}

#[derive(Clone, Copy)]
struct Runnable {
    program: ProgramId,
    switch: Option<usize>,
}

/// The last number that a copy printed, and whether it printed only that.
type Answer = Option<(i64, bool)>;

pub struct Copies<'a> {
    requests: &'a Requests,
    source: &'a Source,
    meter: &'a Meter,
    /// A copy that takes much longer than the program is taken to hang.
    time_limit: Duration,
    /// `None` for one that does not compile.
    built: HashMap<Vec<Edit>, Option<Runnable>>,
    answers: HashMap<(Vec<Edit>, Dice), Answer>,
    can_switch: bool,
}

impl<'a> Copies<'a> {
    pub fn new(
        requests: &'a Requests,
        source: &'a Source,
        meter: &'a Meter,
        slowest: Duration,
    ) -> Self {
        let (built, answers) = Default::default();
        let time_limit = 6 * slowest + Duration::from_millis(300);
        Self {
            requests,
            source,
            meter,
            time_limit,
            built,
            answers,
            can_switch: Switched::suits(source.language),
        }
    }

    /// The index of the first of `changes` that meets `goal`. It gives up once `has_time` says no.
    pub async fn first_to_meet(
        &mut self,
        goal: &Goal,
        changes: &[Change],
        has_time: &dyn Fn() -> bool,
    ) -> Option<usize> {
        let (first, others) = goal.probes.split_first()?;
        let mut next = 0;
        while next < changes.len() && has_time() && !self.requests.is_stopped() {
            let ready = self.make_ready(&changes[next..]).await;
            let trials: Vec<_> = ready.iter().map(|change| (change, first)).collect();
            match self.first_where(true, goal.aim, &trials, has_time).await {
                None => next += ready.len(),
                Some(found) => {
                    let trials: Vec<_> =
                        others.iter().map(|probe| (&ready[found], probe)).collect();
                    let failed = self.first_where(false, goal.aim, &trials, &|| true).await;
                    if failed.is_none() && !self.requests.is_stopped() {
                        return Some(next + found);
                    }
                    next += found + 1;
                }
            }
        }
        None
    }

    /// Builds at once as many of `changes` as one build can hold.
    pub async fn build_together<'c>(&mut self, changes: impl Iterator<Item = &'c Change>) {
        let is_due = |it: &&Change| it.form != Form::Other && !self.built.contains_key(&it.edits);
        let all: Vec<_> = changes.filter(is_due).take(MAX_SWITCHES).collect();
        let mut kept = Vec::from_iter(0..all.len());
        for _ in 0..=REBUILDS {
            if !self.can_switch || kept.is_empty() {
                return;
            }
            let switched =
                Switched::new(self.source, kept.iter().map(|&index| (index, all[index])));
            let said = match self.build(switched.source.clone()).await {
                Ok(program) => {
                    let runnable =
                        |index: usize| Some(Runnable { program, switch: Some(index + 1) });
                    self.built.extend(kept.iter().map(|&it| (all[it].edits.clone(), runnable(it))));
                    return;
                }
                Err(said) => said,
            };
            let errors = said.lines().filter(|line| line.contains("error"));
            let lines = errors.flat_map(|error| lines_named(error, &self.source.name));
            let guilty: Vec<_> = lines.flat_map(|line| switched.owners_of(line)).collect();
            self.built.extend(guilty.iter().map(|&&index| (all[index].edits.clone(), None)));
            kept.retain(|index| !guilty.contains(&index));
            self.can_switch = !guilty.is_empty();
        }
    }

    /// The first of `changes`, and as many after it as need no build of their own.
    async fn make_ready<'c>(&mut self, changes: &'c [Change]) -> &'c [Change] {
        if !self.built.contains_key(&changes[0].edits) && changes[0].form != Form::Other {
            self.build_together(changes.iter()).await;
        }
        let alone = if Switched::suits(self.source.language) { 1 } else { SCRIPTS_AT_ONCE };
        for change in changes.iter().take(alone) {
            if !self.built.contains_key(&change.edits) {
                let program = self.build(self.source.edited(&change.edits)).await.ok();
                self.built.insert(
                    change.edits.clone(),
                    program.map(|program| Runnable { program, switch: None }),
                );
            }
        }
        &changes[..changes.iter().take_while(|it| self.built.contains_key(&it.edits)).count()]
    }

    /// The error is what the compiler said.
    async fn build(&self, source: Source) -> Result<ProgramId, String> {
        /// A build that fails does not say how long it took.
        const FAILED_BUILD: Duration = Duration::from_millis(300);
        let built = self.requests.build(Order::new(source, Purpose::Copy)).await;
        let (result, time) = match built {
            Ok(Ok(built)) => (Ok(built.program), built.time),
            Ok(Err(BuildFailure::Rejected(said))) => (Err(said), FAILED_BUILD),
            _ => (Err(String::new()), FAILED_BUILD),
        };
        self.meter.spent.update(|spent| spent + time);
        result
    }

    /// The first judging that meets its probe, or with `meets` false, the first that does not.
    async fn first_where(
        &mut self,
        meets: bool,
        aim: Aim,
        trials: &[(&Change, &Probe)],
        has_time: &dyn Fn() -> bool,
    ) -> Option<usize> {
        let job = |&(change, probe): &(&Change, &Probe)| {
            let is_known = self.answers.contains_key(&(change.edits.clone(), probe.dice.clone()));
            let Runnable { program, switch } = self.built[&change.edits].filter(|_| !is_known)?;
            let switch = switch.map(|number| number.to_string()).unwrap_or_default();
            Some(Job {
                switch,
                time_limit: Some(self.time_limit),
                ..Job::new(program, &probe.dice)
            })
        };
        let jobs: Vec<_> = trials.iter().map(job).collect();
        let mut runs = self.requests.start(jobs.iter().flatten().cloned());
        for (index, (&(change, probe), job)) in trials.iter().zip(&jobs).enumerate() {
            let key = (change.edits.clone(), probe.dice.clone());
            if job.is_some() {
                let case = Case::new(probe.dice.clone(), 0, &runs.next().await?);
                self.meter.spent.update(|spent| spent + case.cost());
                self.meter.tried.update(|tried| tried + usize::from(meets));
                self.answers
                    .insert(key.clone(), case.number.map(|it| (it, !case.has_extra_output())));
            }
            let answer = self.answers.get(&key).copied().flatten();
            let is_met =
                |(number, is_alone)| probe.is_met_by(number) && (is_alone || aim != Aim::Silence);
            if answer.is_some_and(is_met) == meets {
                return Some(index);
            } else if !has_time() {
                return None;
            }
        }
        None
    }
}
