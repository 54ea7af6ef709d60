//! What the file printed, as it comes back through a console and a clipboard.

use yut_analysis::plays::Pick;
use yut_engine::game::Game;
use yut_source::instrument::Record;
use yut_text::{Message, message};

/// The words of each line. Whatever else the console showed is left out.
pub struct Printout<'a>(Vec<Vec<&'a str>>);

impl<'a> Printout<'a> {
    pub fn new(pasted: &'a str, digest: &str) -> Result<Self, Message> {
        let lines = Vec::from_iter(
            pasted.lines().filter_map(|line| Some(line.split_once("yut|")?.1.trim())),
        );
        // A console may still hold an earlier run.
        let begin = lines.iter().rposition(|line| line.starts_with("begin|"));
        let Some(lines) = begin.map(|begin| &lines[begin..]) else {
            let id = match lines.is_empty() {
                true if pasted.contains("error") => "errand-not-compiled",
                true => "errand-no-output",
                false => "errand-partial",
            };
            return Err(message!(id));
        };
        if lines[0].strip_prefix("begin|") != Some(digest) {
            return Err(message!("errand-stale"));
        }
        let end = lines
            .iter()
            .position(|line| line.starts_with("end|"))
            .ok_or(message!("errand-partial"))?;
        if lines[end] != format!("end|{}", crc32fast::hash(lines[..end].concat().as_bytes())) {
            return Err(message!("errand-damaged"));
        }
        Ok(Self(lines[..end].iter().map(|line| line.split('|').collect()).collect()))
    }

    /// The words after `tag`, of which there is at least one.
    pub fn lines(&self, tag: &str) -> impl Iterator<Item = &[&'a str]> {
        self.0
            .iter()
            .filter(move |words| words[0] == tag && words.len() > 1)
            .map(|words| &words[1..])
    }

    pub fn records(&self, tag: &str) -> impl Iterator<Item = (&'a str, Record)> {
        self.lines(tag)
            .filter_map(|words| Some((words[0], Record::all_in(&words[1..].join("\t")).pop()?)))
    }
}

/// As many of a play's turns as are those of the game.
pub fn picks(play: &str, game: &Game) -> Vec<Pick> {
    let pick = |turn: &[u8]| {
        let (die, piece) = (turn[0].wrapping_sub(b'0'), usize::from(turn[1].wrapping_sub(b'0')));
        ((1..=game.faces()).contains(&die) && piece < game.pieces()).then_some(Pick { die, piece })
    };
    play.as_bytes().chunks_exact(2).map_while(pick).take(game.turns()).collect()
}
