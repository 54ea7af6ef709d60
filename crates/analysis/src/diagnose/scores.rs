//! Works out two wrong scores from the sizes of the errors.
//!
//! Each may change nearly every answer, so that neither alone mends any, and the beam search has no
//! first step. But an error is the sum, over the squares of a play, of what each scores too much.

use std::collections::BTreeMap;

use super::evidence::{Evidence, Row};
use super::explanation::Explanation;
use crate::mistake::Mistake;
use yut_engine::board::SquareId;
use yut_engine::set::Numbered;

const MAX_ROWS: usize = 60;
/// New scores make other plays the best, so the guess is improved this many times.
const ROUNDS: usize = 5;
/// How many of the pairs that suit the plays are tried in each round.
const SHORTLIST: usize = 12;

/// One answer, if the program's best play is the one guessed.
struct Equation {
    /// How often the play stops on each square.
    stops: Vec<f64>,
    /// By how much the answer passes what the play really scores.
    excess: f64,
}

/// The pair that comes closest to the answers.
pub(super) fn closest_pair(evidence: &Evidence) -> Option<Explanation> {
    let (catalogue, board) = (evidence.catalogue, &evidence.catalogue.game.board);
    let rows = &evidence.rows[..evidence.rows.len().min(MAX_ROWS)];
    let typos = catalogue.typos.iter().filter_map(|suspect| match suspect.mistake {
        Mistake::WrongScore { square, route: None, score } => {
            Some(((square, i64::from(score) - i64::from(board.get(square).score)), suspect))
        }
        _ => None,
    });
    let typos: BTreeMap<_, _> = typos.collect();
    let with_distance = |guess: Explanation| {
        let predictor = guess.predictor(catalogue)?;
        let gap = |row: &Row| {
            predictor.answer(&row.dice).map(|answer| u128::from(row.got.abs_diff(answer.into())))
        };
        Some((rows.iter().map(gap).sum::<Option<u128>>()?, guess))
    };

    let mut best = with_distance(Explanation::default())?;
    for _ in 0..ROUNDS {
        let equations = equations(evidence, rows, &best.1)?;
        let pairs = board.ids().flat_map(|one| {
            board.ids().filter(move |&other| other < one).map(move |other| [one, other])
        });
        let guesses = pairs.filter_map(|squares| {
            let (excesses, unexplained) = least_squares(&equations, squares)?;
            let mut parts = squares.into_iter().zip(excesses).map(|key| typos.get(&key));
            let guess = parts.try_fold(Explanation::default(), |guess, part| guess.with(part?))?;
            Some((unexplained, guess))
        });
        let mut guesses: Vec<_> = guesses.collect();
        guesses.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        let tried =
            guesses.into_iter().take(SHORTLIST).filter_map(|(_, guess)| with_distance(guess));
        match tried.min_by_key(|&(distance, _)| distance) {
            Some(nearer) if nearer.0 < best.0 => best = nearer,
            _ => break,
        }
    }
    Some(best.1).filter(|guess| !guess.0.is_empty())
}

fn equations(evidence: &Evidence, rows: &[Row], guess: &Explanation) -> Option<Vec<Equation>> {
    let (board, predictor) = (&evidence.catalogue.game.board, guess.predictor(evidence.catalogue)?);
    let equation = |row: &Row| {
        let (mut stops, mut excess) = (vec![0.0; board.squares.len()], row.got as f64);
        for step in predictor.play(&row.dice)? {
            stops[step.to.index()] += 1.0;
            excess -= f64::from(board.get(step.to).score);
        }
        Some(Equation { stops, excess })
    };
    rows.iter().map(equation).collect()
}

/// What each of two squares would best score too much, and the sum of the squared errors then.
fn least_squares(equations: &[Equation], squares: [SquareId; 2]) -> Option<([i64; 2], f64)> {
    let sum = |term: &dyn Fn(f64, f64, f64) -> f64| -> f64 {
        let [x, y] = squares.map(SquareId::index);
        equations.iter().map(|row| term(row.stops[x], row.stops[y], row.excess)).sum()
    };
    let (xx, xy, yy) = (sum(&|x, _, _| x * x), sum(&|x, y, _| x * y), sum(&|_, y, _| y * y));
    let (xe, ye) = (sum(&|x, _, excess| x * excess), sum(&|_, y, excess| y * excess));
    let determinant = Some(xx * yy - xy * xy).filter(|&value| value > 0.0)?;
    let [a, b] = [xe * yy - ye * xy, ye * xx - xe * xy].map(|minor| (minor / determinant).round());
    Some(([a as i64, b as i64], sum(&|x, y, excess| (excess - a * x - b * y).powi(2))))
}
