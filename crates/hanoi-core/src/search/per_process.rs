//! State that a forked process does not inherit.
//!
//! A fork copies every lock as it stands, but not the thread that holds it, so the child would wait
//! for ever. Python's `multiprocessing` forks, and a thread of the parent may be searching then.

use once_cell::race::OnceBox;

/// A value that each process makes for itself. Getting it takes no lock.
#[derive(Default)]
pub(crate) struct PerProcess<T>(OnceBox<Generation<T>>);

struct Generation<T> {
    process: u32,
    value: T,
    /// This is set only in a process that was forked from that one.
    next: PerProcess<T>,
}

impl<T: Default> PerProcess<T> {
    pub const fn new() -> Self {
        Self(OnceBox::new())
    }

    pub fn get(&self) -> &T {
        // Only Unix forks, and some other targets have no process ids.
        self.of(if cfg!(unix) { std::process::id() } else { 0 })
    }

    fn of(&self, process: u32) -> &T {
        let new = || Box::new(Generation { process, value: T::default(), next: Self::new() });
        let generation = self.0.get_or_init(new);
        // The id of an ancestor that has ended can come again, so only the latest one counts.
        let is_ours = generation.process == process && generation.next.0.get().is_none();
        if is_ours { &generation.value } else { generation.next.of(process) }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn a_child_finds_no_lock_held_even_if_it_has_its_grandparents_id() {
        let lock = PerProcess::<Mutex<()>>::new();
        let _held = [1, 2, 1].map(|process| {
            let guard = lock.of(process).try_lock().expect("a lock of its own");
            assert!(lock.of(process).try_lock().is_err());
            guard
        });
    }
}
