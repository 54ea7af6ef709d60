//! Programs that are right, but not written as a judge expects.

use serde_json::json;

use super::{check, judged, message};
use crate::support::{Expect, Scratch};

#[test]
fn every_encoding_reads_the_same() {
    let text = "# -*- coding: cp949 -*-\r\nprint(190 if '똠' == '\\ub620' else 0)\r\n";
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
        judged("주사위 윷놀이.PY", bytes, 0);
    }
}

#[test]
fn python_is_the_first_that_can_run_the_file() {
    // Debian's PyPy is Python 3.9.
    for (source, language, warnings) in [
        ("print(190)", "PyPy", json!([])),
        ("match 190:\n    case n: print(n)", "Python", json!(["not-pypy"])),
        ("input()\nn: int | None = 190\nprint(n)", "Python", json!(["not-pypy"])),
    ] {
        let result = judged("a.py", source, 0);
        assert_eq!((&result["language"], &result["warnings"]), (&json!(language), &warnings));
    }
    let result = judged("a.py", "print(190 + None)", 1);
    assert_eq!((&result["language"], &result["warnings"]), (&json!("PyPy"), &json!([])));

    let scratch = Scratch::new();
    let chosen = check(&scratch.file("a.py", "print(190)")).args(["--json", "--python=cpython"]);
    assert_eq!(chosen.json(0)["language"], "Python");
}

#[test]
fn fixed_files_are_served_and_named() {
    let java = r#"import java.io.*;
        public class Main { public static void main(String[] a) throws Exception {
            String path = "src/in.txt";
            System.setIn(new FileInputStream(path));
            try (PrintWriter out = new PrintWriter("answer")) {
                out.println(189 + new java.util.Scanner(System.in).nextInt());
            }
        } }"#;
    let node = |path| format!("console.log(189 + +require('fs').readFileSync({path}, 'utf8')[0])");
    let python = "import sys\nsys.stdin = open(r'../입력')\nprint(189 + int(input()[0]))";
    for (name, source, warnings) in [
        ("a.java", java.into(), json!(["fixed-file", "output-file"])),
        ("a.py", python.into(), json!(["fixed-file"])),
        ("a.py", "# open('input.txt')\nprint(190)".into(), json!([])),
        ("a.js", node("__dirname + '/in.txt'"), json!(["fixed-file"])),
        ("a.js", node("process.platform === 'linux' ? 'dev/stdin' : 'in.txt'"), json!([])),
    ] {
        let result = judged(name, &source, (warnings != json!([])).into());
        assert_eq!(result["warnings"], warnings, "{source}");
        assert!(result["counterexample"].is_null(), "{result}");
    }
}

#[test]
fn a_second_file_is_found_beside_the_first() {
    for (name, source, other, text) in [
        (
            "a.cpp",
            "#include \"../내 것.h\"\nint main() { show(); }",
            "내 것.h",
            "#include <cstdio>\nvoid show() { puts(\"190\"); }",
        ),
        ("a.py", "from board import best\nprint(best)", "풀이/board.py", "best = 190"),
        ("a.js", "console.log(require('./board'))", "풀이/board.js", "module.exports = 190"),
    ] {
        let scratch = Scratch::new();
        scratch.file(other, text);
        let result = check(&scratch.file(&format!("풀이/{name}"), source)).arg("--json").json(0);
        assert_eq!(result["warnings"], json!(["second-file"]));
    }
}

#[test]
fn a_javascript_module_runs_under_either_extension() {
    judged("a.mjs", "console.log(await 190)", 0);
    judged("a.js", "import fs from 'fs'\nconsole.log(189 + +fs.readFileSync(0, 'utf8')[0])", 0);
}

#[test]
fn a_write_up_is_judged_by_its_program_and_its_own_lines() {
    let write_up =
        |last| format!("# 풀이\n\n1. 코드:\n\n   ```python\n   input()\n   {last}\n   ```\n");
    judged("풀이.md", write_up("print(190)"), 0);
    let result = judged("풀이.md", write_up("print(1 // 0)"), 1);
    assert!(message(&result).contains("\"풀이.md\", line 7"), "{result}");

    let scratch = Scratch::new();
    let stderr = check(&scratch.file("a.md", write_up("print(190)").repeat(2))).exits(2).1;
    assert!(stderr.contains("more than one program"), "{stderr}");
}

#[test]
fn another_standard_is_suggested_only_if_it_builds() {
    let scratch = Scratch::new();
    let report = |source| check(&scratch.file("a.cpp", source)).exits(1).0;
    let clash = "#include <variant>\n#include <cstdio>\nusing namespace std;\n\
        int visit = 190;\nint main() { printf(\"%d\", visit); }";
    let said = report(clash);
    assert!(said.contains("C++17") && said.contains("--flag=-std=gnu++14"), "{said}");
    check(&scratch.path("a.cpp")).arg("--flag=-std=gnu++14").exits(0);
    assert!(report("consteval int f() { return 1; }\nint main() {}").contains("-std=gnu++20"));
    assert!(!report("int no_main;").contains("--flag"));
}

#[test]
fn the_user_s_edition_of_rust_replaces_ours() {
    let source = "fn main() { if let Some(n) = Some(190) && n > 0 { println!(\"{n}\") } }";
    check(&Scratch::new().file("a.rs", source)).arg("--flag=--edition=2024").exits(0);
}

#[test]
fn the_stand_in_for_bits_compiles_but_yields_to_the_real_one() {
    let source = r#"#include <bits/stdc++.h>
        #ifndef _GLIBCXX_FUTURE
        #error the stand-in was taken
        #endif
        #include "include/bits/stdc++.h"
        int main() { puts("190"); }"#;
    check(&Scratch::new().file("a.cpp", source)).arg("--flag=-O0").exits(0);
}

#[test]
fn a_compile_error_names_the_user_s_file() {
    for extension in ["c", "java", "py", "js", "rs", "go"] {
        let name = format!("내 답.{extension}");
        let result = judged(&name, "int main( {", 1);
        assert_eq!(result["verdict"], "compile-error");
        assert!(message(&result).contains(&name) && !message(&result).contains("yut-"), "{result}");
    }
}

#[test]
fn a_deep_error_keeps_the_line_that_says_what_it_is() {
    let node = "function f(n) { if (!n) null.x; [0].forEach(() => f(n - 1)) }\nf(20)";
    let java = "class Main {
        static int f(int n) { return n > 0 ? g(n) : new java.util.Scanner(\"\").nextInt(); }
        static int g(int n) { return f(n - 1); }
        public static void main(String[] a) { f(20); } }";
    for (name, source, error, place) in [
        ("a.js", node, "TypeError", "a.js:1"),
        ("a.java", java, "NoSuchElementException", "a.java:2"),
    ] {
        let result = judged(name, source, 1);
        assert!(message(&result).contains(error) && message(&result).contains(place), "{result}");
    }
}

#[test]
fn a_runtime_that_runs_out_of_memory_meets_the_memory_limit() {
    let java = "class Main { public static void main(String[] a) { a = new String[1 << 30]; } }";
    assert_eq!(judged("a.java", java, 1)["verdict"], "memory-limit");
    assert_eq!(judged("a.py", "bytearray(1 << 60)", 1)["verdict"], "memory-limit");
}

#[test]
fn limits_scale_with_the_language() {
    let report =
        check(&Scratch::new().file("a.js", "for (;;);")).arg("--time-limit=0.01").exits(1).0;
    assert!(report.contains("2.03 s"), "{report}");
}
