//! The tables that are kept for later questions, within a budget of memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::memory;
use super::refusal::{SearchError, SearchTooLarge};
use super::space::{self, Code};
use super::table::Table;
use super::watch::lock;
use crate::{Peg, Roads};

/// Room for three of the largest tables. The rest of 256 MiB is for the searches under way.
const BUDGET: usize = 208 << 20;

/// What the smallest table is charged, which keeps the shelf short enough to scan.
const LEAST_BYTES: usize = 128 << 10;

/// What one table answers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    roads: Roads,
    disks: usize,
    goal: Code,
}

impl Key {
    /// The key for a question, and the code of its start.
    ///
    /// The pegs are renamed in the order that the goal uses them, and then on round the row. Goals
    /// that differ only by a symmetry of the classic or the cyclic puzzle then share a table.
    pub fn new(roads: &Roads, start: &[Peg], goal: &[Peg]) -> (Self, Code) {
        let pegs = roads.pegs();
        let first = goal.last().map_or(0, |peg| peg.index());
        let round_the_row = (0..pegs).map(|offset| Peg::ALL[(first + offset) % pegs]);
        let (mut order, mut renamed) = (Vec::with_capacity(pegs), [None; Peg::MAX_COUNT]);
        for peg in goal.iter().rev().copied().chain(round_the_row) {
            renamed[peg.index()].get_or_insert_with(|| {
                order.push(peg);
                Peg::ALL[order.len() - 1]
            });
        }
        let code = |places: &[Peg]| {
            space::code(places.iter().filter_map(|peg| renamed[peg.index()]), pegs)
        };
        (Self { roads: roads.seen_from(&order), disks: goal.len(), goal: code(goal) }, code(start))
    }

    /// Where every move is allowed, the pegs that the goal leaves empty are all alike.
    fn table(&self) -> Result<Table, SearchTooLarge> {
        let pegs = self.roads.pegs();
        let used = space::places(self.goal, self.disks, pegs).map(Peg::number).max().unwrap_or(0);
        Table::new(
            &self.roads,
            self.disks,
            self.goal,
            if self.roads.are_complete() { used } else { pegs },
        )
    }
}

pub(crate) struct Shelf {
    budget: usize,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    entries: HashMap<Key, Entry>,
    bytes: usize,
    clock: u64,
}

struct Entry {
    table: Arc<Mutex<Table>>,
    bytes: usize,
    last_used: u64,
}

impl Default for Shelf {
    fn default() -> Self {
        Self { budget: BUDGET, kept: Mutex::default() }
    }
}

impl Shelf {
    /// Lends out a table, to one thread at a time, so that no search is made twice.
    pub fn with_table<T>(
        &self,
        key: Key,
        ask: impl FnOnce(&mut Table) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        let shared = self.fetch(key)?;
        let mut table = lock(&shared);
        let before = table.bytes();
        let answer = ask(&mut table);
        if table.bytes() != before {
            let mut kept = lock(&self.kept);
            kept.charge(key, table.bytes());
            kept.shrink_to(self.budget);
        }
        answer
    }

    /// Drops the tables that no thread is using, and says whether that freed any memory.
    pub fn clear(&self) -> bool {
        let mut kept = lock(&self.kept);
        let before = kept.bytes;
        kept.shrink_to(0);
        kept.bytes < before
    }

    fn fetch(&self, key: Key) -> Result<Arc<Mutex<Table>>, SearchTooLarge> {
        loop {
            let mut guard = lock(&self.kept);
            let kept = &mut *guard;
            kept.clock += 1;
            if let Some(entry) = kept.entries.get_mut(&key) {
                entry.last_used = kept.clock;
                return Ok(entry.table.clone());
            }
            let needed = size_of::<u32>() * key.roads.pegs().pow(key.disks as u32);
            kept.shrink_to(self.budget.saturating_sub(needed));
            if kept.bytes + needed > self.budget
                && let Some(busy) = kept.entries.values().next().map(|entry| entry.table.clone())
            {
                // Other threads are using all the room, so wait for one of them.
                drop(guard);
                drop(lock(&busy));
                continue;
            }
            if !kept.entries.is_empty() {
                memory::check_spare()?;
            }
            let table = key.table()?;
            let bytes = table.bytes();
            let table = Arc::new(Mutex::new(table));
            kept.entries
                .insert(key, Entry { table: table.clone(), bytes: 0, last_used: kept.clock });
            kept.charge(key, bytes);
            return Ok(table);
        }
    }
}

impl Kept {
    fn charge(&mut self, key: Key, bytes: usize) {
        let entry = self.entries.get_mut(&key).expect("a table in use stays on the shelf");
        self.bytes -= entry.bytes;
        entry.bytes = bytes.max(LEAST_BYTES);
        self.bytes += entry.bytes;
    }

    /// Drops tables that no thread is using, the oldest first, until the rest fit in so many bytes.
    fn shrink_to(&mut self, bytes: usize) {
        while self.bytes > bytes {
            let Some(key) = self.oldest_idle() else { return };
            self.bytes -= self.entries[&key].bytes;
            self.entries.remove(&key);
        }
    }

    fn oldest_idle(&self) -> Option<Key> {
        let idle = self.entries.iter().filter(|(_, entry)| Arc::strong_count(&entry.table) == 1);
        idle.min_by_key(|(_, entry)| entry.last_used).map(|(&key, _)| key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Variant;

    fn key(goal: Code) -> Key {
        Key { roads: Variant::Classic.roads(4), disks: 8, goal }
    }

    #[test]
    fn towers_on_any_peg_share_a_table() {
        for roads in [Variant::Classic, Variant::Cyclic].map(|variant| variant.roads(4)) {
            let key = |peg| Key::new(&roads, &[Peg::A; 5], &[peg; 5]).0;
            assert!(Peg::first(4).all(|peg| key(peg) == key(Peg::A)));
        }
    }

    #[test]
    fn three_of_the_largest_tables_are_kept_and_no_more() {
        let shelf = Shelf::default();
        for goal in 0..5 {
            shelf.with_table(Key { disks: 12, ..key(goal) }, |_| Ok(())).unwrap();
        }
        let kept = lock(&shelf.kept);
        // Each has four bytes and a bit for each of 4^12 positions, which makes 66 MiB.
        assert_eq!((kept.entries.len(), kept.bytes >> 20), (3, 198));
    }

    #[test]
    fn the_table_that_was_used_longest_ago_makes_room() {
        let shelf = Shelf { budget: 1 << 20, ..Shelf::default() };
        for goal in [0, 1, 2, 0, 3] {
            shelf.with_table(key(goal), |_| Ok(())).unwrap();
        }
        let kept = lock(&shelf.kept);
        assert_eq!(
            [0, 1, 2, 3].map(|goal| kept.entries.contains_key(&key(goal))),
            [true, false, true, true]
        );
    }

    #[test]
    fn threads_wait_for_room() {
        let shelf = Shelf { budget: 600 << 10, ..Shelf::default() };
        let work = |thread: Code| {
            for goal in 0..20 {
                let bytes = shelf.with_table(key(20 * thread + goal), |_| {
                    std::thread::yield_now();
                    Ok(lock(&shelf.kept).bytes)
                });
                assert!(bytes.unwrap() <= shelf.budget);
            }
        };
        std::thread::scope(|scope| {
            for thread in 0..8 {
                scope.spawn(move || work(thread));
            }
        });
    }
}
