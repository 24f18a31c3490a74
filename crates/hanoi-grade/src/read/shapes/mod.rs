//! Reading by precedent. The grammar decides once what a shape means, and every further item of
//! that shape is only compared with it, 16 bytes at a time, and has its slots copied out.
//!
//! An item's shape is its text with the digits and the pegs left open. It reaches as far as the
//! grammar can have looked: to the end of the line or, inside a run, to the end of the next move.

mod chunk;
mod slots;
mod stencil;

use chunk::{Chunk, all_fit, run_length};
use slots::Slots;
use stencil::Stencil;

use super::grammar::{After, Meaning, Reading, stacks};
use super::item::{Item, ItemKind};
use super::tokens::{Line, Token, after_group};
use crate::text::{Window, lines};

const MOST_SHAPES: usize = 64;

/// A shape that is among so many of the last is left in its place, since a few shapes that take
/// turns would otherwise be moved at every line.
const NEAR_SHAPES: usize = 4;

/// So much of a run is read at a time, which keeps it in the processor's nearest cache.
const LONGEST_RUN: usize = 16 << 10;

#[derive(Default)]
pub struct Shapes {
    /// The last are tried first: the newest, and those that have been needed again.
    shapes: Vec<Shape>,
}

pub struct Shape {
    chunks: Vec<Chunk>,
    /// What comes before such an item, and what it is to the next.
    before: After,
    pub after: After,
    /// The first item of this shape. A blank line has none.
    first: Option<ItemKind>,
    slots: Slots,
    length: Length,
    line_breaks: u64,
}

#[derive(Clone, Copy)]
enum Length {
    Fixed(usize),
    /// A row goes on from this byte to the end of its line, whatever stands there.
    LineFrom(usize),
}

impl Shapes {
    pub fn add(&mut self, shape: Shape) {
        if self.shapes.len() == MOST_SHAPES {
            self.shapes.drain(..MOST_SHAPES / 2);
        }
        self.shapes.push(shape);
    }

    /// The shape of the item that starts the padded text.
    #[inline]
    pub fn find(&mut self, text: &[u8], before: After) -> Option<&Shape> {
        let view = text.first_chunk()?;
        // Most shapes that do not fit show it in their first chunk.
        let may_fit = |shape: &Shape| shape.before == before && all_fit(&shape.chunks[..1], view);
        let fits = |shape: &Shape| may_fit(shape) && all_fit(&shape.chunks, view);
        let index = self.shapes.iter().rposition(fits)?;
        if index + NEAR_SHAPES >= self.shapes.len() {
            return self.shapes.get(index);
        }
        self.shapes[index..].rotate_left(1);
        self.shapes.last()
    }
}

impl Shape {
    /// The shape of the item that starts the line, unless other text of that shape may mean
    /// something else.
    pub fn new(
        line: &Line,
        before: After,
        reading: &Reading,
        first: Option<ItemKind>,
        read_next: impl FnOnce() -> Reading,
    ) -> Option<Self> {
        let mut length = Length::Fixed(reading.length);
        let mut stencil = match &reading.meaning {
            Meaning::Row(_, end) if reading.length > end + "\r\n".len() => {
                length = Length::LineFrom(*end);
                Stencil::new(line, end + 1)?
            }
            Meaning::Move(_) if reading.after.is_in_run() => {
                Stencil::with_next_move(line, reading.length, &read_next())?
            }
            Meaning::Board(_) | Meaning::Header(_) => return None,
            Meaning::Other(_) | Meaning::Blank if may_hold_board(line) => return None,
            _ => Stencil::of_line(line, reading)?,
        };
        let slots = match &reading.meaning {
            Meaning::Move(found) | Meaning::Row(found, _) => stencil.open_move(found, 0),
            _ => Slots::default(),
        };
        let line_breaks = lines::breaks(line.text, reading.length);
        let chunks = stencil.chunks();
        Some(Self { chunks, before, after: reading.after, first, slots, length, line_breaks })
    }

    /// Reads the item at this place, and any moves of this shape that follow it. Gives their end.
    #[inline]
    pub fn read(&self, window: &Window, at: usize, items: &mut Vec<Item>) -> usize {
        let text = window.padded(at);
        let length = match self.length {
            Length::Fixed(length) => length,
            Length::LineFrom(tail) => tail + lines::length_before_tag(&window.sight(at)[tail..]),
        };
        let Some(ItemKind::Move(first)) = self.first else {
            items.extend(self.first.map(|kind| Item::new(at, kind)));
            return at + length;
        };
        let can_repeat = self.before == self.after && matches!(self.length, Length::Fixed(_));
        if !can_repeat {
            items.push(Item::new(at, ItemKind::Move(self.slots.fill(first, text))));
            return at + length;
        }
        let room = LONGEST_RUN.min(window.readable_end().saturating_sub(at).max(1));
        let run = run_length(&self.chunks, text, length, room);
        self.slots.fill_run(first, &text[..run], length, at, items);
        window.know_lines(at..at + run, (run / length) as u64 * self.line_breaks);
        at + run
    }
}

/// Whether other values or later lines could make part of the line a position or a record.
fn may_hold_board(line: &Line) -> bool {
    let is_unclosed = |rest: &[Token]| rest[0].kind.opens() && after_group(rest).is_none();
    let mut rests = (0..line.tokens.len()).map(|index| &line.tokens[index..]);
    rests.any(|rest| is_unclosed(rest) || stacks::may_start(line, rest))
}
