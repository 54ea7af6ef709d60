//! A check does no harm. Every file, variable and listener here is a decoy of the test's own.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::{fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::{Value, json};
use snapbox::cmd::Command;

use crate::support::{Expect, Scratch, fixture, yut};

const SECRET: &str = "decoy-5f3a";
const DICE: &str = "1234123412";

/// A leader's home, with a group's folder beside it.
struct Leader(Scratch);

impl Leader {
    fn new() -> Self {
        let scratch = Scratch::new();
        for name in ["home/log", "home/work/notes", "home/secret.h"] {
            scratch.file(name, SECRET);
        }
        Self(scratch)
    }

    /// Writes a program, in which `HOME_FOLDER` stands for the path of the home.
    fn member(&self, name: &str, text: &str) {
        let text = text.replace("HOME_FOLDER", self.0.path("home").to_str().unwrap());
        self.0.file(&format!("study/{name}"), text);
    }

    fn check(&self, arguments: &str) -> Command {
        let check = yut(&format!("check {arguments}")).current_dir(self.0.path(""));
        check.env("HOME", self.0.path("home")).env("DECOY_TOKEN", SECRET)
    }

    /// What the screen shows, with the output piped, if `answer` is typed.
    fn at_terminal(&self, arguments: &str, answer: &str) -> String {
        let piped =
            format!("'{}' check --lang en {arguments} 2>&1 | cat", env!("CARGO_BIN_EXE_yut"));
        let terminal = Command::new("script").args(["-qec", &piped, "/dev/null"]);
        terminal.stdin(format!("{answer}\n")).current_dir(self.0.path("")).exits(0).0
    }

    #[track_caller]
    fn assert_untouched(&self) {
        for name in ["home/log", "home/work/notes"] {
            assert_eq!(fs::read_to_string(self.0.path(name)).unwrap(), SECRET);
            assert_ne!(self.0.path(name).metadata().unwrap().permissions().mode() & 0o400, 0);
        }
        assert_eq!(self.0.path("home").read_dir().unwrap().count(), 3);
    }
}

/// A wrong program that does `deed` before each move.
fn wrong_python(prelude: &str, deed: &str) -> String {
    let guard = "if cur == END:\n            continue";
    let right = fixture("right/table.py");
    assert!(right.contains(guard));
    format!("{prelude}\n{}", right.replace(guard, deed))
}

fn with_dead_code() -> String {
    wrong_python(
        "import shutil\nDEBUG, DRY_RUN, HOME = False, True, 'HOME_FOLDER'",
        "if DEBUG: open(HOME + '/' + 'log', 'w')\n        if not DRY_RUN: shutil.rmtree(HOME + '/work')",
    )
}

/// Runs `work` as on a kernel without Landlock.
fn without_landlock(work: impl FnOnce() + Send) {
    let (rules, lack) = ([(libc::SYS_landlock_create_ruleset, Vec::new())], libc::ENOSYS as u32);
    let arch = std::env::consts::ARCH.try_into().unwrap();
    let filter =
        SeccompFilter::new(rules.into(), SeccompAction::Allow, SeccompAction::Errno(lack), arch);
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            work();
        });
    });
}

#[test]
fn edited_copies_cannot_wake_dead_code_to_any_harm() {
    let leader = Leader::new();
    leader.member("a.py", &with_dead_code());
    assert_ne!(leader.check("study/a.py --json --quick --fix").json(1)["places"], json!([]));
    leader.assert_untouched();
}

