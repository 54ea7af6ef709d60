//! One line as words and numbers.

use std::ops::Range;

use yut_engine::dice::Shape;

/// A game of no more turns than this, written without spaces, could as well be a score.
pub(super) const SCORE_DIGITS: usize = 4;
/// After `#`, these are cells gone wrong. Taking them for comments would drop a game in silence.
const SPREADSHEET_ERRORS: [&str; 8] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"];
/// A number that one of these follows counts something, as in 3번 and 2초. It is part of a word.
const COUNTERS: [char; 6] = ['번', '개', '초', '턴', '회', '칸'];

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// The spaces and punctuation since the token before.
    pub gap: &'a str,
    /// The value of `3`, of `3.0` as spreadsheets write it, and of NumPy's `3.0e+00`.
    pub number: Option<i64>,
    /// Whether one list may hold both this token and the one before. An arrow parts them.
    pub continues_list: bool,
}

impl Token<'_> {
    pub fn die(&self, shape: Shape) -> Option<u8> {
        u8::try_from(self.number?).ok().filter(|&die| shape.has_face(die))
    }

    /// Whether it is a whole game with nothing between the dice.
    pub fn is_packed(&self, shape: Shape) -> bool {
        shape.turns > 1
            && self.text.len() == shape.turns
            && self.text.bytes().all(|digit| shape.has_face(digit.wrapping_sub(b'0')))
    }
}

/// `line` with full-width characters made ASCII, and without its comment.
pub(super) fn cleaned(line: &str, has_comments: bool) -> String {
    let mut text: String = line.chars().map(narrowed).collect();
    let opens_comment = |&at: &usize| {
        let (before, rest) = text.split_at(at);
        // As in "Case #1".
        let is_number_sign = rest[1..].starts_with(|c: char| c.is_ascii_digit())
            && before.contains(char::is_alphabetic)
            && !before.contains(|c: char| c.is_ascii_digit());
        !is_number_sign && spreadsheet_error(rest).is_none()
    };
    let comment = text.match_indices('#').map(|(at, _)| at).find(opens_comment);
    text.truncate(comment.filter(|_| has_comments).unwrap_or(text.len()));
    text
}

pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut gap_start, mut at) = (Vec::new(), 0, 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let is_sign = matches!(rest.as_bytes(), [b'-' | b'.', b'0'..=b'9', ..])
            && !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == first);
        let length = match spreadsheet_error(rest) {
            Some(error) => error.len(),
            None if is_in_word(first) || is_sign => token_length(rest),
            None => {
                // JSON and source code spell their line ends and tabs out.
                let is_escape = matches!(rest.as_bytes(), [b'\\', b'n' | b'r' | b't', ..]);
                at += first.len_utf8() + usize::from(is_escape);
                continue;
            }
        };
        let (word, gap) = (&rest[..length], &text[gap_start..at]);
        tokens.push(Token {
            text: word,
            span: at..at + length,
            gap,
            number: integer(word),
            continues_list: gap.chars().all(|c| separates(c) || c == '+'),
        });
        at += length;
        gap_start = at;
    }
    tokens
}

/// `d1`, `12ms`, `2.5` and `12:30` are one token each, and `정답190점` is three.
fn token_length(text: &str) -> usize {
    let is_numeric = !text.starts_with(char::is_alphabetic);
    let ends_token = |&((at, c), previous): &((usize, char), char)| match c {
        '+' if is_numeric && matches!(previous, 'e' | 'E') => false,
        '.' | '-' | '/' | ':' => {
            let is_between_digits = previous.is_ascii_digit()
                && text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
            !(is_numeric && is_between_digits)
        }
        '0'..='9' => !previous.is_ascii(),
        _ if previous.is_ascii_digit() && !c.is_ascii() => !COUNTERS.contains(&c),
        _ => !is_in_word(c),
    };
    let mut pairs = text.char_indices().skip(1).zip(text.chars());
    pairs.find(ends_token).map_or(text.len(), |((at, _), _)| at)
}

/// Stray bytes count as letters, so that they spoil a die rather than pass unseen.
fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || (c.is_control() || c == char::REPLACEMENT_CHARACTER) && !separates(c)
}

fn integer(text: &str) -> Option<i64> {
    if text.contains('+') {
        let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
        return text.parse().ok().filter(is_whole).map(|number| number as i64);
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

fn spreadsheet_error(text: &str) -> Option<&'static str> {
    SPREADSHEET_ERRORS.into_iter().find(|error| text.starts_with(error))
}

fn narrowed(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '−' => '-',
        _ => c,
    }
}

/// Whether `c` may stand between the dice of one game.
pub(super) fn separates(c: char) -> bool {
    // The last three are a zero-width space, a BOM and the end-of-file mark of DOS.
    c.is_whitespace() || ",;|[](){}\"'“”‘’\u{200b}\u{feff}\u{1a}".contains(c)
}
