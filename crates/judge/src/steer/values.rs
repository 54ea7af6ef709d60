//! The program's own variables at a move.

use yut_source::Span;
use yut_source::instrument::{Gate, Record, Sight};
use yut_source::syntax::Role;

use super::Steered;

/// As many as fit a line.
const SHOWN: usize = 6;

impl Steered<'_> {
    /// Each variable that was assigned during the watched move, with the last such place and value.
    /// One is left out if it may have changed since.
    pub fn variables_in<'r>(&self, record: &'r Record) -> Vec<(Span, &'r str)> {
        let text = |span: &Span| &self.copies.source.text[span.clone()];
        // A recursion may go a little way into the next turn before it is stopped.
        let is_gate =
            |gate: &&Gate| self.way().acts_as_it_chooses() && self.gate() == Some(gate.span.start);
        let gate = self.instruments.gates.iter().find(is_gate).filter(|gate| gate.calls.is_some());
        let function = gate.and_then(|gate| {
            self.syntax
                .all(Role::Function)
                .filter(|function| function.span().contains(&gate.span.start))
                .last()
        });
        let is_of_next_turn = |at: &Span| {
            function.zip(gate).is_some_and(|(function, gate)| {
                (function.span().start..gate.span.start).contains(&at.end)
            })
        };
        let mut values = Vec::<(Span, &str)>::new();
        for (at, sight) in &record.events {
            let variable =
                self.instruments.variables.iter().find(|variable| variable.span.start == *at);
            let (Some(variable), Sight::Value(value)) = (variable, sight) else { continue };
            // A list changes with any of its items.
            let name = text(&variable.span);
            let is_outdated = |older: &str| {
                older.contains(&format!("[{name}]"))
                    || name
                        .strip_prefix(older)
                        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['[', '.']))
            };
            values.retain(|(older, _)| !is_outdated(text(older)));
            values.extend(
                (!is_of_next_turn(&variable.span) && variable.is_followed && !value.is_empty())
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
