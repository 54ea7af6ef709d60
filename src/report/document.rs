//! A report as a list of blocks, drawn for a terminal or as a page. So the two say the same.

use anstyle::{AnsiColor, Style};
use askama::Template;
use askama::filters::{Html, escape};

use crate::analysis::diagnose::Lesson;
use crate::analysis::mistake::Kind;
use crate::draw::layout::{Align, abridged, paragraph, table, width};
use crate::draw::page::BASE_CSS;
use crate::draw::scene::Scene;
use crate::draw::story::Story;
use crate::draw::svg;
use crate::draw::terminal::{compact_moves, marked_board};
use crate::engine::dice::Dice;
use crate::engine::game::Game;
use crate::text::{Lang, Message, printable, say};

/// What the widest verdict, kind and time leave of 80 columns for a program's name.
const CELL_COLUMNS: usize = 30;

/// A label and its text.
pub type Field = (Message, Message);

pub enum Block<'a> {
    /// A program's name and verdict.
    Heading {
        title: Message,
        is_good: bool,
    },
    /// The sentences of a paragraph.
    Text(Vec<Message>),
    List(Vec<Vec<Message>>),
    Fields(Vec<Field>),
    /// A kind of mistake, a sentence, and what else there is to know.
    Card(Kind, Message, Vec<Field>),
    /// What a program or a compiler printed.
    Quote(&'a str),
    Inputs(&'a [Dice]),
    Plays(&'a Lesson),
    /// The first row is the heading, and the last column holds numbers.
    Table(Vec<Vec<Message>>),
}

impl From<Message> for Block<'_> {
    fn from(sentence: Message) -> Self {
        Self::Text(vec![sentence])
    }
}

fn joined(sentences: &[Message], lang: Lang) -> String {
    sentences.iter().map(|sentence| sentence.text(lang)).collect::<Vec<_>>().join(" ")
}

pub fn terminal(blocks: &[Block], game: &Game, lang: Lang) -> String {
    let bold = Style::new().bold();
    let draw = |block: &Block| match block {
        Block::Heading { title, is_good } => {
            let style =
                if *is_good { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold();
            format!("{style}{}{style:#}\n", title.text(lang))
        }
        Block::Text(sentences) => paragraph("", &joined(sentences, lang)),
        Block::List(items) => {
            items.iter().map(|item| paragraph("- ", &joined(item, lang))).collect()
        }
        Block::Fields(fields) => aligned(fields, lang),
        Block::Card(kind, sentence, fields) => {
            let sentence = paragraph("  ", &sentence.text(lang));
            format!("{bold}{}{bold:#}\n{sentence}{}", kind.id(), aligned(fields, lang))
        }
        Block::Quote(text) => {
            text.lines().map(|line| format!("  │ {}\n", printable(line))).collect()
        }
        Block::Inputs(inputs) => inputs.iter().map(|dice| format!("{dice}\n")).collect(),
        Block::Plays(lesson) => {
            let scene = Scene::new(&game.board);
            let story =
                Story::new(game, lesson.row.dice.values(), lesson.play(), Some(lesson.turn));
            marked_board(&scene, &story, lang) + "\n" + &compact_moves(&scene, &story, lang)
        }
        Block::Table(rows) => {
            let cell = |cell: &Message| abridged(&cell.text(lang), CELL_COLUMNS);
            let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(cell).collect()).collect();
            let mut aligns = vec![Align::Left; rows.first().map_or(1, Vec::len) - 1];
            aligns.push(Align::Right);
            table(&aligns, &rows)
        }
    };
    blocks.iter().map(draw).collect::<Vec<_>>().join("\n")
}

fn aligned(fields: &[Field], lang: Lang) -> String {
    let dim = Style::new().dimmed();
    let widest = fields.iter().map(|(label, _)| width(&label.text(lang))).max().unwrap_or(0);
    let line = |(label, text): &Field| {
        let label = label.text(lang);
        let padding = " ".repeat(widest - width(&label));
        paragraph(&format!("  {dim}{label}{dim:#}{padding}  "), &text.text(lang))
    };
    fields.iter().map(line).collect()
}

#[derive(Template)]
#[template(path = "document.html", config = "src/report/web/askama.toml")]
struct Page<'a> {
    title: String,
    sections: &'a [Vec<Block<'a>>],
    scene: Scene<'a>,
    game: &'a Game,
    lang: Lang,
}

/// A page that needs no other file, with a card for each section.
pub fn html(title: &Message, sections: &[Vec<Block>], game: &Game, lang: Lang) -> String {
    Page { title: title.text(lang), sections, scene: Scene::new(&game.board), game, lang }
        .to_string()
        + "\n"
}

impl Page<'_> {
    /// HTML, in which what stands between backticks is code.
    fn text(&self, sentences: &[Message]) -> String {
        let text = joined(sentences, self.lang);
        let Ok(escaped) = escape(&text, Html);
        let escaped = escaped.to_string();
        let parts = escaped.split('`').zip([false, true].into_iter().cycle());
        parts
            .map(
                |(part, is_code)| {
                    if is_code { format!("<code>{part}</code>") } else { part.to_owned() }
                },
            )
            .collect()
    }

    fn sentence(&self, sentence: &Message) -> String {
        self.text(std::slice::from_ref(sentence))
    }

    /// The mistaken play and the right one: a caption, its class, and the picture.
    fn figures(&self, lesson: &Lesson) -> [(String, &'static str, String); 2] {
        let figure = |caption, class, play, has_fault: bool| {
            let story = Story::new(
                self.game,
                lesson.row.dice.values(),
                play,
                has_fault.then_some(lesson.turn),
            );
            (say!(self.lang, caption), class, svg::play(&self.scene, &story, self.lang))
        };
        [
            figure("diagnose-mistaken-play", "bad", &lesson.mistaken_play, lesson.is_too_high()),
            figure("diagnose-right-play", "good", &lesson.right_play, !lesson.is_too_high()),
        ]
    }
}
