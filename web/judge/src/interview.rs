//! A diagnosis of a program that runs elsewhere: the visitor takes inputs, and brings answers.

use dice_yut::analysis::diagnose::{self, Inquiry, Status};
use dice_yut::analysis::mistake::Catalogue;
use dice_yut::analysis::suite::Suite;
use dice_yut::input::{Pasted, read_pasted};
use dice_yut::judge::Plan;
use dice_yut::report::diagnosis;
use dice_yut::report::document::Block;
use dice_yut::text::{Message, shortened};
use dice_yut::{Dice, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::setting::Setting;
use crate::words::{Localized, Refusal, hand_over};

const QUOTED_CHARS: usize = 40;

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
    pasted: Pasted,
}

impl Interview {
    pub fn new(setting: &'static Setting) -> Result<Self, Refusal> {
        let Plan { catalogue, suite, .. } = setting.plan()?;
        let inquiry = Inquiry::new(catalogue, suite, true);
        let (game, (questions, pasted)) = (&setting.game, Default::default());
        Ok(Self { game, catalogue, inquiry, suite: Some(suite), questions, pasted })
    }

    fn round(&mut self) -> Result<Ts<Round>, Refusal> {
        let Pasted { answers, unanswered: crashes, misprinted } = &self.pasted;
        self.inquiry.pass_over(crashes.iter().cloned());
        let diagnose::Round { mut diagnosis, mut questions } = self.inquiry.round(answers)?;
        // Each run is made by hand, so once an answer is wrong it asks only what would settle the cause.
        if diagnosis.wrong > 0 {
            diagnosis = diagnose::diagnose(self.catalogue, answers)?;
            questions = diagnosis.next_inputs.clone();
        }
        questions
            .retain(|dice| !crashes.contains(dice) && (diagnosis.wrong > 0 || crashes.is_empty()));
        let mut request = if answers.is_empty() { "first" } else { "more" };
        if questions.is_empty() && diagnosis.status == Status::Correct && crashes.is_empty() {
            let is_new = |dice: &&Dice| answers.iter().all(|(asked, _)| asked != *dice);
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
            Message::new("site-answers-crash").with("dice", dice).with("count", crashes.len())
        };
        let mut blocks = Vec::from_iter(crashes.first().map(|dice| Block::from(crash(dice))));
        if diagnosis.wrong > 0 {
            blocks.extend(diagnosis::of_recording(&diagnosis, self.game.board(), true));
        } else if blocks.is_empty() && diagnosis.answered > 0 {
            let right = match misprinted[..] {
                [] => Message::new("site-answers-right"),
                _ => Message::new("site-answers-right-in-value"),
            };
            blocks.push(right.with("count", diagnosis.answered).into());
        }
        if let Some((_, line)) = misprinted.first() {
            blocks.push(
                Message::new("site-answers-form")
                    .with("line", shortened(line, QUOTED_CHARS))
                    .into(),
            );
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
        let Pasted { answers, unanswered, misprinted } =
            read_pasted(pasted, &self.questions, self.game)?;
        self.pasted.answers.extend(answers);
        self.pasted.unanswered.extend(unanswered);
        self.pasted.misprinted.extend(misprinted);
        self.round()
    }
}
