//! Every solution as one small graph.
//!
//! A solution is a sequence of single moves and sub-towers, and at each height there are only a few
//! shapes of sub-tower. [`graph`] holds each shape once, with its exact number of moves.
//! [`frame_stewart`], [`restricted`], [`positions`] and a search are four ways to build a graph;
//! [`walk`], [`blocks`] and [`call`] read one, and do not know which way built it.

pub(crate) mod blocks;
mod call;
mod frame_stewart;
mod graph;
mod moves;
pub(crate) mod positions;
mod restricted;
pub(crate) mod walk;

use std::fmt;
use std::sync::Arc;

pub use call::{Call, Step};
use frame_stewart::Towers;
use graph::{Frame, Graph, Node, Part};
pub use moves::Moves;
use walk::Walk;

use crate::{BigUint, Move, Peg, Position, Puzzle, Roads, Search, SearchError, SearchTooLarge};

/// How a plan gets from one position to another.
pub(crate) enum Method {
    Stay,
    FrameStewart { from: Peg, to: Peg },
    Restricted { from: Peg, to: Peg },
    Positions,
    Search,
}

impl Method {
    pub(crate) fn choose(roads: &Roads, start: &Position, goal: &Position) -> Self {
        let towers = start.tower_peg().zip(goal.tower_peg());
        match (roads.are_complete(), roads.pegs(), towers) {
            _ if start == goal => Self::Stay,
            (true, _, Some((from, to))) => Self::FrameStewart { from, to },
            (false, 3, Some((from, to))) => Self::Restricted { from, to },
            (true, 3, None) => Self::Positions,
            _ => Self::Search,
        }
    }
}

impl Puzzle {
    /// Finds a shortest solution, or the best known one for a tower on five or more pegs.
    ///
    /// Classic towers, three-peg towers on any roads, and classic positions on three pegs are
    /// solved at once, at any size. Everything else takes a [`Search`].
    ///
    /// # Errors
    /// If a search would have to cover over [`Search::MAX_POSITIONS`].
    pub fn solve(&self) -> Result<Plan, SearchTooLarge> {
        self.solve_with(Search::new())
    }

    /// Like [`Self::solve`], with settings for the search in case it needs one.
    ///
    /// # Errors
    /// If a search would have to cover more positions than its limit.
    pub fn solve_with(&self, search: Search) -> Result<Plan, SearchTooLarge> {
        self.solve_until(search, || false).map_err(|error| match error {
            SearchError::TooLarge(error) => error,
            SearchError::Interrupted => unreachable!("nothing interrupts this search"),
        })
    }

    /// Like [`Self::solve_with`]. A search calls `is_interrupted` every few milliseconds, and gives
    /// up once it is true.
    ///
    /// # Errors
    /// If a search would have to cover more positions than its limit, or is interrupted.
    pub fn solve_until(
        &self,
        search: Search,
        is_interrupted: impl FnMut() -> bool,
    ) -> Result<Plan, SearchError> {
        let mut graph = Graph::new();
        let mut proven_optimal = true;
        let (disks, pegs) = (self.disks(), self.pegs());
        let root = match Method::choose(self.roads(), self.start(), self.goal()) {
            Method::Stay => graph.add_whole(self, Vec::new()),
            Method::FrameStewart { from, to } => {
                proven_optimal = pegs <= 4;
                Towers::default().shape(&mut graph, disks, pegs).between(from, to)
            }
            Method::Restricted { from, to } => {
                restricted::tower(&mut graph, self.roads(), disks, from, to)
            }
            Method::Positions => positions::shortest(&mut graph, self),
            Method::Search => {
                let moves = search.shortest(self, is_interrupted)?;
                graph.add_whole(self, moves.into_iter().map(Part::Move).collect())
            }
        };
        let root = Frame::root(root);
        Ok(Plan { puzzle: self.clone(), graph: Arc::new(graph), root, proven_optimal })
    }
}

/// A solution that can be counted, indexed and walked without ever being written out.
///
/// Unless the plan was found by a [`Search`], the cost of a question grows with the number of
/// disks, not the number of moves. Moves are numbered from 1, by a [`BigUint`] or any unsigned
/// integer. Among equally short solutions, a release always picks the same one.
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
        if k >= *self.count() {
            return (k == *self.count()).then(|| self.puzzle.goal().clone());
        }
        let mut position = self.puzzle.start().clone();
        Walk::new(self.graph.clone(), self.root).pass(k, |passed| match passed {
            Node::Move(step) => position.places[step.disk.index()] = step.to,
            Node::Call(frame) => {
                let call = Call::new(&self.graph, frame);
                let to = call.to().expect("only a last call scatters, and moves are left");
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
