use std::fmt;
use std::str::FromStr;

use super::names::check_peg_count;
use crate::error::Flaw;
use crate::words::excerpt;
use crate::{Disk, DiskNumber, Peg, PegNames, PuzzleError};

/// Where every disk stands.
///
/// The disks on a peg can stand in one order only, so a position is just each disk's peg, and an
/// illegal one cannot be written down. As text, it lists each peg's disks from bottom to top.
///
/// ```
/// use hanoi_core::{Disk, Peg, Position};
///
/// let position: Position = "3,2//1".parse()?;
/// assert_eq!(position, "[[3,2],[],[1]]".parse()?);
/// assert_eq!(position.peg_of(Disk::SMALLEST), Some(Peg::C));
/// assert_eq!(Position::tower(3, 4, Peg::B)?.to_string(), "/3,2,1//");
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pegs: usize,
    /// Each disk's peg, the smallest disk first.
    pub(crate) places: Vec<Peg>,
}

impl Position {
    /// All of `disks` disks on one of `pegs` pegs.
    ///
    /// # Errors
    /// If there are over 10,000 disks, not 3 to 26 pegs, or too few pegs for `on` to be one.
    pub fn tower(disks: usize, pegs: usize, on: Peg) -> Result<Self, PuzzleError> {
        check_disk_count(disks)?;
        check_peg_count(pegs)?;
        if on.index() >= pegs {
            let pegs = PegNames::letters(pegs)?.to_string();
            return Err(Flaw::NoSuchPeg { name: on.to_string(), pegs }.into());
        }
        Ok(Self { pegs, places: vec![on; disks] })
    }

    /// The position with these disks on each peg, from bottom to top: [`Disk`]s, or their numbers.
    ///
    /// ```
    /// use hanoi_core::Position;
    ///
    /// let position = Position::from_stacks(&[vec![3, 2], vec![], vec![1]])?;
    /// assert_eq!(position.to_string(), "3,2//1");
    /// assert_eq!(Position::from_stacks(&position.stacks())?, position);
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    /// If a disk is missing, doubled or on a smaller one, or there are not 3 to 26 stacks.
    pub fn from_stacks(stacks: &[Vec<impl DiskNumber>]) -> Result<Self, PuzzleError> {
        let largest = stacks.iter().flatten().map(|disk| disk.number()).max().unwrap_or(0);
        Self::checked(stacks, largest, &PegNames::letters(stacks.len())?)
    }

    /// Like [`Self::from_stacks`], for a puzzle whose disks and pegs are already settled.
    pub(crate) fn checked(
        stacks: &[Vec<impl DiskNumber>],
        disks: usize,
        names: &PegNames,
    ) -> Result<Self, PuzzleError> {
        check_disk_count(disks)?;
        let pegs = names.count();
        if stacks.len() != pegs {
            return Err(Flaw::StackCount { stacks: stacks.len(), pegs }.into());
        }
        let name = |peg| names.name(peg).to_owned();
        let mut places = vec![None; disks];
        for (peg, stack) in Peg::first(pegs).zip(stacks) {
            let mut below = usize::MAX;
            for disk in stack.iter().map(|disk| disk.number()) {
                if !(1..=disks).contains(&disk) {
                    return Err(Flaw::NoSuchDisk { disk, peg: name(peg), disks }.into());
                }
                if let Some(first) = places[disk - 1].replace(peg) {
                    return Err(
                        Flaw::Doubled { disk, first: name(first), second: name(peg) }.into()
                    );
                }
                if disk > below {
                    return Err(Flaw::Misplaced { disk, below, peg: name(peg) }.into());
                }
                below = disk;
            }
        }
        let places = Disk::first(disks).zip(places).map(|(disk, place)| {
            place.ok_or_else(|| Flaw::Missing { disk, pegs: names.to_string(), disks })
        });
        Ok(Self { pegs, places: places.collect::<Result<_, _>>()? })
    }

    /// How many disks there are.
    pub fn disks(&self) -> usize {
        self.places.len()
    }

    /// How many pegs there are.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The peg that the disk stands on, if the position has that disk.
    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        self.places.get(disk.index()).copied()
    }

    /// The peg that holds every disk, if there are disks and one peg holds them all.
    pub fn tower_peg(&self) -> Option<Peg> {
        let first = *self.places.first()?;
        self.places.iter().all(|&peg| peg == first).then_some(first)
    }

    /// Each peg's disks, from bottom to top.
    pub fn stacks(&self) -> Vec<Vec<Disk>> {
        let mut stacks = vec![Vec::new(); self.pegs];
        for disk in Disk::first(self.disks()).rev() {
            stacks[self.places[disk.index()].index()].push(disk);
        }
        stacks
    }

    /// The number of disks and of pegs.
    pub(crate) fn size(&self) -> (usize, usize) {
        (self.disks(), self.pegs)
    }

    /// How many disks have to move to reach `other`. Larger ones stay, and hinder nothing.
    pub(crate) fn disks_apart_from(&self, other: &Self) -> usize {
        let mut places = self.places.iter().zip(&other.places);
        places.rposition(|(here, there)| here != there).map_or(0, |index| index + 1)
    }
}

fn check_disk_count(disks: usize) -> Result<(), Flaw> {
    if disks <= Disk::MAX_COUNT { Ok(()) } else { Err(Flaw::DiskCount(disks.to_string())) }
}

/// Reads `3,2//1` or `[[3,2],[],[1]]` without asking whether it is legal.
pub(crate) fn parse_stacks(text: &str) -> Result<Vec<Vec<usize>>, Flaw> {
    let stack = |list: &str| match list.trim() {
        "" => Some(Vec::new()),
        list => list.split(',').map(|disk| disk.trim().parse().ok()).collect(),
    };
    let bracketed = |list: &str| stack(inside_brackets(list.trim_start().trim_start_matches(','))?);
    let stacks: Option<_> = match inside_brackets(text) {
        Some(lists) => lists.trim().split_inclusive(']').map(bracketed).collect(),
        None => text.split('/').map(stack).collect(),
    };
    stacks.ok_or_else(|| Flaw::Position(excerpt(text)))
}

fn inside_brackets(text: &str) -> Option<&str> {
    text.trim().strip_prefix('[')?.strip_suffix(']')
}

impl FromStr for Position {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::from_stacks(&parse_stacks(text)?)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list =
            |stack: &Vec<Disk>| stack.iter().map(Disk::to_string).collect::<Vec<_>>().join(",");
        f.pad(&self.stacks().iter().map(list).collect::<Vec<_>>().join("/"))
    }
}
