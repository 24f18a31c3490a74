use crate::error::Flaw;
use crate::{Board, Peg, PegNames, Position, PuzzleError, Variant};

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
    names: PegNames,
}

impl Puzzle {
    /// From one position to another, with any move allowed and the pegs named by letters.
    ///
    /// # Errors
    /// If the positions differ in their number of disks or pegs.
    pub fn new(start: Position, goal: Position) -> Result<Self, PuzzleError> {
        let size = |position: &Position| (position.disks(), position.pegs());
        if size(&start) != size(&goal) {
            return Err(Flaw::Mismatch { start: size(&start), goal: size(&goal) }.into());
        }
        let names = PegNames::letters(start.pegs())?;
        Ok(Self { start, goal, variant: Variant::Classic, names })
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
        Self { variant, ..self }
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
        Ok(Self { variant: self.variant, names: self.names, ..Self::new(start, self.goal)? })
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

    /// Which moves are allowed.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// What the pegs are called.
    pub fn names(&self) -> &PegNames {
        &self.names
    }

    /// A board set up at the start.
    pub fn board(&self) -> Board {
        Board::new(&self.start, self.variant)
    }

    /// How many disks have to move. Larger ones already lie where they belong, and hinder nothing.
    pub(crate) fn disks_in_play(&self) -> usize {
        let mut places = self.start.places.iter().zip(&self.goal.places);
        places.rposition(|(start, goal)| start != goal).map_or(0, |index| index + 1)
    }
}
