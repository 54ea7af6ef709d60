//! The judge as a value: scripted replies go in, and requests and a verdict come out.

mod steering;

use std::collections::VecDeque;
use std::time::Duration;

use yut_analysis::diagnose::Status;
use yut_analysis::mistake::{Catalogue, Kind, Predictor};
use yut_analysis::suite::Suite;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_source::Source;
use yut_source::adapt::Note;

use super::*;

/// What a scripted program prints for an input, or how it ends otherwise.
type Script<'a> = &'a dyn Fn(&str) -> Result<String, Ending>;

fn with_plan(test: impl FnOnce(Plan, &dyn Fn(&str) -> Dice)) {
    let game = Game::from_toml(include_str!("../../../../games/short.toml")).unwrap();
    let catalogue = Catalogue::new(&game).unwrap();
    let suite = Suite::new(&catalogue, &|_, _| {});
    let dice =
        |input: &str| Dice(input.split_whitespace().map(|die| die.parse().unwrap()).collect());
    test(Plan::new(&catalogue, &suite), &dice);
}

/// The report, and how many runs the judge asked for. Each run is said to take a hundredth of a second.
fn converse(plan: Plan, script: Script) -> (Report, usize) {
    converse_about(plan, None, &|job| script(&job.input))
}

fn converse_about(
    plan: Plan,
    source: Option<Source>,
    script: &dyn Fn(&Job) -> Result<String, Ending>,
) -> (Report, usize) {
    let (mut conversation, mut waiting, mut reply) = (judge(plan, source), VecDeque::new(), None);
    let (mut builds, mut runs) = (0.., 0);
    loop {
        match conversation.resume(reply.take()) {
            Step::Done(Ok(Judgement::Ran(report))) => return (*report, runs),
            Step::Done(_) => panic!("there is no verdict"),
            Step::Asks(Request::Build(_)) => {
                let (language, notes, names_files, warnings, time) = Default::default();
                let (program, limits) =
                    (ProgramId(builds.next().unwrap()), Limits::new(TIME_LIMIT, MEMORY_LIMIT_MIB));
                reply = Some(Reply::Built(Built {
                    program,
                    language,
                    limits,
                    notes,
                    names_files,
                    warnings,
                    time,
                }));
                continue;
            }
            Step::Asks(Request::Run(jobs)) => waiting = jobs.into(),
            Step::Asks(Request::Next) => {}
        }
        let result = script(&waiting.pop_front().expect("a job is left"));
        let (stderr, peak_memory, notes) = Default::default();
        let (ending, stdout) =
            (result.clone().err().unwrap_or(Ending::Exited(0)), result.unwrap_or_default());
        let time = Duration::from_millis(10);
        (reply, runs) = (
            Some(Reply::Ran(Run {
                ending,
                stdout,
                stderr,
                time,
                peak_memory,
                has_read_stdin: true,
                notes,
            })),
            runs + 1,
        );
    }
}

fn right(plan: Plan, dice: &Dice) -> String {
    plan.catalogue.game.best_score(dice).unwrap().to_string()
}

#[test]
fn a_right_program_gets_the_suite_and_more_however_slow_it_is() {
    with_plan(|plan, dice| {
        let (report, runs) = converse(plan, &|input| Ok(right(plan, &dice(input))));
        assert!(report.verdict() == Verdict::Accepted && report.faults.is_empty());
        assert!(
            runs == report.cases_run
                && runs >= plan.suite.inputs.len() + budgets::RANDOM_INPUTS + 50,
            "{runs}"
        );
    });
}

#[test]
fn a_mistake_is_named_from_answers_alone() {
    with_plan(|plan, dice| {
        let mut mistakes = plan.catalogue.concepts.iter().map(|suspect| suspect.mistake);
        let mistake = mistakes.find(|mistake| mistake.kind() == Kind::NoBlocking).unwrap();
        let predictor = Predictor::new(plan.catalogue, &[mistake]).unwrap();
        let (report, _) =
            converse(plan, &|input| Ok(predictor.answer(&dice(input)).unwrap().to_string()));
        assert_eq!(
            (report.verdict(), report.faults[0].kind),
            (Verdict::WrongAnswer, Some(Kind::NoBlocking))
        );
        assert_eq!(report.diagnosis.unwrap().status, Status::Explained);
    });
}

#[test]
fn a_time_limit_ends_the_check_unless_it_is_for_a_grade() {
    with_plan(|plan, _| {
        let (report, runs) = converse(plan, &|_| Err(Ending::TimeLimit));
        assert_eq!((report.verdict(), runs), (Verdict::TimeLimit, 2));
        let graded = Plan { inputs: Inputs::Tests(5), own_inputs: &plan.suite.inputs[..5], ..plan };
        let (report, _) = converse(graded, &|_| Err(Ending::TimeLimit));
        assert_eq!((report.passed, report.cases_run), (0, 5));
    });
}

#[test]
fn a_program_that_wants_a_count_is_rejected_and_then_judged_in_its_own_form() {
    with_plan(|plan, dice| {
        let (report, _) = converse(plan, &|input| match input.trim().split_once('\n') {
            Some((_, cases)) => {
                Ok(cases.lines().map(|case| format!("#1 {}\n", right(plan, &dice(case)))).collect())
            }
            None => Err(Ending::TimeLimit),
        });
        assert_eq!(
            (report.verdict(), &report.notes[..]),
            (Verdict::WrongAnswer, &[Note::CountFirst][..])
        );
        assert!(report.plays_rightly && report.faults.is_empty());
    });
}

#[test]
fn a_rejected_build_or_a_stop_ends_the_conversation() {
    with_plan(|plan, _| {
        let after = |reply| {
            let mut conversation = judge(plan, Source::new("a.c", b"\nint x").ok());
            let Step::Asks(Request::Build(order)) = conversation.resume(None) else {
                panic!("no build")
            };
            assert!(order.purpose == Purpose::Verdict && order.source.unwrap().text == "\nint x");
            let Step::Done(judgement) = conversation.resume(Some(reply)) else {
                panic!("it goes on")
            };
            judgement.unwrap()
        };
        let said = "a.c:1: warning: odd\na.c:2: error: first\na.c:3: error: second".into();
        let Judgement::NotCompiled(rejection) =
            after(Reply::NotBuilt(BuildFailure::Rejected(said)))
        else {
            panic!("it was built")
        };
        assert_eq!((rejection.line, rejection.first_error()), (Some(2), "a.c:2: error: first"));
        assert!(matches!(after(Reply::Stopped), Judgement::NotJudged(_)));
    });
}
