//! The plain search that published solutions use: a move table, and backtracking over which piece
//! moves. It is the yardstick for every figure, and it also compiles alone, as a program.

const FINISH: u8 = 32;

pub struct Plain {
    /// Sized so that a `u8` square needs no bounds check, as it would have none in C.
    moves: [[u8; 256]; 6],
    scores: [u32; 256],
}

struct State<'a> {
    plain: &'a Plain,
    dice: &'a [u8],
    pieces: [u8; 4],
    taken: [bool; 256],
    best: u32,
}

impl Plain {
    pub fn new() -> Self {
        let (mut red, mut scores) = ([FINISH; 256], [0; 256]);
        for square in 1..=20 {
            (red[square - 1], scores[square]) = (square as u8, 2 * square as u32);
        }
        scores[21..32].copy_from_slice(&[13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]);
        red[21..32].copy_from_slice(&[22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20]);
        let mut moves = [red; 6];
        (moves[1][5], moves[1][10], moves[1][15]) = (21, 24, 26);
        for die in 2..6 {
            moves[die] = moves[die - 1].map(|square| red[usize::from(square)]);
        }
        Self { moves, scores }
    }

    pub fn best_score(&self, dice: &[u8]) -> u32 {
        let mut state = State { plain: self, dice, pieces: [0; 4], taken: [false; 256], best: 0 };
        state.search(0, 0);
        state.best
    }
}

impl State<'_> {
    fn search(&mut self, turn: usize, score: u32) {
        let Some(&die) = self.dice.get(turn) else {
            self.best = self.best.max(score);
            return;
        };
        let moves = &self.plain.moves[usize::from(die)];
        for piece in 0..4 {
            let from = self.pieces[piece];
            let to = moves[usize::from(from)];
            if from == FINISH || (to != FINISH && self.taken[usize::from(to)]) {
                continue;
            }
            self.place(piece, from, to);
            self.search(turn + 1, score + self.plain.scores[usize::from(to)]);
            self.place(piece, to, from);
        }
    }

    fn place(&mut self, piece: usize, from: u8, to: u8) {
        self.pieces[piece] = to;
        self.taken[usize::from(from)] = false;
        self.taken[usize::from(to)] = true;
    }
}

#[allow(dead_code, reason = "called only when this file is compiled alone")]
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let dice: Vec<u8> = input.split_whitespace().map(|die| die.parse().unwrap()).collect();
    println!("{}", Plain::new().best_score(&dice));
}
