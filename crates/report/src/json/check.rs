//! The JSON of `yut check`.

use serde::Serialize;

use super::diagnosis::{CounterexampleJson, DiagnosisJson};
use crate::warnings;
use yut_engine::board::Board;
use yut_judge::{Checked, Judgement, Place, Repair, Report, Verdict};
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
    /// Absent unless one was sought, and null if none was proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    repair: Option<Option<RepairJson<'a>>>,
}

#[derive(Serialize)]
struct PlaceJson {
    line: usize,
    reason: String,
}

#[derive(Serialize)]
struct RepairJson<'a> {
    diff: &'a str,
    cases_run: usize,
}

impl<'a> CheckJson<'a> {
    pub fn new(checked: &'a Checked, board: &'a Board, seeks_repair: bool) -> Self {
        let json = Self {
            program: &checked.name,
            verdict: checked.verdict().map(Verdict::id),
            repair: seeks_repair.then_some(None),
            ..Self::default()
        };
        match &checked.judgement {
            Judgement::Ran(report) => json.with(report, board),
            Judgement::NotCompiled(_, output) if !output.is_empty() => Self {
                message: Some(output.lines().map(printable).collect::<Vec<_>>().join("\n")),
                ..json
            },
            Judgement::NotCompiled(cause, _) | Judgement::NotJudged(cause) => {
                Self { message: Some(cause.text(Lang::En)), ..json }
            }
        }
    }

    fn with(self, report: &'a Report, board: &'a Board) -> Self {
        let failure = report.failure.as_ref();
        let warnings = report.notes.iter().map(warnings::id);
        let extra_output = failure.filter(|case| case.has_extra_output()).map(|_| "extra-output");
        let place = |it: &Place| PlaceJson { line: it.line, reason: it.reason.text(Lang::En) };
        let repair = match &report.repair {
            Repair::Proved { text, cases_run, .. } => {
                Some(Some(RepairJson { diff: text, cases_run: *cases_run }))
            }
            Repair::NotSought | Repair::NotFound { .. } => self.repair,
        };
        Self {
            unanswered: report.unanswered,
            places: report.places.iter().map(place).collect(),
            repair,
            cases_run: report.cases_run,
            counterexample: failure.map(|case| CounterexampleJson {
                dice: case.dice.values(),
                expected: case.expected,
                got: case.stdout.clone(),
                turn: None,
            }),
            diagnosis: report.diagnosis.as_ref().map(|it| DiagnosisJson::new(it, board)),
            language: report.language,
            slowest_seconds: Some(report.slowest.as_secs_f64()),
            peak_memory_bytes: report.peak_memory,
            warnings: warnings.chain(extra_output).collect(),
            message: failure.map(|case| case.stderr.clone()).filter(|stderr| !stderr.is_empty()),
            ..self
        }
    }
}
