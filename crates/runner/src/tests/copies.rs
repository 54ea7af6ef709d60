//! The builds that the search for a line asks for.

use std::time::Duration;

use super::{NAME, answer, job, run, try_build};
use crate::{Error, Options};
use yut_judge::{BuildFailure, Ending, Job, ProgramId, Purpose};

const FAULTY: &str = r#"#include <stdio.h>
    #include <stdlib.h>
    int table[4], *volatile kept;
    int main() {
        int i; scanf("%d", &i);
        kept = malloc(16); kept = 0;
        if (i = i * 1) printf("%d", table[i]);
    }"#;

#[test]
fn a_copy_may_have_less_time() {
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main() {
            char edits[9]; scanf("%s", edits);
            if (*edits == '1') for (;;);
            if (*edits == '2') pause();
            puts(edits);
        }"#;
    let options = Options { time_limit: Duration::from_secs(3600), ..Options::default() };
    let program = try_build(source, Purpose::Steered, options).unwrap();
    let run = |input: &str| {
        let time_limit = Some(Duration::from_millis(50));
        program.run(&Job { time_limit, ..job(input) }, &|| false).unwrap()
    };
    assert_eq!(run("1").ending, Ending::TimeLimit);
    assert_eq!(run("2").ending, Ending::Stalled);
    assert_eq!(run("3,4").stdout, "3,4\n");
}

#[test]
fn a_rejected_copy_lists_every_error() {
    let lines = (1..=500).map(|line| format!("int f{line}() {{ return unknown{line}; }}\n"));
    let built = try_build(&lines.collect::<String>(), Purpose::Steered, Options::default());
    let Err(Error::Build(BuildFailure::Rejected(said))) = built else { panic!("it was built") };
    assert!((1..=500).all(|line| said.contains(&format!("\n{NAME}:{line}:"))), "{said}");
}

#[test]
fn an_inspection_names_lines_and_forgives_leaks() {
    let options = Options { memory_limit_mib: 16, ..Options::default() };
    let program = try_build(FAULTY, Purpose::Inspection, options).unwrap();
    let warnings = program.describe(ProgramId(0)).warnings;
    assert!(warnings.contains(&format!("{NAME}:7:")) && warnings.contains("parentheses"));
    assert_eq!(answer(&program, "3"), "0");
    let stderr = run(&program, "4").stderr;
    assert!(stderr.starts_with(&format!("{NAME}:7:")) && stderr.contains("index 4"), "{stderr}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_index_is_checked_with_no_sanitizer_to_link() {
    use crate::dialect::{CHECKS_SOURCE, OWN_CHECKS};
    use crate::scratch;
    use yut_source::adapt::CHECKS_HEADER;

    // As under MinGW, the build has a second source.
    let folder = scratch::folder().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    for (name, text) in [CHECKS_HEADER, CHECKS_SOURCE, ("second.c", "")] {
        scratch::write(path(name).into(), text).unwrap();
    }
    let flags = OWN_CHECKS.split_whitespace().chain(["second.c"]);
    let located = |flag: &'static str| if flag.ends_with(".c") { path(flag) } else { flag.into() };
    let mut compiler_flags = Vec::from_iter(flags.map(located));
    compiler_flags.push(format!("-I{}", folder.path().display()));
    let options = Options { compiler_flags, ..Options::default() };
    let program = try_build(FAULTY, Purpose::Verdict, options).unwrap();
    assert_eq!(answer(&program, "3"), "0");
    let stderr = run(&program, "-2").stderr;
    assert!(stderr.starts_with(&format!("{NAME}:7:")), "{stderr}");
    assert!(
        stderr.ends_with("runtime error: index -2 out of bounds for type 'int [4]'"),
        "{stderr}"
    );
}
