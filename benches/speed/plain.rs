//! The plain search that published solutions use: a move table, and backtracking over which piece
//! moves. It is the yardstick for every figure, and it also compiles alone, as a program.

const FINISH: usize = 32;

pub struct Plain {
    moves: [[usize; 6]; 33],
    scores: [u32; 33],
}

impl Plain {
    pub fn new() -> Self {
        let (mut red, mut scores) = ([FINISH; 33], [0; 33]);
        for square in 1..=20 {
            (red[square - 1], scores[square]) = (square, 2 * square as u32);
        }
        let inner_scores = [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35];
        let inner_arrows = [22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20];
        scores[21..32].copy_from_slice(&inner_scores);
        red[21..32].copy_from_slice(&inner_arrows);
        let mut first_step = red;
        (first_step[5], first_step[10], first_step[15]) = (21, 24, 26);
        let moves = first_step.map(|first| {
            let mut row = [first; 6];
            for die in 2..6 {
                row[die] = red[row[die - 1]];
            }
            row
        });
        Self { moves, scores }
    }

    pub fn best_score(&self, dice: &[u8]) -> u32 {
        self.search(dice, &mut [0; 4], &mut [false; 33])
    }

    fn search(&self, dice: &[u8], pieces: &mut [usize; 4], taken: &mut [bool; 33]) -> u32 {
        let Some((&die, later)) = dice.split_first() else { return 0 };
        let mut best = 0;
        for piece in 0..4 {
            let from = pieces[piece];
            let to = self.moves[from][usize::from(die)];
            if from == FINISH || (to != FINISH && taken[to]) {
                continue;
            }
            (pieces[piece], taken[from], taken[to]) = (to, false, true);
            best = best.max(self.scores[to] + self.search(later, pieces, taken));
            (pieces[piece], taken[from], taken[to]) = (from, true, false);
        }
        best
    }
}

#[allow(dead_code, reason = "called only when this file is compiled alone")]
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let dice: Vec<u8> = input.split_whitespace().map(|die| die.parse().unwrap()).collect();
    println!("{}", Plain::new().best_score(&dice));
}
