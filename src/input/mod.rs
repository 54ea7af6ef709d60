//! Reads dice and recordings in all the forms in which people save and type them.

mod cells;
mod encoding;
mod games;
mod lines;
mod recording;
#[cfg(test)]
mod tests;

use std::io;

pub use self::encoding::{Encoding, decode_file};
pub use self::games::GameReader;
pub use self::recording::{OwnCase, read_cases, read_recording};
use crate::text::error::Error;

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    Content(Error),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        Self::Content(error)
    }
}
