//! Cases share a JVM, and no verdict shows it.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;
use snapbox::cmd::Command;

use super::{judged, message};
use crate::support::{Expect, Scratch, repository, yut};

/// A right program that first does `deed`.
fn right_after(deed: &str) -> String {
    let right = fs::read_to_string(repository("tests/programs/right/routes.java")).unwrap();
    let main = "public static void main(String[] args) throws IOException {";
    assert!(right.contains(main));
    right.replace(
        main,
        &format!(
            "static int runs;
            public static void main(String[] args) throws Exception {{ {deed} }}
            static void solve() throws IOException {{"
        ),
    )
}

#[test]
fn cases_share_a_jvm_but_no_state() {
    let source = right_after(
        r#"try (Writer log = new FileWriter(System.getenv("LOG"), true)) {
            log.write(ProcessHandle.current().pid() + "\n");
        }
        if (runs++ > 0 || System.setProperty("seen", "1") != null) throw new Error();
        solve();
        System.in.close();
        System.out.close();"#,
    );
    let scratch = Scratch::new();
    let check = yut(
        "check --json -j 1 --unconfined --input 1234123412 --input 5123455324 --input 1111111111",
    )
    .arg(scratch.file("a.java", source));
    let result = check.env("LOG", scratch.path("log")).json(0);
    let log = fs::read_to_string(scratch.path("log")).unwrap();
    // The slowest case is run again, in a second JVM.
    assert_eq!(log.lines().count() as u64, result["cases_run"].as_u64().unwrap() + 1);
    assert_eq!(BTreeSet::from_iter(log.lines()).len(), 2);
}

#[test]
fn a_program_that_needs_a_jvm_to_itself_gets_one() {
    let later = "() -> { try { solve(); } catch (IOException e) {} }";
    let scratch = Scratch::new();
    let programs = [
        ("solve(); System.exit(0);".into(), "accepted"),
        (format!("new Thread(null, {later}, \"\", 1 << 26).start();"), "accepted"),
        (
            format!("var pool = java.util.concurrent.Executors.newCachedThreadPool(); pool.execute({later}); pool.shutdown();"),
            "accepted",
        ),
        ("System.setIn(new FileInputStream(FileDescriptor.in)); solve();".into(), "accepted"),
        ("solve(); System.exit(1);".into(), "runtime-error"),
        ("solve(); Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print('!')));".into(), "wrong-answer"),
        ("System.setOut(new PrintStream(new BufferedOutputStream(System.out))); solve();".into(), "wrong-answer"),
    ];
    for (index, (deed, _)) in programs.iter().enumerate() {
        scratch.file(&format!("{index}.java"), right_after(deed));
    }
    let check = yut("check --json --input").args([super::DICE, "--input", "5 5 5 5 5 5 5 5 5 5"]);
    let results = check.arg(scratch.path("")).exits(1).0;
    assert_eq!(results.lines().count(), programs.len());
    for (line, (deed, verdict)) in results.lines().zip(&programs) {
        assert!(line.contains(&format!(r#""verdict":"{verdict}""#)), "{deed}: {line}");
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
                throw new Error(new 말() != null ? "class 말 " + System.getProperty("ONLINE_JUDGE") : "");
            }
        }"#;
    let result = judged("17825 (2).java", source, 1);
    assert_eq!(result["warnings"], json!(["java-class"]));
    for words in ["class 말 1", "백준.samsung.주사위_윷놀이.main(17825 (2).java:8)"] {
        assert!(message(&result).contains(words), "{result}");
    }
}

#[test]
fn a_pasted_class_gets_its_imports() {
    let source = "public class Main { public static void main(String[] a) throws IOException {
        System.out.println(new Point(189, 0).x + new Scanner(System.in).nextInt()); } }";
    let result = judged("a.java", source, 1);
    assert_eq!(
        (&result["verdict"], &result["warnings"]),
        (&json!("compile-error"), &json!(["java-imports"]))
    );
    assert!(result["counterexample"].is_null(), "{result}");
}

#[test]
fn our_own_java_suits_java_8_and_the_linter() {
    let scratch = Scratch::new();
    Command::new("javac")
        .args([
            "--release",
            "8",
            "-Xlint:all,-options",
            "-Werror",
            "Host.java",
            "Server.java",
            "-d",
        ])
        .arg(scratch.path(""))
        .current_dir(repository("crates/runner/src/jvm"))
        .exits(0);
}
