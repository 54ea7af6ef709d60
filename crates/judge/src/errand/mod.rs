//! A check of a Java program in one round trip, for where Java cannot be run.
//!
//! The learner gets one file, which holds an instrumented copy, the plays, and a small judge of its
//! own. What that prints is evidence like any other, and becomes the same report.

mod file;
mod printout;

use yut_analysis::diagnose::{Diagnosis, diagnose};
use yut_analysis::plays::{Deed, Pick, WrongMove, cover, group, lone_plays, rule_on, total};
use yut_source::Source;
use yut_source::adapt::Adapted;
use yut_source::instrument::{Instruments, Record, Status};
use yut_source::syntax::Syntax;
use yut_text::error::Error;
use yut_text::message;

use self::printout::{Printout, picks};
use crate::case::{Case, answer_in};
use crate::locate::reported;
use crate::plan::Plan;
use crate::protocol::{Built, ProgramId};
use crate::report::{Basis, Report};
use crate::run::{Ending, Limits, MEMORY_LIMIT_MIB, Run, TIME_LIMIT};
use crate::steer::{Sightings, deed};

pub struct Errand<'a> {
    plan: Plan<'a>,
    syntax: Syntax<'a>,
    instruments: Instruments,
    /// The shortest first, so that the first to show a fault is the plainest.
    plays: Vec<Vec<Pick>>,
}

impl<'a> Errand<'a> {
    pub fn new(plan: Plan<'a>, source: &'a Source) -> Result<Self, Error> {
        let game = plan.catalogue.game;
        let syntax = Syntax::new(source).ok_or(message!("errand-not-java"))?;
        let mut plays =
            [lone_plays(game), cover(game, game.turns(), &Default::default(), &|_| false)].concat();
        plays.sort_by_key(Vec::len);
        Ok(Self { plan, instruments: Instruments::new(&syntax, game.pieces()), syntax, plays })
    }

    pub fn read(&self, pasted: &str) -> Result<Report, Error> {
        let (catalogue, source) = (self.plan.catalogue, self.syntax.source);
        let printout = Printout::new(pasted, &self.digest())?;
        let (time, memory) = source.language.allowance(TIME_LIMIT, MEMORY_LIMIT_MIB);
        let (notes, limits) = (Adapted::new(source).notes, Limits::new(time, memory));
        let (program, language, (names_files, warnings, time)) =
            (ProgramId(0), Some("Java"), Default::default());
        let built = Built { program, language, limits, notes, names_files, warnings, time };
        let mut report = Report::new(built, Some(source.clone()));

        let count = printout.lines("judged").find_map(|words| words[0].parse().ok()).unwrap_or(0);
        let inputs = self.inputs().take(count);
        let mut answers = inputs
            .map(|dice| Ok((dice.clone(), catalogue.game.best_score(dice)?.into())))
            .collect::<Result<Vec<(_, i64)>, Error>>()?;
        if let Some((record, (dice, right))) =
            printout.records("case").next().and_then(|(_, record)| Some((record, answers.pop()?)))
        {
            let case = Case::new(dice.clone(), right as u32, &as_run(&record, source), false);
            answers.extend(case.number.map(|number| (dice, number)));
            (report.plays_rightly, report.failure) = (case.is_right(), Some(case));
        }
        (report.cases_run, report.passed) =
            (count, count - usize::from(report.failure.is_some()).min(count));
        report.basis = Basis::Suite { quick: false, inputs: count, is_complete: false };

        let mut sightings = self.sightings(&printout);
        report.is_steered = printout.lines("marks").next().is_some();
        report.has_right_board =
            report.is_steered && sightings.right_plays.len() == self.plays.len();
        if report.plays_rightly {
            sightings.forget_faults();
        }
        if report.failure.is_some() {
            report.diagnosis = Some(match sightings.is_empty() {
                true if answers.is_empty() => Diagnosis::without_answers(),
                true => diagnose(catalogue, &answers)?,
                false => Diagnosis::seen(catalogue, &answers, &sightings.mistakes())?,
            });
            let watched = printout
                .records("watch")
                .map(|(play, record)| (picks(play, catalogue.game), record));
            let numbers = |tag| {
                let each = printout.lines(tag).filter_map(|words| {
                    Some((
                        picks(words[0], catalogue.game),
                        words.get(1)?.split(' ').next()?.parse().ok()?,
                    ))
                });
                each.collect()
            };
            let evidence = reported::Evidence {
                watched: watched.collect(),
                read: numbers("read"),
                cures: numbers("cure"),
            };
            report.faults = reported::faults(
                &report,
                catalogue.game,
                &self.syntax,
                &self.instruments,
                sightings,
                evidence,
            );
        }
        Ok(report)
    }

    fn inputs(&self) -> impl Iterator<Item = &yut_engine::dice::Dice> {
        let (quick, all) = (self.plan.suite.part(true), &self.plan.suite.inputs);
        quick.iter().chain(all.iter().filter(move |dice| !quick.contains(dice)))
    }

    fn sightings(&self, printout: &Printout) -> Sightings {
        let game = self.plan.catalogue.game;
        let marks = printout.lines("marks").flat_map(|words| words[0].chars());
        let right = self.plays.iter().zip(marks).filter(|(_, mark)| *mark == '+');
        let right = Vec::from_iter(right.map(|(play, _)| play.clone()));
        let record =
            |wanted: &str| Some(printout.records("play").find(|(play, _)| *play == wanted)?.1);
        let wrong_move = |words: &[&str]| {
            let (picks, longer) = (picks(words[0], game), picks(words.get(1)?, game));
            let (alone, witnessed, rulings) =
                (record(words[0])?, record(words[1])?, rule_on(game, &longer));
            let (ruling, before) =
                (*rulings.get(picks.len().checked_sub(1)?)?, total(&rulings[..picks.len() - 1]));
            let deed = deed(
                before,
                &alone,
                rulings.get(picks.len()).map(|witness| (&witnessed, witness.gain.into())),
            );
            let is_right = deed
                == if ruling.bar.is_some() {
                    Deed::Drops
                } else {
                    Deed::Scores { gain: ruling.gain.into(), landing: None }
                };
            let (shown, record) = if ruling.as_move().gain == 0 {
                (longer, witnessed)
            } else {
                (picks.clone(), alone)
            };
            (!is_right).then(|| WrongMove {
                picks,
                ruling,
                deed,
                shown_by: (shown, answer_in(&record.output, before)),
            })
        };
        let groups = group(
            self.plan.catalogue,
            printout.lines("wrong").filter_map(wrong_move).collect(),
            &right,
        );
        Sightings { groups, right_plays: right, ..Sightings::default() }
    }
}

fn as_run(record: &Record, source: &Source) -> Run {
    let ending = match record.status {
        Status::Ended => Ending::Exited(0),
        Status::Crashed => Ending::Exited(1),
        Status::Unending => Ending::TimeLimit,
    };
    let place =
        record.line.map(|line| format!("\n  at {}:{line}", source.name)).unwrap_or_default();
    let (stdout, stderr) = (record.output.clone(), format!("{}{place}", record.error));
    Run {
        ending,
        stdout,
        stderr,
        time: Default::default(),
        peak_memory: None,
        has_read_stdin: true,
        notes: Vec::new(),
    }
}
