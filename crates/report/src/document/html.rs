//! Blocks as HTML: a whole page, or a fragment for another's.

use askama::Template;
use askama::filters::{Html, escape};

use super::block::{Block, Showing, joined, title_and_id};
use super::excerpt::{excerpt, line_numbers, reason};
use crate::draw::colours::{BASE_CSS, BOARD_CSS};
use crate::draw::figure::figure;
use crate::draw::scene::Scene;
use crate::draw::story::Story;
use yut_analysis::diagnose::Lesson;
use yut_engine::game::Game;
use yut_engine::play::BoardMove;
use yut_text::{Lang, Message, printable, say};

/// How many lines are shown on each side of a place.
const CONTEXT_LINES: usize = 3;

#[derive(Template)]
#[template(path = "document.html", config = "src/web/askama.toml")]
struct Page {
    title: String,
    sections: Vec<String>,
    lang: Lang,
}

#[derive(Template)]
#[template(path = "blocks.html", config = "src/web/askama.toml")]
struct Fragment<'a> {
    blocks: &'a [Block<'a>],
    game: &'a Game,
    lang: Lang,
}

/// A page that needs no other file, with a card for each section.
pub fn html(title: &Message, sections: &[Vec<Block>], game: &Game, lang: Lang) -> String {
    let sections = sections.iter().map(|blocks| fragment(blocks, game, lang)).collect();
    Page { title: title.text(lang), sections, lang }.to_string() + "\n"
}

/// One section, for a page that has `base.css`, `board.css` and `document.css`.
pub fn fragment(blocks: &[Block], game: &Game, lang: Lang) -> String {
    Fragment { blocks, game, lang }.to_string()
}

impl Fragment<'_> {
    /// HTML, in which what stands between backticks is code.
    fn text(&self, sentences: &[Message]) -> String {
        let text = joined(sentences, self.lang);
        let Ok(escaped) = escape(&text, Html);
        let marked_up = |(index, part): (usize, &str)| match index % 2 {
            0 => part.to_owned(),
            _ => format!("<code>{part}</code>"),
        };
        escaped.to_string().split('`').enumerate().map(marked_up).collect()
    }

    fn sentence(&self, sentence: &Message) -> String {
        self.text(std::slice::from_ref(sentence))
    }

    /// The mistaken play, if there is one, and the right one, each with its drawing.
    fn figures<'a>(&'a self, lesson: &'a Lesson) -> Vec<(Showing<'a>, String)> {
        let scene = Scene::new(&self.game.board);
        let sides = [false, true].into_iter();
        let sides = sides.filter(|&is_right| is_right || !lesson.mistaken_play.is_empty());
        let drawn = |is_right| {
            let showing = Showing::new(lesson, is_right, self.game);
            let drawing = figure(&scene, &showing.story, self.lang);
            (showing, drawing)
        };
        sides.map(drawn).collect()
    }

    fn play(&self, dice: &[u8], moves: &[BoardMove]) -> String {
        let story = Story::new(self.game, dice, moves, Some(dice.len() - 1));
        figure(&Scene::new(&self.game.board), &story, self.lang)
    }

    fn say(&self, id: &'static str) -> String {
        say!(self.lang, id)
    }

    fn part(&self, block: Block) -> String {
        fragment(&[block], self.game, self.lang)
    }
}

impl Page {
    fn back(&self) -> String {
        say!(self.lang, "check-back-to-table")
    }
}

fn tone(is_good: &bool) -> &'static str {
    if *is_good { "good" } else { "bad" }
}

fn diff_class(line: &str) -> &'static str {
    match line.as_bytes() {
        [b'@', ..] | [b'-', b'-', b'-', b' ', ..] | [b'+', b'+', b'+', b' ', ..] => "faint",
        [b'+', ..] => "good",
        [b'-', ..] => "bad",
        _ => "",
    }
}
