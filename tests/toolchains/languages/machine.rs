//! What the machine lacks is not the learner's fault, and nothing is left on it.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use super::{DICE, check};
use crate::support::{Expect, Scratch, yut};

const CPP: &str = "#include <cstdio>\nint main() { puts(\"190\"); }";
const JAVA: &str = "class Main { public static void main(String[] a) { System.out.print(190); } }";

fn real(tool: &str) -> PathBuf {
    which::which(tool).unwrap().canonicalize().unwrap()
}

fn script(scratch: &Scratch, name: &str, body: &str) {
    let path = scratch.file(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// A new folder, to serve as the temporary one.
fn temporary(scratch: &Scratch) -> PathBuf {
    fs::create_dir(scratch.path("임시")).unwrap();
    scratch.path("임시")
}

#[test]
fn a_broken_toolchain_is_status_3_with_its_own_words() {
    let scratch = Scratch::new();
    script(&scratch, "bin/java", "echo Unable to locate a Java Runtime >&2; exit 1");
    script(&scratch, "bin/python3", "echo Python was not found >&2; exit 49");
    script(&scratch, "bin/node", "");
    for tool in ["g++", "javac"] {
        symlink(real(tool), scratch.path("bin").join(tool)).unwrap();
    }
    for (name, source, cause) in [
        ("a.cpp", CPP, "cannot execute"),
        ("a.java", JAVA, "Unable to locate a Java Runtime"),
        ("a.py", "print(190)", "Python was not found"),
        ("a.js", "console.log(190)", "no reason"),
    ] {
        let check = check(&scratch.file(name, source)).env("PATH", scratch.path("bin"));
        let stderr = check.env_remove("JAVA_HOME").exits(3).1;
        assert!(stderr.contains(cause) && stderr.contains("not in your program"), "{stderr}");
    }
}

#[test]
fn a_broken_tool_gives_way_to_the_next() {
    let scratch = Scratch::new();
    script(&scratch, "bin/g++", "exit 1");
    with_shims(&scratch, &scratch.file("a.cpp", CPP)).exits(0);
}

/// A check in whose PATH `scratch`'s own `bin` comes first.
fn with_shims(scratch: &Scratch, path: &Path) -> snapbox::cmd::Command {
    let tools = format!("{}:{}", scratch.path("bin").display(), env::var("PATH").unwrap());
    check(path).env("PATH", tools).env_remove("JAVA_HOME")
}

#[test]
fn a_shim_chooses_python_by_the_program_s_folder_and_modules_are_found() {
    let scratch = Scratch::new();
    let venv = ["-m", "venv", "--without-pip"];
    snapbox::cmd::Command::new("/usr/bin/python3").args(venv).arg(scratch.path("chosen")).exits(0);
    scratch.file("work/.python-version", scratch.path("chosen/bin/python").to_str().unwrap());
    script(
        &scratch,
        "bin/python3",
        r#"exec "$(cat .python-version || echo /usr/bin/python3)" "$@""#,
    );
    scratch.file("modules/board.py", "best = 190");
    let program = "import board, sys\nprint(board.best if 'chosen' in sys.prefix else 0)";
    let check =
        || with_shims(&scratch, &scratch.file("work/a.py", program)).arg("--python=cpython");
    check().env("PYTHONPATH", scratch.path("modules")).exits(0);
    let report = check().exits(1).0;
    assert!(report.contains("ModuleNotFoundError") && report.contains("Python 3."), "{report}");
}

#[test]
fn a_group_is_judged_confined_though_java_and_kotlin_come_through_shims() {
    let scratch = Scratch::new();
    for tool in ["java", "javac", "kotlinc"] {
        // As mise and conda-forge do, it needs the user's variables.
        let shim = format!("[ $CHOSEN ] && exec {:?} \"$@\"", real(tool));
        script(&scratch, &format!("bin/{tool}"), &shim);
    }
    scratch.file("group/a.java", format!("// 10 20 30 40\n{JAVA}"));
    scratch.file("group/b.kt", "// 10 20 30 40\nfun main() = println(190)");
    let table = with_shims(&scratch, &scratch.path("group")).env("CHOSEN", "1").exits(0).0;
    assert!(table.contains("2 of 2 accepted") && !table.contains("unconfined"), "{table}");
}

#[test]
fn a_package_above_the_temporary_folder_makes_no_script_a_module() {
    let scratch = Scratch::new();
    scratch.file("package.json", r#"{"type": "module"}"#);
    let program = scratch.file("a.cjs", "require('fs'); console.log(190)");
    check(&program).arg("--unconfined").env("TMPDIR", temporary(&scratch)).exits(0);
}

/// As in MinGW-w64 8.1.
#[test]
fn an_error_in_the_system_s_headers_is_not_the_learner_s() {
    let scratch = Scratch::new();
    scratch.file("include/filesystem", "#if __cplusplus >= 201703L\nint broken = path();\n#endif");
    let compiler = format!("exec {:?} -isystem {:?} \"$@\"", real("g++"), scratch.path("include"));
    script(&scratch, "bin/g++", &compiler);
    let check = |text: String| with_shims(&scratch, &scratch.file("a.cpp", text));
    check(format!("#include <bits/stdc++.h>\nstd::optional<int> best;\n{CPP}")).exits(0);
    let report = check(format!("#include <filesystem>\noops;\n{CPP}")).exits(1).0;
    assert!(report.contains("a.cpp:2") && !report.contains("broken"), "{report}");
}

#[test]
fn java_is_found_in_its_home() {
    let home = real("javac").ancestors().nth(2).unwrap().to_owned();
    check(&Scratch::new().file("a.java", JAVA)).env("PATH", "").env("JAVA_HOME", home).exits(0);
}

#[test]
fn a_java_that_runs_no_source_file_still_serves() {
    let scratch = Scratch::new();
    let java =
        format!("case \"$*\" in *.java) exit 1; esac; exec '{}' \"$@\"", real("java").display());
    script(&scratch, "bin/java", &java);
    symlink(real("javac"), scratch.path("bin/javac")).unwrap();
    check(&scratch.file("a.java", JAVA)).env("PATH", scratch.path("bin")).exits(0);
}

#[test]
fn an_unusable_temporary_folder_is_status_3() {
    let scratch = Scratch::new();
    let stderr = check(&scratch.file("a.cpp", CPP)).env("TMPDIR", scratch.path("gone")).exits(3).1;
    assert!(stderr.contains("gone") && stderr.contains("TMPDIR"), "{stderr}");
}

#[test]
fn a_temporary_folder_behind_a_link_stays_out_of_messages() {
    let scratch = Scratch::new();
    symlink(temporary(&scratch), scratch.path("link")).unwrap();
    let check = check(&scratch.file("a.mjs", "null.x")).env("TMPDIR", scratch.path("link"));
    let report = check.exits(1).0;
    assert!(
        report.contains("a.mjs:1") && !report.contains("임시") && !report.contains("file:"),
        "{report}"
    );
}

#[test]
fn a_command_is_found_in_the_current_folder() {
    let scratch = Scratch::new();
    script(&scratch, "right.exe", "echo 190");
    yut("check --input").args([DICE, "--", "right.exe"]).current_dir(scratch.path("")).exits(0);
}

#[test]
fn a_group_uses_one_precompiled_header_and_leaves_nothing() {
    let scratch = Scratch::new();
    let (log, made) = (scratch.path("log"), scratch.path("made"));
    let spy = format!(
        "'{}' -H \"$@\" 2>>\"$LOG\" || exit; case \"$*\" in *.gch*) echo >>\"$MADE\"; esac",
        real("g++").display()
    );
    script(&scratch, "bin/g++", &spy);
    // The first program waits for the header, so that the second is sure to find it.
    let waits = "#include <bits/stdc++.h>\n\
        int main() { while (!fopen(getenv(\"MADE\"), \"r\")) usleep(9999); sleep(1); puts(\"190\"); }";
    scratch.file("group/a.cpp", format!("// 10 20 30 40\n#include <unistd.h>\n{waits}"));
    scratch
        .file("group/b.cpp", format!("#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n{CPP}"));
    scratch.file("group/c.java", JAVA);

    let path = format!("{}:{}", scratch.path("bin").display(), env::var("PATH").unwrap());
    let temporary = temporary(&scratch);
    let check =
        check(&scratch.path("group")).args(["--time-limit=60", "--unconfined"]).env("PATH", path);
    check.envs([("LOG", &log), ("MADE", &made), ("TMPDIR", &temporary)]).exits(0);
    let log = fs::read_to_string(log).unwrap();
    assert!(log.lines().any(|line| line.starts_with("! ") && line.ends_with("stdc++.h.gch")));
    assert_eq!(fs::read_to_string(made).unwrap(), "\n");
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_leaves_no_process_and_no_file() {
    // It names itself and two descendants, one of them in a session of its own.
    let source = r#"import os, subprocess, time
kin = [subprocess.Popen(["sleep", "600"], start_new_session=new).pid for new in (False, True)]
report = os.environ["REPORT"]
with open(report + "~", "w") as file:
    print(os.getpid(), *kin, file=file)
os.rename(report + "~", report)
time.sleep(600)"#;
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT] {
        let scratch = Scratch::new();
        let (report, temporary) = (scratch.path("pids"), temporary(&scratch));
        let mut checker = Command::new(env!("CARGO_BIN_EXE_yut"))
            .args(["check", "--jobs=1", "--unconfined"])
            .arg(scratch.file("a.py", source))
            .envs([("REPORT", &report), ("TMPDIR", &temporary)])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while !report.exists() {
            assert_eq!(checker.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&checker), signal).unwrap();
        assert_eq!(checker.wait().unwrap().code(), Some(130));

        let pids = fs::read_to_string(report).unwrap();
        let alive = pids.split_whitespace().map(|pid| Path::new("/proc").join(pid).exists());
        assert_eq!(Vec::from_iter(alive), [false; 3]);
        assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
    }
}
