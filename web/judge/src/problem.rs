//! The problem as the page shows it, and the playable page.

use dice_yut::input::read_one_input;
use dice_yut::report::draw::scene::Scene;
use dice_yut::report::draw::story::Story;
use dice_yut::report::draw::{page, svg};
use dice_yut::report::statement::{Statement, samples};
use dice_yut::text::Message;
use dice_yut::{Error, Game};
use serde::Serialize;
use tsify::Tsify;

use crate::example::Examples;
use crate::setting::Setting;
use crate::words::{Localized, Refusal};

#[derive(Serialize, Tsify)]
pub struct Problem {
    /// The text of the game's file, unless it is the classic game.
    #[tsify(optional)]
    file: Option<String>,
    title: Localized,
    /// The statement, as HTML.
    article: Localized,
    /// As SVG.
    board: Localized,
    sample: String,
    turns: usize,
    faces: u8,
    examples: Examples,
}

impl Problem {
    pub fn new(Setting { game, file, .. }: &Setting) -> Result<Self, Error> {
        let (statement, scene) = (Statement::new(game)?, Scene::new(game.board()));
        Ok(Self {
            file: file.clone(),
            title: Localized::new(|lang| svg::title(game, lang)),
            article: Localized::new(|lang| statement.article(lang, None)),
            board: Localized::new(|lang| svg::board(&scene, lang)),
            sample: samples(game)[0].to_string(),
            turns: game.turns(),
            faces: game.faces(),
            examples: Examples::new(game),
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct Playable {
    /// In their plain form.
    dice: String,
    /// A whole HTML document.
    page: Localized,
}

impl Playable {
    pub fn new(game: &Game, typed: &str) -> Result<Self, Refusal> {
        // The reader's own advice is for files.
        let dice = read_one_input(typed.as_bytes(), game.shape, &mut Vec::new()).map_err(|_| {
            let advice = Message::new("site-play-bad-dice").with("sample", &samples(game)[0]);
            advice.with("turns", game.turns()).with("faces", game.faces())
        })?;
        let (scene, moves) = (Scene::new(game.board()), game.best_moves(&dice)?);
        let story = Story::new(game, dice.values(), &moves, None);
        let page = Localized::new(|lang| page::page(&scene, &story, lang).0);
        Ok(Self { dice: dice.to_string(), page })
    }
}
