//! Work that runs without the interpreter's lock, and that Ctrl-C still stops.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use hanoi_core::Distances;
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

/// Checking for a signal takes the lock, and so may wait some milliseconds for another thread.
const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// Runs the work without the lock. If a signal handler raises meanwhile, that is the result.
///
/// Every search must start here, since one that waited for a table while holding the lock would
/// block the thread that is filling the table.
pub fn detach<T: Send>(py: Python, work: impl FnOnce(&Interrupt) -> T + Send) -> PyResult<T> {
    let interrupt = Interrupt(Arc::new(State {
        caller: thread::current().id(),
        last_check: Mutex::new(Instant::now()),
        raised: OnceLock::new(),
    }));
    let result = py.detach(|| work(&interrupt));
    interrupt.0.raised.get().map_or(Ok(result), |error| Err(error.clone_ref(py)))
}

#[derive(Clone)]
pub struct Interrupt(Arc<State>);

struct State {
    caller: ThreadId,
    last_check: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Interrupt {
    /// Whether the work should stop. Any thread may ask, but only the caller's runs signal handlers.
    pub fn is_raised(&self) -> bool {
        if thread::current().id() == self.0.caller
            && self.is_due()
            && let Some(Err(error)) = Python::try_attach(|py| py.check_signals())
        {
            self.0.raised.get_or_init(|| error);
        }
        self.0.raised.get().is_some()
    }

    /// The distances that the process shares, with searches that stop at this interrupt.
    pub fn distances(&self) -> Distances {
        let interrupt = self.clone();
        Distances::shared().until(move || interrupt.is_raised())
    }

    /// Waits for another thread's result, running signal handlers meanwhile, until one raises.
    ///
    /// # Panics
    /// If that thread has panicked.
    pub fn wait_for<T>(&self, result: &Receiver<T>) -> PyResult<T> {
        while !self.is_raised() {
            match result.recv_timeout(TIME_BETWEEN_CHECKS) {
                Err(RecvTimeoutError::Timeout) => {}
                result => return Ok(result.expect("a worker sends its result")),
            }
        }
        Err(PyKeyboardInterrupt::new_err(()))
    }

    fn is_due(&self) -> bool {
        let mut last_check = self.0.last_check.lock().expect("nothing panics under this lock");
        let is_due = last_check.elapsed() >= TIME_BETWEEN_CHECKS;
        if is_due {
            *last_check = Instant::now();
        }
        is_due
    }
}
