use std::fmt;
use std::num::NonZeroU16;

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

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
