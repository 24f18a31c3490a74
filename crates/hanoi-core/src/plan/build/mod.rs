//! The five ways to build a plan, and the choice between them.

mod frame_stewart;
pub(crate) mod positions;
mod restricted;
mod star;

use std::sync::Arc;

use frame_stewart::Towers;

use super::Plan;
use super::graph::{Frame, Graph, Part};
use crate::search::memory;
use crate::{Peg, Position, Puzzle, Roads, Search, SearchError, SearchTooLarge};

/// How a plan gets from one position to another.
pub(crate) enum Method {
    Stay,
    FrameStewart { from: Peg, to: Peg },
    Restricted { from: Peg, to: Peg },
    Star { pegs: [Peg; 4] },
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
            (false, 4, Some((from, to))) => {
                star::pegs(roads, from, to).map_or(Self::Search, |pegs| Self::Star { pegs })
            }
            (true, 3, None) => Self::Positions,
            _ => Self::Search,
        }
    }
}

impl Puzzle {
    /// Finds a shortest solution, or the best known one for a tower on five or more pegs.
    ///
    /// Classic towers, three-peg towers on any roads, towers across a star of four pegs, and
    /// classic positions on three pegs are solved at once, at any size. Everything else takes a
    /// [`Search`].
    ///
    /// # Errors
    /// If it takes a search, and is too large for one. Finding that out can take some seconds.
    pub fn solve(&self) -> Result<Plan, SearchTooLarge> {
        self.solve_with(Search::new())
    }

    /// Like [`Self::solve`], with settings for the search in case it needs one.
    ///
    /// # Errors
    /// As for [`Self::solve`], or if the puzzle has more positions than the search's limit.
    pub fn solve_with(&self, search: Search) -> Result<Plan, SearchTooLarge> {
        self.solve_until(search, || false).map_err(SearchError::uninterrupted)
    }

    /// Like [`Self::solve_with`]. A search calls `is_interrupted` every few milliseconds, and gives
    /// up once it is true.
    ///
    /// # Errors
    /// As for [`Self::solve_with`], or if the search is interrupted.
    pub fn solve_until(
        &self,
        search: Search,
        is_interrupted: impl FnMut() -> bool,
    ) -> Result<Plan, SearchError> {
        let mut graph = Graph::new();
        let mut proven_optimal = true;
        let (disks, pegs) = (self.disks(), self.pegs());
        let root = match Method::choose(self.roads(), self.start(), self.goal()) {
            Method::Stay => Frame::root(graph.add_whole(self, Vec::new())),
            Method::FrameStewart { from, to } => {
                proven_optimal = pegs <= 4;
                Frame::root(Towers::default().shape(&mut graph, disks, pegs).between(from, to))
            }
            Method::Restricted { from, to } => {
                let towers = restricted::towers(&mut graph, self.roads(), disks, from, to);
                Frame::root(towers[disks].between(from, to))
            }
            Method::Star { pegs } => star::tower(&mut graph, disks, pegs),
            Method::Positions => Frame::root(positions::shortest(&mut graph, self)),
            Method::Search => {
                let moves = search.shortest(self, is_interrupted)?;
                let mut parts = Vec::new();
                memory::reserve(&mut parts, moves.len())?;
                parts.extend(moves.into_iter().map(Part::Move));
                Frame::root(graph.add_whole(self, parts))
            }
        };
        Ok(Plan { puzzle: self.clone(), graph: Arc::new(graph), root, proven_optimal })
    }
}
