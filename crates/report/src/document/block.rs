//! The parts of which every report is made.

use crate::draw::comparison::Comparison;
use crate::draw::story::Story;
use yut_analysis::diagnose::Lesson;
use yut_analysis::mistake::Kind;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_engine::play::BoardMove;
use yut_judge::Place;
use yut_source::{Diff, Source};
use yut_text::{Lang, Message, message};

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
    /// Short values, which share a line if they fit.
    Facts(Vec<Field>),
    /// A kind of mistake, its number among several, its sentences, and what else there is to know.
    Card(Option<Kind>, Option<usize>, Vec<Message>, Vec<Field>),
    /// A further fault, in a line or two, and its likeliest place.
    Aside(Vec<Message>, Option<(&'a Source, &'a Place)>),
    /// What a program or a compiler printed.
    Quote(&'a str),
    Inputs(&'a [Dice]),
    /// A line to type, which is never broken.
    Command(String),
    Plays(&'a Lesson),
    /// By the rules. The last die's turn is marked, and has no move if that is barred.
    Play {
        dice: Vec<u8>,
        moves: Vec<BoardMove>,
    },
    Boards(Comparison),
    /// Likeliest first.
    Places(&'a Source, &'a [Place]),
    Diff(&'a Diff),
    /// The first row is the heading, and the last column holds numbers.
    Table(Vec<Vec<Message>>),
    /// A row for each program of a group. On a page, the rows link to the sections that follow.
    Roster([&'static str; 4], Vec<RosterRow>),
}

pub struct RosterRow {
    pub name: String,
    pub verdict: Message,
    pub is_good: bool,
    pub mistakes: Vec<Message>,
    /// Its time, or its grade.
    pub figure: Option<Message>,
}

impl From<Message> for Block<'_> {
    fn from(sentence: Message) -> Self {
        Self::Text(vec![sentence])
    }
}

pub(super) fn joined(sentences: &[Message], lang: Lang) -> String {
    sentences.iter().map(|sentence| sentence.text(lang)).collect::<Vec<_>>().join(" ")
}

pub(crate) fn title(kind: Option<Kind>) -> Message {
    kind.map_or(message!("check-other-fault"), Kind::title)
}

/// A card's title, and the id that `yut mistakes` takes, unless the title is that already.
pub(super) fn title_and_id(
    kind: Option<Kind>,
    number: Option<usize>,
    lang: Lang,
) -> (String, Option<&'static str>) {
    let id = kind.map(Kind::id).filter(|&id| id != title(kind).text(lang));
    let numbered =
        number.map(|number| message!("check-fault-number", number = number, title = title(kind)));
    (numbered.unwrap_or(title(kind)).text(lang), id)
}

/// One of a lesson's two plays.
pub(super) struct Showing<'a> {
    pub caption: Message,
    pub is_right: bool,
    pub story: Story<'a>,
}

impl<'a> Showing<'a> {
    /// Only the play that has the faulty move gets a mark.
    pub fn new(lesson: &'a Lesson, is_right: bool, game: &'a Game) -> Self {
        let (name, play) = match is_right {
            true => (message!("diagnose-right-play"), &lesson.right_play),
            false => (message!("diagnose-mistaken-play"), &lesson.mistaken_play),
        };
        let marked = (is_right != lesson.is_too_high()).then_some(lesson.turn);
        let story = Story::new(game, lesson.row.dice.values(), play, marked);
        let caption = message!("check-play-caption", play = name, total = story.total());
        Self { caption, is_right, story }
    }
}
