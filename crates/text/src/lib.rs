//! The message catalogue: every sentence that a user reads, in English and Korean.

#[cfg(feature = "encoding")]
pub mod encoding;
pub mod error;

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The English and the Korean text of each named catalogue file.
macro_rules! catalogue {
    ($($topic:literal),* $(,)?) => {
        [
            concat!($(include_str!(concat!("en/", $topic, ".ftl"))),*),
            concat!($(include_str!(concat!("ko/", $topic, ".ftl"))),*),
        ]
    };
}

const SOURCES: [&str; 2] = catalogue![
    "input", "solve", "explain", "mistakes", "diagnose", "check", "faults", "runner", "places",
    "site", "export", "help",
];

/// A [`Message`] from its id and its arguments: `message!("bad-die", cell = "x", faces = 5)`.
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// A message as text in one language: `say!(lang, "bad-die", cell = "x", faces = 5)`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $($message:tt)*) => {
        $crate::message!($($message)*).text($lang)
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    pub fn tagged(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.tag() == tag)
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    /// Reads the catalogue now, which the first message would otherwise wait for.
    pub fn prepare(self) {
        self.bundle();
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
            [LazyLock::new(|| Lang::En.load()), LazyLock::new(|| Lang::Ko.load())];
        &BUNDLES[self as usize]
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let source = SOURCES[self as usize].to_owned();
        let resource = FluentResource::try_new(source).expect("the catalogue parses");
        let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as u64)),
            _ => None,
        }));
        bundle.add_resource(resource).expect("ids are unique");
        bundle
    }
}

/// A sentence whose language is not chosen yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Count(u64),
    Text(String),
    Phrase(Message),
    /// With commas between them.
    List(Vec<Message>),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// The sentence, with every argument made [`printable`].
    pub fn text(&self, lang: Lang) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Count(count) => arguments.set(*name, *count),
                Argument::Text(text) => arguments.set(*name, printable(text)),
                Argument::Phrase(phrase) => arguments.set(*name, phrase.text(lang)),
                Argument::List(items) => {
                    let items: Vec<_> = items.iter().map(|item| item.text(lang)).collect();
                    arguments.set(*name, items.join(", "));
                }
            }
        }
        let bundle = lang.bundle();
        let pattern = bundle.get_message(&self.id).and_then(|found| found.value());
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{self:?}: {errors:?}");
        text.as_deref().unwrap_or(&self.id).to_owned()
    }
}

macro_rules! arguments_from {
    ($($source:ty),* => |$value:ident| $argument:expr) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}
arguments_from!(u8, u16, u32, u64, usize => |count| Self::Count(count as u64));
arguments_from!(&str, &String, String, i64 => |text| Self::Text(text.to_string()));
arguments_from!(&std::path::Path => |path| Self::Text(path.display().to_string()));
arguments_from!(Vec<Message> => |items| Self::List(items));
arguments_from!(Message => |phrase| Self::Phrase(phrase));

/// `text` with everything that could steer a terminal, or that XML forbids, replaced by a symbol.
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    text.chars()
        .map(|c| match c {
            '\t' => ' ',
            '\0'..' ' => char::from_u32(CONTROL_PICTURES + c as u32).unwrap_or('?'),
            '\u{7f}'..='\u{9f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{fffe}'
            | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
            _ => c,
        })
        .collect()
}

/// At most `limit` characters of `text`, and an ellipsis if that is not all of it.
pub fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Where the line that holds a byte of `text` begins.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

/// `9765625` as `9,765,625`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, with the arguments that it uses.
    fn outline(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut outline = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap();
            }
            let names = line.split('$').skip(1);
            let names = names.filter_map(|rest| rest.split([' ', '}']).next());
            outline.entry(id).or_default().extend(names);
        }
        outline.remove("");
        outline
    }

    #[test]
    fn both_languages_have_the_same_messages_and_arguments() {
        let [english, korean] = SOURCES.map(outline);
        for id in english.keys().chain(korean.keys()) {
            assert_eq!(english.get(id), korean.get(id), "{id}");
            assert!(Lang::En.bundle().has_message(id) && Lang::Ko.bundle().has_message(id));
        }
    }

    #[test]
    fn arguments_stay_text() {
        let text = say!(Lang::En, "unknown-key", key = "\x1b[2J{ $x }", known = "a");
        assert!(text.contains("␛[2J{ $x }"), "{text}");
    }
}
