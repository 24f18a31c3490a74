//! Puzzles of a chosen length on any pegs and roads, by a search from the goal.
//!
//! The search takes in one more disk at a time until some position is far enough away, so its cost
//! follows the number of moves and not the number of disks.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;

use super::dice::Dice;
use crate::search::{Search, Table, space};
use crate::{BigUint, Peg, Roads, SearchTooLarge};

/// A search of so many positions is too quick to be worth narrowing.
const FEWEST_POSITIONS: u64 = 1 << 12;

/// What comes of drawing a start.
pub(super) enum Drawn {
    Start(Vec<Peg>),
    /// Every start is too near the goal, and the farthest is so many moves from it.
    TooNear(u32),
}

/// The starts for one goal.
pub(super) struct Starts {
    roads: Roads,
    pub goal: Vec<Peg>,
    /// A table for each number of disks in play that has been tried.
    tables: HashMap<usize, Table>,
}

impl Starts {
    pub fn new(roads: Roads, goal: Vec<Peg>) -> Self {
        Self { roads, goal, tables: HashMap::new() }
    }

    /// The most disks that can be in play.
    pub fn most_disks(disks: usize, pegs: usize) -> usize {
        disks.min(Search::MAX_POSITIONS.ilog(pegs as u64) as usize)
    }

    /// How many positions the searches so far may have covered.
    pub fn positions(&self) -> u64 {
        self.tables.keys().map(|&disks| (self.roads.pegs() as u64).pow(disks as u32)).sum()
    }

    /// Frees the tables, which changes no later draw.
    pub fn forget(&mut self) {
        self.tables.clear();
    }

    /// Draws a start whose distance is in the range.
    ///
    /// At least `extra` more disks are in play than in the quickest search.
    pub fn draw(
        &mut self,
        dice: &mut Dice,
        range: &RangeInclusive<BigUint>,
        extra: usize,
    ) -> Result<Drawn, SearchTooLarge> {
        let pegs = self.roads.pegs();
        let most_disks = Self::most_disks(self.goal.len(), pegs);
        let mut disks = most_disks.min(FEWEST_POSITIONS.ilog(pegs as u64) as usize + extra);
        let narrow = |moves: &BigUint| u32::try_from(moves).unwrap_or(u32::MAX);
        let mut moves = narrow(&dice.within(range));
        let farthest = loop {
            let farthest = self.table(disks)?.reach(moves)?;
            if farthest == moves || disks == most_disks {
                break farthest;
            }
            disks += 1;
        };
        if farthest < narrow(range.start()) {
            return Ok(Drawn::TooNear(farthest));
        } else if farthest < moves {
            moves = narrow(&dice.within(&(range.start().clone()..=farthest.into())));
        }
        let starts = self.table(disks)?.positions_at(moves)?;
        let smallest = space::places(starts[dice.below(starts.len())], disks, pegs);
        Ok(Drawn::Start(smallest.chain(self.goal[disks..].iter().copied()).collect()))
    }

    fn table(&mut self, disks: usize) -> Result<&mut Table, SearchTooLarge> {
        match self.tables.entry(disks) {
            Entry::Occupied(entry) => Ok(entry.into_mut()),
            Entry::Vacant(entry) => {
                let goal = space::code(self.goal[..disks].iter().copied(), self.roads.pegs());
                // No pegs count as alike, since every start must be there to draw.
                Ok(entry.insert(Table::new(&self.roads, disks, goal, self.roads.pegs())?))
            }
        }
    }
}
