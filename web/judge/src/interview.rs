//! A diagnosis of a program that runs elsewhere: the visitor takes inputs, and brings answers.

use dice_yut::analysis::diagnose::{self, Inquiry, Status};
use dice_yut::analysis::mistake::Catalogue;
use dice_yut::analysis::suite::Suite;
use dice_yut::input::read_answers;
use dice_yut::judge::Plan;
use dice_yut::report::diagnosis;
use dice_yut::report::document::Block;
use dice_yut::text::Message;
use dice_yut::{Dice, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::setting::Setting;
use crate::words::{Localized, Refusal, hand_over};

/// Whether a line stands for a run that gave no answer: a dash, nothing, or an error's words.
fn is_crash(line: &str) -> bool {
    let line = line.to_lowercase();
    !line.contains(char::is_numeric)
        || ["error", "exception", "fault", "panic"].iter().any(|word| line.contains(word))
}

#[derive(Serialize, Tsify)]
pub struct Round {
    request: Localized,
    questions: Vec<String>,
    /// What the answers so far show, as HTML.
    report: Option<Localized>,
    mistakes: Vec<&'static str>,
}

#[wasm_bindgen]
pub struct Interview {
    game: &'static Game,
    catalogue: &'static Catalogue<'static>,
    inquiry: Inquiry<'static>,
    /// Until it is asked: the whole suite, for a program that gets the quick one right.
    suite: Option<&'static Suite>,
    questions: Vec<Dice>,
    answers: Vec<(Dice, i64)>,
    /// The inputs on which it gave no number.
    crashes: Vec<Dice>,
}

impl Interview {
    pub fn new(setting: &'static Setting) -> Result<Self, Refusal> {
        let Plan { catalogue, suite, .. } = setting.plan()?;
        let inquiry = Inquiry::new(catalogue, suite, true);
        let (questions, answers, crashes) = Default::default();
        Ok(Self {
            game: &setting.game,
            catalogue,
            inquiry,
            suite: Some(suite),
            questions,
            answers,
            crashes,
        })
    }

    /// Bare answers are set beside their questions. Anything else is a recording already.
    fn record(&mut self, pasted: &str) -> Result<(), Refusal> {
        let lines = Vec::from_iter(pasted.trim().lines().map(str::trim));
        let has_dice = |line: &&str| {
            line.matches(char::is_numeric).count() >= self.game.turns()
                && line.contains([' ', ',', '\t'])
                && !is_crash(line)
        };
        if lines.iter().any(has_dice) {
            self.answers.extend(read_answers(pasted.as_bytes(), self.game, &mut Vec::new())?);
            return Ok(());
        }
        let filled = Vec::from_iter(lines.iter().copied().filter(|line| !line.is_empty()));
        // An empty line is a run that printed nothing, if the count says so.
        let lines = if lines.len() == self.questions.len() { lines } else { filled };
        if lines.len() != self.questions.len() {
            let miscount = Message::new("site-answers-miscount");
            return Err(miscount
                .with("inputs", self.questions.len())
                .with("lines", lines.len())
                .into());
        }
        let rows = || self.questions.iter().zip(&lines);
        let recording = String::from_iter(rows().map(|(dice, line)| {
            if is_crash(line) { "\n".into() } else { format!("{dice} {line}\n") }
        }));
        if !recording.trim().is_empty() {
            self.answers.extend(read_answers(recording.as_bytes(), self.game, &mut Vec::new())?);
        }
        self.crashes
            .extend(rows().filter(|(_, line)| is_crash(line)).map(|(dice, _)| dice.clone()));
        Ok(())
    }

    fn round(&mut self) -> Result<Ts<Round>, Refusal> {
        self.inquiry.pass_over(self.crashes.iter().cloned());
        let diagnose::Round { mut diagnosis, mut questions } = self.inquiry.round(&self.answers)?;
        // Each run is made by hand, so once an answer is wrong it asks only what would settle the cause.
        if diagnosis.wrong > 0 {
            diagnosis = diagnose::diagnose(self.catalogue, &self.answers)?;
            questions = diagnosis.next_inputs.clone();
        }
        questions.retain(|dice| {
            !self.crashes.contains(dice) && (diagnosis.wrong > 0 || self.crashes.is_empty())
        });
        let mut request = if self.answers.is_empty() { "first" } else { "more" };
        if questions.is_empty() && diagnosis.status == Status::Correct && self.crashes.is_empty() {
            let is_new = |dice: &&Dice| self.answers.iter().all(|(asked, _)| asked != *dice);
            let rest = self.suite.take().into_iter().flat_map(|suite| &suite.inputs);
            (request, questions) = ("rest", rest.filter(is_new).cloned().collect());
        }
        if questions.is_empty() {
            request = "done";
        }
        let request =
            Message::new(format!("site-answers-{request}")).with("count", questions.len());
        // The page has a place of its own for them.
        diagnosis.next_inputs.clear();
        let crash = |dice| {
            Message::new("site-answers-crash").with("dice", dice).with("count", self.crashes.len())
        };
        let mut blocks = Vec::from_iter(self.crashes.first().map(|dice| Block::from(crash(dice))));
        if diagnosis.wrong > 0 {
            blocks.extend(diagnosis::of_recording(&diagnosis, self.game.board(), true));
        } else if blocks.is_empty() && diagnosis.answered > 0 {
            blocks
                .push(Message::new("site-answers-right").with("count", diagnosis.answered).into());
        }
        self.questions = questions;
        Ok(hand_over(&Round {
            request: Localized::text(&request),
            questions: self.questions.iter().map(Dice::to_string).collect(),
            report: (!blocks.is_empty()).then(|| Localized::html(&blocks, self.game)),
            mistakes: diagnosis.kinds().into_iter().map(|kind| kind.id()).collect(),
        }))
    }
}

#[wasm_bindgen]
impl Interview {
    pub fn begin(&mut self) -> Result<Ts<Round>, Refusal> {
        self.round()
    }

    pub fn answer(&mut self, pasted: &str) -> Result<Ts<Round>, Refusal> {
        self.record(pasted)?;
        self.round()
    }
}
