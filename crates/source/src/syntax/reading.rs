//! What a node means: the questions that edits ask of a tree.

use super::roles::Role;
use super::tree::Node;
use crate::{Language, Span};

const COMPARISONS: [&str; 12] =
    ["==", "!=", "===", "!==", "<", "<=", ">", ">=", "in", "not in", "is", "is not"];

/// The parts of a comparison, of a sum or of an assignment.
#[derive(Clone)]
pub struct Operation<'a> {
    pub left: Node<'a>,
    pub operator: &'a str,
    pub operator_span: Span,
    pub right: Node<'a>,
}

impl<'a> Operation<'a> {
    pub fn is_comparison(&self) -> bool {
        COMPARISONS.contains(&self.operator)
    }

    pub fn is_equality(&self) -> bool {
        matches!(self.operator, "==" | "!=" | "===" | "!==" | "is" | "is not")
    }

    pub fn is_logic(&self) -> bool {
        matches!(self.operator, "&&" | "||" | "and" | "or")
    }

    /// `a, b = 1, 2` as two pairs of a target and a value, and any other as one.
    pub fn pairs(&self) -> Vec<(Node<'a>, Node<'a>)> {
        let (targets, values) = (self.left.children(), self.right.children());
        match self.left.is(Role::List) && self.right.is(Role::List) {
            true => targets.zip(values).collect(),
            false => vec![(self.left, self.right)],
        }
    }
}

