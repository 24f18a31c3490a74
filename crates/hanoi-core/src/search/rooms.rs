//! The time of each door in the rooms that a [wave](super::wave) has entered.
//!
//! This is nearly all of a search's memory, and most of its work. So times are counted from when
//! the room was first entered, which makes them fit two bytes, and no loop over them has a branch,
//! which lets the processor take many at once.

use std::iter;
use std::ops::Range;

use super::doors::{GROUP, RoomCode};
use super::floor::Steps;
use super::memory;
use super::refusal::SearchTooLarge;

pub(super) struct Rooms {
    doors: usize,
    /// Each room's code, and when it was first entered.
    heads: Vec<(RoomCode, u32)>,
    times: Vec<Steps>,
}

impl Rooms {
    pub fn new(doors: usize) -> Self {
        Self { doors, heads: Vec::new(), times: Vec::new() }
    }

    /// Makes sure that so many more rooms can be added.
    #[inline]
    pub fn reserve(&mut self, rooms: usize) -> Result<(), SearchTooLarge> {
        memory::reserve(&mut self.times, rooms * self.doors)?;
        memory::reserve(&mut self.heads, rooms)
    }

    /// Adds a room that is about to be entered at this time.
    pub fn add(&mut self, code: RoomCode, time: u32) {
        self.times.extend(iter::repeat_n(Steps::MAX, self.doors));
        self.heads.push((code, time));
    }

    pub fn code(&self, room: usize) -> RoomCode {
        self.heads[room].0
    }

    pub fn time(&self, room: usize, door: usize) -> u32 {
        self.time_after(room, self.times[room * self.doors + door])
    }

    /// Comes in at this time, by a door from which the others are `crossings` away.
    pub fn enter(&mut self, room: usize, time: u32, crossings: &[Steps]) {
        let steps = self.steps_until(room, time);
        for (time, crossing) in self.times[room * self.doors..].iter_mut().zip(crossings) {
            *time = (steps + crossing).min(*time);
        }
    }

    /// Makes `due` the set of doors whose time lies in the range, and gives the first time after it.
    pub fn find_due(&self, room: usize, range: Range<u32>, due: &mut [u32]) -> Option<u32> {
        let times = &self.times[room * self.doors..][..self.doors];
        let [start, end] = [range.start, range.end].map(|time| self.steps_until(room, time));
        for (word, group) in due.iter_mut().zip(times.as_chunks().0) {
            *word = within(group, start..end);
        }
        // After this shift the later times wrap round to the lowest numbers, and keep their order.
        let shift = Steps::MIN.wrapping_sub(end);
        let next = times.iter().map(|time| time.wrapping_add(shift)).fold(0, Steps::min);
        (next < 0).then(|| self.time_after(room, next.wrapping_sub(shift)))
    }

    /// This is negative where a sooner way into the room is found after the first.
    fn steps_until(&self, room: usize, time: u32) -> Steps {
        time.wrapping_sub(self.heads[room].1) as Steps
    }

    fn time_after(&self, room: usize, steps: Steps) -> u32 {
        self.heads[room].1.wrapping_add_signed(steps.into())
    }
}

/// A bit for each time that lies in the range.
///
/// If this is inlined, the compiler takes one time from each of many groups, which is far slower.
#[inline(never)]
fn within(group: &[Steps; GROUP], range: Range<Steps>) -> u32 {
    (0..GROUP).fold(0, |word, bit| word | u32::from(range.contains(&group[bit])) << bit)
}