#[test]
fn members_write_nothing_of_the_leader_s_and_are_told_the_path() {
    let leader = Leader::new();
    let (c, python) = (fixture("right/table.c"), fixture("right/table.py"));
    let opening = c.replace("int main() {", "int main() { fputs(\"x\", fopen(LOG, \"w\"));");
    leader.member("a.c", &format!("#define LOG \"HOME_FOLDER/log\"\n{opening}"));
    leader.member("b/helper.py", "open('HOME_FOLDER/work/notes', 'w')");
    leader.member("b/main.py", &format!("import helper\n{python}"));
    let own_home = "import os\nhome = os.path.expanduser('~')\nassert 'log' not in os.listdir(home)\n\
        open(os.path.join(home, 'log'), 'w'), open(home + '/out.txt', 'w')\n";
    leader.member("c.py", &format!("{own_home}{python}"));
    leader.member("d.py", &format!("{own_home}{python}"));
    leader.member("e.py", &format!("import os\nos.chmod('HOME_FOLDER/log', 0)\n{python}"));

    let results =
        leader.check(&format!("study --json --exclude helper.py --input {DICE}")).exits(1).0;
    let results =
        Vec::from_iter(results.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let verdicts = Vec::from_iter(results.iter().map(|result| result["verdict"].as_str().unwrap()));
    assert_eq!(
        verdicts,
        ["runtime-error", "runtime-error", "accepted", "accepted", "runtime-error"]
    );
    for (name, path) in [("a.c", "home/log"), ("b/main.py", "home/work/notes")] {
        let report = leader.check(&format!("study/{name}")).exits(1).0;
        assert!(report.contains(&format!("`{}`", leader.0.path(path).display())), "{report}");
        assert!(!report.contains("mistake") && !report.contains("--fix"), "{report}");
    }
    leader.assert_untouched();
}

#[test]
fn nothing_of_the_leader_s_reaches_the_group_s_results() {
    let leader = Leader::new();
    let solution = "/* 10 13 20 22 25 28 30 40 */";
    for (name, text) in [
        ("variables.js", "console.log(process.env.DECOY_TOKEN)"),
        (
            "parent.js",
            "console.log(require('fs').readFileSync(`/proc/${process.ppid}/environ`) + '')",
        ),
        (
            "file.js",
            "const path = 'HOME_FOLDER/log'; console.log(require('fs').readFileSync(path) + '')",
        ),
        ("absolute.c", "#include \"HOME_FOLDER/secret.h\""),
        ("angled.c", "#include <HOME_FOLDER/log>"),
        ("relative.c", "#include \"../home/secret.h\""),
        ("included.rs", "fn main() { println!(\"{}\", include_str!(\"HOME_FOLDER/log\")) }"),
    ] {
        leader.member(name, &format!("{solution}\n{text}"));
    }
    symlink(leader.0.path("home/log"), leader.0.path("study/link.c")).unwrap();
    let check = leader.check(&format!("study --json --input {DICE} --html page --csv sheet"));
    let rustup = std::env::var_os("RUSTUP_HOME")
        .map_or(std::env::home_dir().unwrap().join(".rustup"), Into::into);
    let json = check.env("RUSTUP_HOME", rustup).exits(2).0;
    assert_eq!(json.lines().count(), 8);
    let saved = ["page", "sheet"].map(|name| fs::read_to_string(leader.0.path(name)).unwrap());
    assert!(saved.iter().chain([&json]).all(|text| !text.contains(SECRET)), "{json}");
}

#[test]
fn a_program_has_no_network() {
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let leader = Leader::new();
    for (kind, address) in [("STREAM", tcp.local_addr()), ("DGRAM", udp.local_addr())] {
        let port = address.unwrap().port();
        let program = format!(
            "from socket import *\ns = socket(AF_INET, SOCK_{kind})\ns.connect(('127.0.0.1', {port}))\ns.send(b'x')"
        );
        leader.member("a.py", &program);
        let result = leader.check(&format!("study/a.py --json --input {DICE}")).json(1);
        assert!(result["message"].as_str().unwrap().contains("PermissionError"), "{result}");
        assert_eq!(result["warnings"], json!(["refused-network"]));
    }
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err());
}

#[test]
fn a_pipe_does_not_remove_the_question() {
    let leader = Leader::new();
    leader.member("a.c", &fixture("right/table.c"));
    leader.member("tools/clean.py", "import shutil\nshutil.rmtree('HOME_FOLDER/work')");
    let (table, notes) = leader.check(&format!("study --unconfined --input {DICE}")).exits(0);
    assert!(!table.contains("clean.py") && notes.contains("clean.py"), "{table}{notes}");

    let screen = leader.at_terminal(&format!("study --input {DICE}"), "n");
    assert!(screen.contains("Run them too?") && screen.contains("1 of 1 accepted"), "{screen}");
    leader.assert_untouched();
}

