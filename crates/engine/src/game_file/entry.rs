//! Typed access to TOML, with errors that can be translated and that point at their line.

use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use yut_text::error::Error;
use yut_text::{Message, message, shortened};

const MAX_NAME_CHARS: usize = 64;
const MAX_TITLE_CHARS: usize = 200;
const MAX_COORDINATE: u32 = 1_000_000;

/// A user's word, cut to fit a message.
pub(super) fn quote(word: &str) -> String {
    shortened(word, MAX_NAME_CHARS)
}

pub(super) struct Table<'a> {
    source: &'a str,
    table: &'a DeTable<'a>,
    /// What to point at when a key is missing.
    heading: Range<usize>,
}

/// A key with its value.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    source: &'a str,
    key: &'a Spanned<DeString<'a>>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Table<'a> {
    pub fn new(source: &'a str, table: &'a DeTable<'a>, heading: Range<usize>) -> Self {
        Self { source, table, heading }
    }

    /// In the order of the file.
    pub fn entries(&self) -> Vec<Entry<'a>> {
        let mut entries: Vec<_> = self.unordered().collect();
        entries.sort_by_key(|entry| entry.key.span().start);
        entries
    }

    pub fn get(&self, key: &str) -> Option<Entry<'a>> {
        self.unordered().find(|entry| entry.key() == key)
    }

    pub fn require(&self, key: &str) -> Result<Entry<'a>, Error> {
        self.get(key).ok_or_else(|| {
            let missing = message!("missing-key", key = key);
            Error::in_source(missing, self.source, self.heading.clone())
        })
    }

    pub fn allow(&self, known: &[&str]) -> Result<(), Error> {
        let unknown = self.unordered().filter(|entry| !known.contains(&entry.key()));
        unknown.min_by_key(|entry| entry.key.span().start).map_or(Ok(()), |entry| {
            let (key, known) = (quote(entry.key()), known.join(", "));
            Err(entry.bad_key(message!("unknown-key", key = key, known = known)))
        })
    }

    fn unordered(&self) -> impl Iterator<Item = Entry<'a>> {
        let source = self.source;
        self.table.iter().map(move |(key, value)| Entry { source, key, value })
    }
}

impl<'a> Entry<'a> {
    pub fn key(self) -> &'a str {
        self.key.get_ref()
    }

    pub fn bad_key(self, message: Message) -> Error {
        Error::in_source(message, self.source, self.key.span())
    }

    pub fn bad_value(self, message: Message) -> Error {
        let message = message.with("key", quote(self.key()));
        Error::in_source(message, self.source, self.value.span())
    }

    /// As [`Self::bad_value`], unless all that is wrong is that a number is in quotes.
    pub fn bad_number(self, message: Message) -> Error {
        let is_quoted = self.string().is_ok_and(|text| text.trim().parse::<i64>().is_ok());
        self.bad_value(if is_quoted { message!("remove-quotes") } else { message })
    }

    /// The key, as the name of a square.
    pub fn name(self) -> Result<&'a str, Error> {
        match self.key().chars().count() {
            1..=MAX_NAME_CHARS => Ok(self.key()),
            _ => Err(self.bad_key(message!("name-length", limit = MAX_NAME_CHARS))),
        }
    }

    /// The value, as the name of a game.
    pub fn title(self) -> Result<&'a str, Error> {
        match self.string()?.chars().count() {
            1..=MAX_TITLE_CHARS => self.string(),
            _ => Err(self.bad_value(message!("name-length", limit = MAX_TITLE_CHARS))),
        }
    }

    pub fn string(self) -> Result<&'a str, Error> {
        let string = self.value.get_ref().as_str();
        string.ok_or_else(|| self.bad_value(message!("expected-string")))
    }

    pub fn table(self) -> Result<Table<'a>, Error> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.bad_value(message!("expected-table")))?;
        Ok(Table::new(self.source, table, self.key.span()))
    }

    pub fn integer(self, range: RangeInclusive<usize>) -> Result<usize, Error> {
        let (low, high) = (*range.start(), *range.end());
        integer(self.value.get_ref())
            .and_then(|number| usize::try_from(number).ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.bad_number(message!("expected-integer", low = low, high = high)))
    }

    pub fn point(self) -> Result<[f64; 2], Error> {
        let point = match self.value.get_ref().as_array().map(|array| &array[..]) {
            Some([x, y]) => coordinate(x.get_ref()).zip(coordinate(y.get_ref())),
            _ => None,
        };
        let expected = || self.bad_value(message!("expected-point", limit = MAX_COORDINATE));
        point.map(Into::into).ok_or_else(expected)
    }
}

fn integer(value: &DeValue) -> Option<i64> {
    let integer = value.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

fn coordinate(value: &DeValue) -> Option<f64> {
    let number = match value.as_float() {
        Some(float) => float.as_str().parse().ok()?,
        None => integer(value)? as f64,
    };
    (number.abs() <= MAX_COORDINATE.into()).then_some(number)
}
