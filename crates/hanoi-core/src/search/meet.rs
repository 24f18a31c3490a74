//! A shortest solution, by a [wave](super::wave) from each end of the puzzle.
//!
//! Whenever one wave enters a room that the other knows, their two times at that door add up to a
//! solution. In any solution that is no longer than the waves' clocks add up to, one wave or the
//! other has made each move of a large disk, so they have met on it. The search therefore ends once
//! the best solution so far is only one move longer than that.

use super::budget::Budget;
use super::doors::{Doors, Spot};
use super::floor::Floor;
use super::refusal::SearchError;
use super::watch::Watch;
use super::wave::Wave;
use crate::{Disk, Move, Peg, Puzzle};

/// Where the waves from the start and from the goal met on a shortest solution.
pub(super) struct Meeting<'a> {
    waves: [Wave<'a>; 2],
    spot: Spot,
    pub length: u32,
}

/// Searches, and shows the meeting to `read`. The puzzle's start must differ from its goal.
pub(super) fn meet<T>(
    puzzle: &Puzzle,
    watch: &mut Watch,
    read: impl FnOnce(Meeting) -> T,
) -> Result<T, SearchError> {
    let (roads, reversed) = (*puzzle.roads(), puzzle.roads().reversed());
    let disks = puzzle.start().disks_apart_from(puzzle.goal());
    let mut budget = Budget::new(roads, disks)?;
    let ends = [puzzle.start(), puzzle.goal()].map(|end| &end.places[..disks]);
    let doors = Doors::new(&roads, disks, &ends);
    let forwards = Floor::new(roads, &doors);
    let backwards = (reversed != roads).then(|| Floor::new(reversed, &doors));
    let mut waves = [
        Wave::new(&forwards, ends[0]),
        Wave::new(backwards.as_ref().unwrap_or(&forwards), ends[1]),
    ];

    let mut best: Option<(u32, Spot)> = None;
    'search: while let [Some(from_start), Some(from_goal)] = waves.each_ref().map(Wave::now) {
        let fewest = from_start + from_goal + 1;
        let [start, goal] = &mut waves;
        let (wave, other) =
            if start.rooms() <= goal.rooms() { (start, goal) } else { (goal, start) };
        loop {
            if best.is_some_and(|(length, _)| length <= fewest) {
                break 'search;
            }
            budget.allow(&doors, wave.rooms() + other.rooms(), fewest, watch)?;
            let entered = |spot, time| {
                let found = other.time(spot).map(|rest| (time + rest, spot));
                best = best.into_iter().chain(found).min_by_key(|&(length, _)| length);
            };
            if !wave.advance(entered) {
                break;
            }
        }
    }
    let (length, spot) = best.expect("every position leads to every other");
    Ok(read(Meeting { waves, spot, length }))
}

impl Meeting<'_> {
    pub fn moves(&self) -> Vec<Move> {
        let [from_start, from_goal] = &self.waves;
        let mut moves = Vec::with_capacity(self.length as usize);
        self.retrace(from_start, from_goal.floor, |step| moves.push(step.reversed()));
        moves.reverse();
        self.retrace(from_goal, from_start.floor, |step| moves.push(step));
        moves
    }

    /// Goes from the meeting back to where a wave began, on the floor of the other wave.
    fn retrace(&self, wave: &Wave, back: &Floor, mut play: impl FnMut(Move)) {
        let (mut spot, &Doors { pegs, small, .. }) = (self.spot, back.doors);
        loop {
            let (door, room_before) = wave.entrance(spot, back);
            for codes in back.way(spot.door, door, wave.floor) {
                play(move_between(codes.map(u64::from), pegs, 0));
            }
            let Some(room) = room_before else { return };
            play(move_between([spot.room, room], pegs, small));
            spot = Spot { room, door };
        }
    }
}

/// The move that changes one code into another. Their lowest digit is that of the disk `lowest`.
fn move_between(mut codes: [u64; 2], pegs: usize, lowest: usize) -> Move {
    let mut disk = lowest;
    loop {
        let [from, to] = codes.map(|code| Peg::ALL[(code % pegs as u64) as usize]);
        if from != to {
            return Move { disk: Disk::from_index(disk), from, to };
        }
        (codes, disk) = (codes.map(|code| code / pegs as u64), disk + 1);
    }
}
