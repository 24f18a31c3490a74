use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use crate::PuzzleError;
use crate::words::unreadable;

/// A disk, known by its size. Disk 1 is the smallest.
///
/// ```
/// use hanoi_core::Disk;
///
/// assert_eq!(Disk::new(1), Some(Disk::SMALLEST));
/// assert_eq!(Disk::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk(NonZeroU16);

impl Disk {
    /// The most disks that a puzzle can have.
    pub const MAX_COUNT: usize = 10_000;

    /// Disk 1.
    pub const SMALLEST: Self = Self(NonZeroU16::MIN);

    /// The disk with this number, from 1 to [`Disk::MAX_COUNT`].
    #[inline]
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::MAX_COUNT).contains(&number).then(|| Self::from_index(number - 1))
    }

    /// The disk's number, counted from 1.
    #[inline]
    pub fn number(self) -> usize {
        self.0.get().into()
    }

    /// The disk that has `index` smaller ones.
    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::MAX_COUNT);
        // The mask changes no index. It shows the compiler that the sum cannot overflow.
        Self(NonZeroU16::MIN.saturating_add(index as u16 & 0x3FFF))
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.number() - 1
    }

    /// The `count` smallest disks, smallest first.
    pub(crate) fn first(count: usize) -> impl DoubleEndedIterator<Item = Self> {
        (0..count).map(Self::from_index)
    }
}

/// A [`Disk`], or a `usize` that is meant as the number of one.
///
/// Unlike `Into<usize>`, this lets the compiler work out the type of a literal such as
/// `vec![3, 2]`.
pub trait DiskNumber: Copy {
    /// The number, counted from 1.
    fn number(self) -> usize;
}

impl DiskNumber for Disk {
    fn number(self) -> usize {
        Disk::number(self)
    }
}

impl DiskNumber for usize {
    fn number(self) -> usize {
        self
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads a disk's number.
impl FromStr for Disk {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let disk = text.trim().parse().ok().and_then(Self::new);
        disk.ok_or_else(|| unreadable(text, "disk", "a whole number from 1 to 10000"))
    }
}
