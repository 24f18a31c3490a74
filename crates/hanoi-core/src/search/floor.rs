//! The inside of a [room](super::doors): how the small disks get from one door to another.

use std::cell::OnceCell;
use std::iter;

use super::doors::Doors;
use super::space::{Code, Pair, Space};
use crate::Roads;

/// A number of moves within one room. Twice the longest way across a room fits.
pub(super) type Steps = i16;

/// Every room, as seen by a search that follows these roads.
pub(super) struct Floor<'a> {
    pub roads: Roads,
    pub doors: &'a Doors,
    /// For each position, where the move between each pair of pegs leads.
    links: Vec<u16>,
    /// How many pairs of pegs have a road. No position or room has more neighbours.
    pub pairs: usize,
    /// For each door that has been asked about, its distance to every door.
    crossings: Vec<OnceCell<Box<[Steps]>>>,
}

impl<'a> Floor<'a> {
    pub fn new(roads: Roads, doors: &'a Doors) -> Self {
        let (space, pairs) = (Space::new(doors.small, roads.pegs()), Pair::all(&roads));
        let links = (0..space.positions() as Code).flat_map(|code| space.neighbours(code, &pairs));
        Self {
            roads,
            doors,
            links: links.map(|code| code as u16).collect(),
            pairs: pairs.len(),
            crossings: vec![OnceCell::new(); doors.count()],
        }
    }

    /// The fewest moves from one door to each door.
    pub fn crossings(&self, from: usize) -> &[Steps] {
        self.crossings[from].get_or_init(|| {
            let distances = self.distances(from);
            self.doors.codes.iter().map(|&code| distances[code as usize]).collect()
        })
    }

    /// A shortest way from one door to another, as the position before and after each move.
    /// `reversed` is the floor on which every road runs the other way.
    pub fn way(&self, from: usize, to: usize, reversed: &Self) -> impl Iterator<Item = [u16; 2]> {
        let (left, mut here) = (reversed.distances(to), self.doors.codes[from] as u16);
        iter::from_fn(move || {
            let before = here;
            let is_nearer = |&&next: &&u16| left[usize::from(next)] < left[usize::from(before)];
            here = *self.neighbours(before).iter().find(is_nearer)?;
            Some([before, here])
        })
    }

    /// The fewest moves from a door to each position, by a breadth-first search that has no branch
    /// to guess, like the [flood](super::flood).
    fn distances(&self, from: usize) -> Vec<Steps> {
        let origin = self.doors.codes[from] as u16;
        let mut distances = vec![Steps::MAX; self.doors.positions()];
        distances[usize::from(origin)] = 0;
        let (mut queue, mut length) = (vec![origin; self.doors.positions() + 1], 1);
        for index in 0..self.doors.positions() {
            let here = queue[index];
            let steps = distances[usize::from(here)] + 1;
            for &there in self.neighbours(here) {
                let known = &mut distances[usize::from(there)];
                queue[length] = there;
                length += usize::from(steps < *known);
                *known = steps.min(*known);
            }
        }
        distances
    }

    fn neighbours(&self, position: u16) -> &[u16] {
        &self.links[usize::from(position) * self.pairs..][..self.pairs]
    }
}
