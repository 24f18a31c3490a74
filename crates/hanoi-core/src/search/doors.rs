//! Rooms, and the doors between them.
//!
//! Split the disks into small and large ones. A *room* is all the positions that agree on the large
//! disks. Those never hinder the small ones, so every room is the same inside. A large disk can move
//! only while the small ones leave both its pegs free, and a position in which they do is a *door*.
//! On four pegs with seven small disks, a room has 16,384 positions and only 760 doors.

use std::iter;

use super::space::{self, Code};
use crate::{Peg, Roads};

/// A set of doors has a word for each group of so many.
pub(super) const GROUP: usize = u32::BITS as usize;

/// Where the large disks stand, as the digits of a number in base `pegs`.
pub(super) type RoomCode = u64;

/// A door of one room, and so a whole position.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub room: RoomCode,
    pub door: usize,
}

/// A move of a large disk between two pegs, and the room that it leads to.
pub(super) struct Exit {
    pub pegs: [Peg; 2],
    pub room: RoomCode,
}

/// The doors that every room has, numbered in the order of their codes.
pub(super) struct Doors {
    pub pegs: usize,
    /// How many of the disks count as small, and how many as large.
    pub small: usize,
    pub large: usize,
    /// Where the small disks stand. The last code is repeated to fill its group.
    pub codes: Vec<Code>,
    /// For each peg, the set of doors that leave it free.
    free: Vec<Vec<u32>>,
}

impl Doors {
    /// The doors for a search among one disk or more. The positions at its `ends` count as doors.
    pub fn new(roads: &Roads, disks: usize, ends: &[&[Peg]]) -> Self {
        let (pegs, small) = (roads.pegs(), small_disks(disks, roads.pegs()));
        let ends: Vec<_> = ends.iter().map(|end| code(&end[..small], pegs)).collect();
        let pairs: Vec<_> = roads.joined_pairs().map(|(a, b)| a.bit() | b.bit()).collect();
        let (mut codes, mut free) = (Vec::new(), vec![Vec::new(); pegs]);
        for code in 0..(pegs as Code).pow(small as u32) {
            let covered = space::places(code, small, pegs).fold(0, |all, peg| all | peg.bit());
            if pairs.iter().any(|pair| pair & covered == 0) || ends.contains(&code) {
                let (group, bit) = (codes.len() / GROUP, codes.len() % GROUP);
                for (peg, free) in Peg::first(pegs).zip(&mut free) {
                    free.resize(group + 1, 0);
                    free[group] |= u32::from(covered & peg.bit() == 0) << bit;
                }
                codes.push(code);
            }
        }
        codes.resize(codes.len().next_multiple_of(GROUP), codes[codes.len() - 1]);
        Self { pegs, small, large: disks - small, codes, free }
    }

    pub fn count(&self) -> usize {
        self.codes.len()
    }

    /// How many rooms there are.
    pub fn rooms(&self) -> u64 {
        (self.pegs as u64).saturating_pow(self.large as u32)
    }

    /// How many positions a room has, whether they are doors or not.
    pub fn positions(&self) -> usize {
        self.pegs.pow(self.small as u32)
    }

    /// Where a position lies, if it is a door.
    pub fn spot(&self, places: &[Peg]) -> Spot {
        let (small, large) = places.split_at(self.small);
        let (small, pegs) = (code(small, self.pegs), self.pegs as RoomCode);
        Spot {
            room: large.iter().rfold(0, |code, &peg| code * pegs + peg as RoomCode),
            door: self.codes.partition_point(|&door| door < small),
        }
    }

    /// The moves that a room's large disks could make on these roads, but for the small ones.
    #[inline]
    pub fn exits(&self, room: RoomCode, roads: &Roads) -> impl Iterator<Item = Exit> {
        let pegs = self.pegs as RoomCode;
        let (mut rest, mut next_weight, mut covered) = (room, 1, 0);
        (0..self.large).flat_map(move |_| {
            let (from, weight): (_, RoomCode) = (Peg::ALL[(rest % pegs) as usize], next_weight);
            let goals = if covered & from.bit() == 0 { roads.exits(from) & !covered } else { 0 };
            (rest, next_weight, covered) = (rest / pegs, weight * pegs, covered | from.bit());
            bits(goals).map(move |to| Exit {
                pegs: [from, Peg::ALL[to]],
                room: room - weight * from as RoomCode + weight * to as RoomCode,
            })
        })
    }

    /// Those doors of a set that let a large disk move between two pegs.
    #[inline]
    pub fn between(&self, pegs: [Peg; 2], set: &[u32]) -> impl Iterator<Item = usize> {
        let [first, second] = pegs.map(|peg| &self.free[peg.index()]);
        let words = set.iter().zip(first).zip(second).map(|((set, a), b)| set & a & b);
        words.enumerate().flat_map(|(group, word)| bits(word).map(move |bit| GROUP * group + bit))
    }
}

/// Larger rooms leave fewer to search, but each door takes a search of its own through the room.
/// So a room has under a thousand doors, and no more positions than 2^14.
fn small_disks(disks: usize, pegs: usize) -> usize {
    let most = match pegs {
        3 => 8,
        4 => 7,
        5 | 6 => 4,
        7..=9 => 3,
        _ => 2,
    };
    most.min((disks - 1) / 2)
}

fn code(places: &[Peg], pegs: usize) -> Code {
    space::code(places.iter().copied(), pegs)
}

/// The places of the bits that are set, from the lowest.
fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit as usize)
    })
}
