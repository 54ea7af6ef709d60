//! Ctrl-C, and the signals that ask a program to end: work that has something to clean up stops by itself.

use std::io;
use std::sync::Once;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// What shells report for a program ended by Ctrl-C.
pub(super) const EXIT_STATUS: u8 = 130;

/// Raised by a signal that comes during a [`Hold`].
pub(super) static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static HOLDS: AtomicUsize = AtomicUsize::new(0);

/// While one lives, a signal only raises [`INTERRUPTED`]. At any other time it ends the program.
pub(super) struct Hold(());

impl Hold {
    pub fn new() -> Self {
        static HANDLED: Once = Once::new();
        HOLDS.fetch_add(1, SeqCst);
        HANDLED.call_once(handle_signals);
        Self(())
    }

    /// Fails once a signal has come, so that the work unwinds.
    pub fn proceed(&self) -> io::Result<()> {
        if is_interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        HOLDS.fetch_sub(1, SeqCst);
    }
}

pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

#[expect(clippy::exit, reason = "nothing is left to clear up")]
fn on_signal() {
    INTERRUPTED.store(true, SeqCst);
    if HOLDS.load(SeqCst) == 0 {
        std::process::exit(EXIT_STATUS.into());
    }
}

#[cfg(windows)]
fn handle_signals() {
    _ = ctrlc::set_handler(on_signal);
}

#[cfg(unix)]
fn handle_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // Safe Rust cannot ask whether `nohup` has had the signal ignored, but a child inherits that.
    let mut probe = std::process::Command::new("/bin/sh");
    let survives = probe.args(["-c", "kill -HUP $$"]).env_clear().output();
    let hangup = (!survives.is_ok_and(|shell| shell.status.success())).then_some(SIGHUP);
    let signals = [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup);
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(signals) {
        std::thread::spawn(move || signals.forever().for_each(|_| on_signal()));
    }
}
