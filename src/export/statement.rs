//! The problem in words, from one set of sentences for TeX and for HTML.

use askama::Template;

use super::cases::{self, Case};
use super::{MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS, escape};
use crate::draw::page::BASE_CSS;
use crate::draw::scene::Scene;
use crate::draw::svg;
use crate::engine::game::Game;
use crate::engine::play::{Move, Play};
use crate::text::error::Error;
use crate::text::{Lang, message, say};

/// A longer play is too much to follow in a sentence.
const MAX_WORKED_MOVES: usize = 20;

pub(super) struct Statement<'a> {
    pub game: &'a Game,
    pub scene: Scene<'a>,
    samples: Vec<Case>,
    /// The best play of the first sample.
    worked: Option<Play>,
}

#[derive(Template)]
#[template(path = "problem.html", config = "src/export/templates/askama.toml")]
struct Html<'a> {
    statement: &'a Statement<'a>,
    langs: &'a [Lang],
}

#[derive(Template)]
#[template(path = "problem.tex", config = "src/export/templates/askama.toml", escape = "none")]
struct Tex<'a> {
    statement: &'a Statement<'a>,
    lang: Lang,
    title: String,
}

impl<'a> Statement<'a> {
    pub fn new(game: &'a Game) -> Result<Self, Error> {
        let samples = cases::samples(game)?;
        let worked = samples.first().map(|sample| game.best_play(&sample.dice)).transpose()?;
        let worked = worked.filter(|play| play.moves().len() <= MAX_WORKED_MOVES);
        Ok(Self { game, scene: Scene::new(&game.board), samples, worked })
    }

    /// One self-contained page, with the statement in each of `langs`.
    pub fn html(&self, langs: &[Lang]) -> String {
        format!("{}\n", Html { statement: self, langs })
    }

    /// The English statement, which expects the picture beside it as `board.pdf`.
    pub fn tex(&self) -> String {
        let (lang, title) = (Lang::En, self.title(&Lang::En));
        // The judges' fonts drop other scripts. The box tells BAPCtools that this title is meant.
        let title = match title.chars().all(|c| matches!(c, ' '..='ſ' | '–'..='”')) {
            true => escape::tex(&title),
            false => format!("\\mbox{{{}}}", say!(lang, "board-title")),
        };
        format!("{}\n", Tex { statement: self, lang, title })
    }

    /// The game's name, which only for the classic game can be translated.
    pub fn title(&self, lang: &Lang) -> String {
        svg::title(self.game, *lang)
    }

    fn say(&self, lang: &Lang, part: &str) -> String {
        let game = self.game;
        say!(
            *lang,
            format!("statement-{part}"),
            pieces = game.pieces(),
            turns = game.turns(),
            faces = game.faces(),
            seconds = TIME_LIMIT_SECONDS,
            megabytes = MEMORY_LIMIT_MB,
        )
    }

    /// Those that can matter in this game.
    fn rules(&self, lang: &Lang) -> Vec<String> {
        let game = self.game;
        let has_forks = game.board.squares.iter().any(|square| square.shortcut.is_some());
        let rules = [
            ("rule-turn", true),
            ("rule-red", !has_forks),
            ("rule-blue", has_forks),
            ("rule-finish", true),
            ("rule-blocking", game.pieces() > 1),
            ("rule-score", true),
            ("rule-end", true),
        ];
        let relevant = rules.into_iter().filter(|&(_, matters)| matters);
        relevant.map(|(rule, _)| self.say(lang, rule)).collect()
    }

    fn worked_example(&self, lang: &Lang) -> Option<String> {
        let play = self.worked.as_ref()?;
        let each = |part: fn(&Move) -> String| Vec::from_iter(play.moves().iter().map(part));
        let example = message!(
            "statement-worked",
            order = each(|it| it.piece().to_string()).join(", "),
            sum = each(|it| it.gain().to_string()).join(" + "),
            total = play.score().to_string(),
        );
        Some(example.text(*lang))
    }

    fn picture(&self, lang: &Lang) -> String {
        svg::board(&self.scene, *lang)
    }
}
