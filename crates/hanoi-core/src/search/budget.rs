//! How far the waves may spread. The limits count rooms and moves, never time or free memory, so
//! a search ends the same way on every machine.

use std::sync::{Mutex, MutexGuard};

use super::doors::{Doors, GROUP};
use super::per_process::PerProcess;
use super::refusal::{Cause, SearchError, SearchTooLarge};
use super::watch::Watch;
use crate::Roads;

/// The rooms get so many bytes of each MiB. The rest is for growing, and for the solution's moves.
const ROOM_BYTES_A_MIB: u64 = 800 << 10;

/// A plan lists every move that a search finds. Each MiB allows it so many.
const MOVES_A_MIB: u32 = 1 << 15;

/// No budget allows more moves, so that two times always add up within 32 bits.
const MOST_MOVES: u32 = 1 << 30;

/// Past so many bytes, searches take turns, so that threads do not multiply the memory.
const BYTES_WITHOUT_TURN: u64 = 16 << 20;

pub(super) struct Budget {
    roads: Roads,
    disks: usize,
    mib: u32,
    turn: Option<MutexGuard<'static, ()>>,
}

impl Budget {
    /// The budget for a search among so many disks, if their positions can be coded in 64 bits.
    pub fn new(roads: Roads, disks: usize, mib: u32) -> Result<Self, SearchTooLarge> {
        let budget = Self { roads, disks, mib, turn: None };
        let pegs = roads.pegs();
        let most = (1_u128 << 64).ilog(pegs as u128) as usize;
        if disks > most {
            return Err(Cause::Disks { disks, pegs, most, sure: budget.sure_disks() }.into());
        }
        Ok(budget)
    }

    /// Lets so many waves go on, which have entered so many rooms, and have ruled out fewer moves
    /// than `fewest`.
    #[inline]
    pub fn allow(
        &mut self,
        doors: &Doors,
        waves: u64,
        rooms: usize,
        fewest: u32,
        watch: &mut Watch,
    ) -> Result<(), SearchError> {
        static TURN: PerProcess<Mutex<()>> = PerProcess::new();
        let rooms = rooms as u64;
        let allowed = self.most_rooms(doors.count());
        self.check(rooms <= allowed, fewest)?;
        if rooms * room_bytes(doors.count()) > BYTES_WITHOUT_TURN && self.turn.is_none() {
            self.turn = Some(watch.wait_for(TURN.get())?);
        }
        let most = allowed.min(doors.rooms().saturating_mul(waves));
        let positions = doors.positions() as u64;
        watch.report(doors.count(), rooms * positions, most * positions)
    }

    fn check(&self, do_rooms_fit: bool, fewest: u32) -> Result<(), SearchTooLarge> {
        let Self { disks, mib, .. } = *self;
        let most = self.most_moves();
        if fewest > most {
            return Err(Cause::Moves { disks, mib, most, sure: self.sure_disks() }.into());
        }
        if !do_rooms_fit {
            return Err(Cause::Spent { disks, mib, fewest, sure: self.sure_disks() }.into());
        }
        Ok(())
    }

    fn most_rooms(&self, doors: usize) -> u64 {
        u64::from(self.mib) * ROOM_BYTES_A_MIB / room_bytes(doors)
    }

    fn most_moves(&self) -> u32 {
        self.mib.saturating_mul(MOVES_A_MIB).min(MOST_MOVES)
    }

    /// The most disks that are never refused. No roads make for longer solutions than three pegs in
    /// a row, where they stay under 3^disks moves.
    fn sure_disks(&self) -> usize {
        let fits = |&disks: &usize| {
            let doors = Doors::new(&self.roads, disks, &[]);
            // Each of two waves can enter each room, and their two origins may add a group of doors.
            doors.rooms() <= self.most_rooms(doors.count() + GROUP) / 2
        };
        let listable = self.most_moves().checked_ilog(3).unwrap_or(0) as usize;
        (1..=listable).take_while(fits).count()
    }
}

/// A room takes two bytes a door, and at most 128 in a wave's other lists.
fn room_bytes(doors: usize) -> u64 {
    2 * doors as u64 + 128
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
            let budget = Budget::new(Variant::Classic.roads(pegs), 1, Search::DEFAULT_MEMORY);
            assert_eq!(budget.unwrap().sure_disks(), disks, "{pegs} pegs");
            assert!(disks >= Search::MAX_POSITIONS.ilog(pegs as u64) as usize);
        }
    }

    #[test]
    fn large_searches_take_turns_and_can_be_interrupted_while_they_wait() {
        let roads = Variant::Classic.roads(4);
        let doors = Doors::new(&roads, 16, &[]);
        let allow = |budget: &mut Budget, rooms| {
            budget.allow(&doors, 2, rooms, 1, &mut Watch::new(Box::new(|_, _| ()), || true))
        };
        let [mut first, mut second] = [(); 2].map(|()| Budget::new(roads, 16, 512).unwrap());
        assert_eq!([allow(&mut first, 20_000), allow(&mut second, 100)], [Ok(()), Ok(())]);
        assert_eq!(allow(&mut second, 20_000), Err(SearchError::Interrupted));
        drop(first);
        assert_eq!(allow(&mut second, 20_000), Ok(()));
    }
}
