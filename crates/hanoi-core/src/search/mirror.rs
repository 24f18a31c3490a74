//! A swap of pegs that shows a puzzle played backwards.
//!
//! Take a tower from one end of a row of pegs to the other, and look at the row in a mirror. The
//! start has become the goal, and the roads are the same. So a position is as far from the goal as
//! its image is from the start, and the wave from the start knows all that one from the goal would.
//!
//! A road that runs one way must run the other way in the mirror, as it does round a cycle.

use super::doors::{Doors, RoomCode, Spot};
use super::space::{self, Code};
use crate::{Peg, Roads};

/// Odd roads on many pegs could take years to match up. A search works without a mirror too.
const MOST_GUESSES: usize = 10_000;

pub(super) struct Mirror<'a> {
    doors: &'a Doors,
    /// The image of each peg, and of each door.
    peg_images: Vec<Peg>,
    door_images: Vec<usize>,
}

impl<'a> Mirror<'a> {
    /// A mirror that turns one end of a puzzle into the other, if there is one.
    pub fn find(roads: &Roads, [start, goal]: [&[Peg]; 2], doors: &'a Doors) -> Option<Self> {
        let mut swaps = Swaps::default();
        for (&peg, &image) in start.iter().zip(goal) {
            swaps = swaps.with(peg, image, roads)?;
        }
        let swaps = swaps.completed(roads, &mut 0)?;
        let peg_images: Vec<Peg> = swaps.0.into_iter().flatten().collect();
        let door_image = |&code: &Code| {
            let places = space::places(code, doors.small, doors.pegs);
            let images: Vec<Peg> = places.map(|peg| peg_images[peg.index()]).collect();
            doors.spot(&images).door
        };
        let door_images = doors.codes.iter().map(door_image).collect();
        Some(Self { doors, peg_images, door_images })
    }

    pub fn image(&self, spot: Spot) -> Spot {
        Spot { room: self.room_image(spot.room), door: self.door_images[spot.door] }
    }

    fn room_image(&self, room: RoomCode) -> RoomCode {
        let pegs = self.doors.pegs as RoomCode;
        let mut rest = room;
        let mut weight = 1;
        let mut image = 0;
        for _ in 0..self.doors.large {
            image += weight * self.peg_images[(rest % pegs) as usize] as RoomCode;
            rest /= pegs;
            weight *= pegs;
        }
        image
    }
}

/// Each peg's image, as far as that has been chosen. A peg may be its own.
#[derive(Clone, Copy, Default)]
struct Swaps([Option<Peg>; Peg::MAX_COUNT]);

impl Swaps {
    /// These swaps and one more, unless it contradicts them or the roads.
    fn with(mut self, first: Peg, second: Peg, roads: &Roads) -> Option<Self> {
        for (peg, image) in [(first, second), (second, first)] {
            if self.image(peg).is_some_and(|chosen| chosen != image) {
                return None;
            }
            self.0[peg.index()] = Some(image);
        }
        for other in Peg::first(roads.pegs()) {
            let Some(image) = self.image(other) else { continue };
            let keeps_way_out = roads.allows(first, other) == roads.allows(image, second);
            let keeps_way_in = roads.allows(other, first) == roads.allows(second, image);
            if !keeps_way_out || !keeps_way_in {
                return None;
            }
        }
        Some(self)
    }

    /// Guesses an image for each peg that has none, and takes back a guess that leads nowhere.
    fn completed(self, roads: &Roads, guesses: &mut usize) -> Option<Self> {
        let Some(peg) = Peg::first(roads.pegs()).find(|&peg| self.image(peg).is_none()) else {
            return Some(self);
        };
        *guesses += 1;
        if *guesses > MOST_GUESSES {
            return None;
        }
        let mut choices = Peg::first(roads.pegs()).filter_map(|image| self.with(peg, image, roads));
        choices.find_map(|swaps| swaps.completed(roads, guesses))
    }

    fn image(&self, peg: Peg) -> Option<Peg> {
        self.0[peg.index()]
    }
}
