//! What a text calls a peg. Which peg that is, is settled later for a whole list at once.

use std::num::NonZeroU8;

use crate::text::shortened;

/// How many labels that can name no peg are told apart.
const MOST_STRANGERS: usize = 64;

/// The code of the first label of several bytes. The codes below it are ASCII.
const FIRST_LONG: u8 = 128;

/// A label in one byte. A lone letter or digit stands for itself, and [`Labels`] knows the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(NonZeroU8);

/// The longer labels of one answer.
#[derive(Clone, Debug, Default)]
pub struct Labels(Vec<Box<[u8]>>);

impl Label {
    /// Any label that came after too many others.
    pub const SURPLUS: Self = Self(NonZeroU8::MAX);

    /// The label that is this letter or digit.
    #[inline]
    pub fn of_ascii(byte: u8) -> Option<Self> {
        NonZeroU8::new(byte).map(Self)
    }

    #[inline]
    pub fn code(self) -> u8 {
        self.0.get()
    }

    /// Whether the two differ in no more than their case.
    pub fn is_like(self, other: Self) -> bool {
        self.code().eq_ignore_ascii_case(&other.code())
    }
}

impl Labels {
    /// The label for this text, whatever its case. A stranger can name no peg of the puzzle, and
    /// may not take the last places from labels that can.
    pub fn add(&mut self, text: &[u8], is_stranger: impl Fn() -> bool) -> Label {
        let code = match *text {
            [byte] if byte.is_ascii() => Some(byte),
            _ => self.place_for(text, is_stranger).map(|place| FIRST_LONG + place as u8),
        };
        code.and_then(NonZeroU8::new).map_or(Label::SURPLUS, Label)
    }

    fn place_for(&mut self, text: &[u8], is_stranger: impl Fn() -> bool) -> Option<usize> {
        if let Some(place) = self.0.iter().position(|known| known.eq_ignore_ascii_case(text)) {
            return Some(place);
        }
        let place = self.0.len();
        if place == usize::from(Label::SURPLUS.code() - FIRST_LONG) {
            return None;
        }
        if place >= MOST_STRANGERS && is_stranger() {
            return None;
        }
        self.0.push(text.into());
        Some(place)
    }

    /// The label as it was first written.
    pub fn text(&self, label: Label) -> Vec<u8> {
        let Some(place) = label.code().checked_sub(FIRST_LONG) else { return vec![label.code()] };
        match self.0.get(usize::from(place)) {
            Some(text) => text.to_vec(),
            None => "…".into(),
        }
    }

    /// The same, safe to print.
    pub fn shown(&self, label: Label) -> String {
        shortened(&String::from_utf8_lossy(&self.text(label)), 32)
    }
}
