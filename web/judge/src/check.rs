//! One check, or one replay: the judge's conversation, a turn at a time.

use std::cell::RefCell;
use std::rc::Rc;

use dice_yut::judge::{self, Conversation, Earlier, Event, Plan, Request, judge, replay};
use dice_yut::report::check::failure;
use dice_yut::report::document::Block;
use dice_yut::source::Source;
use dice_yut::text::Message;
use dice_yut::{Dice, Error, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::outcome::Outcome;
use crate::programs::Programs;
use crate::protocol::{Job, Program, Reply};
use crate::setting::Setting;
use crate::walk::Walk;
use crate::words::{Localized, Refusal, hand_over};

#[derive(Serialize, Tsify)]
pub struct Turn {
    step: Step,
    progress: Progress,
    /// The report so far, as HTML, on each turn that adds to it.
    findings: Option<Localized>,
    /// A repair, as HTML, on the turn at which its proof begins.
    unproved: Option<Localized>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Step {
    Build {
        program: Program,
    },
    /// Answered by the run of the first job. The others may start at once.
    Run {
        jobs: Vec<Job>,
    },
    /// Answered by the run of the next job. Any other step cancels the jobs that are left.
    Next,
    Checked {
        outcome: Outcome,
    },
    Replayed {
        walk: Walk,
    },
}

#[derive(Clone, Copy, Default, Serialize, Tsify)]
struct Progress {
    phase: Phase,
    /// How many inputs have run.
    done: usize,
    share: Option<f64>,
    #[serde(skip)]
    planned: usize,
}

#[derive(Clone, Copy, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Phase {
    #[default]
    Running,
    Steering,
    Locating,
    Repairing,
    Proving,
}

/// What the judge has told along the way.
#[derive(Default)]
struct News {
    progress: Progress,
    failure: Vec<Block<'static>>,
    findings: Option<Localized>,
    unproved: Option<Localized>,
}

/// Goes on to the next request, or to the last step.
type Resume = Box<dyn FnMut(Option<judge::Reply>) -> judge::Step<Result<Step, Error>>>;

#[wasm_bindgen]
pub struct Check {
    resume: Resume,
    programs: Programs,
    news: Rc<RefCell<News>>,
    source: Source,
}

impl Check {
    /// With `compares`, the report says what has changed since the last check.
    pub fn new(
        setting: &'static Setting,
        source: Source,
        fix: bool,
        compares: bool,
    ) -> Result<Self, Refusal> {
        let (game, news) = (&setting.game, Rc::<RefCell<News>>::default());
        let (shared, name) = (news.clone(), source.name.clone());
        // A few bytes for each check, which spare the conversation borrowing from its own holder.
        let observe =
            Box::leak(Box::new(move |event: Event| shared.borrow_mut().hear(event, &name, game)));
        let earlier = setting
            .earlier
            .take()
            .filter(|_| compares)
            .map(|earlier| &*Box::leak(Box::new(earlier)));
        let (plan, own) = (Plan { earlier, fix, observe, ..setting.plan()? }, source.clone());
        Self::of(judge(plan, Some(source.clone())), source, news, move |judgement| {
            if let judge::Judgement::Ran(report) = &judgement {
                setting.earlier.set(Some(Earlier::of(report)));
            }
            Step::Checked { outcome: Outcome::new(&own, judgement, game) }
        })
    }

    pub fn replay(
        setting: &'static Setting,
        source: Source,
        dice: Dice,
        pieces: Vec<usize>,
    ) -> Result<Self, Refusal> {
        let (conversation, name) =
            (replay(setting.plan()?, source.clone(), dice.clone(), pieces), source.name.clone());
        Self::of(conversation, source, Rc::default(), move |replay| Step::Replayed {
            walk: Walk::new(&name, &dice, &replay, &setting.game),
        })
    }

    fn of<T: 'static>(
        mut conversation: Conversation<'static, Result<T, Error>>,
        source: Source,
        news: Rc<RefCell<News>>,
        conclude: impl Fn(T) -> Step + 'static,
    ) -> Result<Self, Refusal> {
        let resume = Box::new(move |reply| match conversation.resume(reply) {
            judge::Step::Asks(request) => judge::Step::Asks(request),
            judge::Step::Done(result) => judge::Step::Done(result.map(&conclude)),
        });
        Ok(Self { resume, programs: Programs::new(source.language)?, news, source })
    }
}

#[wasm_bindgen]
impl Check {
    /// Goes on to the next step. `reply` answers the last one, and is missing only at first.
    pub fn resume(&mut self, reply: Option<Ts<Reply>>) -> Result<Ts<Turn>, Refusal> {
        let reply =
            reply.map(|reply| self.programs.reply(reply.to_rust().expect("it has its type")));
        let step = match (self.resume)(reply) {
            judge::Step::Asks(Request::Build(order)) => {
                let source = order.source.as_ref().unwrap_or(&self.source);
                Step::Build { program: self.programs.prepare(source, order.purpose) }
            }
            judge::Step::Asks(Request::Run(jobs)) => Step::Run { jobs: self.programs.start(jobs) },
            judge::Step::Asks(Request::Next) => Step::Next,
            judge::Step::Done(last) => last?,
        };
        let News { progress, findings, unproved, .. } = &mut *self.news.borrow_mut();
        let (findings, unproved) = (findings.take(), unproved.take());
        Ok(hand_over(&Turn { step, progress: *progress, findings, unproved }))
    }
}

impl News {
    fn hear(&mut self, event: Event, name: &str, game: &Game) {
        let progress = &mut self.progress;
        let mut enter = |phase| *progress = Progress { phase, ..Progress::default() };
        match event {
            Event::Steering => enter(Phase::Steering),
            Event::RightSoFar => {
                let title = Message::new("check-right-so-far").with("program", name);
                self.findings =
                    Some(Localized::html(&[Block::Heading { title, is_good: true }], game));
            }
            Event::Unproved(diff) => {
                enter(Phase::Proving);
                let blocks = [Message::new("check-unproved").into(), Block::Diff(diff)];
                self.unproved = Some(Localized::html(&blocks, game));
            }
            Event::Locating => enter(Phase::Locating),
            Event::Repairing => enter(Phase::Repairing),
            Event::Planned(cases) => {
                (progress.phase, progress.planned) = (Phase::Running, progress.done + cases)
            }
            Event::Ran => {
                progress.done += 1;
                progress.share =
                    Some(progress.done as f64 / progress.planned.max(progress.done) as f64);
            }
            Event::FirstFailure(case) => {
                self.failure = failure(name, case);
                self.findings = Some(Localized::html(&self.failure, game));
            }
            Event::Named(faults) => {
                self.failure.truncate(2);
                self.failure
                    .push(Block::List(faults.iter().map(|fault| vec![fault.clone()]).collect()));
                self.findings = Some(Localized::html(&self.failure, game));
            }
        }
    }
}
