//! Writes new code as the learner writes theirs.

use super::roles::Role;
use super::tree::{Node, Syntax};
use crate::{Language, Span, Splice};
use yut_text::line_start;

pub struct Style<'a> {
    text: &'a str,
    language: Language,
    /// Around an operator: a space, or nothing.
    gap: &'static str,
    /// After `if`.
    keyword_gap: &'static str,
    /// Whether an `if` with one statement has braces.
    braces: bool,
    /// Whether it fits on one line.
    inline: bool,
    indent: &'a str,
}

fn mostly(votes: impl Iterator<Item = bool>) -> bool {
    votes.map(|vote| if vote { 1 } else { -1 }).sum::<i32>() > 0
}

impl<'a> Style<'a> {
    pub fn new(syntax: &'a Syntax) -> Self {
        let (text, language) = (&*syntax.source.text, syntax.source.language);
        let comparisons = syntax.all(Role::Binary).filter_map(Node::comparison);
        let is_tight = comparisons.map(|test| test.left.span().end == test.operator_span.start);
        let short = || syntax.all(Role::If).filter(|branch| branch.consequence().len() == 1);
        let bodies = || short().filter_map(|branch| Some((branch, branch.field("consequence")?)));
        let on_one_line =
            |from: Node, to: Node| !text[from.span().start..to.span().end].contains('\n');
        let mut style = Self {
            text,
            language,
            gap: if mostly(is_tight) { "" } else { " " },
            keyword_gap: if mostly(short().map(|branch| branch.text().starts_with("if("))) {
                ""
            } else {
                " "
            },
            braces: mostly(bodies().map(|(_, body)| body.text().starts_with('{'))),
            inline: mostly(bodies().map(|(head, body)| on_one_line(head, body))),
            indent: "    ",
        };
        let step = |head: Node<'a>| {
            let inner = style.indent_of(*head.consequence().first()?);
            inner.strip_prefix(style.indent_of(head)).filter(|step| !step.is_empty())
        };
        style.indent = syntax.all(Role::If).find_map(step).unwrap_or(style.indent);
        style
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn binary(&self, left: &str, operator: &str, right: &str) -> String {
        let (operator, gap) = match (operator, self.language) {
            ("&&", Language::Python) => ("and", " "),
            ("||", Language::Python) => ("or", " "),
            ("&&" | "||" | "in" | "is" | "is not", _) => (operator, " "),
            ("==", Language::JavaScript) if self.text.contains("===") => ("===", self.gap),
            ("!=", Language::JavaScript) if self.text.contains("===") => ("!==", self.gap),
            _ => (operator, self.gap),
        };
        format!("{left}{gap}{operator}{gap}{right}")
    }

    pub fn not(&self, condition: &str) -> String {
        format!("{}{condition}", if self.is_python() { "not " } else { "!" })
    }

    /// `x++` or `x--`, as a statement.
    pub fn count(&self, counter: &str, sign: char) -> String {
        match self.is_python() {
            true => self.binary(counter, &format!("{sign}="), "1"),
            false => format!("{counter}{sign}{sign};"),
        }
    }

