//! A diagnosis of a program that runs elsewhere: the visitor takes inputs, and brings answers.

use dice_yut::analysis::diagnose::{self, Inquiry, Status};
use dice_yut::analysis::suite::Suite;
use dice_yut::input::read_answers;
use dice_yut::report::diagnosis;
use dice_yut::text::Message;
use dice_yut::{Dice, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::outcome::kinds;
use crate::setting::Setting;
use crate::words::{Localized, Refusal, hand_over};

/// Stands for the answer of a run that gave none.
const NO_ANSWER: &str = "-";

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
    inquiry: Inquiry<'static>,
    /// Until it is asked: the whole suite, for a program that gets the quick one right.
    suite: Option<&'static Suite>,
    questions: Vec<Dice>,
    answers: Vec<(Dice, i64)>,
}

impl Interview {
    pub fn new(setting: &'static Setting) -> Result<Self, Refusal> {
        let (catalogue, suite) = setting.tests()?;
        let inquiry = Inquiry::new(catalogue, suite, true);
        let (questions, answers) = (Vec::new(), Vec::new());
        Ok(Self { game: &setting.game, inquiry, suite: Some(suite), questions, answers })
    }

    /// Bare answers are set beside their questions. Anything else is a recording already.
    fn recording(&self, pasted: &str) -> Result<String, Message> {
        let lines = Vec::from_iter(pasted.trim().lines().map(str::trim));
        let is_bare = |line: &&str| {
            line.matches(char::is_numeric).count() < self.game.turns()
                || !line.contains([' ', ',', '\t'])
        };
        if !lines.iter().all(is_bare) {
            return Ok(pasted.to_owned());
        }
        let filled = Vec::from_iter(lines.iter().copied().filter(|line| !line.is_empty()));
        // An empty line is a run that printed nothing, if the count says so.
        let lines = if lines.len() == self.questions.len() { lines } else { filled };
        if lines.len() != self.questions.len() {
            let miscount = Message::new("site-answers-miscount");
            return Err(miscount.with("inputs", self.questions.len()).with("lines", lines.len()));
        }
        let row = |(dice, answer): (&Dice, &str)| match answer {
            "" | NO_ANSWER => "\n".to_owned(),
            _ => format!("{dice} {answer}\n"),
        };
        Ok(self.questions.iter().zip(lines).map(row).collect())
    }

    fn round(&mut self) -> Result<Ts<Round>, Refusal> {
        let diagnose::Round { mut diagnosis, mut questions } = self.inquiry.round(&self.answers)?;
        let mut request = if self.answers.is_empty() { "first" } else { "more" };
        if questions.is_empty() && diagnosis.status == Status::Correct {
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
        let blocks = (diagnosis.answered > 0)
            .then(|| diagnosis::of_recording(&diagnosis, self.game.board(), true));
        self.questions = questions;
        Ok(hand_over(&Round {
            request: Localized::text(&request),
            questions: self.questions.iter().map(Dice::to_string).collect(),
            report: blocks.map(|blocks| Localized::html(&blocks, self.game)),
            mistakes: kinds(&diagnosis),
        }))
    }
}

#[wasm_bindgen]
impl Interview {
    pub fn begin(&mut self) -> Result<Ts<Round>, Refusal> {
        self.round()
    }

    pub fn answer(&mut self, pasted: &str) -> Result<Ts<Round>, Refusal> {
        let recording = self.recording(pasted)?;
        self.answers.extend(read_answers(recording.as_bytes(), self.game, &mut Vec::new())?);
        self.round()
    }
}
