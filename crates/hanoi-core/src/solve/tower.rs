use crate::{Peg, Puzzle, Variant};

/// The puzzle that the three solvers take: up to 64 disks, tower to tower, on three pegs.
///
/// ```
/// use hanoi_core::{Puzzle, solve::Tower};
///
/// assert_eq!(Tower::new(64)?.count(), u64::MAX);
/// assert_eq!(Tower::try_from(&Puzzle::classic(5)?), Tower::new(5));
/// assert!(Tower::try_from(&Puzzle::tower(5, 4)?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tower {
    pub(super) disks: usize,
    pub(super) from: Peg,
    pub(super) spare: Peg,
    pub(super) to: Peg,
}

impl Tower {
    /// The most disks whose moves can be numbered in a `u64`.
    pub const MAX_DISKS: usize = 64;

    /// A tower from `A` to `C`. For other pegs, convert a [`Puzzle`].
    ///
    /// # Errors
    /// If there are over 64 disks.
    pub fn new(disks: usize) -> Result<Self, NotATower> {
        if disks > Self::MAX_DISKS {
            return Err(NotATower(format!("has {disks} disks")));
        }
        Ok(Self { disks, from: Peg::A, spare: Peg::B, to: Peg::C })
    }

    /// The number of moves: 2<sup>disks</sup> − 1.
    #[inline]
    pub fn count(self) -> u64 {
        // 2^64 does not fit in 64 bits.
        ((1_u128 << self.disks) - 1) as u64
    }
}

impl TryFrom<&Puzzle> for Tower {
    type Error = NotATower;

    fn try_from(puzzle: &Puzzle) -> Result<Self, NotATower> {
        if puzzle.pegs() != 3 {
            return Err(NotATower(format!("has {} pegs", puzzle.pegs())));
        }
        if !puzzle.roads().are_complete() {
            return Err(NotATower(match puzzle.variant() {
                Variant::Custom => "forbids some moves".into(),
                Variant::Star => "is a star".into(),
                variant => format!("is {variant}"),
            }));
        }
        let tower = Self::new(puzzle.disks())?;
        match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
            _ if puzzle.start() == puzzle.goal() => Self::new(0),
            (Some(from), Some(to)) => Ok(Self { from, spare: from.third(to), to, ..tower }),
            _ => Err(NotATower("starts or ends with the disks apart".into())),
        }
    }
}

/// Why a puzzle is not a [`Tower`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the recursive, iterative and bitwise solvers move a classic tower of up to 64 disks \
     on three pegs, but this puzzle {0}"
)]
pub struct NotATower(String);
