//! The user's own inputs: `--input` and `--cases`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::options::Options;
use super::programs::readable;
use super::test_files;
use crate::cli::inputs::Source;
use crate::cli::{Context, Failure};
use yut_engine::dice::Dice;
use yut_text::message;

/// How many wrong answers in a file are named one by one.
const NAMED: usize = 10;

/// The inputs to run in place of the suite, and the files of tests that they came from.
#[derive(Default)]
pub(super) struct OwnInputs {
    pub dice: Vec<Dice>,
    pub test_files: Vec<PathBuf>,
}

/// Each input once, but each test counts. An answer beside one is never used, and is pointed out if
/// it is wrong.
pub(super) fn read(context: &Context, options: &Options) -> Result<OwnInputs, Failure> {
    if !options.input.is_empty() && options.paths.iter().any(|path| is_stray_die(path)) {
        return Err(message!("check-quote-dice").into());
    }
    let typed = options.input.iter().map(|text| context.open_dice(std::slice::from_ref(text)));
    let (mut sources, mut own) = (typed.collect::<Result<Vec<_>, _>>()?, OwnInputs::default());
    match &options.cases {
        Some(path) if test_files::holds_tests(path) => {
            for (path, text) in test_files::read(path)? {
                sources.push(Source::in_memory(text, message!("verbatim", text = readable(&path))));
                own.test_files.push(path);
            }
        }
        Some(path) => sources.push(context.open(path)?),
        None => {}
    }
    let (mut seen, mut wrong) = (HashSet::new(), 0_usize);
    for (case, origin) in context.read_cases(sources)? {
        if let Some(given) = case.answer {
            let right = i64::from(context.game.best_score(&case.dice)?);
            wrong += usize::from(given != right);
            if given != right && wrong <= NAMED {
                let dice = &case.dice;
                let cause = message!("check-wrong-case", dice = dice, given = given, right = right);
                let cause = message!("at-line", line = case.line, cause = cause);
                context.console.note(&message!("in-file", file = origin, cause = cause));
            }
        }
        if seen.insert(case.dice.clone()) || !own.test_files.is_empty() {
            own.dice.push(case.dice);
        }
    }
    if wrong > NAMED {
        context.console.note(&message!("check-more-wrong-cases", count = wrong));
    }
    Ok(own)
}

fn is_stray_die(path: &Path) -> bool {
    matches!(path.as_os_str().as_encoded_bytes(), [b'0'..=b'9']) && !path.exists()
}