impl<'a> Node<'a> {
    pub fn operation(self) -> Option<Operation<'a>> {
        let is_pair = matches!(self.role(), Role::Binary | Role::Assignment);
        if !is_pair || self.children().len() != 2 {
            return None;
        }
        let (left, right) = (self.children().next()?, self.children().next_back()?);
        let between = &self.syntax.source.text[left.span().end..right.span().start];
        let (start, operator) = (right.span().start - between.trim_start().len(), between.trim());
        Some(Operation { left, operator, operator_span: start..start + operator.len(), right })
    }

    pub fn comparison(self) -> Option<Operation<'a>> {
        self.operation().filter(|sides| self.is(Role::Binary) && sides.is_comparison())
    }

    /// Every target within this node, with the value that a plain `=` gives it.
    pub fn stores(self) -> impl Iterator<Item = (Self, Self)> {
        let plain = |store: &Operation| matches!(store.operator, "=" | "");
        self.all(Role::Assignment)
            .filter_map(Self::operation)
            .filter(plain)
            .flat_map(|store| store.pairs())
    }

    /// All that is assigned or counted within this node, in any way.
    pub fn targets(self) -> impl Iterator<Item = Self> {
        let target = |node: Self| match node.role() {
            Role::Assignment => Some(node.operation()?.left),
            Role::Update => node.children().next(),
            Role::Loop => node.field("left"),
            _ => None,
        };
        self.descendants().filter_map(target).flat_map(|target| {
            let target = target
                .children()
                .next()
                .filter(|inner| inner.is(Role::List) && target.text().starts_with('&'))
                .unwrap_or(target);
            if target.is(Role::List) { target.children().collect() } else { vec![target] }
        })
    }

    /// The variable that a `for` counts with, and its first value where that is written.
    pub fn counter(self) -> Option<(Self, Self)> {
        if let Some(range) = self.field("right").filter(|items| items.callee() == Some("range")) {
            let first = if let [first, _, ..] = range.arguments()[..] { first } else { range };
            return Some((self.field("left")?, first));
        }
        self.field("initializer").or(self.field("init"))?.stores().next()
    }

    pub fn without_parentheses(self) -> Self {
        match self.children().next_back() {
            Some(inner) if self.is(Role::Parentheses) => inner.without_parentheses(),
            _ => self,
        }
    }

    /// The condition of an `if`, a loop or a `? :`.
    pub fn condition(self) -> Option<Self> {
        let in_the_middle = || self.children().nth(1).filter(|_| self.is(Role::Ternary));
        self.field("condition").or_else(in_the_middle).map(Self::without_parentheses)
    }

    /// Whether it is used as true or false, so that no number can be compared with it.
    pub fn is_used_as_truth(self) -> bool {
        self.ancestors().find(|outer| !outer.is(Role::Parentheses)).is_some_and(|outer| {
            let is_negation = outer.children().len() == 1
                && ["!", "not "].iter().any(|word| outer.text().starts_with(word));
            outer.condition() == Some(self)
                || is_negation
                || outer
                    .operation()
                    .is_some_and(|both| both.is_logic() || both.right.is(Role::Truth))
        })
    }

    /// Whether it may run many times: in a function, or in a loop.
    pub fn is_repeated(self) -> bool {
        self.within(Role::Function).or(self.within(Role::Loop)).is_some()
    }

    /// The names of a function's parameters.
    pub fn parameters(self) -> impl Iterator<Item = Self> {
        let lists = self
            .descendants()
            .filter(move |list| list.is_field("parameters") && list.scope() == self);
        lists
            .take(1)
            .flat_map(Self::children)
            .filter_map(|parameter| parameter.all(Role::Name).next())
    }

    /// The statements of a function's or a loop's body.
    pub fn body(self) -> Vec<Self> {
        match self.field("body") {
            Some(block) if block.is(Role::Block) => block.children().collect(),
            single => Vec::from_iter(single),
        }
    }

    /// Where a name is declared in a typed language, the type with any `*` or `[]` that it has.
    pub fn declared_type(self) -> Option<String> {
        let is_visible = |other: &Self| {
            other.text() == self.text() && other.scope().holds(self) && !other.is_field("value")
        };
        let declared = self.syntax.all(Role::Name).filter(is_visible).filter_map(|name| {
            let mut within = [name].into_iter().chain(name.ancestors()).take_while(|part| {
                ["declarator", "name"].iter().any(|field| part.is_field(field))
                    || part.parent().is_some_and(|outer| {
                        outer.is_field("declarator") && outer.text().starts_with('&')
                    })
            });
            let whole = within.by_ref().last()?;
            let head = whole.text().split('=').next()?;
            let marks = head.matches(['*', '[', '(']).collect::<String>();
            Some((name, format!("{}{marks}", whole.parent()?.field("type")?.text())))
        });
        let nearest = declared.max_by_key(|(name, _)| {
            (name.scope().span().start, name.span().start <= self.span().start, name.span().start)
        });
        Some(nearest?.1)
    }

    /// Whether it is a name that is not declared as anything but a whole number.
    pub fn may_be_number(self) -> bool {
        let is_number =
            |name: String| ["int", "long", "long long", "short", "Integer"].contains(&&*name);
        self.is(Role::Name) && self.declared_type().is_none_or(is_number)
    }

    /// The statements that an `if` runs when its condition holds.
    pub fn consequence(self) -> Vec<Self> {
        match self.field("consequence") {
            Some(block) if block.is(Role::Block) => block.children().collect(),
            single => Vec::from_iter(single),
        }
    }

    pub fn number(self) -> Option<i64> {
        self.text().parse().ok().filter(|_| self.is(Role::Number))
    }

    /// Whether it is a number, or a name that gets its only value outside every function.
    pub fn is_constant(self) -> bool {
        if !self.is(Role::Name) {
            return self.is(Role::Number);
        }
        self.syntax.constants().contains(self.text()) || self.text().contains("::")
    }

    /// Whether it names a variable, or a part of one.
    pub fn is_variable(self) -> bool {
        matches!(self.role(), Role::Element | Role::Member)
            || self.is(Role::Name) && !self.is_constant()
    }

    /// Whether it is a whole `a[i].b`, and not only a part of a longer one or of a call.
    pub fn is_whole_access(self) -> bool {
        let continues = |parent: Self| {
            matches!(parent.role(), Role::Element | Role::Member | Role::Call)
                && (parent.children().next() == Some(self) || !parent.is(Role::Element))
        };
        !self.parent().is_some_and(continues)
    }

    /// Whether its value must be known when the program is compiled.
    pub fn is_fixed_when_compiled(self) -> bool {
        let language = self.syntax.source.language;
        let is_constant = |declaration: Self| {
            let head = declaration.text().split('=').next().unwrap_or_default();
            ["const", "final"].iter().any(|word| head.contains(word))
                && declaration.scope() == self.scope()
        };
        let is_in_table = self.within(Role::List).is_some();
        let is_global = self.within(Role::Function).is_none();
        let is_label = |outer: Self| {
            outer.text().starts_with("case ") && (self.is_field("value") || !outer.is(Role::Case))
                || outer.text().starts_with('#')
        };
        self.within(Role::Constant).is_some()
            || self.parent().is_some_and(is_label)
            || language == Language::C && is_global
            || !is_in_table && self.within(Role::Declaration).is_some_and(is_constant)
    }

    /// The nearest ancestor with this role.
    pub fn within(self, role: Role) -> Option<Self> {
        self.ancestors().find(|ancestor| ancestor.is(role))
    }

    /// Its function, or else the whole file.
    pub fn scope(self) -> Self {
        self.within(Role::Function).unwrap_or(self.syntax.root())
    }

    pub fn is_in_block(self) -> bool {
        self.parent().is_some_and(|parent| parent.is(Role::Block))
    }

    /// Whether it stands in a block, or as the bare body of an `if` or a loop.
    pub fn is_statement(self) -> bool {
        let is_in_case = |case: Self| {
            let is_label =
                self.is_field("value") || self.is(Role::Constant) || self.is(Role::Declaration);
            case.is(Role::Case) && !is_label
        };
        let is_body = |parent: Self| match parent.role() {
            Role::If => self.is_field("consequence") || self.is_field("alternative"),
            Role::Loop => self.is_field("body"),
            role => role == Role::Else || is_in_case(parent),
        };
        !matches!(self.role(), Role::Block | Role::Else)
            && (self.is_in_block() || self.parent().is_some_and(is_body))
    }

    /// The innermost statement that holds it.
    pub fn statement(self) -> Option<Self> {
        [self].into_iter().chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// Whether it is a statement that only assigns, counts or calls.
    pub fn is_action(self) -> bool {
        let acts = |node: Self| matches!(node.role(), Role::Assignment | Role::Update | Role::Call);
        let wraps = self.is(Role::Other) && self.children().len() == 1 && self.children().all(acts);
        self.is_statement() && (wraps || acts(self))
    }

    /// The last name in what a call calls: `push` in `stack.push(1)`.
    pub fn callee(self) -> Option<&'a str> {
        let called = self.field("name").or(self.field("function"))?;
        called.text().rsplit(['.', ':', '>']).next()
    }

    pub fn arguments(self) -> Vec<Self> {
        self.field("arguments").into_iter().flat_map(Self::children).collect()
    }

    /// The name of a function, or of the variable that holds it.
    pub fn function_name(self) -> Option<&'a str> {
        let named = self.field("name").or(self.field("declarator"));
        let bound = || self.within(Role::Assignment)?.children().next();
        let is_word = |node: &Self| node.children().len() == 0;
        named.or_else(bound)?.descendants().find(is_word)?.text().rsplit(':').next()
    }

    /// Whether it is a call of the function that holds it.
    pub fn is_recursion(self) -> bool {
        let name = || self.within(Role::Function)?.function_name();
        self.is(Role::Call) && self.callee().is_some_and(|callee| name() == Some(callee))
    }

    /// Whether it is a call that leads back to the function that holds it, at once or through another.
    pub fn leads_back(self) -> bool {
        let Some(own) = self.within(Role::Function).and_then(Self::function_name) else {
            return false;
        };
        let called = self
            .syntax
            .all(Role::Function)
            .filter(|function| function.function_name() == self.callee());
        self.is_recursion()
            || called
                .flat_map(|function| function.all(Role::Call))
                .any(|call| call.callee() == Some(own))
    }

    pub fn recurses(self) -> bool {
        self.all(Role::Call).any(Self::is_recursion)
    }

    /// The expressions that the `if`s around it test, innermost first.
    pub fn conditions_around(self) -> impl Iterator<Item = Self> {
        let inside = [self].into_iter().chain(self.ancestors());
        inside
            .filter(|node| node.is_field("consequence"))
            .filter_map(|body| body.parent()?.condition())
    }
}
