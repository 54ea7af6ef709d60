//! Files as learners save them.

use std::thread;

use super::{answer, build, build_with, run};
use crate::judge::{BuildFailure, ProgramId};
use crate::runner::{Error, Options, Python};
use crate::source::adapt::Note;
use crate::source::{Flaw, MAX_SOURCE_BYTES, Source};

fn refusal(name: &str, source: impl AsRef<[u8]>) -> Error {
    build_with(name, source, &Options::default()).err().unwrap()
}

#[test]
fn every_encoding_reads_the_same() {
    let text = "# -*- coding: cp949 -*-\r\nprint('똠방각하')\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for bytes in [
        encoding_rs::EUC_KR.encode(text).0.into_owned(),
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(answer(&build("주사위 윷놀이.PY", bytes), ""), "똠방각하");
    }
}

#[test]
fn either_python_can_be_chosen() {
    let source = "import sys; print(sys.implementation.name)";
    for (python, name) in [(None, "pypy"), (Some(Python::CPython), "cpython")] {
        let program = build_with("sys.py", source, &Options { python, ..Options::default() });
        assert_eq!(answer(&program.unwrap(), ""), name);
    }
}

#[test]
fn java_takes_any_names() {
    let source = r#"package 백준.samsung;
        import 백준.samsung.주사위_윷놀이.말;
        // public class Old { public static void main(String[] a) {} }
        class Helper { char open = '{'; }
        public class 주사위_윷놀이 {
            public static class 말 {}
            public static void main(String[] args) {
                System.out.println(new 말() != null ? "class 말 " + System.getProperty("ONLINE_JUDGE") : "");
                if (new java.util.Scanner(System.in).hasNext()) throw new Error();
            }
        }"#;
    let program = build("17825 (2).java", source);
    assert_eq!(answer(&program, ""), "class 말 1");
    assert_eq!(
        program.describe(ProgramId(0)).notes,
        [Note::JavaClass("백준.samsung.주사위_윷놀이".into())]
    );
    let stderr = run(&program, "fail").stderr;
    assert!(stderr.contains("백준.samsung.주사위_윷놀이.main(17825 (2).java:9)"), "{stderr}");
}

#[test]
fn visual_studio_leftovers_compile() {
    let source = r#"#define _CRT_SECURE_NO_WARNINGS
        #pragma warning(disable: 4996)
        #include "pch.h"
        int map, visit;
        int main() { scanf_s("%d", &map); printf("%d", map + visit + EXTRA); }"#;
    let options = Options { compiler_flags: vec!["-DEXTRA=1".into()], ..Options::default() };
    let program = build_with("a.cpp", source, &options).unwrap();
    assert_eq!(answer(&program, "6"), "7");
    assert_eq!(
        program.describe(ProgramId(0)).notes,
        [Note::VisualStudio("pch.h"), Note::VisualStudio("scanf_s")]
    );
}

#[test]
fn the_stand_in_for_bits_compiles_but_yields_to_the_real_one() {
    let source = r#"#include <bits/stdc++.h>
        #ifndef _GLIBCXX_FUTURE
        #error the stand-in was taken
        #endif
        #include "include/bits/stdc++.h"
        int main() {}"#;
    let options = Options { compiler_flags: vec!["-O0".into()], ..Options::default() };
    assert_eq!(build_with("a.cpp", source, &options).unwrap().describe(ProgramId(0)).notes, []);
}

#[test]
fn a_fixed_file_holds_each_case_s_own_input() {
    let c = r#"#include <stdio.h>
        int main() {
            // freopen("old.txt", "r", stdin);
            fopen("/no/such/output.txt", "w");
            freopen("C:\\Users\\홍길동\\input.txt", "r", stdin);
            int n; scanf("%d", &n); printf("%d", n);
        }"#;
    let java = r#"import java.io.*;
        public class Main { public static void main(String[] a) throws Exception {
            String path = "src/in.txt";
            System.setIn(new FileInputStream(path));
            System.out.println(new java.util.Scanner(System.in).nextInt());
        } }"#;
    let node = "console.log(require('fs').readFileSync(__dirname + '/in.txt', 'utf8'))";
    for (name, source, path) in [
        ("a.c", c, r"C:\\Users\\홍길동\\input.txt"),
        ("a.java", java, "src/in.txt"),
        ("a.py", "import sys\nsys.stdin = open(r'../입력')\nprint(input())", "../입력"),
        ("a.js", node, "/in.txt"),
    ] {
        let program = &build(name, source);
        thread::scope(|scope| {
            for input in ["1", "22", "333"] {
                scope.spawn(move || assert_eq!(answer(program, input), input));
            }
        });
        assert_eq!(run(program, "1").notes, [Note::FixedFile(path.into())]);
    }
}

#[test]
fn a_read_that_a_judge_would_skip_earns_no_note() {
    let c = r#"#include <stdio.h>
        int main() {
        #ifndef ONLINE_JUDGE
            freopen("input.txt", "r", stdin);
        #endif
            int n; scanf("%d", &n); printf("%d", n);
        }"#;
    let node = "const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
        console.log(require('fs').readFileSync(path, 'utf8'))";
    let python = "# sys.stdin = open('input.txt')\nprint(5)";
    for (name, source) in [("a.c", c), ("a.js", node), ("a.py", python)] {
        let program = build(name, source);
        assert_eq!(answer(&program, "5"), "5");
        assert_eq!(run(&program, "5").notes, []);
    }
}

#[test]
fn a_compile_error_names_the_user_s_file() {
    for extension in ["c", "java", "py", "js", "rs", "go"] {
        let name = format!("내 답.{extension}");
        let Error::Build(BuildFailure::Rejected(message)) = refusal(&name, "int main( {") else {
            panic!("{name}")
        };
        assert!(message.contains(&name) && !message.contains("yut-"), "{message}");
    }
}

#[test]
fn odd_files_are_refused() {
    let flaw = |name, saved: &[u8]| Source::new(name, saved).unwrap_err();
    assert_eq!(flaw("a.cpp", " ".repeat(MAX_SOURCE_BYTES + 1).as_bytes()), Flaw::TooLarge);
    assert_eq!(flaw("a.cpp", "\u{feff}\r\n".as_bytes()), Flaw::Empty);
    assert_eq!(flaw("a.cpp", b"\x7fELF\0\xff"), Flaw::NotText);
    assert_eq!(flaw("a.hwp", b"text"), Flaw::UnknownLanguage);
}
