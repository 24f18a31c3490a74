use crate::{Disk, Peg, SearchTooLarge};

/// Why something does not describe a puzzle. The message names the cause and the mend.
///
/// ```
/// let error = "1,2//".parse::<hanoi_core::Position>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "disk 2 is on top of disk 1 on peg A: list each peg's disks from bottom to top, largest first",
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PuzzleError(Box<Flaw>);

/// What a [`PuzzleError`] is about.
///
/// ```
/// use hanoi_core::{Puzzle, PuzzleErrorKind};
///
/// assert_eq!(Puzzle::tower(3, 2).unwrap_err().kind(), PuzzleErrorKind::PegCount);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleErrorKind {
    /// The number of disks is not a whole number from 0 to 10,000.
    DiskCount,
    /// There are not 3 to 26 pegs.
    PegCount,
    /// A peg's name is not allowed, or is given twice.
    PegName,
    /// The puzzle has no peg of that name.
    NoSuchPeg,
    /// A word is not one of the choices, such as the name of a variant.
    Choice,
    /// A disk, a peg or a move cannot be read.
    Unreadable,
    /// The roads cannot be read, leave a peg out of reach, or come with a variant.
    Roads,
    /// A range of numbers cannot be read, runs downwards, or cannot be met.
    Range,
    /// The puzzles to generate would take too large a search, or more memory than the system gives.
    TooLarge,
    /// A position cannot be read, or has a disk missing, doubled or out of order.
    Position,
    /// The tower starts on the default goal, and no other goal is given.
    NoGoal,
    /// The start, the goal and the names disagree on the number of disks or pegs.
    Mismatch,
}

impl PuzzleError {
    /// What the error is about, for a caller to match on.
    pub fn kind(&self) -> PuzzleErrorKind {
        use PuzzleErrorKind as Kind;
        match *self.0 {
            Flaw::DiskCount(_) => Kind::DiskCount,
            Flaw::PegCount(_) | Flaw::PegList(_) => Kind::PegCount,
            Flaw::PegName(_) | Flaw::SameName(_) => Kind::PegName,
            Flaw::NoSuchPeg { .. } | Flaw::RoadToNowhere { .. } => Kind::NoSuchPeg,
            Flaw::Choice { .. } => Kind::Choice,
            Flaw::Unreadable { .. } => Kind::Unreadable,
            Flaw::Road(_) | Flaw::NoWay(_) | Flaw::VariantAndRoads => Kind::Roads,
            Flaw::Downwards(..)
            | Flaw::MoveRange(_)
            | Flaw::RangeForTowers
            | Flaw::RangeUnmet { .. }
            | Flaw::RangeUnsearched { .. } => Kind::Range,
            Flaw::TooLarge(_) | Flaw::NoMemory(_) => Kind::TooLarge,
            Flaw::Position(_)
            | Flaw::NoSuchDisk { .. }
            | Flaw::Doubled { .. }
            | Flaw::Missing { .. }
            | Flaw::Misplaced { .. } => Kind::Position,
            Flaw::NoGoal(_) => Kind::NoGoal,
            Flaw::StackCount { .. }
            | Flaw::Mismatch { .. }
            | Flaw::NameCount { .. }
            | Flaw::OtherSize { .. }
            | Flaw::TwoSizes { .. } => Kind::Mismatch,
        }
    }

    /// What a program with the flags of [`PuzzleSpec`](crate::PuzzleSpec) adds to the message: the
    /// flag that mends the error, or nothing. The message itself names no flag.
    ///
    /// ```
    /// let mut spec = hanoi_core::PuzzleSpec::default();
    /// spec.from = Some("C".parse()?);
    /// let error = spec.puzzle(3).unwrap_err();
    /// assert!(format!("{error}{}", error.flag_advice()).ends_with("name a goal with `--to`"));
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    #[cfg(feature = "clap")]
    pub fn flag_advice(&self) -> &'static str {
        match *self.0 {
            Flaw::NoGoal(_) => " with `--to`",
            Flaw::RoadToNowhere { .. } => " with `--pegs`",
            Flaw::Road(_) => ", and quote `--roads` in a shell",
            Flaw::RangeForTowers => " with `--random both` or `--random start`",
            Flaw::RangeUnmet { .. } | Flaw::RangeUnsearched { .. } => " with `--moves`",
            Flaw::TooLarge(_) => " with `--moves`",
            _ => "",
        }
    }
}

impl From<Flaw> for PuzzleError {
    fn from(flaw: Flaw) -> Self {
        Self(Box::new(flaw))
    }
}

