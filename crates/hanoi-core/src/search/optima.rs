//! The outcomes of searches beyond a table's reach, so that many answers to one puzzle cost one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::meet::meet;
use super::refusal::{SearchError, SearchTooLarge};
use super::shelf::lock;
use super::watch::Watch;
use crate::{Peg, Puzzle, Roads};

/// So many outcomes take a few megabytes. One more empties the list.
const MOST_KEPT: usize = 1 << 14;

/// The roads, and where the disks that have to move start and end.
type Question = (Roads, [Vec<Peg>; 2]);

/// A refusal is kept too, since it takes longest of all.
type Outcome = Result<u32, SearchTooLarge>;

#[derive(Default)]
pub(crate) struct Optima(Mutex<HashMap<Question, Arc<Mutex<Option<Outcome>>>>>);

impl Optima {
    /// The fewest moves that solve the puzzle. Threads that ask at once wait for one search.
    pub fn of(&self, puzzle: &Puzzle, watch: &mut Watch) -> Result<u32, SearchError> {
        let entry = self.entry(puzzle);
        let mut known = watch.wait_for(&entry)?;
        let outcome = match known.clone() {
            Some(outcome) => outcome,
            None => match meet(puzzle, watch, |meeting| meeting.length) {
                Ok(length) => Ok(length),
                Err(SearchError::TooLarge(refusal)) => Err(refusal),
                Err(interrupted) => return Err(interrupted),
            },
        };
        Ok(known.insert(outcome).clone()?)
    }

    fn entry(&self, puzzle: &Puzzle) -> Arc<Mutex<Option<Outcome>>> {
        let disks = puzzle.start().disks_apart_from(puzzle.goal());
        let ends = [puzzle.start(), puzzle.goal()].map(|end| end.places[..disks].to_vec());
        let mut kept = lock(&self.0);
        if kept.len() > MOST_KEPT {
            kept.clear();
        }
        kept.entry((*puzzle.roads(), ends)).or_default().clone()
    }
}
