//! How a search shows its progress, and learns that it should stop.

use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread;
use std::time::Duration;

use super::refusal::SearchError;

/// A search reports after looking at this many positions, which takes a few milliseconds.
const POSITIONS_BETWEEN_REPORTS: usize = 1 << 16;

const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(2);

pub(crate) struct Watch<'a> {
    progress: Box<dyn FnMut(u64, u64) + 'a>,
    is_interrupted: Box<dyn FnMut() -> bool + 'a>,
    unreported: usize,
    visited: u64,
}

impl<'a> Watch<'a> {
    pub fn new(
        progress: Box<dyn FnMut(u64, u64) + 'a>,
        is_interrupted: impl FnMut() -> bool + 'a,
    ) -> Self {
        Self { progress, is_interrupted: Box::new(is_interrupted), unreported: 0, visited: 0 }
    }

    /// A watch that shows nothing, and never stops a search.
    pub fn idle() -> Self {
        Self::new(Box::new(|_, _| ()), || false)
    }

    /// Notes a look at so many positions, after which `done` of at most `total` are covered.
    #[inline]
    pub fn report(&mut self, looked_at: usize, done: u64, total: u64) -> Result<(), SearchError> {
        self.unreported += looked_at;
        if self.unreported < POSITIONS_BETWEEN_REPORTS {
            return Ok(());
        }
        self.unreported = 0;
        (self.progress)(done.min(total), total);
        self.check()
    }

    /// Like [`Self::report`], for a search that looks at each of `total` positions once.
    #[inline]
    pub fn add(&mut self, positions: usize, total: usize) -> Result<(), SearchError> {
        self.visited += positions as u64;
        self.report(positions, self.visited, total as u64)
    }

    /// Takes a lock that another search may hold for seconds, unless this one is interrupted first.
    pub fn wait_for<'m, T>(
        &mut self,
        lock: &'m Mutex<T>,
    ) -> Result<MutexGuard<'m, T>, SearchError> {
        loop {
            match lock.try_lock() {
                Ok(guard) => return Ok(guard),
                // Only a caller's own code can panic under the lock, and it leaves nothing half done.
                Err(TryLockError::Poisoned(error)) => return Ok(error.into_inner()),
                Err(TryLockError::WouldBlock) => self.check()?,
            }
            thread::sleep(TIME_BETWEEN_TRIES);
        }
    }

    fn check(&mut self) -> Result<(), SearchError> {
        if (self.is_interrupted)() { Err(SearchError::Interrupted) } else { Ok(()) }
    }
}

/// Only a caller's own code can panic under a lock, and it leaves nothing half done.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
