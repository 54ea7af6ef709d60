//! The pages of `yut explain` and `yut check`, in a real browser.

#[path = "../product/explain/games.rs"]
mod games;

use snapbox::cmd::Command;

use self::games::{TINY, large_game};
use crate::support::{Expect, Scratch, repository, yut};

const SAMPLE: &str = "5 1 2 3 4 5 5 3 2 4";

#[test]
fn the_pages_work_in_a_browser() {
    let scratch = Scratch::new();
    let (tiny, (large, dice)) = (scratch.file("tiny.toml", TINY), large_game(&scratch));
    let explain = |name: &str, command: Command| {
        let html = scratch.path(&format!("{name}.html"));
        let svg = scratch.path(&format!("{name}.svg"));
        let command = command.args(["--json", "--html"]).arg(html).arg("--svg").arg(svg);
        scratch.file(&format!("{name}.json"), command.exits(0).0);
    };
    explain("classic", yut(&format!("explain {SAMPLE}")));
    explain("korean", yut(&format!("explain {SAMPLE} --lang ko")));
    explain("own", yut(&format!("explain {SAMPLE} --play 1111122233")));
    explain("tiny", yut("explain 1121333 --game").arg(tiny));
    explain("large", yut("explain --game").arg(large).stdin(dice));
    let wrong = include_str!("../programs/right/table.c").replace("if (cur == END) continue;", "");
    scratch.file("study/1주차/김윷놀이/주사위_윷놀이_17825.c", wrong);
    scratch.file("study/right.c", include_str!("../programs/right/table.c"));
    for lang in ["en", "ko"] {
        let check =
            yut(&format!("check study --quick --json --lang {lang} --html group-{lang}.html"));
        let results = check.current_dir(scratch.path("")).exits(1).0;
        scratch.file(&format!("group-{lang}.json"), results.lines().next().unwrap());
    }
    // scripts/install-tools.sh installs what this needs.
    let script = repository("web/tests/pages.js");
    Command::new("node").arg(script).env("PAGES", scratch.path("")).exits(0);
}
