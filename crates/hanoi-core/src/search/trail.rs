//! The moves of a solution, read back from the times that the [waves](super::waves) have left.

use super::doors::{Doors, Exit, GROUP, RoomCode, Spot};
use super::floor::Floor;
use super::memory;
use super::refusal::SearchTooLarge;
use super::waves::{End, Waves};
use crate::{Disk, Move, Peg};

/// A spot that is known from both ends, and the length of the solution through it.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub spot: Spot,
    pub length: u32,
}

pub(super) struct Trail<'a> {
    pub waves: &'a Waves<'a>,
    pub meeting: Meeting,
    /// Where the wave from each [`End`] began, and the floor on which it spread.
    pub origins: [Spot; 2],
    pub floors: [&'a Floor<'a>; 2],
}

impl Trail<'_> {
    pub fn moves(&self) -> Result<Vec<Move>, SearchTooLarge> {
        let mut moves = Vec::new();
        memory::reserve(&mut moves, self.meeting.length as usize)?;
        self.retrace(End::Start, |step| moves.push(step.reversed()));
        moves.reverse();
        self.retrace(End::Goal, |step| moves.push(step));
        Ok(moves)
    }

    /// Goes from the meeting to an end, against the roads that its wave followed.
    fn retrace(&self, end: End, mut play: impl FnMut(Move)) {
        let out = self.floors[end as usize];
        let back = self.floors[end.other() as usize];
        let &Doors { pegs, small, .. } = back.doors;
        let mut spot = self.meeting.spot;
        loop {
            let (door, room_before) = self.entrance(end, spot);
            for codes in back.way(spot.door, door, out) {
                play(move_between(codes.map(u64::from), pegs, 0));
            }
            let Some(room) = room_before else { return };
            play(move_between([spot.room, room], pegs, small));
            spot = Spot { room, door };
        }
    }

    /// The door by which the soonest way from an end came into a spot's room, and the room that it
    /// came from, unless it started in this one.
    fn entrance(&self, end: End, spot: Spot) -> (usize, Option<RoomCode>) {
        let origin = self.origins[end as usize];
        let back = self.floors[end.other() as usize];
        let time = self.waves.time(end, spot);
        let across = back.crossings(spot.door);
        if spot.room == origin.room && time == Some(across[origin.door] as u32) {
            return (origin.door, None);
        }
        let all = vec![u32::MAX; back.doors.count() / GROUP];
        for Exit { pegs, room } in back.doors.exits(spot.room, &back.roads) {
            for door in back.doors.between(pegs, &all) {
                let Some(before) = self.waves.time(end, Spot { room, door }) else { break };
                if time == Some(before + 1 + across[door] as u32) {
                    return (door, Some(room));
                }
            }
        }
        unreachable!("some way has led to each time")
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
        codes = codes.map(|code| code / pegs as u64);
        disk += 1;
    }
}
