//! The program's own variables at a move.

use yut_source::Span;
use yut_source::instrument::{Record, Sight};

use super::Steered;

/// As many as fit a line.
const SHOWN: usize = 6;

impl Steered<'_> {
    /// Each variable that was assigned during the watched move, with the last such place and value.
    /// One is left out if it may have changed since.
    pub fn variables_in<'r>(&self, record: &'r Record) -> Vec<(Span, &'r str)> {
        let text = |span: &Span| &self.copies.source.text[span.clone()];
        let mut values = Vec::<(Span, &str)>::new();
        for (at, sight) in &record.events {
            let variable =
                self.instruments.variables.iter().find(|variable| variable.span.start == *at);
            let (Some(variable), Sight::Value(value)) = (variable, sight) else { continue };
            // A list changes with any of its items.
            let name = text(&variable.span);
            let is_outdated = |older: &str| {
                name.strip_prefix(older)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with(['[', '.']))
            };
            values.retain(|(older, _)| !is_outdated(text(older)));
            values.extend(
                (variable.is_followed && !value.is_empty())
                    .then(|| (variable.span.clone(), &**value)),
            );
        }
        values
    }

    pub fn values_in(&self, record: &Record) -> Vec<(String, String)> {
        let named = |(span, value): (Span, &str)| {
            (self.copies.source.text[span].to_owned(), value.to_owned())
        };
        self.variables_in(record).into_iter().take(SHOWN).map(named).collect()
    }
}
