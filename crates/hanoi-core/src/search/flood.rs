//! A breadth-first search from one position, which knows no more than its latest level.
//!
//! The plain loop takes a position, asks of each neighbour whether it is new, and queues it if so.
//! The processor cannot guess those answers, and each wrong guess costs more than the work itself.
//! So this loop writes down every neighbour, and moves on past only the new ones.

use std::mem;

use super::space::{Code, Pair, Space};
use super::symmetry::Symmetry;
use super::{SearchError, Watch};

/// How many positions are spread from at once.
const CHUNK: usize = 256;

pub(super) struct Flood {
    /// The positions that are `moves` moves from the origin, and have yet to be spread from.
    front: Vec<Code>,
    moves: u32,
    next: Vec<Code>,
    seen: Seen,
}

impl Flood {
    pub fn new(origin: Code, space: &Space) -> Self {
        let mut seen = Seen(vec![0; space.positions().div_ceil(64)]);
        seen.insert(origin);
        Self { front: vec![origin], moves: 0, next: Vec::new(), seen }
    }

    pub fn front(&self) -> &[Code] {
        &self.front
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.seen.0[..])
            + size_of::<Code>() * (self.front.capacity() + self.next.capacity())
    }

    /// Goes one move further. After an interruption, it goes on where it stopped.
    #[inline]
    pub fn advance(
        &mut self,
        space: &Space,
        pairs: &[Pair],
        symmetry: &Symmetry,
        watch: &mut Watch,
    ) -> Result<(), SearchError> {
        while !self.front.is_empty() {
            let rest = self.front.len().saturating_sub(CHUNK);
            watch.add(self.front.len() - rest)?;

            let (start, mut end) = (self.next.len(), self.next.len());
            self.next.resize(start + (self.front.len() - rest) * pairs.len(), 0);
            for here in self.front.drain(rest..) {
                for there in space.neighbours(here, pairs) {
                    self.next[end] = there;
                    end += usize::from(self.seen.insert(there));
                }
            }
            let mut kept = start;
            for index in start..end {
                let there = self.next[index];
                let representative = symmetry.representative(there, space);
                self.next[kept] = representative;
                kept += usize::from(self.seen.insert(representative) || representative == there);
            }
            self.next.truncate(kept);
        }
        mem::swap(&mut self.front, &mut self.next);
        self.moves += 1;
        Ok(())
    }
}

/// A bit for each position.
struct Seen(Vec<u64>);

impl Seen {
    /// Says whether the position is new.
    #[inline]
    fn insert(&mut self, code: Code) -> bool {
        let (word, bit) = (&mut self.0[code as usize / 64], 1 << (code % 64));
        mem::replace(word, *word | bit) & bit == 0
    }
}
