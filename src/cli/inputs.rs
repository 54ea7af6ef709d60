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

fn open(path: &Path) -> Result<Source, Failure> {
    if is_dash(path) {
        let origin = Origin(message!("standard-input"));
        return Ok(Source { bytes: Box::new(io::stdin().lock()), origin });
    }
    let origin = Origin(message!("verbatim", text = path));
    let bytes = Box::new(File::open(path).map_err(|error| origin.blame(error))?);
    Ok(Source { bytes, origin })
}

/// The game, and the text of its file.
pub(super) fn read_game(path: &Path) -> Result<(Game, String), Failure> {
    let Source { bytes, origin } = open(path)?;
    read_game_file(bytes).map_err(|error| origin.blame(error))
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
        let mut reader = DiceReader::new(bytes, self.game.shape).map_err(|it| origin.blame(it))?;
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

    /// The cases in each source, with what to call the place of each.
    pub(super) fn read_cases(
        &self,
        sources: Vec<Source>,
    ) -> Result<Vec<(OwnCase, Message)>, Failure> {
        let mut cases = Vec::new();
        for source in sources {
            let origin = source.origin.0.clone();
            let read = self.read(source, |bytes, notes| read_cases(bytes, &self.game, notes))?;
            cases.extend(read.into_iter().map(|case| (case, origin.clone())));
        }
        Ok(cases)
    }
}
