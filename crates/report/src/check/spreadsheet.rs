//! A row for each program, as CSV.

use super::group::{is_sure, kinds, remarks, short_names};
use crate::warnings;
use yut_analysis::mistake::Kind;
use yut_judge::{Checked, Inputs, Judgement, Report, Verdict};
use yut_source::adapt::Note;
use yut_text::{Lang, printable};

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The headings and ids are the same in every language, for scripts. Only `remarks` is translated.
#[derive(Default, serde::Serialize)]
struct Row {
    program: Text,
    verdict: Option<&'static str>,
    passed: usize,
    run: usize,
    mistakes: String,
    remarks: Text,
    line: Option<usize>,
    input: Option<String>,
    expected: Option<u32>,
    got: Text,
    unanswered: usize,
    language: Option<&'static str>,
    slowest_seconds: Option<String>,
    basis: &'static str,
    warnings: String,
}

/// What a user wrote, in a form that no spreadsheet takes for a formula.
#[derive(Default, serde::Serialize)]
struct Text(String);

impl Text {
    fn new(text: &str) -> Self {
        let text = printable(&text.replace('\n', " "));
        let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
        Self(if is_formula { format!("'{text}") } else { text })
    }
}

pub fn csv(programs: &[&Checked], is_group: bool, lang: Lang) -> Vec<u8> {
    let mut format = csv::WriterBuilder::new();
    let mut writer =
        format.terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let names = short_names(programs.iter().map(|checked| &*checked.name), is_group);
    for (checked, name) in programs.iter().zip(names) {
        let row = match &checked.judgement {
            Judgement::Ran(report) => row(report, lang),
            Judgement::NotJudged(cause) => {
                Row { remarks: Text::new(&cause.text(lang)), ..Row::default() }
            }
            Judgement::NotCompiled(rejection) => {
                let error = rejection
                    .first_error()
                    .lines()
                    .next()
                    .map_or_else(|| rejection.cause.text(lang), Into::into);
                Row { remarks: Text::new(&error), line: rejection.line, ..Row::default() }
            }
        };
        let (program, verdict) = (Text::new(name), checked.verdict().map(Verdict::id));
        // A test that could not be run counts as failed.
        let run = if let Inputs::Tests(count) = checked.inputs { count } else { row.run };
        writer
            .serialize(Row { program, verdict, run, basis: checked.inputs.id(), ..row })
            .expect("a row is plain data");
    }
    writer.into_inner().expect("memory can be written to")
}

fn row(report: &Report, lang: Lang) -> Row {
    let failure = report.failure.as_ref();
    let crash = failure.filter(|case| case.verdict == Verdict::RuntimeError).map(|case| {
        case.error_line().map_or_else(
            || super::failing::how_it_ended(case, report.limits).text(lang),
            Into::into,
        )
    });
    let remarks = Vec::from_iter(
        crash.into_iter().chain(remarks(report).iter().map(|remark| remark.text(lang))),
    );
    Row {
        passed: report.passed,
        run: report.cases_run,
        mistakes: kinds(report)
            .filter(|_| is_sure(report))
            .map(Kind::id)
            .collect::<Vec<_>>()
            .join(" "),
        remarks: Text::new(&remarks.join(", ")),
        line: report
            .places()
            .first()
            .map(|place| place.line)
            .or_else(|| report.notes.iter().find_map(Note::line)),
        input: failure.map(|case| case.dice.to_string()),
        expected: failure.map(|case| case.expected),
        got: Text::new(failure.map_or("", |case| &case.stdout)),
        unanswered: report.unanswered,
        language: report.language,
        warnings: Vec::from_iter(report.notes.iter().map(warnings::id)).join(" "),
        slowest_seconds: Some(format!("{:.3}", report.slowest.as_secs_f64())),
        ..Row::default()
    }
}
