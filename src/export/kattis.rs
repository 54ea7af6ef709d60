//! The Kattis problem package, in its legacy version and in version 2025-09.

use askama::Template;
use uuid::Uuid;

use super::pdf;
use super::statement::Statement;
use super::{Cases, Format, MEMORY_LIMIT_MB, Package, TIME_LIMIT_SECONDS, escape};
use crate::engine::game::Game;
use crate::text::Lang;

#[derive(Template)]
#[template(path = "problem.yaml", config = "src/export/templates/askama.toml", escape = "none")]
struct Settings {
    is_legacy: bool,
    title: String,
    uuid: Uuid,
}

/// Whether the format's tools accept a folder of this name.
pub(crate) fn is_short_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
}

/// Adds the settings, the statements and the validators.
pub(super) fn describe(package: &mut Package, format: Format, statement: &Statement) {
    let (game, is_legacy) = (statement.game, format == Format::Kattis);
    let settings = Settings { is_legacy, title: statement.title(&Lang::En), uuid: uuid(game) };
    package.add("problem.yaml", format!("{settings}\n"));

    let folder = if is_legacy { "problem_statement" } else { "statement" };
    package.add(format!("{folder}/problem.en.tex"), statement.tex());
    package.add(format!("{folder}/board.pdf"), pdf::board(&statement.scene));
    for lang in [Lang::En, Lang::Ko] {
        package.add(format!("{folder}/problem.{}.html", lang.tag()), statement.html(&[lang]));
    }

    let (turns, faces) = (game.turns(), game.faces());
    let dice = format!("REP({turns}, SPACE) INT(1, {faces}) END NEWLINE\nEOF\n");
    package.add("input_validators/dice.ctd", dice);
    if is_legacy {
        package.add("domjudge-problem.ini", format!("timelimit = {TIME_LIMIT_SECONDS}\n"));
    } else {
        let ceiling = turns * usize::from(game.rules.highest_gain());
        package.add("answer_validators/total.ctd", format!("INT(0, {ceiling}) NEWLINE\nEOF\n"));
    }
}

pub(super) fn add_cases(package: &mut Package, format: Format, cases: &Cases) {
    for (group, cases) in [("sample", &cases.samples), ("secret", &cases.secret)] {
        for case in cases {
            let name = |extension| format!("data/{group}/{}.{extension}", case.name);
            package.add(name("in"), case.input());
            package.add(name("ans"), case.output());
            match (&case.description, format) {
                (None, _) => {}
                (Some(text), Format::Kattis) => package.add(name("desc"), format!("{text}\n")),
                (Some(text), _) => {
                    package.add(name("yaml"), format!("description: {}\n", escape::yaml(text)));
                }
            }
        }
    }
}

/// The same for every export of one game, so that a judge knows the problem again.
fn uuid(game: &Game) -> Uuid {
    const NAMESPACE: Uuid = uuid::uuid!("6f0c5d1e-8a47-4b39-9c52-d17825a3e7b4");
    let squares = game.board.squares.iter().map(|it| (it.score, it.next, it.shortcut));
    let facts = (game.name(), game.pieces(), game.turns(), game.faces(), Vec::from_iter(squares));
    Uuid::new_v5(&NAMESPACE, serde_json::json!(facts).to_string().as_bytes())
}
