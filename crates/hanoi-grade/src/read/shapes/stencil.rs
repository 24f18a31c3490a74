//! Making a shape from the first item that has it.

use std::ops::{Range, RangeInclusive};

use super::chunk::{Chunk, WIDTH};
use super::slots::Slots;
use crate::read::grammar::found::{Found, Number};
use crate::read::grammar::{After, Meaning, Reading};
use crate::read::tokens::{Line, TokenKind};
use crate::text::PADDING;

/// A longer number would not fit 64 bits.
const MOST_DIGITS: usize = 19;

/// The bytes that each place of a shape allows.
pub struct Stencil<'a> {
    line: &'a Line<'a>,
    allowed: Vec<RangeInclusive<u8>>,
}

impl<'a> Stencil<'a> {
    /// So many bytes of the line, with the digits of its numbers left open.
    pub fn new(line: &'a Line, length: usize) -> Option<Self> {
        if length >= PADDING {
            return None;
        }
        let allowed = line.text.get(..length)?.iter().map(|&byte| byte..=byte).collect();
        let mut stencil = Self { line, allowed };
        for token in &line.tokens {
            if token.kind == TokenKind::Number && token.end <= length {
                stencil.open_digits(token.span());
            }
        }
        Some(stencil)
    }

    /// All of the line, or of the lines that a record takes.
    pub fn of_line(line: &'a Line, reading: &Reading) -> Option<Self> {
        let length = reading.length.max(line.last().end);
        // The text may stop, at its end or at a tag, where another line of this shape goes on.
        let has_line_end = line.text[..length].last().is_some_and(|last| b"\n\r>".contains(last));
        if line.is_whole() && has_line_end { Self::new(line, length) } else { None }
    }

    /// A move of this length, and the next one.
    pub fn with_next_move(line: &'a Line, length: usize, next: &Reading) -> Option<Self> {
        let Meaning::Move(found) = &next.meaning else { return None };
        let goes_on = next.after != After::LineEnd;
        // The byte after a token shows that it ends there.
        let mut stencil = Self::new(line, length + next.length + usize::from(goes_on))?;
        stencil.open_move(found, length);
        Some(stencil)
    }

    /// Leaves the pegs and the numbers of a move open, which starts so many bytes in.
    pub fn open_move(&mut self, found: &Found, offset: usize) -> Slots {
        let shifted = |place: &Range<usize>| place.start + offset..place.end + offset;
        let mut slots = Slots::default();
        for (slot, number) in slots.numbers.iter_mut().zip(&found.numbers) {
            if let Number::Digits(digits) = number {
                *slot = self.open_digits(shifted(digits));
            }
        }
        slots.from = found.from.as_ref().and_then(|label| self.open_label(shifted(label)));
        slots.to = found.to.as_ref().and_then(|label| self.open_label(shifted(label)));
        slots
    }

    pub fn chunks(&self) -> Vec<Chunk> {
        self.allowed.chunks(WIDTH).map(Chunk::new).collect()
    }

    /// Gives the places that it has left open.
    fn open_digits(&mut self, digits: Range<usize>) -> Range<usize> {
        let text = self.line.text;
        // The scanner drops the end of `1.0`, and no other fraction.
        let is_fraction = matches!(text[..digits.start], [.., b'0'..=b'9', b'.']);
        if is_fraction || text[digits.start] == b'-' || digits.len() > MOST_DIGITS {
            return 0..0;
        }
        self.allowed[digits.clone()].fill(b'0'..=b'9');
        digits
    }

    /// A label of one byte may be any of its peers. Gives its place.
    fn open_label(&mut self, label: Range<usize>) -> Option<usize> {
        let text = self.line.text;
        if let [byte] = text[label.clone()] {
            self.allowed[label.start] = self.line.pegs.peers(byte);
            return Some(label.start);
        }
        for at in label {
            self.allowed[at] = text[at]..=text[at];
        }
        None
    }
}
