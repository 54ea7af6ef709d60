//! The lines that compilers, sanitizers and runtimes name.

use yut_engine::dice::Dice;
use yut_source::{Language, Source, lines_named};
use yut_text::{Message, message, shortened};

use crate::budgets;
use crate::case::Case;
use crate::conversation::Requests;
use crate::fault::Place;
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

/// Where a crash's own trace says that it happened.
pub fn traced(source: &Source, crash: &Case) -> Option<Place> {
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

impl Inspection {
    pub fn all(self) -> impl Iterator<Item = Place> {
        self.overstep.into_iter().chain(self.warnings)
    }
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
            WARNINGS.iter().find(|(_, words)| words.iter().any(|it| warning.contains(it)))?;
        Place::on_line(source, lines_named(warning, &source.name).next()?, message!(*id))
    });
    Inspection { overstep, warnings: warned.collect() }
}

/// A sanitizer's report, in a sentence.
fn finding(report: &str) -> Option<Message> {
    let after = |marker| report.split_once(marker)?.1.lines().next();
    let (said, is_overrun) = match after("runtime error: ") {
        Some(said) => (said, said.contains("out of bounds")),
        None => {
            let said = after("AddressSanitizer: ")?.split(' ').next()?;
            (said, said.contains("buffer-"))
        }
    };
    let id = if is_overrun { "place-overrun" } else { "place-sanitizer" };
    Some(message!(id, said = shortened(said, 70)))
}
