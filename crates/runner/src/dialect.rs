//! The command lines of the C and C++ compilers.

use std::sync::LazyLock;

use regex_lite::Regex;

use yut_judge::Purpose;
use yut_source::Language;
use yut_source::adapt::Adapted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    Gcc(Target),
    Clang(Target),
    /// Visual Studio's.
    Cl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Unix,
    MacOs,
    MinGw,
    Msvc,
}

const SANITIZERS: &str =
    "-fsanitize=undefined,address -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// Given by `-Wp`, the checks reach the compiler proper, and no library is asked of the linker.
pub(super) const OWN_CHECKS: &str = "-Wp,-fsanitize=bounds -Wp,-fsanitize=integer-divide-by-zero \
    -Wp,-fsanitize=return -D_GLIBCXX_ASSERTIONS yut-checks.c";
/// A file of its own, since `-include` would define the handlers in every source of the build.
pub(super) const CHECKS_SOURCE: (&str, &str) = ("yut-checks.c", "#include \"checks.h\"\n");
/// It is linked into every program for Windows.
pub(super) const NO_DIALOGS: (&str, &str) = ("yut-no-dialogs.c", include_str!("no_dialogs.c"));

impl Dialect {
    /// The arguments that build `binary`. `flags` come after the judge's own, and so win.
    pub(super) fn arguments<'a>(
        self,
        language: Language,
        adapted: &'a Adapted,
        binary: &'a str,
        purpose: Purpose,
        flags: &[&'a str],
    ) -> Vec<&'a str> {
        let mut words: Vec<&str> = self.judge_s_flags(language).split_whitespace().collect();
        words.extend(self.flags_for(purpose).split_whitespace());
        words.extend((purpose == Purpose::Steered).then_some(if self == Self::Cl {
            "/Od"
        } else {
            "-O0"
        }));
        // Or each run that its driver forks would look up the library's functions anew.
        let binds_now = purpose == Purpose::Steered
            && matches!(self, Self::Gcc(Target::Unix) | Self::Clang(Target::Unix));
        words.extend(binds_now.then_some("-Wl,-z,now"));
        words.extend(self.leniency(language).split_whitespace());
        words.extend(self.is_for_windows().then_some(NO_DIALOGS.0));
        if self == Self::Cl {
            words.extend(["/Iinclude", &adapted.file_name, "/Fe:", binary]);
        } else {
            words.extend(&adapted.flags);
            words.extend([&adapted.file_name, "-o", binary]);
        }
        words.extend(flags);
        words.extend(self.linker_flags().split_whitespace());
        words
    }

    fn judge_s_flags(self, language: Language) -> &'static str {
        match (self, language) {
            (Self::Cl, Language::C) => "/nologo /O2 /utf-8 /std:c11 /DONLINE_JUDGE /DBOJ",
            (Self::Cl, _) => "/nologo /O2 /utf-8 /std:c++17 /EHsc /DONLINE_JUDGE /DBOJ",
            _ => language.flags(),
        }
    }

    /// A copy that runs freely keeps the judge's optimisation, on which a faulty program's answers may depend.
    fn flags_for(self, purpose: Purpose) -> &'static str {
        match (purpose, self) {
            (Purpose::Verdict, _) => "",
            (Purpose::Steered, Self::Gcc(_)) => "-w -fpermissive -fno-diagnostics-show-caret",
            (Purpose::Steered, Self::Clang(_)) => "-w -fno-caret-diagnostics -ferror-limit=0",
            (Purpose::Steered, Self::Cl) => "/w",
            (Purpose::Inspection, Self::Cl) => "/W4 /D_CRT_SECURE_NO_WARNINGS",
            (Purpose::Inspection, _) => "-O1 -g -Wall -Wextra",
        }
    }

    /// What a judge's GCC only warns of, later compilers refuse unless they are asked not to.
    fn leniency(self, language: Language) -> &'static str {
        match (self, language) {
            (Self::Gcc(_), Language::C) => "-fpermissive",
            (Self::Clang(_), Language::C) => {
                "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
                -Wno-error=int-conversion -Wno-error=incompatible-function-pointer-types"
            }
            _ => "",
        }
    }

    pub(super) fn is_for_windows(self) -> bool {
        !matches!(self, Self::Gcc(Target::Unix) | Self::Clang(Target::Unix | Target::MacOs))
    }

    /// macOS and Windows fix the size of the stack, 256 MiB, at link time.
    fn linker_flags(self) -> &'static str {
        match self {
            Self::Cl => "/link /STACK:268435456",
            Self::Gcc(target) | Self::Clang(target) => match target {
                Target::Unix => "-lm",
                Target::MacOs => "-lm -Wl,-stack_size,0x10000000",
                // Or an older `libstdc++-6.dll` on the PATH may be loaded.
                Target::MinGw => "-lm -static -Wl,--stack,268435456",
                Target::Msvc => "-Xlinker /STACK:268435456",
            },
        }
    }

    /// Flags that check a running program, strongest first. Any but the last may fail to link.
    pub(super) fn checks(self) -> &'static [&'static str] {
        match self {
            Self::Gcc(Target::MinGw) => &[OWN_CHECKS, ""],
            Self::Gcc(_) => &[SANITIZERS, OWN_CHECKS, ""],
            Self::Clang(_) => &[SANITIZERS, ""],
            Self::Cl => &[""],
        }
    }

    /// The standard that `language` is compiled as, and the flags for others that a judge offers.
    pub(super) fn standards(self, language: Language) -> (&'static str, &'static [&'static str]) {
        match (self, language) {
            (Self::Cl, Language::C) => ("C11", &[]),
            (Self::Cl, _) => ("C++17", &["/std:c++14", "/std:c++20"]),
            (_, Language::C) => ("C11", &["-std=gnu2x"]),
            _ => ("C++17", &["-std=gnu++14", "-std=gnu++20"]),
        }
    }

    /// The compiler's message with every place as `file:line:`.
    pub(super) fn with_usual_places(self, message: &str) -> String {
        static PLACE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?m)^(.+?)\((\d+)(?:,\d+)?\) ?:").expect("the pattern is valid")
        });
        match self {
            Self::Cl | Self::Clang(Target::Msvc) => PLACE.replace_all(message, "$1:$2:").into(),
            _ => message.to_owned(),
        }
    }
}
