//! How far the waves may spread. The limits count rooms and moves, never time or free memory, so
//! a search ends the same way on every machine.

use std::sync::{Mutex, MutexGuard};

use super::doors::{Doors, GROUP};
use super::per_process::PerProcess;
use super::refusal::{Cause, SearchError, SearchTooLarge};
use super::watch::Watch;
use crate::Roads;

/// The waves may enter as many rooms as fit in so many bytes.
const BYTES: usize = 400 << 20;

/// Past so many bytes, searches take turns, so that threads do not multiply the memory.
const BYTES_WITHOUT_TURN: usize = 16 << 20;

/// The longest solution that is looked for, since its plan has to list every move.
const MOST_MOVES: u32 = 1 << 24;

pub(super) struct Budget {
    roads: Roads,
    disks: usize,
    turn: Option<MutexGuard<'static, ()>>,
}

impl Budget {
    /// The budget for a search among so many disks, if their positions can be coded in 64 bits.
    pub fn new(roads: Roads, disks: usize) -> Result<Self, SearchError> {
        let budget = Self { roads, disks, turn: None };
        let most = (1_u128 << 64).ilog(roads.pegs() as u128) as usize;
        if disks <= most { Ok(budget) } else { Err(budget.refusal(Cause::Disks { most })) }
    }

    /// Lets a search go on that has entered so many rooms, and ruled out fewer moves than `fewest`.
    #[inline]
    pub fn allow(
        &mut self,
        doors: &Doors,
        rooms: usize,
        fewest: u32,
        watch: &mut Watch,
    ) -> Result<(), SearchError> {
        static TURN: PerProcess<Mutex<()>> = PerProcess::new();
        let bytes = room_bytes(doors.count());
        let positions = |rooms| rooms as u64 * doors.positions() as u64;
        if fewest > MOST_MOVES {
            return Err(self.refusal(Cause::Moves { most: MOST_MOVES }));
        } else if rooms * bytes > BYTES {
            return Err(self.refusal(Cause::Spent { positions: positions(BYTES / bytes), fewest }));
        } else if rooms * bytes > BYTES_WITHOUT_TURN && self.turn.is_none() {
            self.turn = Some(watch.wait_for(TURN.get())?);
        }
        let most = most_rooms(doors).min((BYTES / bytes) as u64) as usize;
        watch.report(doors.count(), positions(rooms), positions(most))
    }

    fn refusal(&self, cause: Cause) -> SearchError {
        SearchTooLarge::new(self.disks, self.roads.pegs(), sure_disks(&self.roads), cause).into()
    }
}

/// A room takes two bytes a door, and at most 128 in a wave's other lists.
fn room_bytes(doors: usize) -> usize {
    2 * doors + 128
}

/// Each of the two waves can enter each room.
fn most_rooms(doors: &Doors) -> u64 {
    (doors.pegs as u64).saturating_pow(doors.large as u32).saturating_mul(2)
}

/// The most disks that are never refused. No roads make for longer solutions than three pegs in a
/// row, where they stay under 3^disks moves.
fn sure_disks(roads: &Roads) -> usize {
    let fits = |&disks: &usize| {
        let doors = Doors::new(roads, disks, &[]);
        // The two ends of a puzzle may add a group of doors.
        most_rooms(&doors) <= (BYTES / room_bytes(doors.count() + GROUP)) as u64
    };
    (1..=MOST_MOVES.ilog(3) as usize).take_while(fits).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Search, Variant};

    /// The classic roads make the most doors, so they are the worst case.
    #[test]
    fn the_disks_that_always_fit_are_those_in_the_manual_and_no_fewer_than_in_a_table() {
        let most_pegs = [(4, 15), (5, 11), (6, 10), (7, 9), (9, 8), (12, 7), (20, 6), (26, 5)];
        for pegs in 3..=26 {
            let (_, disks) = most_pegs.into_iter().find(|&(most, _)| pegs <= most).unwrap();
            assert_eq!(sure_disks(&Variant::Classic.roads(pegs)), disks, "{pegs} pegs");
            assert!(disks >= Search::MAX_POSITIONS.ilog(pegs as u64) as usize);
        }
    }

    #[test]
    fn large_searches_take_turns_and_can_be_interrupted_while_they_wait() {
        let roads = Variant::Classic.roads(4);
        let doors = Doors::new(&roads, 16, &[]);
        let allow = |budget: &mut Budget, rooms| {
            budget.allow(&doors, rooms, 1, &mut Watch::new(Box::new(|_, _| ()), || true))
        };
        let [mut first, mut second] = [(); 2].map(|()| Budget::new(roads, 16).unwrap());
        assert_eq!([allow(&mut first, 20_000), allow(&mut second, 100)], [Ok(()), Ok(())]);
        assert_eq!(allow(&mut second, 20_000), Err(SearchError::Interrupted));
        drop(first);
        assert_eq!(allow(&mut second, 20_000), Ok(()));
    }
}