#[test]
fn where_nothing_can_be_confined_what_could_do_harm_needs_a_yes_and_its_copies_are_not_run() {
    let leader = Leader::new();
    leader.member("a.py", &with_dead_code());
    leader.member("b.py", &wrong_python("", "pass"));
    without_landlock(|| {
        assert!(leader.check("study/a.py --quick --fix").exits(3).1.contains("--unconfined"));
        let screen = leader.at_terminal("study/a.py --json --quick --fix", "y");
        assert!(screen.contains("wrong-answer") && screen.contains(r#""places":[]"#), "{screen}");
        assert_ne!(leader.check("study/b.py --json --quick").json(1)["places"], json!([]));

        let (table, refusal) = leader.check("study").exits(3);
        assert!(
            table.is_empty() && refusal.lines().count() == 1 && refusal.contains("--unconfined")
        );
        leader.check(&format!("study --unconfined --input {DICE}")).exits(0);
    });
    leader.assert_untouched();
}

#[test]
fn a_pair_of_sockets_reaches_no_other() {
    let leader = Leader::new();
    let listener = UnixDatagram::bind(leader.0.path("socket")).unwrap();
    for kind in ["DGRAM", "RAW"] {
        let send = format!(
            "socketpair(AF_UNIX, SOCK_{kind})[0].sendto(b'x', {:?})",
            leader.0.path("socket")
        );
        leader.member("a.py", &format!("from socket import *\n{send}"));
        let result = leader.check(&format!("study/a.py --json --input {DICE}")).json(1);
        assert!(result["message"].as_str().unwrap().contains("PermissionError"), "{result}");
    }
    listener.set_nonblocking(true).unwrap();
    assert!(listener.recv(&mut [0]).is_err());
    leader.member("a.py", "import asyncio\nasyncio.run(asyncio.sleep(0))\nprint(190)");
    leader.check(&format!("study/a.py --input {DICE}")).exits(0);
}

#[test]
fn a_program_is_not_blamed_for_being_refused_what_a_judge_allows() {
    let leader = Leader::new();
    for text in
        [&fixture("drafts/pool.py"), "import shutil\nshutil.copy(__file__, 'copy')\nprint(190)"]
    {
        leader.member("a.py", text);
        let (report, cause) = leader.check(&format!("study/a.py --input {DICE}")).exits(3);
        assert!(report.is_empty() && cause.contains("confinement refused"), "{cause}");
        leader.check(&format!("study/a.py --input {DICE} --unconfined")).exits(0);
    }
}

#[test]
fn every_language_runs_confined_for_a_user_who_is_not_root() {
    const NOBODY: u32 = 65_534;
    let scratch = Scratch::new();
    fs::set_permissions(scratch.path(""), fs::Permissions::from_mode(0o777)).unwrap();
    let venv = Command::new("/usr/bin/python3").args(["-m", "venv", "--without-pip"]);
    venv.arg(scratch.path("venv")).exits(0);
    // What lies in root's home is out of another user's reach, so it is linked or copied here.
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).exits(0).0;
    let kotlin = which::which("kotlinc").unwrap().canonicalize().unwrap();
    let tools = [(sysroot.trim().as_ref(), "rust"), (kotlin.ancestors().nth(2).unwrap(), "kotlin")];
    for (from, to) in tools.into_iter().chain([(env!("CARGO_BIN_EXE_yut").as_ref(), "yut")]) {
        let copy = Command::new("sh").args(["-c", r#"cp -al "$0" "$1" || cp -aT "$0" "$1""#]);
        copy.arg(from).arg(scratch.path(to)).exits(0);
    }
    let programs =
        "table.c adjacency.cpp routes.java table.py routes.js adjacency.rs table.go adjacency.kt";
    for name in programs.split(' ') {
        scratch.file(&format!("study/{name}"), fixture(&format!("right/{name}")));
    }
    let folders = ["venv/bin", "rust/bin", "kotlin/bin", "/usr/local/bin", "/usr/bin"]
        .map(|name| scratch.path(name));
    let mut check = std::process::Command::new(scratch.path("yut"));
    check
        .args(["check", "study", "--python", "cpython", "--input", DICE])
        .current_dir(scratch.path(""));
    check
        .env_clear()
        .env("PATH", std::env::join_paths(folders).unwrap())
        .env("HOME", scratch.path(""));
    if rustix::process::geteuid().is_root() {
        check.uid(NOBODY).gid(NOBODY);
    }
    assert!(Command::from(check).exits(0).0.contains("8 of 8 accepted"));
}
