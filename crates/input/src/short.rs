//! The dice of a play that may stop before the last turn.

use super::faults::{Faults, dice_count};
use super::games::read_one_input;
use super::tokens::{cleaned, separates, tokens};
use yut_engine::dice::{Dice, Shape};
use yut_text::error::Error;
use yut_text::message;

/// One typed row of 1 to `shape.turns` dice. A whole game may be in any of its forms.
pub fn read_short_input(typed: &str, shape: Shape) -> Result<Dice, Error> {
    if let Ok(whole) = read_one_input(typed.as_bytes(), shape, &mut Vec::new()) {
        return Ok(whole);
    }
    let text = &cleaned(&typed.replace(['\r', '\n'], " "), true);
    let tokens = &tokens(text);
    let faults = Faults { line: 1, text, tokens, shape, may_be_table: false };
    let mut dice = Vec::new();
    for token in tokens {
        if !dice.is_empty() && !token.continues_list {
            let stray = token.gap.trim_start_matches(separates);
            let start = token.span.start - stray.len();
            return Err(faults.bad_die(start..start + stray.trim_end_matches(separates).len()));
        }
        let packed = token.text.bytes().map(|digit| digit.wrapping_sub(b'0'));
        let is_die = |die| die <= 9 && shape.has_face(die);
        match token.die(shape) {
            Some(die) => dice.push(die),
            None if tokens.len() == 1 && packed.clone().all(is_die) => dice.extend(packed),
            None => return Err(faults.bad_die(token.span.clone())),
        }
    }
    faults.ensure_no_empty_cell(0..tokens.len())?;
    match dice.len() {
        0 => Err(message!("no-dice", turns = shape.turns).into()),
        found if found > shape.turns => Err(faults.error(dice_count(found, shape), 0..text.len())),
        _ => Ok(Dice(dice.into())),
    }
}
