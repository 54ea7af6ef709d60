//! Ctrl-C, `SIGTERM` and `SIGHUP`: work that has something to clean up stops by itself.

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
        HANDLED.call_once(|| drop(ctrlc::set_handler(on_signal)));
        Self(())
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

fn on_signal() {
    INTERRUPTED.store(true, SeqCst);
    if HOLDS.load(SeqCst) == 0 {
        std::process::exit(EXIT_STATUS.into());
    }
}
