//! The outcomes of searches beyond a table's reach, so that many answers to one puzzle cost one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::meet::meet;
use super::refusal::{SearchError, SearchTooLarge};
use super::watch::{Watch, lock};
use crate::{Peg, Puzzle, Roads};

/// So many outcomes take a few megabytes. One more empties the list.
const MOST_KEPT: usize = 1 << 14;

/// The roads, where the disks that have to move start and end, and the budget in MiB.
type Question = (Roads, [Vec<Peg>; 2], u32);

/// A refusal is kept too, since it takes longest of all.
type Outcome = Result<u32, SearchTooLarge>;

#[derive(Default)]
pub(crate) struct Optima(Mutex<HashMap<Question, Arc<Mutex<Option<Outcome>>>>>);

impl Optima {
    /// The fewest moves that solve the puzzle. Threads that ask at once wait for one search.
    pub fn of(&self, puzzle: &Puzzle, mib: u32, watch: &mut Watch) -> Result<u32, SearchError> {
        let entry = self.entry(puzzle, mib);
        let mut known = watch.wait_for(&entry)?;
        if let Some(outcome) = known.clone() {
            return Ok(outcome?);
        }
        let outcome = match meet(puzzle, mib, watch, |trail| trail.meeting.length) {
            Ok(length) => Ok(length),
            Err(SearchError::TooLarge(refusal)) if !refusal.is_the_systems() => Err(refusal),
            // Another try may go better.
            Err(error) => return Err(error),
        };
        *known = Some(outcome.clone());
        Ok(outcome?)
    }

    fn entry(&self, puzzle: &Puzzle, mib: u32) -> Arc<Mutex<Option<Outcome>>> {
        let disks = puzzle.start().disks_apart_from(puzzle.goal());
        let ends = [puzzle.start(), puzzle.goal()].map(|end| end.places[..disks].to_vec());
        let mut kept = lock(&self.0);
        if kept.len() > MOST_KEPT {
            kept.clear();
        }
        kept.entry((*puzzle.roads(), ends, mib)).or_default().clone()
    }
}
