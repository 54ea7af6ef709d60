//! `yut check`: builds, runs, judges and diagnoses programs.

mod obstacle;
mod options;
mod programs;

use std::cell::OnceCell;

use self::obstacle::Obstacle;
pub(super) use self::options::Options;
use self::programs::Candidate;
use super::signals::{self, Hold};
use super::{Context, Failure, Outcome, files};
use crate::analysis::mistake::Catalogue;
use crate::analysis::suite::Suite;
use crate::judge::{Checked, Event, Fate, Plan, Verdict, judge};
use crate::report::check as words;
use crate::report::document::{self, Block};
use crate::report::json::CheckJson;
use crate::runner::Workbench;
use crate::text::message;

struct Checker<'a> {
    context: &'a Context,
    options: &'a Options,
    catalogue: Catalogue<'a>,
    /// Not made until something can be read, since that may take a while.
    suite: OnceCell<Suite>,
    workbench: Workbench<'static>,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    context.ensure_outputs(&options.html, options.force)?;
    let (candidates, is_group) = programs::find(options)?;
    let checker = Checker {
        context,
        options,
        catalogue: context.catalogue()?,
        suite: OnceCell::new(),
        workbench: Workbench::new(options.runner(), &signals::INTERRUPTED),
    };
    let prints_text = !context.json && !options.html.as_deref().is_some_and(files::is_dash);

    let (mut programs, mut obstacles) = (Vec::new(), Vec::new());
    for candidate in &candidates {
        let fate = match checker.check(candidate, prints_text && !is_group)? {
            Ok(fate) => fate,
            Err(obstacle) if !is_group => return Err(obstacle.into_failure(&candidate.name())),
            Err(obstacle) => {
                let fate = Fate::NotJudged(obstacle.cause.clone());
                context.console.note(&obstacle.about(&candidate.name()));
                obstacles.push(obstacle);
                fate
            }
        };
        let checked = Checked { name: candidate.name(), fate };
        if context.json {
            context.console.print_json(&CheckJson::new(
                &checked,
                &context.game.board,
                options.fix,
            ))?;
        }
        programs.push(checked);
        if signals::is_interrupted() {
            break;
        }
    }

    let printed = if prints_text { checker.print(&programs, is_group) } else { Ok(()) };
    if let Some(path) = &options.html {
        files::write(
            path,
            checker.page(&programs, is_group).as_bytes(),
            options.force,
            context.console,
        )?;
    }
    printed?;
    let not_judged = message!("check-not-judged", count = obstacles.len());
    match obstacles.iter().map(|obstacle| obstacle.is_machine).max() {
        Some(true) => Err(Failure::Machine(not_judged)),
        Some(false) => Err(not_judged.into()),
        None if programs.iter().all(|it| it.verdict() == Some(Verdict::Accepted)) => {
            Ok(Outcome::Done)
        }
        None => Ok(Outcome::FoundWrong),
    }
}

impl Checker<'_> {
    /// With `live`, the first counterexample is printed as soon as it is found.
    fn check(&self, candidate: &Candidate, live: bool) -> Result<Result<Fate, Obstacle>, Failure> {
        let (name, console) = (candidate.name(), self.context.console);
        let source = match candidate {
            Candidate::Command(_) => None,
            Candidate::File(path) => match obstacle::read_source(path) {
                Ok(Ok(source)) => Some(source),
                Ok(Err(fate)) => return Ok(Ok(fate)),
                Err(obstacle) => return Ok(Err(obstacle)),
            },
        };
        let suite = self.suite.get_or_init(|| self.context.suite(&self.catalogue));
        let bar = console.progress(&message!("check-running", program = &name));
        let printed = OnceCell::new();
        let observe = &|event: Event| match event {
            Event::Planned(cases) => bar.set_length(bar.position() + cases as u64),
            Event::Ran => bar.inc(1),
            Event::FirstFailure(case, limits) if live => {
                let blocks = words::failure(&name, case, limits);
                printed.get_or_init(|| bar.suspend(|| self.context.print_document(&blocks)));
            }
            _ => {}
        };
        let plan = Plan {
            catalogue: &self.catalogue,
            suite,
            quick: self.options.quick,
            random: self.options.random.map(|count| count as usize),
            seed: self.options.seed,
            own_inputs: &[],
            first: None,
            fix: self.options.fix,
            observe,
        };
        let hold = Hold::new();
        let served = self.workbench.serve(candidate.subject(), judge(plan, source));
        drop(hold);
        printed.into_inner().transpose()?;
        match served {
            Ok(fate) => Ok(Ok(fate?)),
            Err(error) => Ok(Err(error.into())),
        }
    }

    fn blocks<'a>(&self, checked: &'a Checked) -> Vec<Block<'a>> {
        words::program(checked, &self.context.game.board)
    }

    fn print(&self, programs: &[Checked], is_group: bool) -> Result<(), Failure> {
        let context = self.context;
        let ([checked], false) = (programs, is_group) else {
            let mut blocks = words::group(programs);
            blocks.extend(self.options.html.is_none().then(|| message!("check-details").into()));
            return context.print_document(&blocks);
        };
        match checked.report().filter(|report| report.failure.is_some()) {
            // Its counterexample is already on the screen.
            Some(report) => {
                let findings = words::findings(report, &context.game.board);
                context.console.print(if findings.is_empty() { "" } else { "\n" })?;
                context.print_document(&findings)
            }
            None => context.print_document(&self.blocks(checked)),
        }
    }

    fn page(&self, programs: &[Checked], is_group: bool) -> String {
        let summary = is_group.then(|| words::group(programs));
        let sections: Vec<_> =
            summary.into_iter().chain(programs.iter().map(|it| self.blocks(it))).collect();
        document::html(
            &message!("check-title"),
            &sections,
            &self.context.game,
            self.context.console.lang,
        )
    }
}
