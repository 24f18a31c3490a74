//! Cleaning up before Ctrl-C and its like take effect.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

/// While `work` runs, a signal to end only sets the flag that it is given. The process then dies of
/// that signal when the work returns, which tells a shell to leave its loop too.
pub fn deferred<T>(work: impl FnOnce(Arc<AtomicBool>) -> T) -> io::Result<T> {
    // A handler cannot be taken back, so between calls it acts as if it were not there.
    static IS_IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
    let stop = Arc::<AtomicBool>::default();
    let caught = Arc::<AtomicUsize>::default();
    IS_IDLE.store(false, Ordering::SeqCst);
    for &signal in TERM_SIGNALS.iter().chain(&hangup()) {
        flag::register_conditional_default(signal, Arc::clone(&IS_IDLE))?;
        flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        flag::register(signal, Arc::clone(&stop))?;
    }
    // If the parent has left this signal ignored, no child could be waited for.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGCHLD, Arc::default())?;
    let outcome = work(stop);
    IS_IDLE.store(true, Ordering::SeqCst);
    match caught.load(Ordering::SeqCst) {
        0 => {}
        signal => low_level::emulate_default_handler(signal as i32)?,
    }
    Ok(outcome)
}

/// The signal that the terminal has closed, unless nothing is written to one. That is so under
/// `nohup`, which a handler would undo.
#[cfg(unix)]
fn hangup() -> Option<i32> {
    use io::IsTerminal;
    let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
    has_terminal.then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hangup() -> Option<i32> {
    None
}
