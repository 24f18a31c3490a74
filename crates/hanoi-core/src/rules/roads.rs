use std::fmt;

use crate::error::Flaw;
use crate::words::excerpt;
use crate::{Peg, PegNames};

/// The moves that a puzzle allows, as a graph on its pegs in which every peg can reach every other.
///
/// A puzzle gets its roads from its [`Variant`](crate::Variant), or from
/// [`Puzzle::with_roads`](crate::Puzzle::with_roads).
///
/// ```
/// use hanoi_core::{Peg, Puzzle, Variant};
///
/// let puzzle = Puzzle::tower(5, 4)?.with_variant(Variant::Star);
/// assert!(!puzzle.roads().allows(Peg::A, Peg::D));
/// assert_eq!(puzzle.roads().describe(puzzle.names()), "A<>B,B<>C,B<>D");
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Roads {
    pegs: usize,
    /// For each peg, a bit for every peg that a disk may go to from there.
    exits: [u32; Peg::MAX_COUNT],
}

impl Roads {
    pub(crate) fn from_fn(pegs: usize, allows: impl Fn(Peg, Peg) -> bool) -> Self {
        let mut exits = [0; Peg::MAX_COUNT];
        for from in Peg::first(pegs) {
            exits[from.index()] =
                Peg::first(pegs).filter(|&to| allows(from, to)).map(Peg::bit).sum();
        }
        Self { pegs, exits }
    }

    /// Reads a list such as `A<>B,B>C,C>A`.
    pub(crate) fn parse(text: &str, names: &PegNames) -> Result<Self, Flaw> {
        let mut roads = Self::from_fn(names.count(), |_, _| false);
        for road in text.split(',').map(str::trim) {
            let malformed = || Flaw::Road(excerpt(road));
            let (left, right) = ["<>", "<->", ">", "<"]
                .into_iter()
                .find_map(|arrow| road.split_once(arrow))
                .ok_or_else(malformed)?;
            // No name starts or ends with a dash, so one there is the shaft of an arrow.
            let peg = |name: &str| match name.trim().trim_matches('-').trim() {
                name if name.is_empty() || name.contains(['<', '>']) => Err(malformed()),
                name => names.find(name).ok_or_else(|| Flaw::RoadToNowhere {
                    name: excerpt(name),
                    pegs: names.to_string(),
                }),
            };
            let (left, right) = (peg(left)?, peg(right)?);
            if left == right {
                return Err(malformed());
            }
            for (head, from, to) in [('>', left, right), ('<', right, left)] {
                if road.contains(head) {
                    roads.exits[from.index()] |= to.bit();
                }
            }
        }
        match roads.missing_way() {
            Some(ends) => Err(Flaw::NoWay(ends.map(|peg| names.name(peg).to_owned()))),
            None => Ok(roads),
        }
    }

    /// Whether a disk may go straight from one peg to the other.
    #[inline]
    pub fn allows(&self, from: Peg, to: Peg) -> bool {
        self.exits(from) & to.bit() != 0
    }

    /// The roads as [`Puzzle::with_roads`](crate::Puzzle::with_roads) reads them.
    pub fn describe(&self, names: &PegNames) -> String {
        let road = |(a, b)| {
            let (left, right) = (names.name(a), names.name(b));
            match (self.allows(a, b), self.allows(b, a)) {
                (true, true) => format!("{left}<>{right}"),
                (true, false) => format!("{left}>{right}"),
                (false, _) => format!("{right}>{left}"),
            }
        };
        self.joined_pairs().map(road).collect::<Vec<_>>().join(",")
    }

    pub(crate) fn pegs(&self) -> usize {
        self.pegs
    }

    #[inline]
    pub(crate) fn exits(&self, from: Peg) -> u32 {
        self.exits[from.index()]
    }

    /// Whether every move is allowed, as in the classic puzzle.
    pub fn are_complete(&self) -> bool {
        Peg::first(self.pegs).all(|from| self.exits(from).count_ones() as usize == self.pegs - 1)
    }

    /// Whether these are the three classic pegs, on which every distance has a formula.
    pub(crate) fn are_classic_three(&self) -> bool {
        self.pegs == 3 && self.are_complete()
    }

    /// The same roads, each running the other way.
    pub(crate) fn reversed(&self) -> Self {
        Self::from_fn(self.pegs, |from, to| self.allows(to, from))
    }

    /// The roads after these pegs have been renamed `A`, `B`, `C` and so on.
    pub(crate) fn seen_from(&self, pegs: &[Peg]) -> Self {
        Self::from_fn(self.pegs, |from, to| self.allows(pegs[from.index()], pegs[to.index()]))
    }

    /// Each two pegs that have a road between them in either direction, the left one first.
    pub(crate) fn joined_pairs(&self) -> impl Iterator<Item = (Peg, Peg)> {
        Peg::first(self.pegs)
            .flat_map(|a| Peg::first(self.pegs).skip(a.number()).map(move |b| (a, b)))
            .filter(|&(a, b)| self.allows(a, b) || self.allows(b, a))
    }

    /// Two pegs of which the first cannot reach the second, by Warshall's algorithm.
    fn missing_way(&self) -> Option<[Peg; 2]> {
        let mut ways = *self;
        for via in Peg::first(self.pegs) {
            for from in Peg::first(self.pegs) {
                if ways.allows(from, via) {
                    ways.exits[from.index()] |= ways.exits(via);
                }
            }
        }
        Peg::first(self.pegs)
            .flat_map(|from| Peg::first(self.pegs).map(move |to| [from, to]))
            .find(|&[from, to]| from != to && !ways.allows(from, to))
    }
}

impl fmt::Debug for Roads {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Roads({})", self.describe(&PegNames::default()))
    }
}
