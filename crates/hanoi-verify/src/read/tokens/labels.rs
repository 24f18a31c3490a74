//! What a text calls a peg. Which peg that is, is settled later for a whole list at once.

use std::ops::RangeInclusive;

use hanoi_core::{Peg, Puzzle};

use super::{number, words};
use crate::printable::shortened;

/// How many labels that are in no row are told apart. The rest share one code.
const MOST_STRANGERS: usize = 64;

/// A label in one byte: a lone letter or digit stands for itself, and [`Labels`] knows the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub u8);

impl Label {
    /// The text does not name this peg, as in `Move disk 1 to C`.
    pub const ABSENT: Self = Self(0);
    /// Any label that came after too many others.
    pub const SURPLUS: Self = Self(u8::MAX);
    const FIRST_LONG: u8 = 128;
}

/// One way to name all the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// The puzzle's own names.
    Names,
    /// Numbers, from this one on.
    Numbers(u8),
    /// The words for the left, the middle and the right peg.
    Sides([&'static str; 3]),
    /// The words for the start, the spare and the goal.
    Roles([&'static str; 3]),
}

impl Row {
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

/// The labels of one answer, read against its puzzle.
pub struct Labels<'a> {
    pub puzzle: &'a Puzzle,
    /// Whether the answer may call its pegs anything.
    pub takes_any: bool,
    has_default_names: bool,
    pub has_numeric_names: bool,
    pub has_long_names: bool,
    /// A bit for each byte that is a name.
    short_names: u128,
    long: Vec<Box<[u8]>>,
}

impl<'a> Labels<'a> {
    pub fn new(puzzle: &'a Puzzle, takes_any: bool) -> Self {
        let names = || puzzle.names().iter().map(|(_, name)| name);
        Self {
            puzzle,
            takes_any,
            has_default_names: names().eq(["A", "B", "C"]),
            has_numeric_names: names().any(|name| number(name.as_bytes()).is_some()),
            has_long_names: names().any(|name| name.len() > 1),
            short_names: names()
                .filter(|name| name.len() == 1)
                .map(|name| 1 << name.as_bytes()[0].to_ascii_lowercase())
                .sum(),
            long: Vec::new(),
        }
    }

    /// The peg that this text names in this row, if the puzzle has it.
    pub fn peg(&self, row: Row, text: &[u8]) -> Option<Peg> {
        let is_text = |word: &str| word.as_bytes().eq_ignore_ascii_case(text);
        let place = |words: [&str; 3]| words.iter().position(|each| each.split(' ').any(is_text));
        let peg = match row {
            Row::Names => self.puzzle.names().find(str::from_utf8(text).ok()?),
            // Beside the names 1, 2 and 3, a 0 is a mistake and not the first peg.
            Row::Numbers(_) if self.has_numeric_names => None,
            Row::Numbers(first) => Peg::from_index(number(text)?.checked_sub(first.into())? as _),
            _ if !self.has_default_names => None,
            Row::Sides(words) => Peg::from_index(place(words)?),
            Row::Roles(words) => {
                let (place, puzzle) = (place(words)?, self.puzzle);
                let ends = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg());
                let (start, goal) = ends.filter(|(start, goal)| start != goal)?;
                Some([start, start.third(goal), goal][place])
            }
        };
        peg.filter(|peg| peg.index() < self.puzzle.pegs())
    }

    #[inline]
    pub fn is_name(&self, byte: u8) -> bool {
        byte.is_ascii() && self.short_names >> byte.to_ascii_lowercase() & 1 == 1
    }

    /// How many digits a peg's number can have.
    pub fn longest_number(&self) -> usize {
        if self.has_numeric_names && self.has_long_names {
            usize::MAX
        } else {
            1 + usize::from(self.puzzle.pegs() > 9)
        }
    }

    /// Whether any row has this text.
    pub fn is_in_a_row(&self, text: &[u8]) -> bool {
        Row::ALL.into_iter().any(|row| self.peg(row, text).is_some())
    }

    /// A word's class, in upper case if it can also be a label. Any lone letter can.
    pub fn class(&self, word: &[u8]) -> u8 {
        let class = if word == b"a" { b'a' } else { words::class(word) };
        let is_name = || self.peg(Row::Names, word).is_some();
        let is_label = match (word, class) {
            ([_], b'w' | b'a') => true,
            ([_], _) => is_name(),
            _ if self.has_long_names => is_name(),
            (_, b'o' | b'g' | b'y') => self.has_default_names,
            // Of all other words, only those for the sides are labels.
            ([first, second, ..], b'w' | b'z')
                if matches!(&[first | 0x20, second | 0x20], b"le" | b"mi" | b"ce" | b"ri") =>
            {
                self.peg(Row::ALL[3], word).is_some()
            }
            _ => false,
        };
        match class {
            _ if !is_label => class,
            words::FILLER => b'W',
            _ => class.to_ascii_uppercase(),
        }
    }

    /// The length of the longest name that starts the text, if any name has several bytes.
    #[inline]
    pub fn name_starting(&self, text: &[u8]) -> Option<usize> {
        let names = self.has_long_names.then(|| self.puzzle.names().iter())?;
        let starts = |name: &&[u8]| {
            text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
        };
        names.map(|(_, name)| name.as_bytes()).filter(starts).map(<[u8]>::len).max()
    }

    /// The code for this text, whatever its case.
    pub fn label(&mut self, text: &[u8]) -> Label {
        if let [byte @ 1..Label::FIRST_LONG] = *text {
            return Label(byte);
        }
        let known = self.long.iter().position(|known| known.eq_ignore_ascii_case(text));
        let index = known.unwrap_or(self.long.len());
        if known.is_none() {
            let is_full = index == usize::from(Label::SURPLUS.0 - Label::FIRST_LONG);
            if is_full || index >= MOST_STRANGERS && !self.is_in_a_row(text) {
                return Label::SURPLUS;
            }
            self.long.push(text.into());
        }
        Label(Label::FIRST_LONG + index as u8)
    }

    pub fn of_peg(&mut self, peg: Peg) -> Label {
        self.label(self.puzzle.names().name(peg).as_bytes())
    }

    /// The label as it was first written.
    pub fn text<'b>(&'b self, label: &'b Label) -> &'b [u8] {
        match label.0.checked_sub(Label::FIRST_LONG) {
            None => std::slice::from_ref(&label.0),
            Some(index) => self.long.get(usize::from(index)).map_or("…".as_bytes(), |text| text),
        }
    }

    /// The same, safe to print.
    pub fn shown(&self, label: Label) -> String {
        shortened(&String::from_utf8_lossy(self.text(&label)), 32)
    }

    /// The labels of one byte that the grammar cannot tell from this one, such as `A` to `H`.
    pub fn peers(&self, byte: u8) -> RangeInclusive<u8> {
        let last_number = b'0' + self.puzzle.pegs().min(9) as u8;
        // The letters that are words have a class of their own. Beside longer names, one changed
        // letter could make or unmake a name.
        let groups = [b'0'..=last_number, b'A'..=b'H', b'O'..=b'Z', b'a'..=b'h', b'o'..=b'z'];
        let group = groups.into_iter().find(|group| group.contains(&byte));
        group.filter(|_| !self.has_long_names).unwrap_or(byte..=byte)
    }
}
