//! The languages, with the file names, flags and limits that Baekjoon gives them.

use std::time::Duration;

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

/// What Baekjoon allows PyPy beyond CPython.
pub const PYPY_MORE_MIB: u64 = 96;

const EXTENSIONS: [(Language, &[&str]); 8] = [
    (Language::C, &["c"]),
    (Language::Cpp, &["cpp", "cc", "cxx", "c++"]),
    (Language::Java, &["java"]),
    (Language::Python, &["py"]),
    (Language::JavaScript, &["js", "mjs", "cjs"]),
    (Language::Rust, &["rs"]),
    (Language::Go, &["go"]),
    (Language::Kotlin, &["kt"]),
];

impl Language {
    /// The language that a file's name stands for.
    pub fn of(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
        EXTENSIONS
            .iter()
            .find(|(_, known)| known.contains(&&*extension))
            .map(|&(language, _)| language)
    }

    /// Every extension that names a language, without its dot.
    pub fn extensions() -> impl Iterator<Item = &'static str> {
        EXTENSIONS.iter().flat_map(|(_, known)| *known).copied()
    }

    /// The usual extension.
    pub fn extension(self) -> &'static str {
        EXTENSIONS[self as usize].1[0]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
            Self::Go => "Go",
            Self::Kotlin => "Kotlin",
        }
    }

    /// For GCC or Clang. Only C and C++ have any.
    pub fn flags(self) -> &'static str {
        match self {
            Self::C => "-O2 -std=gnu11 -DONLINE_JUDGE -DBOJ",
            Self::Cpp => "-O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ",
            _ => "",
        }
    }

    /// What the base limits of time and memory become for this language.
    pub fn allowance(self, time: Duration, memory_mib: u64) -> (Duration, u64) {
        let ((time_factor, more_seconds), (memory_factor, more_mib)) = match self {
            Self::C | Self::Cpp => ((1, 0), (1, 0)),
            Self::Java | Self::Kotlin => ((2, 1), (2, 16)),
            Self::Python => ((3, 2), (2, 32)),
            Self::JavaScript => ((3, 2), (2, 0)),
            Self::Rust => ((1, 0), (1, 16)),
            Self::Go => ((1, 2), (1, 512)),
        };
        (
            time.saturating_mul(time_factor).saturating_add(Duration::from_secs(more_seconds)),
            memory_mib.saturating_mul(memory_factor).saturating_add(more_mib),
        )
    }
}
