//! What the answers show when nothing explains them.

use super::doubt::MARGIN_BITS;
use super::evidence::{Conflict, Evidence, Row};
use super::explanation::Explanation;
use yut_engine::board::{SquareId, SquareSet};
use yut_engine::set::{contains, set_of};

/// A closest match must mend this many wrong answers for each that it misses.
const MENDED_PER_MISS: usize = 4;
/// How many wrong answers, and how many right ones, are compared for common squares.
const MAX_ROWS: usize = 200;
/// A common square is in at least this share of the wrong answers' plays.
const COMMON: f64 = 0.8;
/// How often chance may make some square seem common.
const FALSE_ALARMS: f64 = 0.01;
const MAX_COMMON: usize = 3;

#[derive(Debug)]
pub enum Symptom {
    NotDeterministic(Conflict),
    /// Negative, or more than the highest square on every turn.
    Impossible(Row),
    Constant(i64),
    /// An explanation that reproduces all but a few answers.
    Nearly {
        explanation: Explanation,
        misses: usize,
    },
    /// The best plays of the wrong answers stop on these far more often than the others do.
    CommonSquares(Vec<SquareId>),
    /// This many answers are 0.
    Zeros(usize),
    TooHigh,
    TooLow,
    HighAndLow,
}

/// The most telling first.
pub(super) fn observe(evidence: &Evidence, nearest: Option<Explanation>) -> Vec<Symptom> {
    let (game, wrong) = (evidence.catalogue.game, evidence.wrong());
    let mut symptoms =
        Vec::from_iter(evidence.conflicts.first().cloned().map(Symptom::NotDeterministic));

    let possible = 0..=i64::from(game.rules.highest_gain()) * game.turns() as i64;
    let impossible = wrong.clone().filter(|row| !possible.contains(&row.got));
    let plainest = impossible.min_by_key(|row| row.dice.intricacy());
    symptoms.extend(plainest.cloned().map(Symptom::Impossible));

    if let Some(answer) = evidence.constant() {
        symptoms.push(Symptom::Constant(answer));
        return symptoms;
    }
    if symptoms.is_empty() {
        symptoms.extend(nearest.and_then(|nearest| closest_match(evidence, nearest)));
    }
    symptoms.extend(common_squares(evidence));
    let zeros = wrong.clone().filter(|row| row.got == 0).count();
    symptoms.extend((zeros > 0).then_some(Symptom::Zeros(zeros)));
    symptoms.push(match wrong.clone().filter(|row| row.is_too_high()).count() {
        high if high == wrong.count() => Symptom::TooHigh,
        0 => Symptom::TooLow,
        _ => Symptom::HighAndLow,
    });
    symptoms
}

/// `explanation` without the parts that chance could have made fit, if that is still close.
fn closest_match(evidence: &Evidence, explanation: Explanation) -> Option<Symptom> {
    let misses = evidence.misses(&explanation);
    // It is the best of very many, so it must beat chance by twice as much as a fit must.
    let margins = evidence.margins(&explanation, misses);
    let weakest =
        explanation.without_each().zip(margins).min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    if weakest.1 < 2.0 * MARGIN_BITS {
        return closest_match(evidence, weakest.0.1);
    }
    let mended = evidence.wrong().count().saturating_sub(misses);
    let is_close = misses > 0 && mended >= MENDED_PER_MISS * misses;
    is_close.then_some(Symptom::Nearly { explanation, misses })
}

fn common_squares(evidence: &Evidence) -> Option<Symptom> {
    let game = evidence.catalogue.game;
    let stops =
        |row: &Row| Some(set_of(game.best_moves(&row.dice).ok()?.iter().map(|made| made.to)));
    let wrong: Vec<SquareSet> = evidence.wrong().take(MAX_ROWS).filter_map(stops).collect();
    let right: Vec<SquareSet> = evidence.right().take(MAX_ROWS).filter_map(stops).collect();

    let beyond_chance = (game.board.ids().count() as f64 / FALSE_ALARMS).ln();
    let strength = |square| {
        let tally = |plays: &[SquareSet]| {
            let stopping = plays.iter().filter(|&&stops| contains(stops, square)).count();
            (stopping as f64, plays.len() as f64)
        };
        let ((in_wrong, wrong), (in_right, right)) = (tally(&wrong), tally(&right));
        // The log of how much likelier the counts are with two rates than with one: a G-test.
        let strength = likelihood(in_wrong, wrong) + likelihood(in_right, right)
            - likelihood(in_wrong + in_right, wrong + right);
        let is_common = in_wrong >= COMMON * wrong && in_wrong * right > in_right * wrong;
        (is_common && strength > beyond_chance).then_some((strength, square))
    };
    let mut common: Vec<_> = game.board.ids().filter_map(strength).collect();
    common.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let squares: Vec<_> = common.into_iter().take(MAX_COMMON).map(|(_, square)| square).collect();
    (!squares.is_empty()).then_some(Symptom::CommonSquares(squares))
}

/// The log-likelihood of `hits` in `tries`, at the rate that suits them best.
fn likelihood(hits: f64, tries: f64) -> f64 {
    let term = |count: f64| if count > 0.0 { count * (count / tries).ln() } else { 0.0 };
    term(hits) + term(tries - hits)
}
