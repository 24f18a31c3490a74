//! A breadth-first search from one position, which knows no more than its latest level.
//!
//! The plain loop takes a position, asks of each neighbour whether it is new, and queues it if so.
//! The processor cannot guess those answers, and each wrong guess costs more than the work itself.
//! So this loop writes down every neighbour, and moves on past only the new ones.

use std::mem;

use super::memory;
use super::refusal::{SearchError, SearchTooLarge};
use super::space::{Code, Pair, Space};
use super::symmetry::Symmetry;
use super::watch::Watch;

/// How many positions are spread from at once.
const CHUNK: usize = 256;

pub(super) struct Flood {
    /// The positions that are `moves` moves from the origin, and have yet to be spread from.
    front: Vec<Code>,
    moves: u32,
    next: Vec<Code>,
    /// A bit for each position.
    seen: Vec<u64>,
}

impl Flood {
    pub fn new(origin: Code, space: &Space) -> Result<Self, SearchTooLarge> {
        let mut seen = memory::zeros(space.positions().div_ceil(64))?;
        is_new(origin, &mut seen);
        Ok(Self { front: vec![origin], moves: 0, next: Vec::new(), seen })
    }

    pub fn front(&self) -> &[Code] {
        &self.front
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.seen[..])
            + size_of::<Code>() * (self.front.capacity() + self.next.capacity())
    }

    /// Goes one move further. After an error, it goes on where it stopped.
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
            watch.add(self.front.len() - rest, space.positions())?;

            let start = self.next.len();
            let neighbours = (self.front.len() - rest) * pairs.len();
            memory::reserve(&mut self.next, neighbours)?;
            self.next.resize(start + neighbours, 0);
            let found = &mut self.next[start..];
            let new = spread(&self.front[rest..], space, pairs, &mut self.seen, found);
            let kept = unify(&mut found[..new], space, symmetry, &mut self.seen);
            self.next.truncate(start + kept);
            self.front.truncate(rest);
        }
        mem::swap(&mut self.front, &mut self.next);
        self.moves += 1;
        if self.front.is_empty() {
            self.front = Vec::new();
            self.next = Vec::new();
        }
        Ok(())
    }
}

/// Fills the start of `found` with the neighbours that are new, and says how many they are.
fn spread(
    positions: &[Code],
    space: &Space,
    pairs: &[Pair],
    seen: &mut [u64],
    found: &mut [Code],
) -> usize {
    let mut count = 0;
    for &here in positions {
        space.neighbours(here, pairs).for_each(|there| {
            found[count] = there;
            count += usize::from(is_new(there, seen));
        });
    }
    count
}

/// Puts the representatives of new positions in their place, each once, and says how many they are.
fn unify(found: &mut [Code], space: &Space, symmetry: &Symmetry, seen: &mut [u64]) -> usize {
    let mut count = 0;
    for index in 0..found.len() {
        let representative = symmetry.representative(found[index], space);
        if representative == found[index] || is_new(representative, seen) {
            found[count] = representative;
            count += 1;
        }
    }
    count
}

/// Marks the position as seen, and says whether it had not been.
#[inline]
fn is_new(code: Code, seen: &mut [u64]) -> bool {
    let (word, bit) = (&mut seen[code as usize / 64], 1 << (code % 64));
    mem::replace(word, *word | bit) & bit == 0
}
