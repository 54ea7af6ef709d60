//! Tells the edits that compare or store things of unlike types, which no compiler would take.

use std::collections::HashMap;

use super::edit::Edit;
use crate::lexing::{Pattern, pattern};
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, Span};

/// A number, or a variable with its indexes and members.
const TERM: &str = r"-?\w+(?:\[[^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*\]|(?:\.|->)\w+)*";
static TERMS: Pattern = Pattern::new(|| pattern(&format!(r"({TERM})(\(?)")));
static PAIR: Pattern =
    Pattern::new(|| pattern(&format!(r"({TERM})\s*([<>=!+-]?=|[<>])\s*({TERM})\s*(?:[;)&|?]|$)")));
static STEP: Pattern =
    Pattern::new(|| pattern(r"\[[^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*\]|(?:\.|->)\w+"));

#[derive(PartialEq)]
enum Type {
    Number,
    Truth,
    Other(String),
    /// Such as a member of a number.
    Impossible,
}

pub(super) struct Types<'a> {
    /// Each name that is used, with the function or file that has it, and its type.
    names: Vec<(&'a str, Span, String)>,
    members: HashMap<&'a str, String>,
    is_java: bool,
}

impl<'a> Types<'a> {
    pub fn new(syntax: &'a Syntax<'a>) -> Self {
        let is_declared = |name: &Node| {
            name.is_field("name")
                || [*name].into_iter().chain(name.parent()).any(|part| part.is_field("declarator"))
        };
        let declared = syntax.all(Role::Name).filter(is_declared);
        let names = declared
            .filter_map(|name| Some((name.text(), name.scope().span(), name.declared_type()?)));
        let members =
            syntax.all(Role::Declaration).filter(|field| field.within(Role::Function).is_none());
        let members = members.flat_map(|field| {
            let parts = field.children().filter(|part| part.is_field("declarator"));
            parts.filter_map(move |part| {
                let name = part.descendants().find(|word| word.children().len() == 0)?;
                let marks: String = part.text().split('=').next()?.matches(['*', '[']).collect();
                Some((name.text(), format!("{}{marks}", field.field("type")?.text())))
            })
        });
        Self {
            names: names.collect(),
            members: members.collect(),
            is_java: syntax.source.language == Language::Java,
        }
    }

    pub fn allow(&self, edit: &Edit) -> bool {
        edit.splices.iter().all(|splice| {
            let type_of = |term: &str| self.type_of(term, splice.span.start);
            let mut terms =
                TERMS.captures_iter(&splice.replacement).filter(|found| found[2].is_empty());
            let fits = |found: regex_lite::Captures| match (type_of(&found[1]), type_of(&found[3]))
            {
                (Some(Type::Other(_)), _) if found[3].starts_with("null") => {
                    !found[2].contains(['<', '>'])
                }
                // C++ compares no two structs by itself.
                (Some(Type::Other(name)), _)
                    if !self.is_java
                        && !name.ends_with('*')
                        && !name.contains(['<', ':'])
                        && &found[2] != "=" =>
                {
                    false
                }
                (Some(left), Some(right)) => {
                    left == right && (left == Type::Number || !found[2].contains(['<', '>', '+']))
                }
                _ => true,
            };
            let counts =
                splice.replacement.rsplit_once(['+', '-']).filter(|(_, one)| one.trim() == "1");
            let is_counted = counts.is_none_or(|(term, _)| {
                !matches!(type_of(term.trim()), Some(Type::Other(_) | Type::Truth))
            });
            is_counted
                && terms.all(|found| type_of(&found[1]) != Some(Type::Impossible))
                && PAIR.captures_iter(&splice.replacement).all(fits)
        })
    }

    /// `None` if it is not known.
    fn type_of(&self, term: &str, at: usize) -> Option<Type> {
        let root = term.split(['[', '.', '>']).next()?.trim_end_matches('-');
        let visible =
            self.names.iter().filter(|(name, scope, _)| *name == root && scope.contains(&at));
        let mut name = match root {
            "true" | "false" => "boolean",
            "null" | "nullptr" => "null",
            _ if root.parse::<i64>().is_ok() => "int",
            _ => &visible.min_by_key(|(_, scope, _)| scope.len())?.2,
        };
        for step in STEP.find_iter(&term[root.len()..]).map(|step| step.as_str()) {
            let is_plain = !matches!(self.classify(name), Type::Other(_));
            name = match step.strip_prefix('.').or(step.strip_prefix("->")) {
                _ if is_plain => return Some(Type::Impossible),
                Some("length") => "int",
                Some(member) => self.members.get(member)?,
                None => {
                    let item = || name.split_once("vector<")?.1.strip_suffix('>');
                    ["[]", "[", "*"]
                        .iter()
                        .find_map(|mark| name.strip_suffix(mark))
                        .or_else(item)?
                        .trim_end()
                }
            };
        }
        (!name.contains(['(']) && !matches!(name, "auto" | "var")).then(|| self.classify(name))
    }

    fn classify(&self, name: &str) -> Type {
        match name {
            "boolean" | "Boolean" if self.is_java => Type::Truth,
            "bool" | "boolean" | "int" | "long" | "long long" | "short" | "char" | "byte"
            | "Integer" | "Long" => Type::Number,
            _ if name.starts_with("unsigned") || name.ends_with("_t") => Type::Number,
            _ => Type::Other(name.to_owned()),
        }
    }
}
