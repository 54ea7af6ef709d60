//! The user's own inputs: `--input` and `--cases`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::obstacle::readable;
use super::options::Options;
use super::test_files::{self, Test};
use crate::cli::inputs::Source;
use crate::cli::{Context, Failure};
use yut_engine::dice::Dice;
use yut_judge::Inputs;
use yut_text::{Message, message};

/// How many wrong answers in a file are named one by one.
const NAMED: usize = 10;

/// The inputs to run in place of the suite, and the files of tests that they came from.
#[derive(Default)]
pub(super) struct OwnInputs {
    pub dice: Vec<Dice>,
    pub test_files: Vec<PathBuf>,
    /// A sentence for each answer beside them that is not this game's.
    wrong_answers: Vec<Message>,
}

/// Each input once, but each test counts. The answers beside them only show if the game is theirs.
pub(super) fn read(context: &Context, options: &Options) -> Result<OwnInputs, Failure> {
    if !options.input.is_empty() && options.paths.iter().any(|path| is_stray_die(path)) {
        return Err(message!("check-quote-dice").into());
    }
    let mut own = OwnInputs::default();
    // A play has dice of its own.
    for typed in options.input.iter().filter(|_| options.play.is_none()) {
        own.add_cases(context.open_dice(std::slice::from_ref(typed))?, context)?;
    }
    match &options.cases {
        Some(path) if test_files::holds_tests(path) => {
            test_files::read(path)?.into_iter().try_for_each(|test| own.add_test(test, context))?;
        }
        Some(path) => own.add_cases(context.open(path)?, context)?,
        None => {}
    }
    let is_graded = !own.test_files.is_empty() || options.is_group() && options.cases.is_some();
    if let Some(first) = own.wrong_answers.first().filter(|_| is_graded) {
        let cause = if context.game.is_classic() {
            "check-tests-need-game"
        } else {
            "check-tests-mistaken"
        };
        let count = own.wrong_answers.len();
        return Err(message!(
            "check-tests-of-other-game",
            count = count,
            first = first.clone(),
            cause = message!(cause)
        )
        .into());
    }
    own.wrong_answers.iter().take(NAMED).for_each(|note| context.console.note(note));
    if own.wrong_answers.len() > NAMED {
        context.console.note(&message!("check-more-wrong-cases", count = own.wrong_answers.len()));
    }
    let mut seen = HashSet::new();
    own.dice.retain(|dice| !own.test_files.is_empty() || seen.insert(dice.clone()));
    Ok(own)
}

impl OwnInputs {
    pub fn basis(&self, options: &Options) -> Inputs {
        match self.dice.len() {
            0 if options.quick => Inputs::Quick,
            0 => Inputs::Suite,
            _ if self.test_files.is_empty() => Inputs::Own,
            count => Inputs::Tests(count),
        }
    }

    fn add_cases(&mut self, source: Source, context: &Context) -> Result<(), Failure> {
        let origin = source.name();
        for case in context.read_cases(source)? {
            if let Some(cause) = objection(&case.dice, case.answer, context)? {
                let cause = message!("at-line", line = case.line, cause = cause);
                self.wrong_answers.push(message!("in-file", file = origin.clone(), cause = cause));
            }
            self.dice.push(case.dice);
        }
        Ok(())
    }

    fn add_test(&mut self, test: Test, context: &Context) -> Result<(), Failure> {
        let origin = message!("verbatim", text = readable(&test.path));
        let cases = context.read_cases(Source::in_memory(test.input, origin.clone()))?;
        let mut answers = test.answers.into_iter();
        for case in cases {
            if let Some(cause) = objection(&case.dice, answers.next().or(case.answer), context)? {
                self.wrong_answers.push(message!("in-file", file = origin.clone(), cause = cause));
            }
            self.dice.push(case.dice);
        }
        self.test_files.extend(test.files);
        Ok(())
    }
}

fn objection(
    dice: &Dice,
    given: Option<i64>,
    context: &Context,
) -> Result<Option<Message>, Failure> {
    let Some(given) = given else { return Ok(None) };
    let right = i64::from(context.game.best_score(dice)?);
    Ok((given != right)
        .then(|| message!("check-wrong-case", dice = dice, given = given, right = right)))
}

fn is_stray_die(path: &Path) -> bool {
    matches!(path.as_os_str().as_encoded_bytes(), [b'0'..=b'9']) && !path.exists()
}