/// Why puzzles cannot be generated, if their search is refused.
pub(crate) fn unsearchable(refusal: SearchTooLarge) -> PuzzleError {
    if refusal.is_the_systems() { Flaw::NoMemory(refusal) } else { Flaw::TooLarge(refusal) }.into()
}

/// Private, so that checks can be added and reworded without breaking callers.
/// Users' text is shown with `{:?}`, which escapes control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the number of disks must be a whole number from 0 to {max}, not {0:?}", max = Disk::MAX_COUNT)]
    DiskCount(String),
    #[error("a puzzle has {min} to {max} pegs, not {0}", min = Peg::MIN_COUNT, max = Peg::MAX_COUNT)]
    PegCount(usize),
    #[error("give a number of pegs, or their names with commas between, not {0:?}")]
    PegList(String),
    #[error(
        "{0:?} cannot name a peg: use 1 to 32 letters or digits, with `-` or `_` only inside the name"
    )]
    PegName(String),
    #[error("there is no {what} {text:?}: give {choices}")]
    Choice { what: &'static str, text: String, choices: String },
    #[error(
        "{0:?} is not a road: join two pegs, as A>B for one way or A<>B for both, with commas between roads"
    )]
    Road(String),
    #[error("a road leads to {name:?}, but the pegs are {pegs}: use those, or give other pegs")]
    RoadToNowhere { name: String, pegs: String },
    #[error("no roads lead from {} to {}: add one, so that every peg can reach every other", .0[0], .0[1])]
    NoWay([String; 2]),
    #[error("a variant and roads both say which moves are allowed: give only one of them")]
    VariantAndRoads,
    #[error("a range runs upwards: write {1}-{0}")]
    Downwards(String, String),
    #[error("{text:?} is not a {what}: give {form}")]
    Unreadable { what: &'static str, text: String, form: &'static str },
    #[error("two pegs are named {0:?}: names must differ by more than case")]
    SameName(String),
    #[error("there is no peg {name:?}: give one of {pegs}, or a position such as 3,2//1")]
    NoSuchPeg { name: String, pegs: String },
    #[error(
        "{0:?} is not a position: list each peg's disks from the bottom, as 3,2//1 or [[3,2],[],[1]]"
    )]
    Position(String),
    #[error(
        "the position has {stacks} stacks but there are {pegs} pegs: give one stack a peg, as in 3,2//1"
    )]
    StackCount { stacks: usize, pegs: usize },
    #[error("disk {disk} on peg {peg} does not exist: there are {disks} disks, numbered from 1")]
    NoSuchDisk { disk: usize, peg: String, disks: usize },
    #[error("disk {disk} is on peg {first} and again on peg {second}: list each disk once")]
    Doubled { disk: usize, first: String, second: String },
    #[error("disk {disk} is on none of the pegs {pegs}: list each of the {disks} disks once")]
    Missing { disk: Disk, pegs: String, disks: usize },
    #[error(
        "disk {disk} is on top of disk {below} on peg {peg}: \
         list each peg's disks from bottom to top, largest first"
    )]
    Misplaced { disk: usize, below: usize, peg: String },
    #[error("the tower starts on {0}, the last peg, which is also the default goal: name a goal")]
    NoGoal(String),
    #[error(
        "the start has {} disks on {} pegs but the goal has {} on {}: they must agree",
        start.0, start.1, goal.0, goal.1
    )]
    Mismatch { start: (usize, usize), goal: (usize, usize) },
    #[error(
        "the number of disks is {given}, but the position's largest disk is {largest}: \
         leave the number out, or mend the position"
    )]
    OtherSize { given: usize, largest: usize },
    #[error(
        "the start's largest disk is {start}, but the goal's is {goal}: list the same disks in both"
    )]
    TwoSizes { start: usize, goal: usize },
    #[error("there are {names} names for {pegs} pegs: give one name a peg")]
    NameCount { names: usize, pegs: usize },
    #[error("a range of moves is whole numbers that reach at least 1, as in 10-40, not {0:?}")]
    MoveRange(String),
    #[error("a tower's number of moves cannot be chosen: for a range of moves, draw positions")]
    RangeForTowers,
    #[error(
        "found no {disks}-disk puzzle that takes {moves} moves, and the longest takes {longest}: \
         use more disks, or ask for fewer moves"
    )]
    RangeUnmet { disks: usize, moves: String, longest: String },
    #[error(
        "found no puzzle that takes {moves} moves, as a search can move only {in_play} disks here, \
         and the longest takes {longest}: ask for fewer moves"
    )]
    RangeUnsearched { in_play: usize, moves: String, longest: String },
    #[error("{0}, so use fewer disks, or draw positions within a range of moves")]
    TooLarge(SearchTooLarge),
    #[error(transparent)]
    NoMemory(SearchTooLarge),
}
