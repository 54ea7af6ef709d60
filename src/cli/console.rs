//! Results go to standard output; notes and progress to standard error.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::failure::Failure;
use yut_text::{Lang, Message, say};

static HAS_NO_READER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub(super) struct Console {
    pub lang: Lang,
}

impl Console {
    pub fn new(chosen: Option<Lang>) -> Self {
        let lang = chosen.unwrap_or_else(|| {
            let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
            let from_variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
            let locale = from_variables.or_else(sys_locale::get_locale).unwrap_or_default();
            match locale.split(['_', '-', '.']).next() {
                Some("ko") => Lang::Ko,
                _ => Lang::En,
            }
        });
        Self { lang }
    }

    /// Prints text, without its colours unless a terminal wants them.
    pub fn print(self, text: &str) -> Result<(), Failure> {
        read_or_not(write_out(anstream::stdout().lock(), text.as_bytes()))
    }

    pub fn print_raw(self, bytes: &[u8]) -> Result<(), Failure> {
        read_or_not(self.stream(bytes))
    }

    /// Prints a part of a long output that is all of a command's work: a closed pipe ends it.
    pub fn stream(self, bytes: &[u8]) -> Result<(), Failure> {
        write_out(io::stdout().lock(), bytes)
    }

    pub fn print_json(self, value: &impl Serialize) -> Result<(), Failure> {
        let mut line = Vec::new();
        push_json_line(&mut line, value);
        self.print_raw(&line)
    }

    pub fn note(self, note: &Message) {
        let style = AnsiColor::Cyan.on_default().bold();
        let (label, note) = (say!(self.lang, "note"), note.text(self.lang));
        self.print_aside(&format!("{style}{label}{style:#}: {note}"));
    }

    pub fn report(self, failure: &Failure) {
        failure.text(self.lang).inspect(|text| self.print_aside(text));
    }

    /// Prints a line to standard error. If that fails, there is nowhere left to say so.
    pub fn print_aside(self, text: &str) {
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    /// A bar that shows only at a terminal, and clears itself when dropped.
    pub fn progress(self, label: &Message) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}");
        let style = style.expect("the template is valid").progress_chars("=> ");
        ProgressBar::new(0)
            .with_style(style)
            .with_message(label.text(self.lang))
            .with_finish(indicatif::ProgressFinish::AndClear)
    }
}

/// False once standard output is a pipe whose reader has gone. Windows tells that only to a write.
pub(super) fn is_read() -> bool {
    #[cfg(unix)]
    {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let stdout = io::stdout();
        let mut polled = [PollFd::new(&stdout, PollFlags::OUT)];
        _ = poll(&mut polled, Some(&Timespec::default()));
        HAS_NO_READER
            .fetch_or(polled[0].revents().intersects(PollFlags::ERR | PollFlags::HUP), Relaxed);
    }
    !HAS_NO_READER.load(Relaxed)
}

fn write_out(mut out: impl Write, bytes: &[u8]) -> Result<(), Failure> {
    out.write_all(bytes).and_then(|()| out.flush()).map_err(|error| Failure::cannot_print(&error))
}

/// A command's status and files do not depend on whether anyone reads what it prints.
fn read_or_not(printed: Result<(), Failure>) -> Result<(), Failure> {
    match printed {
        Err(Failure::Unread) => {
            HAS_NO_READER.store(true, Relaxed);
            Ok(())
        }
        other => other,
    }
}

pub(super) fn push_json_line(out: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(&mut *out, value).expect("wire structs are plain data");
    out.push(b'\n');
}

/// Appends a score and a newline, fast enough for ten million of them.
#[inline(always)]
pub(super) fn push_score_line(out: &mut Vec<u8>, score: u32) {
    let digit = |place: u32| b'0' + (score / place % 10) as u8;
    match score {
        100..1000 => out.extend_from_slice(&[digit(100), digit(10), digit(1), b'\n']),
        _ => push_json_line(out, &score),
    }
}
