//! A whole problem for a judge, as files in memory. They follow from the statement and the format alone.

mod cases;
mod escape;
mod kattis;
mod package;
mod pdf;
mod solution;
mod statement;
#[cfg(test)]
mod tests;

use serde::Serialize;
use toml_parser::lexer::TokenKind;

pub(crate) use self::cases::Cases;
use self::cases::Test;
pub(crate) use self::kattis::{is_archive_name, is_short_name, time_factors};
pub(crate) use self::package::{MANIFEST, Package, listed_in, manifest};
use yut_analysis::mistake::Catalogue;

use yut_report::statement::Statement;
use yut_text::Lang;

/// By which `yut check --cases` knows the game of the tests.
pub(crate) const GAME_FILE: &str = "yut-game.toml";

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Format {
    Oj,
    Cph,
    Kattis,
    #[value(name = "kattis-2025")]
    #[serde(rename = "kattis-2025")]
    Kattis2025,
}

impl Format {
    pub fn is_kattis(self) -> bool {
        matches!(self, Self::Kattis | Self::Kattis2025)
    }

    /// The files that need no suite, and so are quick to make.
    pub fn begin(self, statement: &Statement, game_text: &str) -> Package {
        let mut package = Package::default();
        package.add("problem.html", statement::html(statement, Lang::En, Some(Lang::Ko)));
        if !statement.game.is_classic() {
            package.add(GAME_FILE, without_comments(game_text));
        }
        // The other formats go to students, who must not find a solution there.
        if self.is_kattis() {
            package.add("submissions/accepted/solution.c", solution::accepted(statement.game));
            kattis::describe(&mut package, self == Self::Kattis, statement);
        }
        package
    }

    /// Adds the tests, the wrong solutions that they reject, and the list of all files.
    pub fn complete(self, package: &mut Package, catalogue: &Catalogue, cases: &Cases) {
        match self {
            Self::Oj => {
                for case in cases.all() {
                    package.add(format!("test/{}.in", case.name), case.input());
                    package.add(format!("test/{}.out", case.name), case.output());
                }
            }
            Self::Cph => package.add("tests.json", cph_tests(cases)),
            Self::Kattis | Self::Kattis2025 => {
                kattis::add_cases(package, self == Self::Kattis, cases);
                for (mistake, source) in solution::rejected(catalogue, cases) {
                    package
                        .add(format!("submissions/wrong_answer/{}.c", mistake.kind().id()), source);
                }
            }
        }
        package.add_manifest();
    }
}

/// A teacher's comments may give the traps away.
fn without_comments(toml: &str) -> String {
    let tokens =
        toml_parser::Source::new(toml).lex().filter(|token| token.kind() != TokenKind::Comment);
    tokens.map(|token| &toml[token.span().start()..token.span().end()]).collect()
}

/// The file that CPH imports.
pub(crate) fn cph_tests(cases: &Cases) -> String {
    let test = |case: &Test| serde_json::json!({ "input": case.input(), "output": case.output() });
    format!("{:#}\n", serde_json::Value::from_iter(cases.all().map(test)))
}
