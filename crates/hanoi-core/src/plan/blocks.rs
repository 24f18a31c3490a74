//! Walking a plan in blocks.
//!
//! A long solution is the same few low sub-towers over and over, with single moves between them.
//! Each such sub-tower is turned into a block once (a list of moves, or its text) and then reused.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::graph::{Frame, Node};
use super::walk::Walk;
use crate::Move;

/// How many of the longest blocks the cache has room for. What does not fit goes move by move.
const ROOM: u64 = 10;

/// A block this many times shorter than the longest is not worth looking up.
const SHORTEST: u64 = 16;

#[derive(Clone)]
pub(crate) struct Blocks<T> {
    walk: Walk,
    cache: HashMap<Frame, T>,
    /// The most moves in one block.
    longest: u64,
    /// How many more moves the cache can hold.
    room: u64,
}

pub(crate) enum Piece<'a, T> {
    Move(Move),
    Block { block: &'a T, moves: u64 },
}

impl<T> Blocks<T> {
    pub fn new(walk: Walk, longest: u64) -> Self {
        Self { walk, cache: HashMap::new(), longest, room: longest * ROOM }
    }

    /// Passes over so many moves.
    pub fn pass(&mut self, moves: u64) {
        self.walk.pass(moves.into(), |_| ());
    }

    /// The next piece, of `at_most` moves. `make` turns a new sub-tower's moves into a block.
    pub fn next<E>(
        &mut self,
        at_most: u64,
        make: impl FnOnce(Walk) -> Result<T, E>,
    ) -> Result<Option<Piece<'_, T>>, E> {
        let lengths = self.longest / SHORTEST..=self.longest.min(at_most);
        let mut moves = 0;
        let node = self.walk.next_node(|frame, count| {
            moves = count.try_into().unwrap_or(u64::MAX);
            lengths.contains(&moves) && (moves <= self.room || self.cache.contains_key(&frame))
        });
        let frame = match node {
            None => return Ok(None),
            Some(Node::Move(step)) => return Ok(Some(Piece::Move(step))),
            Some(Node::Call(frame)) => frame,
        };
        let block = match self.cache.entry(frame) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                self.room -= moves;
                new.insert(make(self.walk.branch(frame))?)
            }
        };
        Ok(Some(Piece::Block { block, moves }))
    }
}
