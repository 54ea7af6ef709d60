//! The statement as files of their own, in HTML, TeX and Markdown.

use askama::Template;

use super::escape;
use yut_report::draw::colours::BASE_CSS;
use yut_report::statement::Statement;
use yut_text::{Lang, say};

#[derive(Template)]
#[template(path = "problem.html", config = "src/export/templates/askama.toml")]
struct Html {
    lang: Lang,
    title: String,
    articles: Vec<String>,
}

#[derive(Template)]
#[template(path = "problem.tex", config = "src/export/templates/askama.toml", escape = "none")]
struct Tex<'a> {
    statement: &'a Statement<'a>,
    lang: Lang,
    title: String,
}

#[derive(Template)]
#[template(path = "problem.md", config = "src/export/templates/askama.toml", escape = "none")]
struct Markdown<'a> {
    statement: &'a Statement<'a>,
    lang: Lang,
}

/// With the board as a table. A judge adds the title and the samples.
pub(super) fn markdown(statement: &Statement, lang: Lang) -> String {
    format!("{}\n", Markdown { statement, lang })
}

/// One self-contained page, with the statement in `lang` and then its translation.
pub(super) fn html(statement: &Statement, lang: Lang, translation: Option<Lang>) -> String {
    let mut articles = vec![statement.article(lang, translation)];
    articles.extend(translation.map(|other| statement.article(other, Some(lang))));
    format!("{}\n", Html { lang, title: statement.title(&lang), articles })
}

/// The English statement, which expects the picture beside it as `board.pdf`.
pub(super) fn tex(statement: &Statement) -> String {
    let (lang, title) = (Lang::En, statement.title(&Lang::En));
    // The judges' fonts drop other scripts. The box tells BAPCtools that this title is meant.
    let title = match title.chars().all(|c| matches!(c, ' '..='ſ' | '–'..='”')) {
        true => escape::tex(&title),
        false => format!("\\mbox{{{}}}", say!(lang, "board-title")),
    };
    format!("{}\n", Tex { statement, lang, title })
}

/// The rows below the heading, in parts that stand side by side.
fn in_columns<Row>(table: &[Row]) -> Vec<&[Row]> {
    table[1..].chunks(17).collect()
}
