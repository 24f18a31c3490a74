//! Every solution as one small graph.
//!
//! A solution is a sequence of single moves and sub-towers, and at each height there are only a few
//! shapes of sub-tower. [`graph`] holds each shape once, with its exact number of moves.
//! [`build`] has five ways to make a graph. [`walk`], [`blocks`] and [`call`] read one, and do not
//! know which way made it.

pub(crate) mod blocks;
mod build;
mod call;
mod graph;
mod moves;
pub(crate) mod walk;

use std::fmt;
use std::sync::Arc;

pub(crate) use build::{Method, positions};
pub use call::{Call, Step};
use graph::{Frame, Graph, Node};
pub use moves::Moves;
use walk::Walk;

use crate::{BigUint, Move, Position, Puzzle};

/// A solution that can be counted, indexed and walked without ever being written out.
///
/// Unless the plan was found by a [`Search`](crate::Search), the cost of a question grows with the
/// number of disks, not the number of moves. Moves are numbered from 1, by a [`BigUint`] or any
/// unsigned integer. Among equally short solutions, a release always picks the same one.
///
/// ```
/// use hanoi_core::{BigUint, Puzzle};
///
/// let plan = Puzzle::classic(100)?.solve()?;
/// let k = BigUint::from(10_u8).pow(20);
/// assert_eq!(plan.move_at(k).unwrap().disk.number(), 21);
/// assert_eq!(plan.moves_after(plan.count() - 2_u8).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Plan {
    puzzle: Puzzle,
    graph: Arc<Graph>,
    root: Frame,
    proven_optimal: bool,
}

impl Plan {
    /// The puzzle that this solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The exact number of moves.
    pub fn count(&self) -> &BigUint {
        &self.graph[self.root].count
    }

    /// False where this is only the best solution known: a tower on five or more pegs.
    pub fn is_proven_optimal(&self) -> bool {
        self.proven_optimal
    }

    /// Every move, in order.
    pub fn moves(&self) -> Moves {
        self.moves_after(BigUint::ZERO)
    }

    /// The moves after the first `skip`, which are not generated. Past the end there are none.
    pub fn moves_after(&self, skip: impl Into<BigUint>) -> Moves {
        let skip = skip.into().min(self.count().clone());
        let left = self.count() - &skip;
        Moves::new(self.walk_after(skip), &left)
    }

    /// Move `k`, if the plan has one.
    ///
    /// ```
    /// let plan = hanoi_core::Puzzle::classic(3)?.solve()?;
    /// assert_eq!(plan.move_at(4_u8).unwrap().to_string(), "Move disk 3 from A to C");
    /// assert_eq!(plan.move_at(8_u8), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_at(&self, k: impl Into<BigUint>) -> Option<Move> {
        let k = Some(k.into()).filter(|k| *k != BigUint::ZERO)?;
        self.walk_after(k - 1_u8).next()
    }

    /// The position after `k` moves, if the plan has that many.
    ///
    /// ```
    /// let plan = hanoi_core::Puzzle::classic(3)?.solve()?;
    /// assert_eq!(plan.position_after(4_u8).unwrap().to_string(), "/2,1/3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position_after(&self, k: impl Into<BigUint>) -> Option<Position> {
        let k = k.into();
        if k > *self.count() {
            return None;
        }
        let mut position = self.puzzle.start().clone();
        Walk::new(self.graph.clone(), self.root).pass(k, |passed| match passed {
            Node::Move(step) => position.places[step.disk.index()] = step.to,
            Node::Call(frame) => {
                let call = Call::new(&self.graph, frame);
                let to = call.to().expect("a call that scatters is never passed whole");
                position.places[call.indices()].fill(to);
            }
        });
        Some(position)
    }

    /// The whole solution as one call of the recursion.
    pub fn root(&self) -> Call<'_> {
        Call::new(&self.graph, self.root)
    }

    pub(crate) fn walk_after(&self, skip: BigUint) -> Walk {
        let mut walk = Walk::new(self.graph.clone(), self.root);
        walk.pass(skip, |_| ());
        walk
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut plan = f.debug_struct("Plan");
        plan.field("puzzle", &self.puzzle).field("count", self.count()).finish_non_exhaustive()
    }
}

impl IntoIterator for &Plan {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.moves()
    }
}
