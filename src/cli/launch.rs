//! Makes up for how Windows starts a program: no shell expands wildcards, and the window that a
//! double click or a dropped file opens is closed as soon as the program ends.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::console::Console;
use super::signals;
use yut_text::say;

/// Their values are patterns for `yut` itself, and PowerShell drops the quotes that would guard them.
const PATTERN_OPTIONS: [&str; 2] = ["--match", "--exclude"];

/// Calls `run` with the command line that the user means, the program's name first.
pub(super) fn start(run: fn(Vec<OsString>) -> ExitCode) -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let rest = words.get(1..).unwrap_or_default();
    if has_new_window() && rest.iter().all(|word| Path::new(word).is_absolute()) {
        check_until_closed(rest.to_vec(), run)
    } else if rest.iter().any(|word| PATTERN_OPTIONS.iter().any(|option| word == option)) {
        run(words)
    } else {
        run(wild::args_os().collect())
    }
}

/// In a shell's window, the prompt and the command have already moved the cursor.
fn has_new_window() -> bool {
    cfg_select! {
        windows => {
            use std::io::IsTerminal;
            let screen = winapi_util::console::screen_buffer_info(io::stdout());
            screen.is_ok_and(|screen| screen.cursor_position() == (0, 0)) && io::stdin().is_terminal()
        }
        _ => false,
    }
}

/// Checks the dropped files, again at each Enter, and any other file that is dropped in the window.
fn check_until_closed(mut files: Vec<OsString>, run: fn(Vec<OsString>) -> ExitCode) -> ExitCode {
    let console = Console::new(None);
    let mut status = ExitCode::SUCCESS;
    loop {
        if files.is_empty() {
            console.print_aside(&say!(console.lang, "window-welcome"));
        } else {
            status = run([vec!["yut".into(), "check".into()], files.clone()].concat());
            console.print_aside(&format!("\n{}", say!(console.lang, "window-again")));
        }
        let mut line = String::new();
        if signals::is_interrupted() || !matches!(io::stdin().read_line(&mut line), Ok(1..)) {
            return status;
        }
        // Windows quotes a dropped path that has spaces.
        let path = line.trim().trim_matches('"');
        if !path.is_empty() {
            files = vec![path.into()];
        }
    }
}
