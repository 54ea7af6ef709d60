//! Binds dice-yut for the site. Nothing is decided or worded here that the command does not share,
//! but for what only a browser needs.

mod check;
mod example;
mod fault;
mod interview;
mod java;
mod longs;
mod outcome;
mod problem;
mod programs;
mod protocol;
mod setting;
mod walk;
mod words;

use dice_yut::input::{read_game_file, read_short_input};
use dice_yut::report::own_play::read_pieces;
use dice_yut::report::warnings;
use dice_yut::source::{Flaw, Language, Source};
use dice_yut::text::Message;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::check::Check;
use self::interview::Interview;
use self::java::{Printout, RoundTrip};
use self::outcome::Outcome;
use self::problem::{Playable, Problem};
use self::setting::Setting;
use self::words::{Refusal, hand_over};

/// All that can be done with one game. What it refuses, it throws as `Localized` words.
#[wasm_bindgen]
pub struct Session(&'static Setting);

#[wasm_bindgen]
impl Session {
    /// Without a game file, the classic game.
    #[wasm_bindgen(constructor)]
    pub fn new(saved: Option<Vec<u8>>) -> Result<Self, Refusal> {
        let file = saved.map(|saved| read_game_file(&saved[..])).transpose()?;
        // A worker serves one game, and its memory goes with it.
        Ok(Self(Box::leak(Box::new(Setting::new(file)))))
    }

    pub fn problem(&self) -> Result<Ts<Problem>, Refusal> {
        Ok(hand_over(&Problem::new(self.0)?))
    }

    pub fn play(&self, typed: &str) -> Result<Ts<Playable>, Refusal> {
        Ok(hand_over(&Playable::new(&self.0.game, typed)?))
    }

    /// The language is that of the file's `name`. With `fix`, it also searches for a repair.
    pub fn check(
        &self,
        name: &str,
        text: &str,
        fix: bool,
        compares: bool,
    ) -> Result<Check, Refusal> {
        Check::new(self.0, Source::new(name, text.as_bytes())?, fix, compares)
    }

    pub fn replay(
        &self,
        name: &str,
        text: &str,
        dice: &str,
        pieces: &str,
    ) -> Result<Check, Refusal> {
        let game = &self.0.game;
        let (dice, pieces) = (read_short_input(dice, game.shape)?, read_pieces(pieces, game)?);
        let mut dice = dice.values().to_vec();
        if dice.len() < pieces.len() {
            let lack = Message::new("site-walk-lacks-dice");
            return Err(lack.with("moves", pieces.len()).with("dice", dice.len()).into());
        }
        // The program reads a die for every turn, whether the play reaches it or not.
        dice.resize(game.turns(), 1);
        Check::replay(self.0, Source::new(name, text.as_bytes())?, game.dice(&dice)?, pieces)
    }

    /// The file in which a Java program is checked elsewhere.
    #[wasm_bindgen(js_name = javaFile)]
    pub fn java_file(&self, name: &str, text: &str) -> Result<String, Refusal> {
        Ok(RoundTrip::new(self.0.plan()?, Source::new(name, text.as_bytes())?).file())
    }

    #[wasm_bindgen(js_name = judgeJava)]
    pub fn judge_java(
        &self,
        name: &str,
        text: &str,
        printout: Ts<Printout>,
    ) -> Result<Ts<Outcome>, Refusal> {
        let source = Source::new(name, text.as_bytes())?;
        let printout = printout.to_rust().map_err(|_| Message::new("site-java-stale"))?;
        let judgement = RoundTrip::new(self.0.plan()?, source.clone()).judge(printout)?;
        Ok(hand_over(&Outcome::new(&source, judgement, &self.0.game)))
    }

    pub fn interview(&self) -> Result<Interview, Refusal> {
        Interview::new(self.0)
    }
}

#[derive(Serialize, Tsify)]
pub struct SourceFile {
    name: String,
    /// The usual extension of its language.
    language: &'static str,
    text: String,
}

/// A source file, however it was saved.
#[wasm_bindgen(js_name = readSource)]
pub fn read_source(name: &str, saved: &[u8]) -> Result<Ts<SourceFile>, Refusal> {
    let read = Source::new(name, saved).or_else(|flaw| match flaw {
        Flaw::UnknownLanguage => {
            let language = Language::of_text(&dice_yut::text::encoding::decode_file(saved), false);
            let language = language.ok_or(Message::new("site-no-program").with("file", name))?;
            Ok(Source::new(&format!("Main.{}", language.extension()), saved)?)
        }
        flaw => Err(Refusal::from(flaw)),
    });
    let Source { language, text, .. } = read?;
    // The editor holds only the program of a write-up, so it needs a program's name.
    let name = match Language::of(name) {
        Some(_) => name.to_owned(),
        None => format!("Main.{}", language.extension()),
    };
    Ok(hand_over(&SourceFile { name, language: language.extension(), text }))
}

/// The usual extension of the language that `text` is in, if it is a whole program.
#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(text: &str, prefers_c: bool) -> Option<String> {
    Language::of_text(text, prefers_c).map(|language| language.extension().into())
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        warnings::flaw(flaw).into()
    }
}
