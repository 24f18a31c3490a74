//! Distances to one goal, from a breadth-first search that is kept between questions.
//!
//! The search spreads backwards from the goal, and stops as soon as it can answer. For a position
//! that it has not reached, a second wave spreads forwards to meet it, and is then thrown away.
//! That is far cheaper for one question, and wasteful for many, so each such question leaves the
//! kept search a larger share of the work.

use std::collections::VecDeque;
use std::ops::Range;

use super::space::{Code, Pair, Space};
use super::{SearchError, Watch};
use crate::Roads;

pub(crate) struct Table {
    space: Space,
    /// Pegs that nothing tells apart. Positions that differ only by swapping them are searched as
    /// one.
    alike: Range<Code>,
    /// For each way to place the larger disks, whether that alone makes a position a representative.
    settled: Vec<bool>,
    forwards: Vec<Pair>,
    backwards: Vec<Pair>,
    /// One more than each position's distance, or 0 if it has not been reached. Memory that is
    /// only ever zero costs nothing, so a short search does not pay for a large table.
    marks: Vec<u32>,
    /// The marked positions whose neighbours are still to be marked, nearest first.
    queue: VecDeque<Code>,
    /// The greatest distance that has been marked.
    farthest: u32,
    /// How many questions have needed a wave.
    waves: usize,
}

impl Table {
    /// The pegs from `first_alike` on must be empty in the goal, and have the same roads.
    pub fn new(roads: &Roads, disks: usize, goal: Code, first_alike: usize) -> Self {
        let alike = first_alike as Code..roads.pegs() as Code;
        let space = Space::new(disks, roads.pegs());
        // If the small disks can all stand on the last peg without being renamed, they can stand anywhere.
        let ends =
            (1..=space.positions() as Code / space.split()).map(|high| high * space.split() - 1);
        let settled = ends.map(|code| space.representative(code, &alike) == code).collect();
        let mut marks = vec![0; space.positions()];
        marks[goal as usize] = 1;
        let (forwards, backwards) = (Pair::all(roads), Pair::all(&roads.reversed()));
        Self {
            space,
            alike,
            settled,
            forwards,
            backwards,
            marks,
            queue: [goal].into(),
            farthest: 0,
            waves: 0,
        }
    }

    /// The most memory that the table holds as it stands.
    pub fn bytes(&self) -> usize {
        self.space.bytes() + size_of::<u32>() * (self.marks.len() + self.queue.capacity())
    }

    /// The fewest moves from `start` to the goal, unless they are more than `most`.
    pub fn distance(
        &mut self,
        start: Code,
        most: u32,
        watch: &mut Watch,
    ) -> Result<Option<u32>, SearchError> {
        let mut wave = Wave::new(self.representative(start));
        loop {
            // Every way to the goal crosses the front, and the nearest positions are marked first.
            let nearest = wave.front.iter().filter_map(|&code| self.known(code)).min();
            if let Some(rest) = nearest {
                return Ok(Some(wave.moves + rest).filter(|&moves| moves <= most));
            }
            if wave.moves + self.radius() >= most {
                return Ok(None);
            }
            self.waves += usize::from(wave.moves == 0);
            wave.advance(self, watch)?;
            for _ in 0..(self.waves * wave.front.len()).min(self.marks.len()) {
                watch.tick()?;
                if !self.grow() {
                    break;
                }
            }
        }
    }

    /// Marks every position up to `moves` from the goal, and gives the greatest distance among
    /// them.
    pub fn reach(&mut self, moves: u32) -> u32 {
        while self.radius() < moves && self.grow() {}
        moves.min(self.farthest)
    }

    /// The positions at a distance that has been reached, in the order of their codes.
    pub fn positions_at(&self, moves: u32) -> Vec<Code> {
        (0..)
            .zip(&self.marks)
            .filter(|&(_, &mark)| mark == moves + 1)
            .map(|(code, _)| code)
            .collect()
    }

    #[inline]
    fn representative(&self, code: Code) -> Code {
        let is_settled = self.settled[(code / self.space.split()) as usize];
        if is_settled { code } else { self.space.representative(code, &self.alike) }
    }

    fn known(&self, code: Code) -> Option<u32> {
        self.marks[code as usize].checked_sub(1)
    }

    /// Every position up to this far from the goal is marked.
    fn radius(&self) -> u32 {
        self.queue.front().map_or(u32::MAX, |&code| self.marks[code as usize] - 1)
    }

    /// Marks the neighbours of one more position, and says whether there was one.
    #[inline]
    fn grow(&mut self) -> bool {
        let Some(here) = self.queue.pop_front() else {
            self.queue.shrink_to_fit();
            return false;
        };
        let mark = self.marks[here as usize] + 1;
        for there in self.space.neighbours(here, &self.backwards) {
            // Most neighbours have been marked, and need no representative.
            if self.marks[there as usize] != 0 {
                continue;
            }
            let there = self.representative(there);
            if self.marks[there as usize] == 0 {
                self.marks[there as usize] = mark;
                self.farthest = mark - 1;
                self.queue.push_back(there);
            }
        }
        true
    }
}

/// A search forwards from one position, a level at a time.
struct Wave {
    /// The positions that are `moves` moves from the start.
    front: Vec<Code>,
    moves: u32,
    /// A bit for each position.
    seen: Vec<u64>,
}

impl Wave {
    fn new(start: Code) -> Self {
        Self { front: vec![start], moves: 0, seen: Vec::new() }
    }

    fn advance(&mut self, table: &Table, watch: &mut Watch) -> Result<(), SearchError> {
        if self.moves == 0 {
            self.seen = vec![0; table.marks.len().div_ceil(64)];
            self.see(self.front[0]);
        }
        for here in std::mem::take(&mut self.front) {
            watch.tick()?;
            for there in table.space.neighbours(here, &table.forwards) {
                if self.see(there) {
                    let representative = table.representative(there);
                    if representative == there || self.see(representative) {
                        self.front.push(representative);
                    }
                }
            }
        }
        self.moves += 1;
        Ok(())
    }

    /// Notes a position, and says whether it is new.
    fn see(&mut self, code: Code) -> bool {
        let (word, bit) = (&mut self.seen[code as usize / 64], 1 << (code % 64));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
        }
        is_new
    }
}
