//! Distances to one goal, from a breadth-first search that is kept between questions.
//!
//! The search spreads backwards from the goal, and stops as soon as it can answer. For a position
//! that it has not reached, a second one spreads forwards to meet it, and is then thrown away.
//! That is far cheaper for one question, and wasteful for many, so each such question leaves the
//! kept search a larger share of the work.

use std::collections::HashMap;

use super::flood::Flood;
use super::memory;
use super::refusal::{SearchError, SearchTooLarge};
use super::space::{Code, Pair, Space};
use super::symmetry::Symmetry;
use super::watch::Watch;
use crate::Roads;

pub(crate) struct Table {
    space: Space,
    symmetry: Symmetry,
    forwards: Vec<Pair>,
    backwards: Vec<Pair>,
    /// One more than each position's distance, or 0 if it has not been reached. Memory that is
    /// only ever zero costs nothing, so a short search does not pay for a large table.
    marks: Vec<u32>,
    /// Every position that it has reached is marked.
    from_goal: Flood,
    /// The distances that were found for positions beyond it. They must not be marked, as the
    /// marks are to hold the nearest positions only.
    beyond: HashMap<Code, u32>,
    /// How many questions have needed a search of their own.
    misses: usize,
}

impl Table {
    /// The pegs from `first_alike` on must be empty in the goal, and have the same roads.
    pub fn new(
        roads: &Roads,
        disks: usize,
        goal: Code,
        first_alike: usize,
    ) -> Result<Self, SearchTooLarge> {
        let space = Space::new(disks, roads.pegs());
        let mut marks = memory::zeros(space.positions())?;
        marks[goal as usize] = 1;
        Ok(Self {
            symmetry: Symmetry::new(first_alike as Code..roads.pegs() as Code, &space),
            forwards: Pair::all(roads),
            backwards: Pair::all(&roads.reversed()),
            marks,
            from_goal: Flood::new(goal, &space)?,
            beyond: HashMap::new(),
            misses: 0,
            space,
        })
    }

    /// The most memory that the table holds as it stands.
    pub fn bytes(&self) -> usize {
        self.space.bytes() + size_of_val(&self.marks[..]) + self.from_goal.bytes()
    }

    /// The fewest moves from `start` to the goal, unless they are more than `most`.
    pub fn distance(
        &mut self,
        start: Code,
        most: u32,
        watch: &mut Watch,
    ) -> Result<Option<u32>, SearchError> {
        let start = self.symmetry.representative(start, &self.space);
        let moves = match self.known(start).or_else(|| self.beyond.get(&start).copied()) {
            None => self.meet(start, most, watch)?,
            known => known,
        };
        Ok(moves.filter(|&moves| moves <= most))
    }

    /// Marks every position up to `moves` from the goal, and gives the greatest distance among
    /// them.
    pub fn reach(&mut self, moves: u32) -> Result<u32, SearchTooLarge> {
        while self.from_goal.moves() < moves && !self.is_complete() {
            self.grow(&mut Watch::idle()).map_err(SearchError::uninterrupted)?;
        }
        Ok(moves.min(self.from_goal.moves() - u32::from(self.is_complete())))
    }

    /// The positions at a distance that has been reached, in the order of their codes.
    pub fn positions_at(&self, moves: u32) -> Result<Vec<Code>, SearchTooLarge> {
        let mut positions = Vec::new();
        for (code, &mark) in (0..).zip(&self.marks) {
            if mark == moves + 1 {
                memory::reserve(&mut positions, 1)?;
                positions.push(code);
            }
        }
        Ok(positions)
    }

    /// Searches from an unmarked position to the marked ones. Gives up once `most` is too few.
    fn meet(
        &mut self,
        start: Code,
        most: u32,
        watch: &mut Watch,
    ) -> Result<Option<u32>, SearchError> {
        let mut from_start = Flood::new(start, &self.space)?;
        let mut share = 0;
        self.misses += 1;
        while from_start.moves() + self.from_goal.moves() < most {
            from_start.advance(&self.space, &self.forwards, &self.symmetry, watch)?;
            share += self.misses * from_start.front().len();
            while !self.is_complete() && share >= self.from_goal.front().len() {
                share -= self.from_goal.front().len();
                self.grow(watch)?;
            }
            // Every way to the goal crosses the front, and the nearest positions are marked first.
            if let Some(rest) = from_start.front().iter().filter_map(|&code| self.known(code)).min()
            {
                memory::reserve_entries(&mut self.beyond, 1)?;
                self.beyond.insert(start, from_start.moves() + rest);
                return Ok(Some(from_start.moves() + rest));
            }
        }
        Ok(None)
    }

    fn known(&self, code: Code) -> Option<u32> {
        self.marks[code as usize].checked_sub(1)
    }

    fn is_complete(&self) -> bool {
        self.from_goal.front().is_empty()
    }

    /// Marks the positions that are one move further from the goal.
    fn grow(&mut self, watch: &mut Watch) -> Result<(), SearchError> {
        self.from_goal.advance(&self.space, &self.backwards, &self.symmetry, watch)?;
        for &code in self.from_goal.front() {
            self.marks[code as usize] = self.from_goal.moves() + 1;
        }
        Ok(())
    }
}
