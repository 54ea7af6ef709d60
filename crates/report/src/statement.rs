//! The problem in words, for a judge's package and for the site.

use std::collections::BTreeMap;
use std::time::Duration;

use askama::Template;

use crate::draw::scene::Scene;
use crate::draw::svg;
use yut_analysis::suite;
use yut_engine::board::FINISH;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_engine::play::{Move, Play};
use yut_judge::{MEMORY_LIMIT_MIB, TIME_LIMIT};
use yut_source::{Language, PYPY_MORE_MIB};
use yut_text::error::Error;
use yut_text::{Lang, Message, message, say};

/// A longer play is too much to follow in a sentence.
const MAX_WORKED_MOVES: usize = 20;

pub struct Statement<'a> {
    pub game: &'a Game,
    pub scene: Scene<'a>,
    pub time_limit: Duration,
    /// Each with its answer.
    pub samples: Vec<(Dice, u32)>,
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

/// Each language, with the seconds and the megabytes that `yut check` allows it.
pub fn allowances(time_limit: Duration) -> Vec<(&'static str, u64, u64)> {
    let mut allowances = Vec::new();
    for language in
        Language::extensions().filter_map(|extension| Language::of(&format!(".{extension}")))
    {
        let (time, memory) = language.allowance(time_limit, MEMORY_LIMIT_MIB);
        allowances.push((language.name(), time.as_secs(), memory));
        allowances.extend((language == Language::Python).then_some((
            "PyPy",
            time.as_secs(),
            memory + PYPY_MORE_MIB,
        )));
        allowances.dedup();
    }
    allowances
}

/// The languages that get more than `base`, by how much they get.
fn above(base: u64, amounts: impl Iterator<Item = (&'static str, u64)>) -> BTreeMap<u64, String> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    amounts
        .filter(|&(_, amount)| amount > base)
        .for_each(|(name, amount)| groups.entry(amount).or_default().push(name));
    groups.into_iter().map(|(amount, names)| (amount, names.join("/"))).collect()
}

/// The languages that get more time than `time_limit`, by their seconds.
pub fn longer_limits(time_limit: Duration) -> BTreeMap<u64, String> {
    let seconds = allowances(time_limit).into_iter().map(|(name, seconds, _)| (name, seconds));
    above(time_limit.as_secs(), seconds.filter(|&(name, _)| name != "PyPy"))
}

impl<'a> Statement<'a> {
    /// With the usual samples and limit.
    pub fn new(game: &'a Game) -> Result<Self, Error> {
        Self::with(game, samples(game), TIME_LIMIT)
    }

    pub fn with(game: &'a Game, dice: Vec<Dice>, time_limit: Duration) -> Result<Self, Error> {
        let worked = dice.first().map(|dice| game.best_play(dice)).transpose()?;
        let worked = worked.filter(|play| play.moves().len() <= MAX_WORKED_MOVES);
        let samples = dice.into_iter().map(|dice| game.best_score(&dice).map(|best| (dice, best)));
        let samples = samples.collect::<Result<_, _>>()?;
        Ok(Self { game, scene: Scene::new(&game.board), time_limit, samples, worked })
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

    pub fn limits(&self, lang: &Lang) -> String {
        let listed = |groups: BTreeMap<u64, String>| -> Vec<Message> {
            let item = |(amount, names): (u64, _)| {
                message!("verbatim", text = format!("{names} {amount}"))
            };
            groups.into_iter().map(item).collect()
        };
        let memory =
            allowances(self.time_limit).into_iter().map(|(name, _, memory)| (name, memory));
        say!(
            *lang,
            "statement-limits",
            seconds = self.time_limit.as_secs(),
            longer = listed(longer_limits(self.time_limit)),
            megabytes = MEMORY_LIMIT_MIB,
            larger = listed(above(MEMORY_LIMIT_MIB, memory))
        )
    }

    /// The board as a heading, and a row for each square that a move can begin on.
    pub fn board_table(&self, lang: &Lang) -> Vec<[String; 4]> {
        let (board, name) = (&self.game.board, |square| self.scene.name(square, *lang));
        let row = |id| {
            let square = board.get(id);
            [
                name(id),
                square.score.to_string(),
                name(square.next),
                square.shortcut.map(name).unwrap_or_default(),
            ]
        };
        let heading = ["board-square", "board-score", "board-next", "board-shortcut"]
            .map(|id| say!(*lang, id));
        [heading].into_iter().chain(board.ids().filter(|&id| id != FINISH).map(row)).collect()
    }

    pub fn worked_example(&self, lang: &Lang) -> Option<String> {
        let play = self.worked.as_ref()?;
        let each = |part: fn(&Move) -> String| Vec::from_iter(play.moves().iter().map(part));
        let example = message!(
            "statement-worked",
            order = each(|made| made.piece().to_string()).join(", "),
            sum = each(|made| made.gain().to_string()).join(" + "),
            total = play.score().to_string(),
        );
        Some(example.text(*lang))
    }
}

impl Article<'_> {
    fn say(&self, id: &'static str) -> String {
        self.statement.say(&self.lang, id)
    }

    fn picture(&self) -> String {
        svg::board(&self.statement.scene, self.lang)
    }
}
