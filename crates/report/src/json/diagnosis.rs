//! The JSON of a diagnosis.

use serde::Serialize;

use yut_analysis::diagnose::{Diagnosis, Explanation, Status, Symptom};
use yut_analysis::mistake::{Finishing, Mistake};
use yut_engine::board::{Board, SquareId};

#[derive(Serialize)]
pub struct DiagnosisJson<'a> {
    status: &'static str,
    explanations: Vec<ExplanationJson<'a>>,
    next_inputs: Vec<&'a [u8]>,
    inputs: usize,
    wrong: usize,
    symptoms: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<CounterexampleJson<'a>>,
}

#[derive(Serialize)]
struct ExplanationJson<'a> {
    mistakes: Vec<MistakeJson<'a>>,
}

#[derive(Serialize)]
pub struct CounterexampleJson<'a> {
    pub dice: &'a [u8],
    pub expected: u32,
    pub got: String,
    /// Where the first explanation breaks a rule, or misses a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<usize>,
}

#[derive(Default, Serialize)]
pub struct MistakeJson<'a> {
    kind: &'static str,
    squares: Vec<&'a str>,
    form: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    die: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mover_blocks: bool,
}

impl<'a> DiagnosisJson<'a> {
    pub fn new(diagnosis: &'a Diagnosis, board: &'a Board) -> Self {
        let explanation = |explanation: &Explanation| ExplanationJson {
            mistakes: explanation
                .mistakes()
                .into_iter()
                .map(|mistake| MistakeJson::new(mistake, board))
                .collect(),
        };
        Self {
            status: match diagnosis.status {
                Status::Correct => "correct",
                Status::Explained => "explained",
                Status::Ambiguous => "ambiguous",
                Status::Unexplained => "unexplained",
            },
            explanations: diagnosis.explanations.iter().map(explanation).collect(),
            next_inputs: diagnosis.next_inputs.iter().map(|dice| dice.values()).collect(),
            inputs: diagnosis.answered,
            wrong: diagnosis.wrong,
            symptoms: diagnosis.symptoms.iter().map(symptom_id).collect(),
            counterexample: diagnosis.counterexample.as_ref().map(|row| CounterexampleJson {
                dice: row.dice.values(),
                expected: row.right,
                got: row.got.to_string(),
                turn: diagnosis.lesson.as_ref().map(|lesson| lesson.turn + 1),
            }),
        }
    }
}

fn symptom_id(symptom: &Symptom) -> &'static str {
    match symptom {
        Symptom::NotDeterministic(_) => "not-deterministic",
        Symptom::Impossible(_) => "impossible",
        Symptom::Constant(_) => "constant",
        Symptom::CommonSquares(_) => "common-squares",
        Symptom::Zeros(_) => "zeros",
        Symptom::TooHigh => "too-high",
        Symptom::TooLow => "too-low",
        Symptom::HighAndLow => "high-and-low",
        Symptom::Nearly { .. } => "nearly-explained",
    }
}

impl<'a> MistakeJson<'a> {
    pub fn new(mistake: Mistake, board: &'a Board) -> Self {
        let name = |square: SquareId| board.get(square).name();
        let squares = mistake.squares().map(name).collect();
        let json = Self {
            kind: mistake.kind().id(),
            squares,
            form: mistake.form(),
            mover_blocks: mistake.mover_blocks(),
            ..Self::default()
        };
        match mistake {
            Mistake::WrongArrow { to, .. } | Mistake::FinishedPieceReenters { to } => {
                Self { to: Some(name(to)), ..json }
            }
            Mistake::ConfusedOneWay { square, .. } => Self { to: Some(name(square)), ..json },
            Mistake::FalseFork { fork, .. } => {
                Self { to: board.get(fork).shortcut.map(name), ..json }
            }
            Mistake::WrongStep { die, to, .. } => Self { die: Some(die), to: to.map(name), ..json },
            Mistake::WrongScore { route, score, .. } => {
                Self { route: route.map(name), score: Some(score), ..json }
            }
            Mistake::SquareLeftOut { route, .. } | Mistake::SplitSquare { route, .. } => {
                Self { route: route.map(name), ..json }
            }
            Mistake::ShiftedNumbers { route, .. } => Self { route: Some(name(route)), ..json },
            Mistake::FinishScores(Finishing::Points(score)) => Self { score: Some(score), ..json },
            Mistake::Pieces { count, .. } => Self { pieces: Some(count), ..json },
            _ => json,
        }
    }
}
