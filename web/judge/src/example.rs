//! A wrong solution to try, for any game: the programs of web/examples, with its board filled in.

use dice_yut::{Game, Square};
use serde::Serialize;
use tsify::Tsify;

const NUMBERS_A_LINE: usize = 12;

#[derive(Serialize, Tsify)]
pub struct Examples {
    c: String,
    cpp: String,
    java: String,
    js: String,
    py: String,
}

impl Examples {
    pub fn new(game: &Game) -> Self {
        let board = game.board();
        // People number the finish last.
        let mut squares = Vec::from_iter(board.squares());
        squares.sort_by_key(|square| board.next(square).is_none());
        let finish = squares.len() - 1;
        let number = |square: Option<&Square>| {
            let name = square.map(Square::name);
            squares.iter().position(|other| Some(other.name()) == name).unwrap_or(finish)
        };
        let table = |entry: &dyn Fn(&Square) -> usize| {
            let line = |part: &[&Square]| {
                let entries = part.iter().map(|square| format!(" {},", entry(square)));
                format!("   {}", String::from_iter(entries))
            };
            Vec::from_iter(squares.chunks(NUMBERS_A_LINE).map(line)).join("\n")
        };
        let blanks = [
            ("@TURNS@", game.turns().to_string()),
            ("@PIECES@", game.pieces().to_string()),
            ("@SQUARES@", squares.len().to_string()),
            ("@FINISH@", finish.to_string()),
            ("@SCORE@", table(&|square| square.score() as usize)),
            ("@NEXT@", table(&|square| number(board.next(square)))),
            ("@FIRST@", table(&|square| number(board.shortcut(square).or(board.next(square))))),
        ];
        let filled = |template: &str| {
            blanks
                .iter()
                .fold(template.to_owned(), |text, (blank, value)| text.replace(blank, value))
        };
        Self {
            c: filled(include_str!("../../examples/c.txt")),
            cpp: filled(include_str!("../../examples/cpp.txt")),
            java: filled(include_str!("../../examples/java.txt")),
            js: filled(include_str!("../../examples/js.txt")),
            py: filled(include_str!("../../examples/py.txt")),
        }
    }
}
