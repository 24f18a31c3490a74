use std::fmt;
use std::sync::Arc;

use once_cell::race::OnceBox;

use crate::plan::{Method, positions};
use crate::search::{
    self, Key, Optima, PerProcess, Search, SearchError, SearchTooLarge, Shelf, Watch,
};
use crate::{BigUint, Move, Position, Puzzle};

/// How far positions are from their puzzle's goal, and which moves bring them nearer.
///
/// It knows what [`Puzzle::solve`] knows, and is made for many questions. On three classic pegs an
/// answer takes one pass over the disks. Where it takes a search, that search is kept, and serves
/// every later question about the same goal, from any start. Clones share what is kept, also
/// between threads, and it stays under 256 MiB. A forked process starts afresh.
///
/// Only [`Self::optimum`] searches as far as a [`Search`] can. The other questions are refused at
/// once past [`Search::MAX_POSITIONS`], so none of them takes long.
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
    kept: Arc<PerProcess<Kept>>,
    is_interrupted: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    settings: Option<Arc<dyn Fn() -> Search<'static> + Send + Sync>>,
}

#[derive(Default)]
struct Kept {
    tables: Shelf,
    optima: Optima,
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
        // A `LazyLock` would hang in a process that was forked while another thread filled it.
        static SHARED: OnceBox<Distances> = OnceBox::new();
        SHARED.get_or_init(Box::default).clone()
    }

    /// A clone whose searches call `is_interrupted` every few milliseconds, and give up once it is
    /// true. What they have added to a table is kept.
    ///
    /// Other threads may be waiting for the search meanwhile, so the function must not wait for
    /// them.
    #[must_use]
    pub fn until(&self, is_interrupted: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_interrupted: Some(Arc::new(is_interrupted)), ..self.clone() }
    }

    /// A clone that calls `settings` before each search, to limit it or to show its progress.
    ///
    /// ```
    /// use hanoi_core::{Distances, Puzzle, Search, Variant};
    ///
    /// let quick = Distances::new().with_search(|| Search::new().limit(1000));
    /// let row = |disks| Puzzle::tower(disks, 4).map(|tower| tower.with_variant(Variant::Adjacent));
    /// assert_eq!(quick.optimum(&row(4)?)?.moves().to_string(), "34");
    /// assert!(quick.optimum(&row(5)?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_search(
        &self,
        settings: impl Fn() -> Search<'static> + Send + Sync + 'static,
    ) -> Self {
        Self { settings: Some(Arc::new(settings)), ..self.clone() }
    }

    /// The distance from the puzzle's start to its goal, wherever [`Puzzle::solve`] finds a plan.
    ///
    /// # Errors
    /// If it takes a search that is too large, cannot get its memory, or is interrupted.
    pub fn optimum(&self, puzzle: &Puzzle) -> Result<Distance, SearchError> {
        match self.to_goal(puzzle, puzzle.start()) {
            Err(SearchError::TooLarge(_)) => {
                let search = self.settings();
                let mib = search.mib;
                let watch = &mut self.watch(search, puzzle, puzzle.start())?;
                let moves = self.with_kept(|kept| kept.optima.of(puzzle, mib, watch))?;
                Ok(Distance { moves: moves.into(), is_proven: true })
            }
            answer => answer,
        }
    }

    /// The distance from a position to the puzzle's goal.
    ///
    /// # Errors
    /// If it takes a search that is too large, cannot get its memory, or is interrupted.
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
        if !has_formula && search::check_table(in_play, puzzle.pegs()).is_err() {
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
        search::check_table(disks, puzzle.pegs())?;
        let watch = &mut self.watch(self.settings(), puzzle, position)?;
        let (key, start) =
            Key::new(puzzle.roads(), &position.places[..disks], &puzzle.goal().places[..disks]);
        self.with_kept(|kept| {
            kept.tables.with_table(key, |table| table.distance(start, most, watch))
        })
    }

    /// Runs a search. If the system is short of memory, the tables make way for a second try.
    fn with_kept<T>(
        &self,
        mut search: impl FnMut(&Kept) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        let kept = self.kept.get();
        match search(kept) {
            Err(SearchError::TooLarge(refusal)) if refusal.is_the_systems() => {
                let has_freed_some = kept.tables.clear();
                if has_freed_some { search(kept) } else { Err(refusal.into()) }
            }
            outcome => outcome,
        }
    }

    fn settings(&self) -> Search<'static> {
        self.settings.as_ref().map_or_else(Search::new, |settings| settings())
    }

    /// The watch for a search from this position, if its settings allow one.
    fn watch<'a>(
        &'a self,
        search: Search<'a>,
        puzzle: &Puzzle,
        position: &Position,
    ) -> Result<Watch<'a>, SearchTooLarge> {
        let is_interrupted = || self.is_interrupted.as_ref().is_some_and(|is_so| is_so());
        search.start(position.disks_apart_from(puzzle.goal()), puzzle.pegs(), is_interrupted)
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Distances").finish_non_exhaustive()
    }
}
