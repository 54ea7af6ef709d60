//! Leaves nothing behind on Ctrl-C, `SIGTERM` or `SIGHUP`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, RwLock};

use super::scratch;

/// What shells report for a program ended by Ctrl-C.
const EXIT_STATUS: i32 = 130;

static PENDING: AtomicBool = AtomicBool::new(false);
/// Read by every thread that has a process running or is writing to a scratch folder.
static BUSY: RwLock<()> = RwLock::new(());

pub(super) fn is_pending() -> bool {
    PENDING.load(Ordering::Relaxed)
}

/// Holds off the exit until `work` has ended, which it must soon do once [`is_pending`].
/// After an interrupt this never returns, so a case cut short is never reported. Calls must not nest.
pub(super) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    static HANDLED: Once = Once::new();
    HANDLED.call_once(|| drop(ctrlc::set_handler(clean_up_and_exit)));

    let busy = BUSY.read();
    let result = work();
    drop(busy);
    while is_pending() {
        std::thread::park();
    }
    result
}

fn clean_up_and_exit() {
    PENDING.store(true, Ordering::Relaxed);
    let _idle = BUSY.write();
    scratch::remove_all();
    std::process::exit(EXIT_STATUS);
}
