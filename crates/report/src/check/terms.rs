//! The words and measures that every part of a report uses.

use std::time::Duration;

use crate::document::{Block, Field};
use yut_judge::{MIB, Verdict};
use yut_text::{Message, message};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The usual report fits a screen of 80 by 24.
    Brief,
    /// With the plays, and the full account of each fault.
    Full,
}

pub(super) fn verdict_name(verdict: Option<Verdict>) -> Message {
    message!(format!("verdict-{}", verdict.map_or("none", Verdict::id)))
}

pub(super) fn heading(name: &str, verdict: Option<Verdict>) -> Block<'static> {
    let title = message!("check-heading", program = name, verdict = verdict_name(verdict));
    Block::Heading { title, is_good: verdict == Some(Verdict::Accepted) }
}

pub(super) fn verbatim(text: impl ToString) -> Message {
    message!("verbatim", text = text.to_string())
}

pub(super) fn seconds(time: Duration) -> Message {
    let digits = if time < Duration::from_millis(10) { 3 } else { 2 };
    message!("check-seconds", seconds = format!("{:.digits$}", time.as_secs_f64()))
}

pub(super) fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(MIB))
}

pub(super) fn quoted(introduction: Message, text: &str) -> Vec<Block<'_>> {
    let quote = (!text.is_empty()).then_some(Block::Quote(text));
    [introduction.into()].into_iter().chain(quote).collect()
}

/// The program's own variables, if any could be read.
pub(super) fn values(values: &[(String, String)]) -> Option<Field> {
    let each = values.iter().map(|(name, value)| format!("{name}={value}"));
    (!values.is_empty())
        .then(|| (message!("check-values"), verbatim(Vec::from_iter(each).join("  "))))
}
