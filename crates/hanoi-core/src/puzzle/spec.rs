use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::Flaw;
use crate::vocabulary::parse_stacks;
use crate::words::excerpt;
use crate::{Disk, Peg, PegNames, Position, Puzzle, PuzzleError, Variant};

/// A puzzle as a user describes it, on a command line or in JSON, apart from its number of disks.
///
/// ```
/// use hanoi_core::PuzzleSpec;
///
/// let mut spec = PuzzleSpec::default();
/// spec.pegs = Some("left,mid,right".parse()?);
/// spec.from = Some("3,2//1".parse()?);
/// spec.to = Some("mid".parse()?);
/// assert_eq!(spec.puzzle(3)?.goal().to_string(), "/3,2,1/");
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct PuzzleSpec {
    /// How many pegs there are, 3 to 26, or their names, as in left,mid,right. A,B,C if left out
    #[cfg_attr(feature = "clap", arg(long, value_name = "COUNT|NAMES"))]
    pub pegs: Option<PegNames>,

    /// Where the disks start: a peg, or a position such as 3,2//1. The first peg if left out
    ///
    /// A position lists each peg's disks from the bottom, with a slash between pegs.
    /// In 3,2//1, disks 3 and 2 are on the first peg, and disk 1 is on the third.
    #[cfg_attr(feature = "clap", arg(long, value_name = "PEG|POSITION"))]
    pub from: Option<Place>,

    /// Where the disks must end: a peg or a position. The last peg if left out
    #[cfg_attr(feature = "clap", arg(long, value_name = "PEG|POSITION"))]
    pub to: Option<Place>,

    /// Which moves are allowed. Classic if left out
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub variant: Option<Variant>,

    /// Allow only these moves, as in 'A<>B,B>C,C>A', where <> goes both ways and > one way
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "variant"))]
    pub roads: Option<String>,
}

impl PuzzleSpec {
    /// Whether it gives no position, and so describes a puzzle for any number of disks.
    pub fn fits_any_size(&self) -> bool {
        self.from.iter().chain(&self.to).all(Place::is_peg)
    }

    /// The number of disks: that of a position in the start or the goal, or else the `given` one.
    ///
    /// ```
    /// let mut spec = hanoi_core::PuzzleSpec::default();
    /// assert_eq!(spec.disks(None), Ok(None));
    /// spec.from = Some("3,1/2/".parse()?);
    /// assert_eq!(spec.disks(None), Ok(Some(3)));
    /// assert!(spec.disks(Some(4)).is_err());
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    /// If two of the three disagree.
    pub fn disks(&self, given: Option<usize>) -> Result<Option<usize>, PuzzleError> {
        let start = self.from.as_ref().and_then(Place::largest_disk);
        let goal = self.to.as_ref().and_then(Place::largest_disk);
        if let (Some(start), Some(goal)) = (start, goal)
            && start != goal
        {
            return Err(Flaw::TwoSizes { start, goal }.into());
        }
        match (given, start.or(goal)) {
            (Some(given), Some(largest)) if given != largest => {
                Err(Flaw::OtherSize { given, largest }.into())
            }
            (given, largest) => Ok(given.or(largest)),
        }
    }

    /// Reads a number of disks as people type it.
    ///
    /// ```
    /// use hanoi_core::PuzzleSpec;
    ///
    /// assert_eq!(PuzzleSpec::parse_disks(" 12\r\n"), Ok(12));
    /// assert!(PuzzleSpec::parse_disks("2.5").is_err());
    /// ```
    ///
    /// # Errors
    /// If the text is not a whole number from 0 to 10,000.
    pub fn parse_disks(text: &str) -> Result<usize, PuzzleError> {
        let text = text.trim();
        let disks = text.parse().ok().filter(|&disks| disks <= Disk::MAX_COUNT);
        disks.ok_or_else(|| Flaw::DiskCount(excerpt(text)).into())
    }

