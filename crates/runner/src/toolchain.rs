//! The table of compilers and interpreters.

use super::options::{Options, Python};
use Install::{Command, Page};
use yut_judge::Limits;
use yut_source::{Language, PYPY_MORE_MIB};

pub(super) struct Toolchain {
    pub(super) language: Language,
    pub(super) is_pypy: bool,
    /// The commands that will do, in the order in which they are tried.
    pub(super) tools: &'static [&'static str],
    /// The arguments that compile, or for an interpreter that check the syntax. `{flags}` stands
    /// for the user's flags, `{source}` for the source's file name and `{binary}` for the
    /// executable's. Those for C and C++ depend on the dialect.
    pub(super) compile: &'static str,
    pub(super) launch: Launch,
    /// A right program that prints something, for telling a broken tool from a broken program.
    pub(super) trivial: &'static str,
    /// For Debian, macOS and Windows.
    install: [Install; 3],
}

pub(super) enum Launch {
    Native,
    /// `java`, with this as the class path within the build's folder.
    Jvm(&'static str),
    /// The tool itself, with these arguments before the source.
    Script(&'static str),
}

/// How to get a toolchain on this system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Install {
    Command(&'static str),
    Page(&'static str),
}

const C: Toolchain = Toolchain {
    language: Language::C,
    is_pypy: false,
    tools: &["gcc", "clang", "cc"],
    compile: "",
    launch: Launch::Native,
    trivial: "#include <stdio.h>\nint main(void) { puts(\"1\"); }",
    install: [
        Command("sudo apt install build-essential"),
        Command("xcode-select --install"),
        Command(r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\winlibs"),
    ],
};

const CPP: Toolchain = Toolchain {
    language: Language::Cpp,
    tools: &["g++", "clang++", "c++"],
    trivial: "#include <cstdio>\nint main() { std::printf(\"%p\", (void *)new int); }",
    ..C
};

const JAVA: Toolchain = Toolchain {
    language: Language::Java,
    tools: &["javac"],
    launch: Launch::Jvm(""),
    trivial: "class Main { public static void main(String[] a) { System.out.println(1); } }",
    install: [
        Command("sudo apt install default-jdk"),
        Command("brew install --cask temurin"),
        Command("winget install EclipseAdoptium.Temurin.21.JDK"),
    ],
    ..C
};

const KOTLIN: Toolchain = Toolchain {
    language: Language::Kotlin,
    tools: &["kotlinc"],
    compile: "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Djava.io.tmpdir=. -J-Duser.home=. \
        -include-runtime -d main.jar {flags} {source}",
    launch: Launch::Jvm("main.jar"),
    trivial: "fun main() = println(1)",
    install: [
        Page("https://kotlinlang.org/docs/command-line.html"),
        Command("brew install kotlin"),
        Page("https://kotlinlang.org/docs/command-line.html"),
    ],
    ..C
};

const CPYTHON: Toolchain = Toolchain {
    language: Language::Python,
    // On Windows, `python3` is often a mere link to the Store. Elsewhere a newer Python than the
    // system's goes by its version.
    tools: if cfg!(windows) {
        &["py", "python", "python3"]
    } else {
        &["python3", "python3.10", "python3.11", "python3.12", "python3.13", "python3.14"]
    },
    compile: "-W ignore -m py_compile {source}",
    launch: Launch::Script("-W ignore"),
    trivial: "print(1)",
    install: [
        Command("sudo apt install python3"),
        Command("brew install python"),
        Command("winget install Python.Python.3.13"),
    ],
    ..C
};

const PYPY: Toolchain = Toolchain {
    is_pypy: true,
    tools: &["pypy3"],
    install: [
        Command("sudo apt install pypy3"),
        Command("brew install pypy3"),
        Page("https://pypy.org/download.html"),
    ],
    ..CPYTHON
};

const JAVASCRIPT: Toolchain = Toolchain {
    language: Language::JavaScript,
    tools: &["node", "nodejs"],
    compile: "--check {source}",
    // In KiB, and within the real stack, which `node.exe` fixes at 8 MiB.
    launch: Launch::Script(if cfg!(windows) { "--stack-size=7168" } else { "--stack-size=32768" }),
    trivial: "console.log(1)",
    install: [
        Command("sudo apt install nodejs"),
        Command("brew install node"),
        Command("winget install OpenJS.NodeJS.LTS"),
    ],
    ..C
};

const RUST: Toolchain = Toolchain {
    language: Language::Rust,
    tools: &["rustc"],
    compile: "-O --edition=2021 -A warnings {source} -o {binary} {flags}",
    trivial: "fn main() { println!(\"1\") }",
    install: [Page("https://rustup.rs"); 3],
    ..C
};

const GO: Toolchain = Toolchain {
    language: Language::Go,
    tools: &["go"],
    compile: "build -o {binary} {flags} {source}",
    trivial: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }",
    install: [
        Command("sudo apt install golang-go"),
        Command("brew install go"),
        Command("winget install GoLang.Go"),
    ],
    ..C
};

impl Toolchain {
    /// Those that may serve, best first. The last is the one to install.
    pub(super) fn of(language: Language, python: Option<Python>) -> &'static [Self] {
        match (language, python) {
            (Language::C, _) => &[C],
            (Language::Cpp, _) => &[CPP],
            (Language::Java, _) => &[JAVA],
            (Language::Kotlin, _) => &[KOTLIN],
            (Language::Python, Some(Python::PyPy)) => &[PYPY],
            (Language::Python, Some(Python::CPython)) => &[CPYTHON],
            (Language::Python, None) => &[PYPY, CPYTHON],
            (Language::JavaScript, _) => &[JAVASCRIPT],
            (Language::Rust, _) => &[RUST],
            (Language::Go, _) => &[GO],
        }
    }

    pub(super) fn name(&self) -> &'static str {
        if self.is_pypy { "PyPy" } else { self.language.name() }
    }

    pub(super) fn limits(&self, options: &Options) -> Limits {
        let (time, mib) = self.language.allowance(options.time_limit, options.memory_limit_mib);
        Limits::new(time, mib + if self.is_pypy { PYPY_MORE_MIB } else { 0 })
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
