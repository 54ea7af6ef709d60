//! Reads a game file. Whatever it returns is valid, and whatever it refuses has a line.

mod arrows;
mod entry;

use toml::de::DeTable;

use self::entry::{Entry, Table};
use crate::board::{Board, FINISH, START, Square, SquareId};
use crate::dice::Shape;
use crate::position::MAX_PIECES;
use crate::set::Numbered;
use yut_text::error::Error;
use yut_text::message;

const FORMAT: usize = 1;
pub const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_SCORE: u16 = 10_000;
/// With the start and the finish. It leaves half of a rule table to the squares that mistakes add.
const MAX_SQUARES: usize = 64;
const MAX_TURNS: usize = 1_000;
/// A die is one digit, so that `1234123412` has one reading.
const MAX_FACES: usize = 9;

pub struct GameFile {
    pub name: Option<String>,
    pub pieces: usize,
    pub shape: Shape,
    pub board: Board,
}

pub fn read(source: &str) -> Result<GameFile, Error> {
    if source.len() > MAX_FILE_BYTES {
        return Err(message!("file-too-large", limit = MAX_FILE_BYTES).into());
    }
    let source = source.trim_start_matches('\u{feff}');
    let document = DeTable::parse(source).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let is_bare_name = |word: &str| {
            !word.contains(['"', '\''])
                && word.contains(|c: char| c.is_alphabetic() && !c.is_ascii())
        };
        let word = source.get(span.start..).and_then(|rest| rest.split([' ', '\n']).next());
        let cause = match word.is_some_and(is_bare_name) {
            true => message!("add-quotes"),
            false => message!("not-toml", cause = error.message()),
        };
        Error::in_source(cause, source, span)
    })?;
    let file = Table::new(source, document.get_ref(), 0..0);

    // The format comes first: a later one may have keys that this one lacks.
    if let Some(format) = file.get("format")
        && format.integer(FORMAT..=FORMAT).is_err()
    {
        return Err(format.bad_number(message!("unknown-format", known = FORMAT)));
    }
    file.allow(&["format", "name", "pieces", "turns", "faces", "squares"])?;
    file.require("format")?;
    let name = file.get("name").map(Entry::title).transpose()?;
    Ok(GameFile {
        name: name.map(str::to_owned),
        pieces: file.require("pieces")?.integer(1..=MAX_PIECES)?,
        shape: Shape {
            turns: file.require("turns")?.integer(1..=MAX_TURNS)?,
            faces: file.require("faces")?.integer(1..=MAX_FACES)? as u8,
        },
        board: read_board(&file.require("squares")?.table()?)?,
    })
}

fn read_board(table: &Table) -> Result<Board, Error> {
    // One for each square id. The finish needs no entry.
    let mut entries = vec![Some(table.require("start")?), table.get("finish")];
    for entry in table.entries() {
        if ["start", "finish"].contains(&entry.name()?) {
            continue;
        }
        if entries.len() == MAX_SQUARES {
            return Err(entry.bad_key(message!("too-many-squares", limit = MAX_SQUARES)));
        }
        entries.push(Some(entry));
    }
    let names = entries.iter().map(|entry| entry.map_or("finish", Entry::key));
    let names: Vec<&str> = names.collect();
    let squares =
        entries.iter().enumerate().map(|(id, entry)| read_square(SquareId::at(id), *entry, &names));
    let board = Board { squares: squares.collect::<Result<_, _>>()? };
    match arrows::find_flaw(&board) {
        None => Ok(board),
        Some((id, flaw)) => Err(match entries[id.index()] {
            Some(entry) => entry.bad_key(flaw),
            None => flaw.into(),
        }),
    }
}

fn read_square(id: SquareId, entry: Option<Entry>, names: &[&str]) -> Result<Square, Error> {
    let mut square = Square {
        name: names[id.index()].to_owned(),
        score: 0,
        next: FINISH,
        shortcut: None,
        at: None,
    };
    let Some(entry) = entry else {
        return Ok(square);
    };
    let target = |arrow: Entry| {
        let name = arrow.string()?;
        let found = names.iter().position(|&known| known == name);
        let nowhere = || arrow.bad_value(message!("arrow-to-nowhere", name = entry::quote(name)));
        found.map(SquareId::at).ok_or_else(nowhere)
    };
    let table = entry.table()?;
    table.allow(match id {
        FINISH => &["at"],
        _ => &["score", "next", "shortcut", "at"],
    })?;
    square.at = table.get("at").map(Entry::point).transpose()?;
    if id != FINISH {
        square.next = target(table.require("next")?)?;
        square.shortcut = table.get("shortcut").map(target).transpose()?;
    }
    match (id, table.get("score")) {
        (START | FINISH, None) => {}
        (START, Some(score)) if score.integer(0..=0).is_ok() => {}
        (START, Some(score)) => return Err(score.bad_value(message!("start-scores"))),
        _ => square.score = table.require("score")?.integer(0..=MAX_SCORE.into())? as u16,
    }
    Ok(square)
}
