//! Binds dice-yut for the site. Nothing is decided or worded here that the command does not share,
//! but for what only a browser needs.

mod check;
mod example;
mod interview;
mod longs;
mod outcome;
mod problem;
mod programs;
mod protocol;
mod setting;
mod words;

use dice_yut::input::read_game_file;
use dice_yut::report::warnings;
use dice_yut::source::{Flaw, Language, Source};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::check::Check;
use self::interview::Interview;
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
    pub fn check(&self, name: &str, text: &str, fix: bool) -> Result<Check, Refusal> {
        Check::new(self.0, Source::new(name, text.as_bytes())?, fix)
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
    let Source { language, text, .. } = Source::new(name, saved)?;
    // The editor holds only the program of a write-up, so it needs a program's name.
    let name = match Language::of(name) {
        Some(_) => name.to_owned(),
        None => format!("Main.{}", language.extension()),
    };
    Ok(hand_over(&SourceFile { name, language: language.extension(), text }))
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        warnings::flaw(flaw).into()
    }
}
