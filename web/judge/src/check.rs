//! One check: the judge's conversation, a turn at a time.

use std::cell::RefCell;
use std::rc::Rc;

use dice_yut::judge::{self, Checked, Conversation, Event, Judgement, Plan, Request, judge};
use dice_yut::report::check::failure;
use dice_yut::source::Source;
use dice_yut::{Error, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::outcome::Outcome;
use crate::programs::Programs;
use crate::protocol::{Job, Program, Reply};
use crate::setting::Setting;
use crate::words::{Localized, Refusal, hand_over};

#[derive(Serialize, Tsify)]
pub struct Turn {
    step: Step,
    progress: Progress,
    /// The report so far, as HTML, on the turn that the first input fails.
    counterexample: Option<Localized>,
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
    Done {
        outcome: Outcome,
    },
}

#[derive(Clone, Copy, Default, Serialize, Tsify)]
struct Progress {
    phase: Phase,
    /// How many inputs have run, or how many repairs were tried.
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
    Diagnosing,
    Locating,
    Repairing,
}

/// What the judge has told along the way.
#[derive(Default)]
struct News {
    progress: Progress,
    counterexample: Option<Localized>,
}

#[wasm_bindgen]
pub struct Check {
    conversation: Conversation<'static, Result<Judgement, Error>>,
    programs: Programs,
    news: Rc<RefCell<News>>,
    game: &'static Game,
    source: Source,
}

impl Check {
    pub fn new(setting: &'static Setting, source: Source, fix: bool) -> Result<Self, Refusal> {
        let (game, (catalogue, suite)) = (&setting.game, setting.tests()?);
        let news = Rc::<RefCell<News>>::default();
        let (shared, name) = (news.clone(), source.name.clone());
        // A few bytes for each check, which spare the conversation borrowing from its own holder.
        let observe =
            Box::leak(Box::new(move |event: Event| shared.borrow_mut().hear(event, &name, game)));
        let plan = Plan {
            catalogue,
            suite,
            quick: false,
            random: None,
            seed: 0,
            own_inputs: &[],
            leads: None,
            fix,
            observe,
        };
        let programs = Programs::new(source.language)?;
        Ok(Self { conversation: judge(plan, Some(source.clone())), programs, news, game, source })
    }
}

#[wasm_bindgen]
impl Check {
    /// Goes on to the next step. `reply` answers the last one, and is missing only at first.
    pub fn resume(&mut self, reply: Option<Ts<Reply>>) -> Result<Ts<Turn>, Refusal> {
        let reply = reply.map(|it| self.programs.reply(it.to_rust().expect("it has its type")));
        let step = match self.conversation.resume(reply) {
            judge::Step::Asks(Request::Build(order)) => {
                let source = order.source.as_ref().unwrap_or(&self.source);
                Step::Build { program: self.programs.prepare(source, order.purpose) }
            }
            judge::Step::Asks(Request::Run(jobs)) => Step::Run { jobs: self.programs.start(jobs) },
            judge::Step::Asks(Request::Next) => Step::Next,
            judge::Step::Done(judgement) => {
                let checked = Checked { name: self.source.name.clone(), judgement: judgement? };
                Step::Done { outcome: Outcome::new(&checked, self.source.language, self.game) }
            }
        };
        let News { progress, counterexample } = &mut *self.news.borrow_mut();
        Ok(hand_over(&Turn { step, progress: *progress, counterexample: counterexample.take() }))
    }
}

impl News {
    fn hear(&mut self, event: Event, name: &str, game: &Game) {
        let progress = &mut self.progress;
        match event {
            Event::Planned(cases) => progress.planned = progress.done + cases,
            Event::Ran => {
                progress.done += 1;
                progress.share =
                    Some(progress.done as f64 / progress.planned.max(progress.done) as f64);
            }
            Event::FirstFailure(case, limits) => {
                progress.phase = Phase::Diagnosing;
                self.counterexample = Some(Localized::html(&failure(name, case, limits), game));
            }
            Event::Likely(_) => {}
            Event::Locating => {
                *progress = Progress { phase: Phase::Locating, ..Progress::default() }
            }
            Event::Repairing { tried, share } => {
                *progress = Progress {
                    phase: Phase::Repairing,
                    done: tried,
                    share: Some(share),
                    planned: 0,
                };
            }
        }
    }
}
