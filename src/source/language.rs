//! The languages, and the file names that go with them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
    Go,
    Kotlin,
}

const EXTENSIONS: [(Language, &[&str]); 8] = [
    (Language::C, &["c"]),
    (Language::Cpp, &["cpp", "cc", "cxx", "c++"]),
    (Language::Java, &["java"]),
    (Language::Python, &["py"]),
    (Language::JavaScript, &["js"]),
    (Language::Rust, &["rs"]),
    (Language::Go, &["go"]),
    (Language::Kotlin, &["kt"]),
];

impl Language {
    /// The language that a file's name stands for.
    pub fn of(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
        EXTENSIONS.iter().find(|(_, known)| known.contains(&&*extension)).map(|&(it, _)| it)
    }

    /// Every extension that names a language, without its dot.
    pub fn extensions() -> impl Iterator<Item = &'static str> {
        EXTENSIONS.iter().flat_map(|(_, known)| *known).copied()
    }

    /// The usual extension.
    pub fn extension(self) -> &'static str {
        EXTENSIONS[self as usize].1[0]
    }
}
