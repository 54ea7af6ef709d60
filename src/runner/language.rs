//! The table of languages, with Baekjoon's flags and limits.

use std::time::Duration;

use super::{Options, Python};
use crate::judge::Limits;
use crate::source::Language;
use Install::{Command, Page};

/// In commands, `{flags}` stands for the user's flags, `{source}` for the source's file name,
/// `{binary}` for the executable's, `{class}` for Java's main class and `{heap}` for `-Xmx`.
pub(super) struct Toolchain {
    pub(super) name: &'static str,
    /// The compilers or interpreters that will do, best first.
    pub(super) tools: &'static [&'static str],
    /// The argument that any working tool accepts.
    pub(super) version: &'static str,
    /// For an interpreter, a check of the syntax.
    pub(super) compile: &'static str,
    pub(super) launch: Launch,
    time: Scale,
    memory: Scale,
    /// For Debian, macOS and Windows.
    install: [Install; 3],
}

pub(super) enum Launch {
    Native,
    /// `java`, with [`JVM_FLAGS`] and then these arguments.
    Jvm(&'static str),
    /// The tool itself, with these arguments.
    Script(&'static str),
}

/// How to get a toolchain on this system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Install {
    Command(&'static str),
    Page(&'static str),
}

/// A language's allowance: the base limit `times` this, `plus` seconds or MiB.
struct Scale {
    times: u32,
    plus: u32,
}

const fn scale(times: u32, plus: u32) -> Scale {
    Scale { times, plus }
}

// Without its performance data, a killed JVM leaves no file behind.
pub(super) const JVM_FLAGS: &str = "{heap} -Xss512m -XX:+UseSerialGC -XX:-UsePerfData \
    -DONLINE_JUDGE=1 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

const C: Toolchain = Toolchain {
    name: "C",
    tools: &["gcc", "clang", "cc"],
    version: "--version",
    compile: "-O2 -std=gnu11 -DONLINE_JUDGE -DBOJ {source} -o {binary} {flags} -lm",
    launch: Launch::Native,
    time: scale(1, 0),
    memory: scale(1, 0),
    install: [
        Command("sudo apt install build-essential"),
        Command("xcode-select --install"),
        Command("winget install BrechtSanders.WinLibs.POSIX.UCRT"),
    ],
};

const CPP: Toolchain = Toolchain {
    name: "C++",
    tools: &["g++", "clang++", "c++"],
    compile: "-O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ {source} -o {binary} {flags}",
    ..C
};

const JAVA: Toolchain = Toolchain {
    name: "Java",
    tools: &["javac"],
    version: "-version",
    compile: "-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -J-XX:TieredStopAtLevel=1 \
        -encoding UTF-8 -cp . -d . {flags} {source}",
    launch: Launch::Jvm("-cp .. {class}"),
    time: scale(2, 1),
    memory: scale(2, 16),
    install: [
        Command("sudo apt install default-jdk"),
        Command("brew install --cask temurin"),
        Command("winget install EclipseAdoptium.Temurin.21.JDK"),
    ],
};

const KOTLIN: Toolchain = Toolchain {
    name: "Kotlin",
    tools: &["kotlinc"],
    compile: "-J-XX:TieredStopAtLevel=1 -include-runtime -d main.jar {flags} {source}",
    launch: Launch::Jvm("-jar ../main.jar"),
    install: [
        Page("https://kotlinlang.org/docs/command-line.html"),
        Command("brew install kotlin"),
        Page("https://kotlinlang.org/docs/command-line.html"),
    ],
    ..JAVA
};

const CPYTHON: Toolchain = Toolchain {
    name: "Python",
    // On Windows, `python3` is often a mere link to the Store.
    tools: if cfg!(windows) { &["py", "python"] } else { &["python3"] },
    version: "--version",
    compile: "-W ignore -m py_compile {source}",
    launch: Launch::Script("-W ignore {source}"),
    time: scale(3, 2),
    memory: scale(2, 32),
    install: [
        Command("sudo apt install python3"),
        Command("brew install python"),
        Command("winget install Python.Python.3.13"),
    ],
};

const PYPY: Toolchain = Toolchain {
    name: "PyPy",
    tools: &["pypy3"],
    memory: scale(2, 128),
    install: [
        Command("sudo apt install pypy3"),
        Command("brew install pypy3"),
        Page("https://pypy.org/download.html"),
    ],
    ..CPYTHON
};

const JAVASCRIPT: Toolchain = Toolchain {
    name: "JavaScript",
    tools: &["node", "nodejs"],
    version: "--version",
    compile: "--check {source}",
    launch: Launch::Script("--stack-size=32768 {source}"),
    time: scale(3, 2),
    memory: scale(2, 0),
    install: [
        Command("sudo apt install nodejs"),
        Command("brew install node"),
        Command("winget install OpenJS.NodeJS.LTS"),
    ],
};

const RUST: Toolchain = Toolchain {
    name: "Rust",
    tools: &["rustc"],
    version: "--version",
    compile: "-O --edition 2021 -A warnings {source} -o {binary} {flags}",
    launch: Launch::Native,
    time: scale(1, 0),
    memory: scale(1, 16),
    install: [Page("https://rustup.rs"); 3],
};

const GO: Toolchain = Toolchain {
    name: "Go",
    tools: &["go"],
    version: "version",
    compile: "build -o {binary} {flags} {source}",
    launch: Launch::Native,
    time: scale(1, 2),
    memory: scale(1, 512),
    install: [
        Command("sudo apt install golang-go"),
        Command("brew install go"),
        Command("winget install GoLang.Go"),
    ],
};

impl Toolchain {
    pub(super) fn of(language: Language, python: Option<Python>) -> &'static Self {
        match (language, python) {
            (Language::C, _) => &C,
            (Language::Cpp, _) => &CPP,
            (Language::Java, _) => &JAVA,
            (Language::Kotlin, _) => &KOTLIN,
            (Language::Python, Some(Python::PyPy)) => &PYPY,
            (Language::Python, None) if which::which(PYPY.tools[0]).is_ok() => &PYPY,
            (Language::Python, _) => &CPYTHON,
            (Language::JavaScript, _) => &JAVASCRIPT,
            (Language::Rust, _) => &RUST,
            (Language::Go, _) => &GO,
        }
    }

    pub(super) fn limits(&self, options: &Options) -> Limits {
        let time = options.time_limit.saturating_mul(self.time.times);
        let mib = options.memory_limit_mib.saturating_mul(self.memory.times.into());
        Limits::new(
            time.saturating_add(Duration::from_secs(self.time.plus.into())),
            mib.saturating_add(self.memory.plus.into()),
        )
    }

    pub(super) fn install(&self) -> Install {
        let [debian, macos, windows] = self.install;
        match std::env::consts::OS {
            "macos" => macos,
            "windows" => windows,
            _ => debian,
        }
    }
}
