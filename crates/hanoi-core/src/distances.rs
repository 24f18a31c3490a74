use std::fmt;
use std::sync::{Arc, LazyLock};

use crate::plan::{Method, positions};
use crate::search::{self, Key, Search, SearchError, Shelf, Watch};
use crate::{BigUint, Move, Position, Puzzle};

/// How far positions are from their puzzle's goal, and which moves bring them nearer.
///
/// It knows what [`Puzzle::solve`] knows, and is made for many questions. On three classic pegs an
/// answer takes one pass over the disks. Where it takes a search, that search is kept, and serves
/// every later question about the same goal, from any start. Clones share what is kept, also
/// between threads, and it stays under 256 MiB.
///
/// ```
/// use hanoi_core::{Distances, Puzzle};
///
/// let (distances, puzzle) = (Distances::new(), Puzzle::tower(3, 4)?);
/// assert_eq!(distances.optimum(&puzzle)?.moves().to_string(), "5");
///
/// let position = "3/2/1/".parse()?;
/// assert_eq!(distances.to_goal(&puzzle, &position)?.moves().to_string(), "3");
/// assert_eq!(distances.best_moves(&puzzle, &position)?[0].to_string(), "Move disk 3 from A to D");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Distances {
    shelf: Arc<Shelf>,
    is_interrupted: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

/// The number of moves from a position to a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Distance {
    moves: BigUint,
    is_proven: bool,
}

impl Distance {
    /// How many moves it takes.
    pub fn moves(&self) -> &BigUint {
        &self.moves
    }

    /// False where these are only the fewest known: from a tower to a tower on five or more pegs.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }
}

impl Distances {
    /// Distances with no search kept yet. What they keep is freed with their last clone.
    pub fn new() -> Self {
        Self::default()
    }

    /// The distances that the whole process shares, and keeps until it ends.
    pub fn shared() -> Self {
        static SHARED: LazyLock<Distances> = LazyLock::new(Distances::new);
        SHARED.clone()
    }

    /// A clone whose searches call `is_interrupted` every few milliseconds, and give up once it is
    /// true. Their work so far is kept.
    ///
    /// Other threads may be waiting for the search meanwhile, so the function must not wait for
    /// them.
    #[must_use]
    pub fn until(&self, is_interrupted: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { shelf: self.shelf.clone(), is_interrupted: Some(Arc::new(is_interrupted)) }
    }

    /// The distance from the puzzle's start to its goal.
    ///
    /// # Errors
    /// If it takes a search that is too large, or is interrupted.
    pub fn optimum(&self, puzzle: &Puzzle) -> Result<Distance, SearchError> {
        self.to_goal(puzzle, puzzle.start())
    }

    /// The distance from a position to the puzzle's goal.
    ///
    /// # Errors
    /// If it takes a search that is too large, or is interrupted.
    ///
    /// # Panics
    /// If the position has another number of disks or pegs than the puzzle.
    pub fn to_goal(&self, puzzle: &Puzzle, position: &Position) -> Result<Distance, SearchError> {
        let goal = puzzle.goal();
        assert_eq!(position.size(), goal.size(), "the position's disks and pegs are the puzzle's");
        let (moves, is_proven) = match Method::choose(puzzle.roads(), position, goal) {
            Method::Stay => (BigUint::ZERO, true),
            _ if puzzle.roads().are_classic_three() => (positions::distance(position, goal), true),
            Method::Search => {
                let moves = self.search(puzzle, position, u32::MAX)?;
                (moves.expect("every position leads to every other").into(), true)
            }
            _ => {
                let plan = puzzle.between(position.clone(), puzzle.goal().clone()).solve()?;
                (plan.count().clone(), plan.is_proven_optimal())
            }
        };
        Ok(Distance { moves, is_proven })
    }

    /// The moves that start a shortest solution from a position, in the order of
    /// [`Board::legal_moves`](crate::Board::legal_moves). At the goal there are none.
    ///
    /// From a tower that is too tall to search, only the first move of its plan is known.
    ///
    /// # Errors
    /// As for [`Self::to_goal`].
    ///
    /// # Panics
    /// As for [`Self::to_goal`].
    pub fn best_moves(
        &self,
        puzzle: &Puzzle,
        position: &Position,
    ) -> Result<Vec<Move>, SearchError> {
        let distance = self.to_goal(puzzle, position)?.moves;
        let in_play = position.disks_apart_from(puzzle.goal());
        let has_formula = puzzle.roads().are_classic_three();
        if !has_formula && search::positions(in_play, puzzle.pegs(), Search::MAX_POSITIONS).is_err()
        {
            return Ok(puzzle
                .between(position.clone(), puzzle.goal().clone())
                .solve()?
                .move_at(1_u8)
                .into_iter()
                .collect());
        }
        let mut best = Vec::new();
        let board = puzzle.board_at(position);
        // No shortest solution moves a disk that already lies where it belongs, on larger ones that
        // do.
        for step in board.legal_moves().filter(|step| step.disk.number() <= in_play) {
            let mut next = position.clone();
            next.places[step.disk.index()] = step.to;
            let is_nearer = if has_formula {
                self.to_goal(puzzle, &next)?.moves < distance
            } else {
                let fewer = u32::try_from(&distance).expect("fewer moves than positions") - 1;
                self.search(puzzle, &next, fewer)?.is_some()
            };
            best.extend(is_nearer.then_some(step));
        }
        Ok(best)
    }

    /// The distance by search, unless it is more than `most`.
    fn search(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        most: u32,
    ) -> Result<Option<u32>, SearchError> {
        let disks = position.disks_apart_from(puzzle.goal());
        search::positions(disks, puzzle.pegs(), Search::MAX_POSITIONS)?;
        let (key, start) =
            Key::new(puzzle.roads(), &position.places[..disks], &puzzle.goal().places[..disks]);
        let mut go_on =
            |_| !self.is_interrupted.as_ref().is_some_and(|is_interrupted| is_interrupted());
        self.shelf.with_table(key, |table| table.distance(start, most, &mut Watch::new(&mut go_on)))
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Distances").finish_non_exhaustive()
    }
}
