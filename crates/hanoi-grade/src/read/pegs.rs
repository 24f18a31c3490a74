//! The ways in which a puzzle's pegs may be called.

use std::ops::RangeInclusive;

use hanoi_core::{Peg, Puzzle};

use crate::text::number;

/// One way to name all the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelSet {
    /// The puzzle's own names.
    Names,
    /// Numbers, from this one on.
    Numbers(u8),
    /// The words for the left, the middle and the right peg.
    Sides([&'static str; 3]),
    /// The words for the start, the spare and the goal.
    Roles([&'static str; 3]),
}

impl LabelSet {
    pub const ALL: [Self; 7] = [
        Self::Names,
        Self::Numbers(0),
        Self::Numbers(1),
        Self::Sides(["left leftmost", "middle mid centre center", "right rightmost"]),
        Self::Sides(["L", "M C", "R"]),
        Self::Roles([
            "source src start origin",
            "auxiliary aux spare helper via temp",
            "destination dest dst target end goal",
        ]),
        Self::Roles(["S", "A", "D"]),
    ];
}

/// A puzzle's pegs, as the reader needs to know them.
#[derive(Clone, Copy)]
pub struct Pegs<'a> {
    pub puzzle: &'a Puzzle,
    /// Whether the answer may call its pegs anything.
    pub takes_any: bool,
    /// Whether they are A, B and C. Only then do sides and roles name them.
    pub has_default_names: bool,
    pub has_long_names: bool,
    has_numeric_names: bool,
}

impl<'a> Pegs<'a> {
    pub fn new(puzzle: &'a Puzzle, takes_any: bool) -> Self {
        let names = || puzzle.names().iter().map(|(_, name)| name);
        Self {
            puzzle,
            takes_any,
            has_default_names: names().eq(["A", "B", "C"]),
            has_long_names: names().any(|name| name.len() > 1),
            has_numeric_names: names().any(|name| number(name.as_bytes()).is_some()),
        }
    }

    /// The peg that this label names in this set, if the puzzle has it.
    pub fn peg(&self, set: LabelSet, label: &[u8]) -> Option<Peg> {
        let peg = match set {
            LabelSet::Names => self.puzzle.names().find(str::from_utf8(label).ok()?)?,
            // Beside the names 1, 2 and 3, a 0 is a mistake and not the first peg.
            LabelSet::Numbers(_) if self.has_numeric_names => return None,
            LabelSet::Numbers(first) => {
                let index = number(label)?.checked_sub(first.into())?;
                Peg::from_index(index.try_into().ok()?)?
            }
            _ if !self.has_default_names => return None,
            LabelSet::Sides(words) => Peg::from_index(place_among(words, label)?)?,
            LabelSet::Roles(words) => self.roles()?[place_among(words, label)?],
        };
        (peg.index() < self.puzzle.pegs()).then_some(peg)
    }

    /// The start, the spare and the goal of a tower.
    fn roles(&self) -> Option<[Peg; 3]> {
        let start = self.puzzle.start().tower_peg()?;
        let goal = self.puzzle.goal().tower_peg()?;
        (start != goal).then(|| [start, start.third(goal), goal])
    }

    pub fn is_name(&self, label: &[u8]) -> bool {
        self.peg(LabelSet::Names, label).is_some()
    }

    /// Whether any set has this label.
    pub fn is_known(&self, label: &[u8]) -> bool {
        LabelSet::ALL.into_iter().any(|set| self.peg(set, label).is_some())
    }

    /// How many digits a peg's number can have.
    pub fn most_digits(&self) -> usize {
        if self.has_numeric_names && self.has_long_names {
            usize::MAX
        } else if self.puzzle.pegs() > 9 {
            2
        } else {
            1
        }
    }

    /// The length of the longest name that starts the text, if any name has several bytes.
    #[inline]
    pub fn long_name_starting(&self, text: &[u8]) -> Option<usize> {
        if !self.has_long_names {
            return None;
        }
        let starts_text = |name: &&str| {
            text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
        };
        self.puzzle.names().iter().map(|(_, name)| name).filter(starts_text).map(str::len).max()
    }

    /// The labels of one byte that the grammar cannot tell from this one, such as `A` to `C`.
    pub fn peers(&self, label: u8) -> RangeInclusive<u8> {
        // Beside longer names, one changed letter could make or unmake a name.
        if self.has_long_names {
            return label..=label;
        }
        let numbers = b'0'..=b'0' + self.puzzle.pegs().min(9) as u8;
        if numbers.contains(&label) {
            return numbers;
        }
        let is_peer = |byte: &u8| byte.is_ascii_alphabetic() && self.is_name(&[*byte]);
        let first = (0..=label).rev().take_while(is_peer).last().unwrap_or(label);
        let last = (label..=b'z').take_while(is_peer).last().unwrap_or(label);
        first..=last
    }
}

/// Which of three lists of words has this one.
fn place_among(lists: [&str; 3], word: &[u8]) -> Option<usize> {
    let has_word =
        |list: &&str| list.split(' ').any(|own| own.as_bytes().eq_ignore_ascii_case(word));
    lists.iter().position(has_word)
}
