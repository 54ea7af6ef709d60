//! The JSON of `yut check`.

use serde::Serialize;

use super::diagnosis::{CounterexampleJson, DiagnosisJson};
use crate::warnings;
use yut_engine::game::Game;
use yut_judge::{Checked, Fault, Judgement, Place, Rejection, Repair, Report, Verdict};

use yut_text::{Lang, printable};

#[derive(Default, Serialize)]
pub struct CheckJson<'a> {
    program: &'a str,
    /// Null for a program that could not be judged.
    verdict: Option<&'static str>,
    cases_run: usize,
    counterexample: Option<CounterexampleJson<'a>>,
    diagnosis: Option<DiagnosisJson<'a>>,
    language: Option<&'static str>,
    slowest_seconds: Option<f64>,
    peak_memory_bytes: Option<u64>,
    warnings: Vec<&'static str>,
    /// The compiler's message, the end of standard error, or why there is no verdict.
    message: Option<String>,
    unanswered: usize,
    places: Vec<PlaceJson>,
    /// What the verdict rests on.
    basis: &'static str,
    passed: usize,
    steered: bool,
    faults: Vec<FaultJson>,
    /// Absent unless one was sought, and null if none was proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    repair: Option<Option<RepairJson<'a>>>,
}

#[derive(Serialize)]
struct PlaceJson {
    line: usize,
    end_line: usize,
    column: usize,
    end_column: usize,
    tested: bool,
    reason: String,
}

#[derive(Serialize)]
struct FaultJson {
    kind: &'static str,
    text: String,
    seen: Option<SeenJson>,
    places: Vec<PlaceJson>,
}

#[derive(Serialize)]
struct SeenJson {
    input: Vec<u8>,
    play: Vec<usize>,
}

#[derive(Serialize)]
struct RepairJson<'a> {
    diff: &'a str,
    cases_run: usize,
}

impl<'a> CheckJson<'a> {
    pub fn new(checked: &'a Checked, game: &'a Game, seeks_repair: bool) -> Self {
        let json = Self {
            program: &checked.name,
            verdict: checked.verdict().map(Verdict::id),
            repair: seeks_repair.then_some(None),
            basis: checked.inputs.id(),
            ..Self::default()
        };
        match &checked.judgement {
            Judgement::Ran(report) => json.with(report, game),
            Judgement::NotCompiled(rejection) if !rejection.said.is_empty() => Self {
                message: Some(rejection.said.lines().map(printable).collect::<Vec<_>>().join("\n")),
                ..json
            },
            Judgement::NotCompiled(Rejection { cause, .. }) | Judgement::NotJudged(cause) => {
                Self { message: Some(cause.text(Lang::En)), ..json }
            }
        }
    }

    fn with(self, report: &'a Report, game: &'a Game) -> Self {
        let failure = report.failure.as_ref();
        let warnings = report.notes.iter().map(warnings::id);
        let extra_output = failure.filter(|case| case.has_extra_output()).map(|_| "extra-output");
        let place = |place: &Place| {
            let columns = place.columns(report.source.as_ref()?);
            let reason = place.reason.text(Lang::En);
            Some(PlaceJson {
                line: place.line,
                end_line: place.end_line,
                tested: place.is_tested,
                column: columns.start,
                end_column: columns.end,
                reason,
            })
        };
        let fault = |fault: &Fault| FaultJson {
            kind: fault.kind.map_or("other", |kind| kind.id()),
            text: fault.sentence().text(Lang::En),
            seen: fault.play(game).map(|(dice, pieces)| SeenJson {
                input: dice.values().to_vec(),
                play: pieces.iter().map(|piece| piece + 1).collect(),
            }),
            places: fault.places.iter().filter_map(place).collect(),
        };
        let repair = match &report.repair {
            Repair::Proved { diff, cases_run, .. } => {
                Some(Some(RepairJson { diff: &diff.text, cases_run: *cases_run }))
            }
            _ => self.repair,
        };
        Self {
            unanswered: report.unanswered,
            places: report.places().into_iter().filter_map(place).collect(),
            passed: report.passed,
            steered: report.is_steered,
            faults: report.faults.iter().map(fault).collect(),
            repair,
            cases_run: report.cases_run,
            counterexample: failure.map(|case| CounterexampleJson {
                dice: case.dice.values(),
                expected: case.expected,
                got: case.stdout.clone(),
                turn: None,
            }),
            diagnosis: report
                .diagnosis
                .as_ref()
                .map(|found| DiagnosisJson::new(found, &game.board)),
            language: report.language,
            slowest_seconds: Some(report.slowest.as_secs_f64()),
            peak_memory_bytes: report.peak_memory,
            warnings: warnings
                .chain(extra_output)
                .chain(report.is_cut_short.then_some("cut-short"))
                .collect(),
            message: failure.map(|case| case.stderr.clone()).filter(|stderr| !stderr.is_empty()),
            ..self
        }
    }
}
