//! Terminal text in columns and paragraphs, measured so that Hangul lines up.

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
    let widest =
        |column: usize| rows.iter().map(|row| width(&row.as_ref()[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..aligns.len()).map(widest).collect();
    let line = |row: &Row| {
        let row = row.as_ref();
        let cells = (0..aligns.len()).map(|column| {
            let (cell, padding) = (&row[column], " ".repeat(widths[column] - width(&row[column])));
            match aligns[column] {
                Align::Left => format!("{cell}{padding}"),
                Align::Right => format!("{padding}{cell}"),
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// The words of `text`. Dice count as one word, up to `limit` columns, so that they can be copied.
fn words(text: &str, limit: usize) -> Vec<String> {
    let digits_at_start = |word: &str| word.bytes().take_while(u8::is_ascii_digit).count();
    let mut words = Vec::<String>::new();
    let mut after_die = false;
    for word in text.split([' ', '\n']).filter(|word| !word.is_empty()) {
        let is_die = digits_at_start(word) == 1;
        match words.last_mut() {
            Some(dice) if after_die && is_die && width(dice) + width(word) < limit => {
                *dice += &format!(" {word}")
            }
            _ => words.push(word.to_owned()),
        }
        after_die = is_die && word.len() == 1;
    }
    words
}

/// `text` broken at spaces into lines that fit. The first begins with `lead`, and the others line
/// up after it.
pub fn paragraph(lead: &str, text: &str) -> String {
    let indent = width(lead);
    let (mut out, mut column) = (lead.to_owned(), indent);
    for word in &words(text, WIDTH.saturating_sub(indent)) {
        if column > indent && column + 1 + width(word) > WIDTH {
            out += &format!("\n{:indent$}", "");
            column = indent;
        } else if column > indent {
            out.push(' ');
            column += 1;
        }
        out += word;
        column += width(word);
    }
    out + "\n"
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
