//! A source's syntax tree, with comments left out and each node reduced to its role.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::roles::{Role, grammar, role_of};
use crate::{Source, Span};

/// Far more than any solution. The searches over a tree take more than linear time.
pub const MAX_NODES: usize = 20_000;
const MAX_DEPTH: u32 = 200;

pub struct Syntax<'a> {
    pub source: &'a Source,
    /// In the order of the text, parents first.
    nodes: Vec<Stored>,
    constants: OnceCell<HashSet<String>>,
}

struct Stored {
    role: Role,
    span: Span,
    /// What the grammar calls it within its parent, such as `condition`.
    field: Option<String>,
    parent: Option<usize>,
    children: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub syntax: &'a Syntax<'a>,
    index: usize,
}

impl<'a> Syntax<'a> {
    /// `None` for a language without a grammar, or a source past the limits.
    pub fn new(source: &'a Source) -> Option<Self> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar(source.language)?).ok()?;
        let tree = parser.parse(&source.text, None)?;
        let mut syntax = Self { source, nodes: Vec::new(), constants: OnceCell::new() };
        syntax.add(&mut tree.walk(), None, &mut HashMap::new())?;
        Some(syntax)
    }

    fn add(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor,
        parent: Option<usize>,
        roles: &mut HashMap<u16, Role>,
    ) -> Option<()> {
        let (node, index) = (cursor.node(), self.nodes.len());
        let mut role = *roles.entry(node.kind_id()).or_insert_with(|| role_of(node.kind()));
        if !node.is_named() || role == Role::Comment {
            return Some(());
        } else if index == MAX_NODES || cursor.depth() > MAX_DEPTH {
            return None;
        }
        let text = self.source.text.get(node.byte_range())?.trim_end();
        if text.starts_with('-') && text.parse::<i64>().is_ok() {
            role = Role::Number;
        } else if node.kind() == "qualified_identifier"
            && node.child_by_field_name("name").is_some_and(|name| name.kind() == "identifier")
        {
            role = Role::Name;
        }
        let span = node.start_byte()..node.start_byte() + text.len();
        let field = cursor.field_name().map(str::to_owned);
        self.nodes.push(Stored { role, span, field, parent, children: Vec::new() });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(index);
        }
        if !matches!(role, Role::Number | Role::Name) && cursor.goto_first_child() {
            self.add(cursor, Some(index), roles)?;
            while cursor.goto_next_sibling() {
                self.add(cursor, Some(index), roles)?;
            }
            cursor.goto_parent();
        }
        Some(())
    }

    /// The names that get one value, outside every function and loop, and are never changed.
    pub(super) fn constants(&'a self) -> &'a HashSet<String> {
        self.constants.get_or_init(|| {
            let changes = self.all(Role::Assignment).chain(self.all(Role::Update));
            let targets: Vec<_> = changes
                .filter(|change| change.is(Role::Update) || change.children().len() > 1)
                .collect();
            let name = |change: &Node<'a>| {
                change.children().next().filter(|target| target.is(Role::Name)).map(Node::text)
            };
            let runs_once = |change: &&Node| {
                change.ancestors().all(|outer| !matches!(outer.role(), Role::Function | Role::Loop))
            };
            let is_only =
                |one: &&str| targets.iter().filter(|change| name(change) == Some(one)).count() == 1;
            let is_plain = |change: &&Node| {
                change.descendants().all(|part| !part.is(Role::List))
                    && change.all(Role::Name).count() < 3
            };
            // `START, FINISH = 0, 32`
            let unpacked = self.root().stores().filter(|(target, value)| {
                let same = self.root().targets().filter(|other| other.text() == target.text());
                target.parent().is_some_and(|list| list.is(Role::List))
                    && value.number().is_some()
                    && runs_once(&target)
                    && same.count() == 1
            });
            targets
                .iter()
                .filter(runs_once)
                .filter(is_plain)
                .filter_map(name)
                .filter(is_only)
                .chain(unpacked.map(|(target, _)| target.text()))
                .map(str::to_owned)
                .collect()
        })
    }

    pub fn root(&'a self) -> Node<'a> {
        Node { syntax: self, index: 0 }
    }

    pub fn all(&'a self, role: Role) -> impl Iterator<Item = Node<'a>> + Clone {
        self.root().all(role)
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn stored(self) -> &'a Stored {
        &self.syntax.nodes[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn role(self) -> Role {
        self.stored().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    pub fn span(self) -> Span {
        self.stored().span.clone()
    }

    pub fn text(self) -> &'a str {
        &self.syntax.source.text[self.span()]
    }

    pub fn parent(self) -> Option<Self> {
        self.stored().parent.map(|index| self.at(index))
    }

    /// Innermost first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        self.stored().children.iter().map(move |&index| self.at(index))
    }

    /// Its siblings that come after it.
    pub fn later(self) -> impl Iterator<Item = Self> + Clone {
        self.parent()
            .into_iter()
            .flat_map(Self::children)
            .filter(move |other| other.index > self.index)
    }

    pub fn is_field(self, name: &str) -> bool {
        self.stored().field.as_deref() == Some(name)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.is_field(name))
    }

    /// This node and all within it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        let last = std::iter::successors(Some(self), |node| node.children().next_back()).last();
        (self.index..=last.unwrap_or(self).index).map(move |index| self.at(index))
    }

    pub fn all(self, role: Role) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(move |node| node.is(role))
    }

    pub fn holds(self, other: Self) -> bool {
        self == other || other.ancestors().any(|ancestor| ancestor == self)
    }
}
