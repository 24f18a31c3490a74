//! Asking the system for memory, and taking no for an answer.
//!
//! An ordinary allocation aborts the process if it fails. So a search asks here before each large
//! one, and leaves enough for all the small ones: its own, and those of the rest of the program.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;
use std::sync::Mutex;

use super::per_process::PerProcess;
use super::refusal::{Cause, SearchTooLarge};
use super::watch::lock;

/// So many bytes must be left after each claim.
const SPARE: usize = 32 << 20;

/// Fewer bytes are taken without asking, which keeps the smallest searches quick.
const SMALL: usize = 64 << 10;

/// Runs `allocate`, which takes up to so many bytes, unless the system is short of them.
fn claim<T>(bytes: usize, allocate: impl FnOnce() -> T) -> Result<T, SearchTooLarge> {
    if bytes < SMALL {
        return Ok(allocate());
    }
    // Two threads must not both count on the same free memory.
    static ASKING: PerProcess<Mutex<()>> = PerProcess::new();
    let _turn = lock(ASKING.get());
    if is_granted(bytes + SPARE) && is_really_there(bytes) {
        Ok(allocate())
    } else {
        Err(Cause::NoMemory.into())
    }
}

/// Asks whether there is still memory to spare, for a caller that keeps many small things.
pub(super) fn check_spare() -> Result<(), SearchTooLarge> {
    claim(SMALL, || ())
}

/// A list of zeros. The system provides each page of it only when that is first written.
pub(super) fn zeros<T: Clone + Default>(length: usize) -> Result<Vec<T>, SearchTooLarge> {
    claim(length * size_of::<T>(), || vec![T::default(); length])
}

/// Makes sure that a list can take so many more items.
#[inline]
pub(crate) fn reserve<T>(list: &mut Vec<T>, items: usize) -> Result<(), SearchTooLarge> {
    if list.capacity() - list.len() >= items {
        return Ok(());
    }
    // Doubling would claim gigabytes that are never used.
    let items = items + list.len() / 8;
    let outcome = claim(items * size_of::<T>(), || list.try_reserve_exact(items))?;
    outcome.map_err(|_| Cause::NoMemory.into())
}

/// Makes sure that a map can take so many more entries.
#[inline]
pub(super) fn reserve_entries<K: Eq + Hash, V>(
    map: &mut HashMap<K, V, impl BuildHasher>,
    entries: usize,
) -> Result<(), SearchTooLarge> {
    if map.capacity() - map.len() >= entries {
        return Ok(());
    }
    // A map doubles, and keeps some of its slots free.
    let bytes = 3 * (map.len() + entries) * size_of::<(K, V)>();
    let outcome = claim(bytes, || map.try_reserve(entries))?;
    outcome.map_err(|_| Cause::NoMemory.into())
}

/// Whether the system grants so many bytes now. They are given straight back.
fn is_granted(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_granted = trial.try_reserve_exact(bytes).is_ok();
    // The compiler would leave out an allocation that nothing looks at.
    black_box(trial);
    is_granted
}

/// Linux grants more memory than the machine has, and kills the process that goes on to use it.
fn is_really_there(bytes: usize) -> bool {
    // A small claim is not worth reading a file for.
    if bytes < SPARE {
        return true;
    }
    let report = std::fs::read_to_string("/proc/meminfo").unwrap_or_default();
    free_bytes(&report).is_none_or(|free| free >= (bytes + SPARE) as u64)
}

/// The memory and the swap space that are free, by Linux's report.
fn free_bytes(report: &str) -> Option<u64> {
    let kib = |name| {
        let figure = report.lines().find_map(|line| line.strip_prefix(name))?;
        figure.trim_end_matches("kB").trim().parse::<u64>().ok()
    };
    Some((kib("MemAvailable:")? + kib("SwapFree:")?) * 1024)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_any_machine_has_is_refused_before_it_is_allocated() {
        let refusal = Err(SearchTooLarge::from(Cause::NoMemory));
        assert_eq!(claim(usize::MAX / 2, || panic!("this must not run")), refusal);
        assert_eq!(reserve(&mut vec![0_u8], usize::MAX / 2), refusal);
    }

    #[test]
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    fn linux_is_asked_what_it_really_has() {
        assert!(is_really_there(SPARE));
        assert!(!is_really_there(1 << 60));
    }

    #[test]
    fn swap_space_counts_as_free() {
        let report = "MemFree:       1 kB\nMemAvailable:  5 kB\nSwapFree:      2 kB\n";
        assert_eq!(free_bytes(report), Some(7168));
        assert_eq!(free_bytes(""), None);
    }
}
