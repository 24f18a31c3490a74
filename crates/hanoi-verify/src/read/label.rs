//! What a text calls a peg. Which peg that is, is settled later for a whole list at once.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use hanoi_core::{Peg, PegNames};

use super::tokens::tag::starts_with;
use super::tokens::token;
use super::tokens::word::Word;
use crate::printable::shortened;

/// How many labels that cannot be pegs of any puzzle are told apart. The rest share one code.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// One of the puzzle's names.
    Named(Peg),
    /// Left, middle or right.
    Side(Peg),
    /// A textbook's word for the start, the goal or the third peg.
    Role(Role),
    /// A number that is not a name. Large and negative ones are `u8::MAX`.
    Number(u8),
    /// A letter that is not a name: surely meant as a peg, but not one of these.
    Letter,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Target,
    Spare,
}

impl Meaning {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// Whether this can hardly be anything but a peg. Textbook words are also common in prose.
    pub fn is_known(self) -> bool {
        !matches!(self, Self::Role(_) | Self::Unknown)
    }

    fn is_stranger(self) -> bool {
        matches!(self, Self::Unknown | Self::Number(28..))
    }
}

/// The labels of one answer, read against its puzzle's names.
pub struct Labels<'a> {
    names: &'a PegNames,
    has_default_names: bool,
    has_numeric_names: bool,
    has_long_names: bool,
    /// The meaning of each label of one byte.
    single: [Meaning; Label::FIRST_LONG as usize],
    long: Vec<(Meaning, Box<[u8]>)>,
}

impl<'a> Labels<'a> {
    pub fn new(names: &'a PegNames) -> Self {
        let mut single = std::array::from_fn(|byte| match byte as u8 {
            digit @ b'0'..=b'9' => Meaning::Number(digit - b'0'),
            letter if letter.is_ascii_alphabetic() => Meaning::Letter,
            _ => Meaning::Unknown,
        });
        for (peg, name) in names.iter() {
            if let &[byte] = name.as_bytes() {
                single[usize::from(byte.to_ascii_lowercase())] = Meaning::Named(peg);
                single[usize::from(byte.to_ascii_uppercase())] = Meaning::Named(peg);
            }
        }
        let each = || names.iter().map(|(_, name)| name);
        Self {
            names,
            has_default_names: each().eq(["A", "B", "C"]),
            has_numeric_names: each().any(|name| token::is_digits(name.as_bytes())),
            has_long_names: each().any(|name| name.len() > 1),
            single,
            long: Vec::new(),
        }
    }

    pub fn names(&self) -> &'a PegNames {
        self.names
    }

    pub fn has_numeric_names(&self) -> bool {
        self.has_numeric_names
    }

    /// What exactly this text means as a label.
    #[inline]
    pub fn read(&self, text: &[u8]) -> Meaning {
        match *text {
            [byte] => self.single.get(usize::from(byte)).copied().unwrap_or(Meaning::Unknown),
            _ => self.read_long(text),
        }
    }

    fn read_long(&self, text: &[u8]) -> Meaning {
        if self.has_long_names
            && let Some(peg) = str::from_utf8(text).ok().and_then(|name| self.names.find(name))
        {
            return Meaning::Named(peg);
        }
        let is = |word: &str| text.eq_ignore_ascii_case(word.as_bytes());
        match token::number(text.strip_prefix(b"-").unwrap_or(text)) {
            Some(_) if text[0] == b'-' => Meaning::Number(u8::MAX),
            Some(number) => Meaning::Number(number.try_into().unwrap_or(u8::MAX)),

            None if !self.has_default_names => Meaning::Unknown,
            None if is("left") => Meaning::Side(Peg::A),
            None if ["middle", "mid", "centre", "center"].into_iter().any(is) => {
                Meaning::Side(Peg::B)
            }
            None if is("right") => Meaning::Side(Peg::C),
            None => match Word::of(text) {
                Word::Source => Meaning::Role(Role::Source),
                Word::Target => Meaning::Role(Role::Target),
                Word::Spare => Meaning::Role(Role::Spare),
                _ => Meaning::Unknown,
            },
        }
    }

    /// A quick test of whether a word of this class could have any meaning as a label.
    pub fn could_be(&self, class: Word, text: &[u8]) -> bool {
        match class {
            _ if text.len() == 1 || self.has_long_names => true,
            Word::Source | Word::Target | Word::Spare => true,
            // It may be a side, or be glued to a noun as in `Peg2`.
            Word::Other => {
                b"lmcr".contains(&text[0].to_ascii_lowercase())
                    || !text[1..].iter().all(u8::is_ascii_lowercase)
            }
            _ => false,
        }
    }

    /// The length of the name that starts the text, if it has more than one byte and is whole.
    #[inline]
    pub fn name_starting(&self, text: &[u8]) -> Option<usize> {
        let is_whole = |name: &&str| {
            starts_with(text, name) && !text.get(name.len()).is_some_and(u8::is_ascii_alphanumeric)
        };
        let names = self.has_long_names.then(|| self.names.iter().map(|(_, name)| name))?;
        names.filter(is_whole).map(str::len).max()
    }

    /// The code for this text. Every spelling of one meaning gets the same.
    pub fn label(&mut self, text: &[u8]) -> Label {
        if let [byte @ 1..Label::FIRST_LONG] = *text {
            return Label(byte);
        }
        let meaning = self.read(text);
        let is_same = |(known, spelling): &(Meaning, Box<[u8]>)| {
            *known == meaning && (!meaning.is_stranger() || spelling.eq_ignore_ascii_case(text))
        };
        let index = match self.long.iter().position(is_same) {
            Some(index) => index,
            None if meaning.is_stranger() && self.long.len() >= MOST_STRANGERS => {
                return Label::SURPLUS;
            }
            None => {
                self.long.push((meaning, text.into()));
                self.long.len() - 1
            }
        };
        Label(Label::FIRST_LONG + index as u8)
    }

    pub fn of_peg(&mut self, peg: Peg) -> Label {
        self.label(self.names.name(peg).as_bytes())
    }

    /// The labels so far that have more than one byte.
    pub fn long(&self) -> impl Iterator<Item = Label> + use<> {
        (Label::FIRST_LONG..).map(Label).take(self.long.len())
    }

    pub fn meaning(&self, label: Label) -> Meaning {
        match label.0.checked_sub(Label::FIRST_LONG) {
            None => self.read(&[label.0]),
            Some(index) => {
                self.long.get(usize::from(index)).map_or(Meaning::Unknown, |long| long.0)
            }
        }
    }

    /// The label as it was first written, safe to print.
    pub fn shown(&self, label: Label) -> String {
        let text = match label.0.checked_sub(Label::FIRST_LONG) {
            None => &[label.0][..],
            Some(index) => {
                self.long.get(usize::from(index)).map_or("…".as_bytes(), |long| &long.1)
            }
        };
        shortened(&String::from_utf8_lossy(text), 32)
    }

    /// The one-byte labels around this one that no rule tells from it, such as `A` to `C`.
    pub fn peers(&self, byte: u8) -> RangeInclusive<u8> {
        let class = |byte: u8| (discriminant(&self.read(&[byte])), Word::of(&[byte]));
        let own = class(byte);
        // Beside longer names, one changed letter could make or unmake a name.
        let is_peer = |&other: &u8| {
            !self.has_long_names && other.is_ascii_alphanumeric() && class(other) == own
        };
        let low = (0..byte).rev().take_while(is_peer).last().unwrap_or(byte);
        low..=(byte..=u8::MAX).take_while(is_peer).last().unwrap_or(byte)
    }
}
