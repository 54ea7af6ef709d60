//! The last release, built from this repository's history and kept between runs.

use std::path::PathBuf;

use crate::meter::scratch;
use crate::process::Process;

const COMMIT: &str = "5675426";

/// Its `yut`, unless the environment names one that is ready.
pub fn yut() -> String {
    std::env::var("YUT_EARLIER").unwrap_or_else(|_| build(&checkout(), "yut", ""))
}

/// solves.rs as a program, with its library.
pub fn solves() -> String {
    let folder = checkout();
    std::fs::create_dir_all(folder.join("src/bin")).unwrap();
    std::fs::write(folder.join("src/bin/solves.rs"), include_str!("solves.rs")).unwrap();
    build(&folder, "solves", "--no-default-features")
}

fn checkout() -> PathBuf {
    let (folder, archive) = (scratch(COMMIT), scratch("earlier.tar"));
    std::fs::create_dir_all(&folder).unwrap();
    Process::new("git", "archive", 0).with(COMMIT).with("-o").with(archive.display()).run();
    Process::new("tar", "-xf", 0).with(archive.display()).with("-C").with(folder.display()).run();
    folder
}

fn build(folder: &std::path::Path, program: &str, flags: &str) -> String {
    let cargo = Process::new(
        env!("CARGO"),
        &format!("build --release --locked --bin {program} {flags}"),
        0,
    );
    let mut command = cargo.command();
    command.current_dir(folder).env("CARGO_TARGET_DIR", folder.join("target"));
    cargo.expect(command.stderr(std::process::Stdio::inherit()).status().unwrap());
    folder.join("target/release").join(program).display().to_string()
}
