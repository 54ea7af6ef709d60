//! Every message of the catalogue is used, and every one that is asked for is there.

use std::collections::BTreeSet;

use regex_lite::Regex;

use crate::support::repository;

fn captures(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// An id that is put together, as in `format!("help-{name}")`, is used only if each of its other
/// parts is a word of the code too.
fn faults(catalogue: &str, code: &str) -> Vec<String> {
    let ids = captures(r"(?m)^([a-z][\w-]*) *=", catalogue);
    let spelt = &captures(r#"["'`]([a-z][\w-]*)["'`]"#, code)
        | &captures(r"\{ *([a-z][\w-]*) *\}", catalogue);
    let stems = &captures(r#"["`]([a-z][\w-]*-)\$?\{"#, code)
        | &BTreeSet::from(["site-".into(), String::new()]);
    let squashed = |word: &str| word.to_lowercase().replace(['-', '_'], "");
    let words =
        BTreeSet::from_iter(captures(r"([A-Za-z][\w-]*)", code).iter().map(|word| squashed(word)));
    let is_made = |rest: &str| {
        let mut cuts = rest.match_indices('-').map(|(at, _)| rest.split_at(at));
        words.contains(&squashed(rest))
            || cuts
                .any(|(one, other)| [one, other].iter().all(|part| words.contains(&squashed(part))))
    };
    let is_used = |id: &&String| {
        stems.iter().any(|stem| {
            let rest = id.strip_prefix(stem).or(id.strip_prefix(&format!("site-{stem}")));
            rest.is_some_and(|rest| {
                if ["", "site-"].contains(&&**stem) { spelt.contains(rest) } else { is_made(rest) }
            })
        })
    };
    let asked = captures(r#"(?:message!\(|Message::new\(|say!\([^,]*,)\s*"([^"]*)""#, code);
    let missing = asked.difference(&ids).map(|id| format!("{id} is missing"));
    missing
        .chain(ids.iter().filter(|id| !is_used(id)).map(|id| format!("{id} is never used")))
        .collect()
}

fn text_of(folders: &[&str], ends: &[&str]) -> String {
    let files =
        folders.iter().flat_map(|folder| walkdir::WalkDir::new(repository(folder))).flatten();
    let is_wanted =
        |name: &str| ends.iter().any(|end| name.ends_with(end)) && !name.contains("tests");
    let files = files.filter(|file| is_wanted(&file.file_name().to_string_lossy()));
    let texts = files.map(|file| std::fs::read_to_string(file.path()).unwrap());
    texts.map(|text| text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()).collect()
}

#[test]
fn every_message_exists_and_is_used() {
    let folders = ["src", "crates", "web/src", "web/judge/src", "web/index.html"];
    let code = text_of(&folders, &[".rs", ".ts", ".js", ".html", ".svg", ".tex", ".md", ".yaml"]);
    assert_eq!(faults(&text_of(&["crates/text/src/en"], &[".ftl"]), &code), [""; 0]);
}

#[test]
fn a_message_is_not_used_merely_for_how_it_begins() {
    let code = r#"message!("gone"); message!(format!("help-{name}")); struct Kept;"#;
    assert_eq!(
        faults("help-kept = a\nhelp-idle = b\n", code),
        ["gone is missing", "help-idle is never used"]
    );
}

#[test]
fn the_built_in_game_is_the_one_that_is_shown() {
    assert_eq!(
        include_str!("../../crates/engine/src/classic.toml"),
        include_str!("../../games/classic.toml")
    );
}
