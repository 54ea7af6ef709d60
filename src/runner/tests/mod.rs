//! Real programs, on the real toolchains that `scripts/install-tools.sh` installs.

mod adapting;
mod files;
mod limits;
#[cfg(target_os = "linux")]
mod orphans;

use std::fs;

use super::{Ending, Error, Options, Program, Run};

/// Saves `source` under an awkward folder's name and builds it.
fn build_with(name: &str, source: impl AsRef<[u8]>, options: &Options) -> Result<Program, Error> {
    let folder = tempfile::TempDir::with_prefix("내 풀이 v1.0 ").unwrap();
    let path = folder.path().join(name);
    fs::write(&path, &source).unwrap();
    let program = Program::build(&path, options);
    assert_eq!(fs::read(&path).unwrap(), source.as_ref());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    program
}

fn build(name: &str, source: impl AsRef<[u8]>) -> Program {
    build_with(name, source, &Options::default()).unwrap()
}

fn run(program: &Program, input: &str) -> Run {
    program.run(input.as_bytes(), || false).unwrap().unwrap()
}

/// What a run that must succeed prints.
fn answer(program: &Program, input: &str) -> String {
    let run = run(program, input);
    assert_eq!(run.ending, Ending::Exited(0), "{}", run.stderr);
    run.stdout.trim().to_owned()
}
