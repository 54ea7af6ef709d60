//! Programs that read and write files.

use std::thread;

use super::{answer, build, build_with, run};
use crate::Options;
use yut_judge::ProgramId;
use yut_source::adapt::{Mention, Note};

fn on_line(line: usize, name: &str) -> Mention {
    Mention { name: name.into(), line }
}

fn echo(opening: &str) -> String {
    format!(
        "#include <stdio.h>\nint main() {{\n{opening}\nint n; scanf(\"%d\", &n); printf(\"%d\", n); }}"
    )
}

#[test]
fn visual_studio_leftovers_compile() {
    let source = r#"#define _CRT_SECURE_NO_WARNINGS
        #pragma warning(disable: 4996)
        #include "pch.h"
        int main() { int n; scanf_s("%d", &n); printf("%d", n + EXTRA); }"#;
    let options = Options { compiler_flags: vec!["-DEXTRA=1".into()], ..Options::default() };
    let program = build_with(source, options);
    assert_eq!(answer(&program, "6"), "7");
    assert_eq!(
        program.describe(ProgramId(0)).notes,
        [on_line(3, "pch.h"), on_line(4, "scanf_s")].map(Note::VisualStudio)
    );
}

#[test]
fn a_fixed_file_holds_each_case_s_own_input() {
    let program = &build(&echo(
        r#"// freopen("old.txt", "r", stdin);
        fopen("/no/such/log.txt", "w");
        freopen("C:\\Users\\홍길동\\input.txt", "r", stdin);"#,
    ));
    thread::scope(|scope| {
        for input in ["1", "22", "333"] {
            scope.spawn(move || assert_eq!(answer(program, input), input));
        }
    });
    assert_eq!(
        run(program, "1").notes,
        [Note::FixedFile(on_line(5, r"C:\\Users\\홍길동\\input.txt"))]
    );
}

#[test]
fn a_read_that_a_judge_would_allow_earns_no_note() {
    for opening in [
        "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif",
        r#"const char *path = "./dev/stdin"; freopen(path, "r", stdin);"#,
    ] {
        let run = run(&build(&echo(opening)), "5\n");
        assert_eq!((&*run.stdout, &*run.notes), ("5", &[][..]));
    }
}

#[test]
fn an_answer_in_a_file_is_judged() {
    let (read, written) =
        (Note::FixedFile(on_line(3, "in.txt")), Note::OutputFile(on_line(3, "답")));
    for (opening, notes) in [
        (r#"freopen("답", "w", stdout);"#, vec![written.clone()]),
        (r#"freopen("답", "a", stdout); freopen("in.txt", "r", stdin);"#, vec![read, written]),
        (r#"fputs("a log", fopen("답", "w"));"#, vec![]),
    ] {
        let run = run(&build(&echo(opening)), "5\n");
        assert_eq!((&*run.stdout, run.notes), ("5", notes));
    }
}

#[test]
fn a_written_file_is_not_taken_for_a_read_one() {
    let source = r#"#include <stdio.h>
        int main() { fputs("began", fopen("log.txt", "w")); puts("7"); }"#;
    assert_eq!(run(&build(source), "5\n").notes, []);
}
