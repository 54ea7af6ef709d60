//! Opens and reads what the user names: a game file, dice, cases.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use super::Context;
use super::failure::Failure;
use super::files::is_dash;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_input::{DiceReader, OwnCase, ReadError, read_cases, read_game_file, read_one_input};
use yut_text::{Message, message};

/// Bytes to read, and what to call them in an error.
pub(super) struct Source {
    bytes: Box<dyn Read>,
    origin: Origin,
}

impl Source {
    pub fn in_memory(text: String, origin: Message) -> Self {
        Self { bytes: Box::new(Cursor::new(text)), origin: Origin(origin) }
    }

    pub fn name(&self) -> Message {
        self.origin.0.clone()
    }

    /// The game, and the text of its file.
    pub fn read_game(self) -> Result<(Game, String), Failure> {
        read_game_file(self.bytes).map_err(|error| self.origin.blame(error))
    }
}

struct Origin(Message);

impl Origin {
    fn blame(&self, error: impl Into<ReadError>) -> Failure {
        match error.into() {
            ReadError::Io(error) => Failure::cannot_read(&self.0, &error),
            ReadError::Content(error) => Failure::in_input(error, &self.0),
        }
    }
}

pub(super) fn open(path: &Path) -> Result<Source, Failure> {
    if is_dash(path) {
        let origin = Origin(message!("standard-input"));
        return Ok(Source { bytes: Box::new(io::stdin().lock()), origin });
    }
    let origin = Origin(message!("verbatim", text = path));
    let bytes = Box::new(File::open(path).map_err(|error| origin.blame(error))?);
    Ok(Source { bytes, origin })
}

impl Context {
    /// A file, or standard input for `-`.
    pub(super) fn open(&self, path: &Path) -> Result<Source, Failure> {
        if is_dash(path) && self.game_file.as_deref().is_some_and(is_dash) {
            return Err(message!("standard-input-twice").into());
        }
        open(path)
    }

    /// Dice given as arguments, or standard input if there are none or only `-`.
    pub(super) fn open_dice(&self, arguments: &[String]) -> Result<Source, Failure> {
        if arguments.is_empty() || arguments == ["-"] {
            if io::stdin().is_terminal() {
                self.console.note(&message!("type-dice", turns = self.game.turns()));
            }
            return self.open(Path::new("-"));
        }
        Ok(Source::in_memory(arguments.join(" "), message!("arguments")))
    }

    /// Hands `take` each run of games that has arrived, as their dice laid end to end.
    pub(super) fn read_games(
        &self,
        Source { bytes, origin }: Source,
        mut take: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut reader =
            DiceReader::new(bytes, self.game.shape).map_err(|error| origin.blame(error))?;
        let mut games = Vec::new();
        loop {
            games.clear();
            let more = reader.read(&mut games);
            reader.take_notes().iter().for_each(|note| self.console.note(note));
            if !games.is_empty() {
                take(&games)?;
            }
            if !more.map_err(|error| origin.blame(error))? {
                return Ok(());
            }
        }
    }

    /// The one game in [`Self::open_dice`].
    pub(super) fn read_one_input(&self, arguments: &[String]) -> Result<Dice, Failure> {
        self.read(self.open_dice(arguments)?, |bytes, notes| {
            read_one_input(bytes, self.game.shape, notes)
        })
    }

    /// What `reader` makes of `source`. Its notes are printed, even if it fails.
    pub(super) fn read<T>(
        &self,
        Source { bytes, origin }: Source,
        reader: impl FnOnce(Box<dyn Read>, &mut Vec<Message>) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let mut notes = Vec::new();
        let read = reader(bytes, &mut notes);
        notes.iter().for_each(|note| self.console.note(note));
        read.map_err(|error| origin.blame(error))
    }

    pub(super) fn read_cases(&self, source: Source) -> Result<Vec<OwnCase>, Failure> {
        self.read(source, |bytes, notes| read_cases(bytes, &self.game, notes))
    }
}
