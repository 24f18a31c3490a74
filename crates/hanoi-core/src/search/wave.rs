//! A breadth-first search from one end of a puzzle, which crosses a [room](super::doors) at once.
//!
//! The plain search visits every position. This one keeps, for each room that it has entered, the
//! *time* of each door: the fewest moves that lead there. When a door's time comes, the large disks
//! that it frees move, each into another room. If that is the soonest way to the same door there,
//! one pass over a row of the floor's crossings brings all of that room's times up to date.
//!
//! A visit to a room costs the same for one door as for many, so a wave that has come far takes
//! several moves in one *stride*. It may then pass a door before it knows the soonest way there. In
//! that case it comes back within the same stride, so every time behind the wave is exact.

use std::collections::HashMap;
use std::mem;

use foldhash::fast::FixedState;

use super::doors::{Exit, GROUP, RoomCode, Spot};
use super::floor::Floor;
use super::memory;
use super::refusal::SearchTooLarge;
use super::rooms::Rooms;

/// A stride is this share of the way so far, so a wave overshoots its aim only a little.
const STRIDES_SO_FAR: u32 = 16;

/// Longer strides gain nothing.
const LONGEST_STRIDE: u32 = 256;

/// The agenda's entry for a room whose doors have all been passed.
const NEVER: u32 = u32::MAX;

pub(super) struct Wave<'a> {
    floor: &'a Floor<'a>,
    /// Rooms are numbered in the order in which the wave came into them.
    numbers: HashMap<RoomCode, usize, FixedState>,
    rooms: Rooms,
    /// For each room, the time from which its doors are yet to be passed.
    agenda: Vec<u32>,
    /// All the doors of the rooms before this one have been passed.
    first_open: usize,
    /// The room at which the present round goes on.
    cursor: usize,
    now: u32,
    stride_end: u32,
    /// No stride goes past this time.
    aim: u32,
    /// A set of doors, kept between visits to save allocating it.
    due: Vec<u32>,
}

impl<'a> Wave<'a> {
    pub fn new(floor: &'a Floor, origin: Spot) -> Self {
        let mut wave = Self {
            floor,
            numbers: HashMap::default(),
            rooms: Rooms::new(floor.doors.count()),
            agenda: Vec::new(),
            first_open: 0,
            cursor: 0,
            now: 0,
            stride_end: 1,
            aim: NEVER,
            due: vec![0; floor.doors.count() / GROUP],
        };
        let room = wave.number(origin.room, 0);
        wave.enter(room, origin.door, 0);
        wave
    }

    /// How many rooms the wave has entered.
    pub fn rooms(&self) -> usize {
        self.agenda.len()
    }

    /// Every door with an earlier time has been passed. `None` once all have been.
    pub fn now(&self) -> Option<u32> {
        (self.now != NEVER).then_some(self.now)
    }

    /// The fewest moves to a spot that are known so far.
    pub fn time(&self, spot: Spot) -> Option<u32> {
        self.numbers.get(&spot.room).map(|&room| self.rooms.time(room, spot.door))
    }

    /// Passes no door from this time on, as the search will be over by then.
    pub fn aim_at(&mut self, time: u32) {
        self.aim = time;
        self.stride_end = self.stride_end.min(time);
    }

    /// The next room that has a door to pass in this stride. If there is none, the clock moves on,
    /// and the next call starts another round of the rooms.
    pub fn next_room(&mut self) -> Option<usize> {
        let is_due = |&time: &u32| time < self.stride_end;
        if let Some(skipped) = self.agenda[self.cursor..].iter().position(is_due) {
            self.cursor += skipped + 1;
            return Some(self.cursor - 1);
        }
        let open = &self.agenda[self.first_open..];
        self.now = open.iter().copied().fold(NEVER, u32::min);
        self.first_open += open.iter().take_while(|&&time| time == NEVER).count();
        self.cursor = self.first_open;
        if self.now >= self.stride_end {
            let stride = (self.now / STRIDES_SO_FAR).clamp(1, LONGEST_STRIDE);
            self.stride_end = self.now.saturating_add(stride).min(self.aim);
        }
        None
    }

    /// Passes through those doors of a room whose time comes in this stride.
    ///
    /// Each spot that is reached sooner than by any way before is added to `entered`, with its time.
    pub fn visit(
        &mut self,
        here: usize,
        entered: &mut Vec<(Spot, u32)>,
    ) -> Result<(), SearchTooLarge> {
        let floor = self.floor;
        self.reserve(floor.pairs)?;
        let mut due = mem::take(&mut self.due);
        let next = self.rooms.find_due(here, self.agenda[here]..self.stride_end, &mut due);
        self.agenda[here] = next.unwrap_or(NEVER);
        floor.doors.exits(self.rooms.code(here), &floor.roads).for_each(|Exit { pegs, room }| {
            let mut there = None;
            floor.doors.between(pegs, &due).for_each(|door| {
                let time = self.rooms.time(here, door) + 1;
                let there = *there.get_or_insert_with(|| self.number(room, time));
                if time < self.rooms.time(there, door) {
                    self.enter(there, door, time);
                    entered.push((Spot { room, door }, time));
                }
            });
        });
        self.due = due;
        Ok(())
    }

    /// Makes sure that so many more rooms can be entered.
    fn reserve(&mut self, rooms: usize) -> Result<(), SearchTooLarge> {
        self.rooms.reserve(rooms)?;
        memory::reserve(&mut self.agenda, rooms)?;
        memory::reserve_entries(&mut self.numbers, rooms)
    }

    /// The number of a room, which is added if the wave first comes to it at this time.
    fn number(&mut self, code: RoomCode, time: u32) -> usize {
        *self.numbers.entry(code).or_insert_with(|| {
            self.rooms.add(code, time);
            self.agenda.push(NEVER);
            self.agenda.len() - 1
        })
    }

    fn enter(&mut self, room: usize, door: usize, time: u32) {
        self.rooms.enter(room, time, self.floor.crossings(door));
        self.agenda[room] = time.min(self.agenda[room]);
    }
}
