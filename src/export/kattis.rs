//! The Kattis problem package, in its legacy version and in version 2025-09.

use std::time::Duration;

use askama::Template;
use uuid::Uuid;

use super::{Cases, Package, escape, pdf, statement};
use yut_engine::game::Game;
use yut_engine::set::Numbered;

use yut_report::statement::{Statement, allowances, longer_limits};
use yut_text::Lang;

#[derive(Template)]
#[template(path = "problem.yaml", config = "src/export/templates/askama.toml", escape = "none")]
struct Settings<'a> {
    is_legacy: bool,
    /// Only the classic board is ours to license.
    is_ours: bool,
    statement: &'a Statement<'a>,
    memory: u64,
    uuid: Uuid,
}

/// Whether the format's tools accept a folder of this name.
pub(crate) fn is_short_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
}

/// Whether DOMjudge takes an archive's name, less its extension, as it stands for the problem's id.
pub(crate) fn is_archive_name(stem: &str) -> bool {
    stem.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// What a judge must multiply the limit by to give each language the time that the statement does.
pub(crate) fn time_factors(time_limit: Duration) -> String {
    let factors = longer_limits(time_limit).into_iter().map(|(seconds, names)| {
        format!("{names} {}", (100.0 * seconds as f64 / time_limit.as_secs_f64()).ceil() / 100.0)
    });
    Vec::from_iter(factors).join(", ")
}

/// Adds the settings, the statements and the validators.
pub(super) fn describe(package: &mut Package, is_legacy: bool, statement: &Statement) {
    let game = statement.game;
    let memory =
        allowances(statement.time_limit).into_iter().map(|(.., memory)| memory).max().unwrap_or(0);
    let settings =
        Settings { is_legacy, is_ours: game.is_classic(), statement, memory, uuid: uuid(game) };
    package.add("problem.yaml", format!("{settings}\n"));

    let folder = if is_legacy { "problem_statement" } else { "statement" };
    package.add(format!("{folder}/problem.en.tex"), statement::tex(statement));
    package.add_bytes(format!("{folder}/board.pdf"), pdf::board(&statement.scene));
    if is_legacy {
        for lang in Lang::ALL {
            package.add(
                format!("{folder}/problem.{}.html", lang.tag()),
                statement::html(statement, lang, None),
            );
        }
    } else {
        package.add(format!("{folder}/problem.ko.md"), statement::markdown(statement, Lang::Ko));
    }

    let (turns, faces) = (game.turns(), game.faces());
    let dice = format!("REP({turns}, SPACE) INT(1, {faces}) END NEWLINE\nEOF\n");
    package.add("input_validators/dice.ctd", dice);
    if is_legacy {
        let seconds = statement.time_limit.as_secs();
        package.add("domjudge-problem.ini", format!("timelimit = {seconds}\n"));
        package.add(".timelimit", format!("{seconds}\n"));
    } else {
        let ceiling = turns * usize::from(game.rules.highest_gain());
        package.add("answer_validators/total.ctd", format!("INT(0, {ceiling}) NEWLINE\nEOF\n"));
    }
}

pub(super) fn add_cases(package: &mut Package, is_legacy: bool, cases: &Cases) {
    for (group, cases) in [("sample", &cases.samples), ("secret", &cases.secret)] {
        for case in cases {
            let name = |extension| format!("data/{group}/{}.{extension}", case.name);
            package.add(name("in"), case.input());
            package.add(name("ans"), case.output());
            match (&case.description, is_legacy) {
                (None, _) => {}
                (Some(text), true) => package.add(name("desc"), format!("{text}\n")),
                (Some(text), false) => {
                    package.add(name("yaml"), format!("description: {}\n", escape::yaml(text)));
                }
            }
        }
    }
}

/// The same for every export of one game, so that a judge knows the problem again.
fn uuid(game: &Game) -> Uuid {
    const NAMESPACE: Uuid = uuid::uuid!("6f0c5d1e-8a47-4b39-9c52-d17825a3e7b4");
    let squares = game.board.squares.iter();
    let squares = squares
        .map(|square| (square.score, square.next.index(), square.shortcut.map(Numbered::index)));
    let facts = (game.name(), game.pieces(), game.turns(), game.faces(), Vec::from_iter(squares));
    Uuid::new_v5(&NAMESPACE, serde_json::json!(facts).to_string().as_bytes())
}
