//! Runs `yut` as a user would.

use std::path::{Path, PathBuf};

use snapbox::cmd::Command;

/// `yut` in English, with the words of `arguments`, in the root of the repository.
pub fn yut(arguments: &str) -> Command {
    Command::new(env!("CARGO_BIN_EXE_yut"))
        .args(arguments.split_whitespace())
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("LC_ALL", "C.UTF-8")
        .env("XDG_CACHE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"))
        .env_remove("CLICOLOR_FORCE")
}

pub trait Expect {
    /// Standard output and standard error, given the exit status.
    fn exits(self, status: i32) -> (String, String);

    /// The only line of standard output, as JSON.
    fn json(self, status: i32) -> serde_json::Value;
}

impl Expect for Command {
    #[track_caller]
    fn exits(self, status: i32) -> (String, String) {
        let output = self.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        assert_eq!(output.status.code(), Some(status), "{stdout}\n{stderr}");
        (stdout, stderr)
    }

    #[track_caller]
    fn json(self, status: i32) -> serde_json::Value {
        serde_json::from_str(&self.exits(status).0).unwrap()
    }
}

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A folder that is removed when dropped.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }
}

/// The kinds of the likeliest explanation.
pub fn kinds(diagnosis: &serde_json::Value) -> Vec<&str> {
    let mistakes = diagnosis["explanations"][0]["mistakes"].as_array();
    mistakes.into_iter().flatten().map(|mistake| mistake["kind"].as_str().unwrap()).collect()
}

/// The text of a program in tests/programs.
pub fn fixture(path: &str) -> String {
    std::fs::read_to_string(repository("tests/programs").join(path)).unwrap()
}

pub fn fault_kinds(result: &serde_json::Value) -> Vec<&str> {
    result["faults"]
        .as_array()
        .unwrap()
        .iter()
        .map(|fault| fault["kind"].as_str().unwrap())
        .collect()
}

/// Checks a program in C as a command, so that only its answers are seen.
#[allow(dead_code, reason = "only one of the two test programs needs it")]
pub fn check_unsteered(text: &str, options: &str) -> serde_json::Value {
    let scratch = Scratch::new();
    let (source, program) = (scratch.file("a.c", text), scratch.path("a.exe"));
    Command::new("gcc").arg("-O2").arg(source).arg("-o").arg(&program).exits(0);
    yut(&format!("check --json {options} --")).arg(program).json(1)
}
