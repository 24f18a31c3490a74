//! A puzzle that has been checked, and the [`spec`] that people type for one.

pub(crate) mod spec;

pub use spec::{Place, PuzzleSpec};

use crate::error::Flaw;
use crate::{Board, Peg, PegNames, Position, PuzzleError, Roads, Variant};

/// A start, a goal, and the moves allowed on the way.
///
/// ```
/// use hanoi_core::{Puzzle, Variant};
///
/// let swap = Puzzle::new("3//2,1".parse()?, "2,1//3".parse()?)?;
/// assert_eq!(swap.solve()?.moves().count(), 5);
///
/// let neighbours = Puzzle::classic(3)?.with_variant(Variant::Adjacent);
/// assert_eq!(neighbours.solve()?.moves().count(), 26);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Position,
    goal: Position,
    variant: Variant,
    roads: Roads,
    names: PegNames,
}

impl Puzzle {
    /// From one position to another, with any move allowed and the pegs named by letters.
    ///
    /// # Errors
    /// If the positions differ in their number of disks or pegs.
    pub fn new(start: Position, goal: Position) -> Result<Self, PuzzleError> {
        check_sizes(&start, &goal)?;
        let (variant, pegs) = (Variant::Classic, start.pegs());
        Ok(Self {
            start,
            goal,
            variant,
            roads: variant.roads(pegs),
            names: PegNames::letters(pegs)?,
        })
    }

    /// A tower from `A` to `C`, on three pegs.
    ///
    /// # Errors
    /// If there are over 10,000 disks.
    pub fn classic(disks: usize) -> Result<Self, PuzzleError> {
        Self::tower(disks, 3)
    }

    /// A tower from the first of `pegs` pegs to the last.
    ///
    /// ```
    /// let reve = hanoi_core::Puzzle::tower(8, 4)?;
    /// assert_eq!(reve.solve()?.moves().count(), 33);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are over 10,000 disks, or not 3 to 26 pegs.
    pub fn tower(disks: usize, pegs: usize) -> Result<Self, PuzzleError> {
        let start = Position::tower(disks, pegs, Peg::A)?;
        Self::new(start, Position::tower(disks, pegs, Peg::ALL[pegs - 1])?)
    }

    /// The same puzzle under another variant's rules.
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> Self {
        let roads =
            if variant == Variant::Custom { self.roads } else { variant.roads(self.pegs()) };
        Self { variant, roads, ..self }
    }

    /// The same puzzle with only these moves allowed: `A<>B` is a road both ways, and `A>B` one
    /// way. The pegs are called by the puzzle's names, and its variant becomes [`Variant::Custom`].
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::classic(3)?.with_roads("A<>B,B>C,C>A")?;
    /// assert_eq!(puzzle.solve()?.moves().count(), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a road does not join two of the pegs, or some peg cannot reach another.
    pub fn with_roads(self, roads: &str) -> Result<Self, PuzzleError> {
        Ok(Self { variant: Variant::Custom, roads: Roads::parse(roads, &self.names)?, ..self })
    }

    /// The same puzzle with other names for its pegs.
    ///
    /// # Errors
    /// If there is not one name a peg.
    pub fn with_names(self, names: PegNames) -> Result<Self, PuzzleError> {
        if names.count() != self.pegs() {
            return Err(Flaw::NameCount { names: names.count(), pegs: self.pegs() }.into());
        }
        Ok(Self { names, ..self })
    }

    /// The same puzzle from another start: what is left of a half-played game.
    ///
    /// ```
    /// let rest = hanoi_core::Puzzle::classic(3)?.with_start("/2,1/3".parse()?)?.solve()?;
    /// assert_eq!(rest.count().to_string(), "3"); // the distance to the goal
    /// assert_eq!(rest.moves().next().unwrap().to_string(), "Move disk 1 from B to A"); // a best move
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the position has another number of disks or pegs.
    pub fn with_start(self, start: Position) -> Result<Self, PuzzleError> {
        check_sizes(&start, &self.goal)?;
        Ok(Self { start, ..self })
    }

    /// How many disks there are.
    pub fn disks(&self) -> usize {
        self.start.disks()
    }

    /// How many pegs there are.
    pub fn pegs(&self) -> usize {
        self.start.pegs()
    }

    /// Where the disks begin.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Where the disks must end.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// What the rule for its roads is called. [`Variant::Custom`] does not hold the roads themselves,
    /// so use [`Self::roads`] and [`Self::board_at`] to apply them.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Which moves are allowed.
    pub fn roads(&self) -> &Roads {
        &self.roads
    }

    /// What the pegs are called.
    pub fn names(&self) -> &PegNames {
        &self.names
    }

    /// A board set up at the start.
    pub fn board(&self) -> Board {
        self.board_at(&self.start)
    }

    /// A board under the puzzle's rules, set up in any position on its pegs.
    ///
    /// # Panics
    /// If the position has another number of pegs.
    pub fn board_at(&self, position: &Position) -> Board {
        assert_eq!(position.pegs(), self.pegs(), "the position's pegs are the puzzle's");
        Board::with_roads(position, self.variant, &self.roads)
    }

    /// The same pegs and roads, with positions that are known to fit them.
    pub(crate) fn between(&self, start: Position, goal: Position) -> Self {
        Self { start, goal, names: self.names.clone(), ..*self }
    }
}

fn check_sizes(start: &Position, goal: &Position) -> Result<(), Flaw> {
    let (start, goal) = (start.size(), goal.size());
    if start == goal { Ok(()) } else { Err(Flaw::Mismatch { start, goal }) }
}
