//! The lines that compilers, sanitizers and runtimes name.

use std::collections::HashSet;

use yut_analysis::diagnose::Symptom;
use yut_analysis::plays::Deed;
use yut_engine::dice::Dice;
use yut_source::{Language, Source, lines_named};
use yut_text::{Message, message, shortened};

use crate::budgets;
use crate::case::{Case, Verdict};
use crate::conversation::Requests;
use crate::fault::{Evidence, Fault, Place};
use crate::judging::Judging;
use crate::protocol::{Delivery, Order, Purpose};

/// The warnings that nearly always mean a bug, by words that GCC or Clang put in them.
const WARNINGS: [(&str, &[&str]); 6] = [
    ("place-assignment", &["assignment used as truth", "assignment as a condition"]),
    ("place-no-return", &["-Wreturn-type"]),
    ("place-out-of-bounds", &["-Warray-bounds", "-Waggressive-loop-optimizations"]),
    ("place-empty-body", &["-Wempty-body"]),
    ("place-no-effect", &["statement has no effect", "-Wunused-comparison", "-Wbool-compare"]),
    ("place-uninitialised", &["-Wuninitialized"]),
];

/// Gives what the runtime, the sanitizers and the compiler say to a fault that has no better place.
/// They speak of the unedited program, so beside a cure their word may be about that fault.
pub async fn add_places(judging: &mut Judging<'_>, faults: &mut [Fault]) {
    let (report, is_of_the_game) =
        (&judging.report, |fault: &&mut Fault| !matches!(fault.evidence, Evidence::Output));
    let mut faults = faults.iter_mut().filter(is_of_the_game);
    let (Some(source), Some(fault), false) =
        (&report.source, faults.next(), report.is_about_files())
    else {
        return;
    };
    let failing = || judging.cases.iter().filter(|case| !case.is_right());
    let crash = failing().find(|case| case.verdict == Verdict::RuntimeError);
    let has_crashed = fault.moves().iter().all(|wrong| matches!(wrong.deed, Deed::Crashes { .. }));
    let mut told =
        Vec::from_iter(crash.filter(|_| has_crashed).and_then(|crash| traced(source, crash)));
    let mut has_overstepped = false;
    if !fault.is_cured()
        && report.is_editable()
        && (fault.kind.is_none() || fault.places.is_empty() || crash.is_some())
    {
        let dice = fault.play(judging.plan.catalogue.game).map(|(dice, _)| dice);
        let inputs = failing().map(|case| &case.dice).chain(&dice);
        let Inspection { overstep, warnings } =
            inspect(judging.requests, source, judging.delivery, inputs).await;
        has_overstepped = overstep.is_some();
        told.extend(overstep.into_iter().chain(warnings));
    }
    let rank =
        if fault.kind.is_none() && !fault.is_cured() { 0 } else { fault.places.len().min(1) };
    fault.places.splice(rank..rank, told);
    let mut lines = HashSet::new();
    fault.places.retain(|place| lines.insert(place.line) || place.is_tested);
    fault.places.truncate(budgets::PLACES);
    // Damaged memory can make answers resemble any rule.
    if let Some(diagnosis) = judging.report.diagnosis.as_mut().filter(|_| has_overstepped) {
        diagnosis.symptoms.retain(|symptom| !matches!(symptom, Symptom::Nearly { .. }));
    }
}

/// Where a crash's own trace says that it happened.
fn traced(source: &Source, crash: &Case) -> Option<Place> {
    let mut lines = lines_named(&crash.stderr, &source.name);
    let line = if source.language == Language::Python { lines.last() } else { lines.next() };
    Place::on_line(source, line?, message!("place-crash"))
}

/// What a build with warnings and sanitizers finds.
#[derive(Default)]
pub struct Inspection {
    pub overstep: Option<Place>,
    warnings: Vec<Place>,
}

pub async fn inspect(
    requests: &Requests,
    source: &Source,
    delivery: Delivery,
    inputs: impl Iterator<Item = &Dice>,
) -> Inspection {
    if !matches!(source.language, Language::C | Language::Cpp) {
        return Inspection::default();
    }
    let order = Order::new(source.clone(), Purpose::Inspection);
    let Ok(Ok(built)) = requests.build(order).await else { return Inspection::default() };

    let jobs = inputs
        .take(budgets::INSPECTED_INPUTS)
        .map(|dice| delivery.job(built.program, delivery.input(dice)));
    let (mut runs, mut overstep) = (requests.start(jobs), None);
    while overstep.is_none()
        && let Some(run) = runs.next().await
    {
        let line = lines_named(&run.stderr, &source.name).next();
        overstep = line
            .zip(finding(&run.stderr))
            .and_then(|(line, reason)| Place::on_line(source, line, reason));
    }
    let warned = built.warnings.lines().filter_map(|warning| {
        let (id, _) =
            WARNINGS.iter().find(|(_, words)| words.iter().any(|word| warning.contains(word)))?;
        Place::on_line(source, lines_named(warning, &source.name).next()?, message!(*id))
    });
    Inspection { overstep, warnings: warned.collect() }
}

/// A sanitizer's report, in a sentence.
fn finding(report: &str) -> Option<Message> {
    let after = |marker| report.split_once(marker)?.1.lines().next();
    let thrown = after("what():").map(str::trim);
    let (said, is_overrun) = match after("runtime error: ") {
        Some(said) => (said, said.contains("out of bounds")),
        None if report.contains("out_of_range") => (thrown.unwrap_or("out_of_range"), true),
        None if thrown.is_some() => (thrown?, false),
        None => {
            let said = after("AddressSanitizer: ")?.split(' ').next()?;
            (said, said.contains("buffer-"))
        }
    };
    let id = match said {
        _ if is_overrun => "place-overrun",
        "ABRT" | "SEGV" => "place-crash",
        _ => "place-sanitizer",
    };
    Some(message!(id, said = shortened(said, 70)))
}