    /// Reads several numbers of disks: `20`, `1-20` or `1-8,10`.
    ///
    /// ```
    /// use hanoi_core::PuzzleSpec;
    ///
    /// assert_eq!(PuzzleSpec::parse_disk_list("7, 1-3"), Ok([1, 2, 3, 7].into()));
    /// ```
    ///
    /// # Errors
    /// If a number is not one of disks, or a range runs downwards.
    pub fn parse_disk_list(text: &str) -> Result<BTreeSet<usize>, PuzzleError> {
        let mut disks = BTreeSet::new();
        for range in text.split(',') {
            disks.extend(parse_range(range, Self::parse_disks)?);
        }
        Ok(disks)
    }

    /// Fills in the defaults, and checks the parts against each other.
    ///
    /// # Errors
    /// If a peg is unknown, a position or the roads do not fit, or the tower starts on the
    /// default goal.
    pub fn puzzle(&self, disks: usize) -> Result<Puzzle, PuzzleError> {
        let stacks = self.from.iter().chain(&self.to).find_map(Place::stack_count);
        let names = match &self.pegs {
            Some(names) => names.clone(),
            None => PegNames::letters(stacks.unwrap_or(0).max(Peg::MIN_COUNT))?,
        };
        let last = Peg::ALL[names.count() - 1];
        if let (Some(Place(Typed::Peg(name))), None) = (&self.from, &self.to)
            && names.find(name) == Some(last)
        {
            return Err(Flaw::NoGoal(names.name(last).to_owned()).into());
        }
        let position = |place: &Option<Place>, default| match place {
            Some(place) => place.position(disks, &names),
            None => Position::tower(disks, names.count(), default),
        };
        let puzzle = Puzzle::new(position(&self.from, Peg::A)?, position(&self.to, last)?)?;
        let puzzle = puzzle.with_names(names)?;
        match (self.variant, &self.roads) {
            (variant, None) => Ok(puzzle.with_variant(variant.unwrap_or_default())),
            (None, Some(roads)) => puzzle.with_roads(roads),
            (Some(_), Some(_)) => Err(Flaw::VariantAndRoads.into()),
        }
    }
}

/// Reads `3-7`, or `5` for `5-5`.
pub(crate) fn parse_range<T: PartialOrd + ToString>(
    text: &str,
    number: impl Fn(&str) -> Result<T, PuzzleError>,
) -> Result<RangeInclusive<T>, PuzzleError> {
    let ends = text.split_once('-').filter(|(first, _)| !first.trim().is_empty());
    let (first, last) = ends.unwrap_or((text, text));
    let (first, last) = (number(first)?, number(last)?);
    if first > last {
        return Err(Flaw::Downwards(first.to_string(), last.to_string()).into());
    }
    Ok(first..=last)
}

/// A start or a goal as typed: a peg's name or a position, not yet checked against a puzzle.
///
/// ```
/// use hanoi_core::Place;
///
/// assert!("mid".parse::<Place>()?.is_peg());
/// assert!(!"3,2//1".parse::<Place>()?.is_peg());
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place(pub(crate) Typed);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Typed {
    Peg(String),
    Stacks(Vec<Vec<usize>>),
}

impl Place {
    /// Whether this names a peg, and so suits any number of disks.
    pub fn is_peg(&self) -> bool {
        matches!(self.0, Typed::Peg(_))
    }

    fn stack_count(&self) -> Option<usize> {
        match &self.0 {
            Typed::Peg(_) => None,
            Typed::Stacks(stacks) => Some(stacks.len()),
        }
    }

    fn largest_disk(&self) -> Option<usize> {
        match &self.0 {
            Typed::Peg(_) => None,
            Typed::Stacks(stacks) => Some(stacks.iter().flatten().copied().max().unwrap_or(0)),
        }
    }

    fn position(&self, disks: usize, names: &PegNames) -> Result<Position, PuzzleError> {
        match &self.0 {
            Typed::Peg(name) => {
                let unknown = || Flaw::NoSuchPeg { name: excerpt(name), pegs: names.to_string() };
                Position::tower(disks, names.count(), names.find(name).ok_or_else(unknown)?)
            }
            Typed::Stacks(stacks) => Position::checked(stacks, disks, names),
        }
    }
}

impl FromStr for Place {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Ok(Self(if text.contains(['/', '[']) {
            Typed::Stacks(parse_stacks(text)?)
        } else {
            Typed::Peg(text.trim().to_owned())
        }))
    }
}
