//! A game file, however it was saved.

use std::io::Read;

use super::ReadError;
use yut_engine::game::Game;
use yut_engine::game_file::MAX_FILE_BYTES;
use yut_text::encoding::decode_file;
use yut_text::error::Error;
use yut_text::message;

/// The game, and the text of its file with LF line ends.
pub fn read_game_file(source: impl Read) -> Result<(Game, String), ReadError> {
    let mut bytes = Vec::new();
    if source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_FILE_BYTES {
        return Err(Error::from(message!("file-too-large", limit = MAX_FILE_BYTES)).into());
    }
    let text = decode_file(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    if let Ok(game) = Game::from_toml(&text) {
        return Ok((game, text));
    }
    // Text from a web page or a Korean keyboard may have spaces that TOML allows only in names.
    let text = text.replace(['\u{a0}', '\u{3000}'], " ");
    Ok((Game::from_toml(&text)?, text))
}
