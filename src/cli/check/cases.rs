//! The user's own inputs: `--input` and `--cases`.

use std::collections::HashSet;
use std::path::Path;

use super::options::Options;
use crate::cli::{Context, Failure};
use yut_engine::dice::Dice;
use yut_text::message;

/// How many wrong answers in a file are named one by one.
const NAMED: usize = 10;

/// Each input once. An answer beside one is never used, and is pointed out if it is wrong.
pub(super) fn read(context: &Context, options: &Options) -> Result<Vec<Dice>, Failure> {
    if !options.input.is_empty() && options.paths.iter().any(|path| is_stray_die(path)) {
        return Err(message!("check-quote-dice").into());
    }
    let (mut inputs, mut seen, mut wrong) = (Vec::new(), HashSet::new(), 0_usize);
    for (case, origin) in context.read_cases(&options.input, options.cases.as_deref())? {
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
        if seen.insert(case.dice.clone()) {
            inputs.push(case.dice);
        }
    }
    if wrong > NAMED {
        context.console.note(&message!("check-more-wrong-cases", count = wrong));
    }
    Ok(inputs)
}

fn is_stray_die(path: &Path) -> bool {
    matches!(path.as_os_str().as_encoded_bytes(), [b'0'..=b'9']) && !path.exists()
}
