//! Many changes in one text, each behind a switch, so that one build serves for them all.

use std::cmp::Reverse;

use super::changes::{Change, Form};
use super::{Edit, Language, Source};

/// The environment variable, or on a JVM the property, that says which change is on. The first
/// is number 1.
pub const SWITCH: &str = "YUT_EDITS";

pub struct Switched {
    pub source: Source,
    /// For each line of it, the changes that an error there is owed to.
    owners: Vec<Vec<usize>>,
}

struct Piece<'a> {
    change: usize,
    form: Form,
    edit: &'a Edit,
}

struct Writer<'a> {
    original: &'a str,
    /// The expression that holds the number of the change that is on.
    switch: &'static str,
    text: String,
    owners: Vec<Vec<usize>>,
}

impl Switched {
    /// Whether building is dear enough for switches to pay.
    pub fn suits(language: Language) -> bool {
        matches!(language, Language::C | Language::Cpp | Language::Java)
    }

    /// Each change comes with its index, which is one less than its number.
    pub fn new<'a>(source: &Source, changes: impl Iterator<Item = (usize, &'a Change)>) -> Self {
        let pieces_of = |(change, it): (usize, &'a Change)| {
            it.edits.iter().map(move |edit| Piece { change, form: it.form, edit })
        };
        let mut pieces: Vec<_> = changes.flat_map(pieces_of).collect();
        // Outer ones first, but an insertion comes before whatever starts at its place.
        pieces.sort_by_key(|it| {
            (it.edit.span.start, !it.edit.span.is_empty(), Reverse(it.edit.span.end))
        });

        let original = &*source.text;
        let (switch, reader) = switch_of(source.language);
        let mut writer = Writer { original, switch, text: String::new(), owners: vec![Vec::new()] };
        if source.language == Language::Java {
            writer.write_between(0, original.len(), &pieces);
            writer.push(&reader);
        } else {
            // After the first `#include`, which may be precompiled and must then come first.
            let include =
                original.find("#include").and_then(|at| Some(at + original[at..].find('\n')?));
            let first = pieces.first().map_or(original.len(), |it| it.edit.span.start);
            let head = include.filter(|&end| end < first).unwrap_or(0);
            writer.push(&original[..head]);
            writer.push(&reader);
            writer.write_between(head, original.len(), &pieces);
        }
        Self { source: Source { text: writer.text, ..source.clone() }, owners: writer.owners }
    }

    /// The changes that an error on `line` is owed to.
    pub fn owners_of(&self, line: usize) -> &[usize] {
        self.owners.get(line.wrapping_sub(1)).map_or(&[], |owners| owners)
    }
}

/// The expression for the switch, and the code that reads it.
fn switch_of(language: Language) -> (&'static str, String) {
    let in_c = format!("getenv(\"{SWITCH}\") ? atoi(getenv(\"{SWITCH}\")) : 0");
    let in_java = format!("java.lang.Integer.getInteger(\"{SWITCH}\", 0)");
    let (switch, reader) = match language {
        Language::Java => {
            ("YutSwitch.ON", format!("class YutSwitch {{ static final int ON = {in_java}; }}"))
        }
        Language::Cpp => {
            ("yut_on", format!("#include <stdlib.h>\nstatic const int yut_on = {in_c};"))
        }
        // C has no portable way to run code before `main`.
        _ => (
            "(yut_on < 0 ? yut_read() : yut_on)",
            format!(
                "#include <stdlib.h>\nstatic int yut_on = -1;\nstatic int yut_read(void) {{ return yut_on = {in_c}; }}"
            ),
        ),
    };
    (switch, format!("\n{reader}\n"))
}

impl Writer<'_> {
    fn push(&mut self, text: &str) {
        self.text += text;
        self.owners.extend(text.matches('\n').map(|_| Vec::new()));
    }

    /// Writes `text` on lines of its own.
    fn push_owned(&mut self, text: &str, owners: &[usize]) {
        self.push("\n");
        let first = self.owners.len() - 1;
        self.push(text);
        self.owners[first..].fill(owners.to_vec());
        self.push("\n");
    }

    /// Writes a stretch of the original, with the pieces that lie in it.
    fn write_between(&mut self, mut from: usize, to: usize, mut pieces: &[Piece]) {
        while let Some(first) = pieces.first() {
            let span = first.edit.span.clone();
            let rivals = pieces
                .iter()
                .take_while(|it| it.edit.span == span && it.form == first.form)
                .count();
            let inner =
                pieces[rivals..].iter().take_while(|it| it.edit.span.start < span.end).count();
            let (rivals, inner, rest) =
                (&pieces[..rivals], &pieces[rivals..][..inner], &pieces[rivals + inner..]);
            // One that straddles the end of another cannot be switched, and so changes nothing.
            if span.end <= to {
                self.push(&self.original[from..span.start]);
                self.write_choice(rivals, inner);
                from = span.end;
            }
            pieces = rest;
        }
        self.push(&self.original[from..to]);
    }

    /// Writes the rivals for one span, and last what the original has there.
    fn write_choice(&mut self, rivals: &[Piece], inner: &[Piece]) {
        let (span, switch) = (rivals[0].edit.span.clone(), self.switch);
        let is_expression = rivals[0].form == Form::Expression;
        let all: Vec<_> = rivals.iter().map(|it| it.change).collect();
        self.push_owned(if is_expression { "(" } else { "{" }, &all);
        for &Piece { change, edit: Edit { replacement, .. }, .. } in rivals {
            let line = match is_expression {
                true => format!("{switch} == {} ? ({replacement}) :", change + 1),
                false => format!("if ({switch} == {}) {{ {replacement}\n}} else", change + 1),
            };
            self.push_owned(&line, &[change]);
        }
        self.push(if is_expression { "(" } else { "{" });
        self.write_between(span.start, span.end, inner);
        self.push_owned(if is_expression { "))" } else { "}}" }, &all);
    }
}
