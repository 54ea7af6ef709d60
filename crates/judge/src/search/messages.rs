//! The lines that compilers, sanitizers and runtimes name.

use crate::case::Case;
use crate::conversation::Requests;
use crate::protocol::{Job, Order, Purpose};
use crate::report::Place;
use yut_source::{Language, Source, lines_named};
use yut_text::{Message, message, shortened};

/// How many failing inputs are run under the sanitizers.
const INSPECTED: usize = 3;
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
pub async fn inspect(requests: &Requests, source: &Source, cases: &[Case]) -> Vec<Place> {
    if !matches!(source.language, Language::C | Language::Cpp) {
        return Vec::new();
    }
    let order = Order::new(source.clone(), Purpose::Inspection);
    let Ok(Ok(built)) = requests.build(order).await else { return Vec::new() };

    let failing = cases.iter().filter(|case| !case.is_right()).take(INSPECTED);
    let mut runs = requests.start(failing.map(|case| Job::new(built.program, &case.dice)));
    let mut places = Vec::new();
    while let Some(run) = runs.next().await.filter(|_| places.is_empty()) {
        let line = lines_named(&run.stderr, &source.name).next();
        places.extend(
            line.zip(finding(&run.stderr)).and_then(|(line, it)| Place::on_line(source, line, it)),
        );
    }
    let warned = built.warnings.lines().filter_map(|warning| {
        let (id, _) =
            WARNINGS.iter().find(|(_, words)| words.iter().any(|it| warning.contains(it)))?;
        Place::on_line(source, lines_named(warning, &source.name).next()?, message!(*id))
    });
    places.extend(warned);
    places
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
