//! Terminal text in columns and paragraphs, measured so that Hangul lines up.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Padding, Style};
use textwrap::WordSplitter;
use unicode_width::UnicodeWidthStr;

/// Everything drawn for a terminal fits this many columns.
pub const WIDTH: usize = 80;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// The columns that `text` takes up, which its colour codes do not add to.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// A line for each row, with two spaces between columns.
pub fn table<Row: AsRef<[String]>>(aligns: &[Align], rows: &[Row]) -> String {
    let mut table =
        Builder::from_iter(rows.iter().map(|row| row.as_ref()[..aligns.len()].to_vec())).build();
    table.with(Style::empty()).with(Padding::new(0, 2, 0, 0));
    for (column, _) in aligns.iter().enumerate().filter(|(_, align)| matches!(align, Align::Right))
    {
        table.modify(Columns::one(column), Alignment::right());
    }
    table.to_string().lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// `text` broken at spaces into lines that fit. The first begins with `lead`, and the others line
/// up after it.
pub fn paragraph(lead: &str, text: &str) -> String {
    // Dice stay on one line, so that they can be copied.
    static DICE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b[0-9](?: [0-9]\b){1,31}").expect("the pattern is valid"));
    const JOINER: &str = "\u{a0}";
    let text = Vec::from_iter(text.split([' ', '\n']).filter(|word| !word.is_empty())).join(" ");
    let text = DICE.replace_all(&text, |dice: &Captures| dice[0].replace(' ', JOINER));
    let indent = " ".repeat(width(lead));
    let options = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent);
    let options = options.break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(&text, options).replace(JOINER, " ") + "\n"
}

/// Plain `text` in at most `columns`. The middle gives way, since names tend to differ at an end.
pub fn abridged(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let cuts = || text.char_indices().map(|(cut, _)| cut);
    let head = cuts().map(|cut| &text[..cut]).take_while(|head| head.width() <= columns / 2);
    let head = head.last().unwrap_or_default();
    let tail = cuts().map(|cut| &text[cut..]).find(|tail| head.width() + tail.width() < columns);
    format!("{head}…{}", tail.unwrap_or_default())
}