    pub fn truth(&self, value: bool) -> &'static str {
        let words = match self.language {
            Language::Python => ["False", "True"],
            Language::C if !self.text.contains("stdbool") => ["0", "1"],
            _ => ["false", "true"],
        };
        words[usize::from(value)]
    }

    pub fn statement(&self, code: &str) -> String {
        format!("{code}{}", if self.is_python() { "" } else { ";" })
    }

    pub fn store(&self, target: &str, value: &str) -> String {
        self.statement(&self.binary(target, "=", value))
    }

    /// `if (value > best) best = value;`
    pub fn raising(&self, best: &str, value: &str) -> String {
        self.if_then(&self.binary(value, ">", best), &[self.store(best, value)])
    }

    /// A statement that makes a new variable.
    pub fn declaration(&self, name: &str, value: &str) -> String {
        let keyword = match self.language {
            Language::Python => "",
            Language::JavaScript => "const ",
            Language::Cpp => "auto ",
            _ => "int ",
        };
        self.statement(&format!("{keyword}{}", self.binary(name, "=", value)))
    }

    pub fn if_then(&self, condition: &str, body: &[String]) -> String {
        match self.is_python() {
            true => self.clause(&format!("if {condition}"), body),
            false => self.clause(&format!("if{}({condition})", self.keyword_gap), body),
        }
    }

    /// `head`, such as `else`, with the statements under it.
    pub fn clause(&self, head: &str, body: &[String]) -> String {
        let lines: String = body.iter().map(|line| format!("\n{}{line}", self.indent)).collect();
        match (self.is_python(), body) {
            (true, [only]) if self.inline => format!("{head}: {only}"),
            (true, _) => format!("{head}:{lines}"),
            (false, [only]) if self.inline && !self.braces => format!("{head} {only}"),
            (false, [_]) if !self.braces => format!("{head}{lines}"),
            (false, _) => format!("{head}{}{{{lines}\n}}", self.keyword_gap),
        }
    }

    pub fn before(&self, statement: Node, code: &str) -> Splice {
        match self.own_lines(statement) {
            _ if !statement.is_in_block() => braced(statement, code, statement.text()),
            (Some(start), _) => insertion(start, self.indented(statement, code)),
            _ => insertion(statement.span().start, format!("{code} ")),
        }
    }

    pub fn after(&self, statement: Node, code: &str) -> Splice {
        match self.own_lines(statement) {
            _ if !statement.is_in_block() => braced(statement, statement.text(), code),
            (Some(_), Some(end)) => insertion(end, self.indented(statement, code)),
            _ if self.is_python() => insertion(statement.span().end, format!("; {code}")),
            _ => insertion(statement.span().end, format!(" {code}")),
        }
    }

    pub fn instead(&self, statement: Node, code: &str) -> Splice {
        let replacement = code.replace('\n', &format!("\n{}", self.indent_of(statement)));
        Splice { span: statement.span(), replacement }
    }

    pub fn without(&self, statement: Node) -> Splice {
        let is_alone = statement.parent().is_some_and(|block| block.children().len() == 1);
        match self.own_lines(statement) {
            _ if self.is_python() && is_alone => self.instead(statement, "pass"),
            _ if !statement.is_in_block() => self.instead(statement, "{}"),
            (Some(start), Some(end)) => Splice { span: start..end, replacement: String::new() },
            _ => self.instead(statement, ""),
        }
    }

    /// Statements as new code, which has no indent of its own.
    pub fn code_of(&self, statements: &[Node]) -> String {
        let unindented = |&statement: &Node| {
            statement.text().replace(&format!("\n{}", self.indent_of(statement)), "\n")
        };
        Vec::from_iter(statements.iter().map(unindented)).join("\n")
    }

    fn indent_of(&self, node: Node) -> &'a str {
        let line = &self.text[line_start(self.text, node.span().start)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn indented(&self, like: Node, code: &str) -> String {
        code.lines().map(|line| format!("{}{line}\n", self.indent_of(like))).collect()
    }

    /// Where its first line starts and where its last one ends, if no other code is there.
    fn own_lines(&self, statement: Node) -> (Option<usize>, Option<usize>) {
        let Span { start, end } = statement.span();
        let line_start = line_start(self.text, start);
        let line_end = self.text[end..].find('\n').map(|length| end + length + 1);
        let is_clear = |&line_end: &usize| {
            let rest = self.text[end..line_end].trim();
            rest.is_empty() || rest.starts_with(if self.is_python() { "#" } else { "//" })
        };
        (
            self.text[line_start..start].trim().is_empty().then_some(line_start),
            line_end.filter(is_clear),
        )
    }
}

fn insertion(at: usize, replacement: String) -> Splice {
    Splice { span: at..at, replacement }
}

fn braced(statement: Node, first: &str, second: &str) -> Splice {
    Splice { span: statement.span(), replacement: format!("{{ {first} {second} }}") }
}
