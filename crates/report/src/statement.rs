//! The problem in words, for a judge's package and for the site.

use std::collections::BTreeMap;

use askama::Template;

use crate::draw::scene::Scene;
use crate::draw::svg;
use yut_analysis::suite;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_engine::play::{Move, Play};
use yut_judge::{MEMORY_LIMIT_MIB, TIME_LIMIT};
use yut_source::Language;
use yut_text::error::Error;
use yut_text::{Lang, Message, message, say};

/// A longer play is too much to follow in a sentence.
const MAX_WORKED_MOVES: usize = 20;

pub struct Statement<'a> {
    pub game: &'a Game,
    pub scene: Scene<'a>,
    /// Each with its answer.
    samples: Vec<(Dice, u32)>,
    /// The best play of the first sample.
    worked: Option<Play>,
}

#[derive(Template)]
#[template(path = "statement.html", config = "src/web/askama.toml")]
struct Article<'a> {
    statement: &'a Statement<'a>,
    lang: Lang,
    translation: Option<Lang>,
}

/// The official samples as they fit the game, and then enough more to show every face.
pub fn samples(game: &Game) -> Vec<Dice> {
    let mut samples = suite::samples(game.shape);
    let is_unused = |face: &u8| samples.iter().all(|dice| !dice.values().contains(face));
    let unused = Vec::from_iter((1..=game.faces()).filter(is_unused));
    for faces in unused.chunks(game.turns()) {
        let dice = faces.iter().copied().chain((1..=game.faces()).cycle());
        samples.push(Dice(dice.take(game.turns()).collect()));
    }
    samples
}

/// The languages that get more time than the problem's limit, by their seconds.
pub fn longer_limits() -> BTreeMap<u64, Vec<&'static str>> {
    let mut limits = BTreeMap::<_, Vec<_>>::new();
    for language in Language::extensions().filter_map(|it| Language::of(&format!(".{it}"))) {
        let (time, _) = language.allowance(TIME_LIMIT, MEMORY_LIMIT_MIB);
        let names = limits.entry(time.as_secs()).or_default();
        names.push(language.name());
        names.dedup();
    }
    limits.remove(&TIME_LIMIT.as_secs());
    limits
}

impl<'a> Statement<'a> {
    pub fn new(game: &'a Game) -> Result<Self, Error> {
        let dice = samples(game);
        let worked = dice.first().map(|dice| game.best_play(dice)).transpose()?;
        let worked = worked.filter(|play| play.moves().len() <= MAX_WORKED_MOVES);
        let samples = dice.into_iter().map(|dice| game.best_score(&dice).map(|it| (dice, it)));
        let samples = samples.collect::<Result<_, _>>()?;
        Ok(Self { game, scene: Scene::new(&game.board), samples, worked })
    }

    /// An HTML `<article>` whose id is the language's tag. It may link to a translation beside it.
    pub fn article(&self, lang: Lang, translation: Option<Lang>) -> String {
        Article { statement: self, lang, translation }.to_string()
    }

    /// The game's name, which only for the classic game can be translated.
    pub fn title(&self, lang: &Lang) -> String {
        svg::title(self.game, *lang)
    }

    /// A sentence that may speak of the game's numbers.
    pub fn say(&self, lang: &Lang, id: &'static str) -> String {
        let game = self.game;
        say!(*lang, id, pieces = game.pieces(), turns = game.turns(), faces = game.faces())
    }

    /// Those that can matter in this game.
    pub fn rules(&self, lang: &Lang) -> Vec<String> {
        let game = self.game;
        let has_forks = game.board.squares.iter().any(|square| square.shortcut.is_some());
        let rules = [
            ("statement-rule-turn", true),
            ("statement-rule-road", !has_forks),
            ("statement-rule-shortcut", has_forks),
            ("statement-rule-finish", true),
            ("statement-rule-blocking", game.pieces() > 1),
            ("statement-rule-score", true),
            ("statement-rule-end", true),
        ];
        let relevant = rules.into_iter().filter(|&(_, matters)| matters);
        relevant.map(|(rule, _)| self.say(lang, rule)).collect()
    }

    pub fn worked_example(&self, lang: &Lang) -> Option<String> {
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
}

impl Article<'_> {
    fn say(&self, id: &'static str) -> String {
        self.statement.say(&self.lang, id)
    }

    fn limits(&self) -> String {
        let longer = longer_limits().into_iter().map(|(seconds, names)| {
            message!("statement-longer", languages = names.join("/"), seconds = seconds)
        });
        let (seconds, longer) = (TIME_LIMIT.as_secs(), Vec::<Message>::from_iter(longer));
        say!(
            self.lang,
            "statement-limits",
            seconds = seconds,
            longer = longer,
            megabytes = MEMORY_LIMIT_MIB
        )
    }

    fn picture(&self) -> String {
        svg::board(&self.statement.scene, self.lang)
    }
}
