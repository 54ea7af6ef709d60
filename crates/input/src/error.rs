//! Why an input could not be read.

use std::io;

use yut_text::error::Error;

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
