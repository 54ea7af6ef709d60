//! Whole processes, each held to its exact exit status.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::meter::time_once;

pub const YUT: &str = env!("CARGO_BIN_EXE_yut");

pub struct Process {
    pub words: Vec<String>,
    /// Its standard input, if it needs one.
    pub input: Option<PathBuf>,
    pub status: i32,
}

impl Process {
    pub fn new(program: &str, arguments: &str, status: i32) -> Self {
        let words = [program].into_iter().chain(arguments.split_whitespace());
        Self { words: words.map(String::from).collect(), input: None, status }
    }

    pub fn with(mut self, argument: impl ToString) -> Self {
        self.words.push(argument.to_string());
        self
    }

    pub fn reading(self, input: PathBuf) -> Self {
        Self { input: Some(input), ..self }
    }

    pub fn run(&self) {
        self.expect(self.command().status().unwrap());
    }

    pub fn time(&self) -> f64 {
        time_once(|| self.run())
    }

    pub fn output(&self) -> String {
        let output = self.command().stdout(Stdio::piped()).output().unwrap();
        self.expect(output.status);
        String::from_utf8(output.stdout).unwrap()
    }

    /// In kilobytes, with its children. Asks GNU time: a child of ours would inherit our peak.
    pub fn peak(&self) -> u64 {
        let words = [&["time", "-f", "%M"].map(String::from), &self.words[..]].concat();
        let timed = Self { words, input: self.input.clone(), ..*self };
        let output =
            timed.command().stderr(Stdio::piped()).output().expect("GNU time is installed");
        self.expect(output.status);
        String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap()
    }

    /// Without its children, and so read while it runs.
    pub fn own_peak(&self) -> u64 {
        let (mut child, mut peak) = (self.command().spawn().unwrap(), 0);
        while child.try_wait().unwrap().is_none() {
            peak = peak_so_far(child.id()).unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(1));
        }
        self.expect(child.wait().unwrap());
        peak
    }

    pub fn command(&self) -> Command {
        let input =
            self.input.as_ref().map_or(Stdio::null(), |path| File::open(path).unwrap().into());
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(input).stdout(Stdio::null()).stderr(Stdio::null());
        // Cargo sets this, and it slows the start of every process.
        command.env_remove("LD_LIBRARY_PATH");
        command
    }

    pub fn expect(&self, status: std::process::ExitStatus) {
        assert_eq!(status.code(), Some(self.status), "{:?}", self.words);
    }
}

/// In kilobytes, as Linux has it. `None` once the process has ended.
pub fn peak_so_far(id: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
