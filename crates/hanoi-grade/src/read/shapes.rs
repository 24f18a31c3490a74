//! Reading by precedent. The grammar decides once what a shape means, and every further item of
//! that shape is only compared with it, 16 bytes at a time, and has its slots copied out.
//!
//! An item's shape is its text with the digits and the pegs left open. It reaches as far as the
//! grammar can have looked: to the end of the line or, inside a run, to the end of the next move.

use std::ops::{Range, RangeInclusive};

use super::grammar::found::{Found, Number};
use super::grammar::{After, Meaning, Reading, board};
use super::item::{Item, ItemKind, Written};
use super::labels::Label;
use super::tokens::{Line, TokenKind, after_group};
use crate::text::{PADDING, Window, lines};

const MOST_SHAPES: usize = 64;

/// A shape that is among so many of the last is left in its place, since a few shapes that take
/// turns would otherwise be moved at every line.
const NEAR_SHAPES: usize = 4;

/// How many bytes are compared at once.
const WIDTH: usize = 16;

/// So much of a run is read at a time, which keeps it in the processor's nearest cache.
const LONGEST_RUN: usize = 16 << 10;

/// A longer number would not fit 64 bits.
const MOST_DIGITS: usize = 19;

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

/// Where the parts of a move are that change from item to item.
#[derive(Clone, Default)]
struct Slots {
    from: Option<usize>,
    to: Option<usize>,
    numbers: [Range<usize>; 3],
}

/// The bytes that each of 16 places allows: from `low` to `low + spread`.
#[derive(Clone, Copy)]
struct Chunk {
    low: [u8; WIDTH],
    spread: [u8; WIDTH],
}

/// The bytes that each place of a shape allows, while it is being made.
struct Stencil<'a> {
    line: &'a Line<'a>,
    allowed: Vec<RangeInclusive<u8>>,
}

/// As much text as the longest shape covers, so that no slot lies outside it.
type View = [u8; PADDING];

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
        let fits = |shape: &Shape| {
            shape.before == before
                && all_fit(&shape.chunks[..1], view)
                && all_fit(&shape.chunks, view)
        };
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
            Meaning::Move(_) if matches!(reading.after, After::OneMove | After::MoreMoves) => {
                Stencil::with_next_move(line, reading.length, &read_next())?
            }
            Meaning::Move(_) | Meaning::Row(..) => Stencil::of_line(line, reading)?,
            Meaning::Other(_) | Meaning::Blank => {
                Stencil::of_line(line, reading).filter(|_| !may_hold_board(line))?
            }
            Meaning::Board(_) | Meaning::Header(_) => return None,
        };
        let slots = match &reading.meaning {
            Meaning::Move(found) | Meaning::Row(found, _) => stencil.open_move(found, 0),
            _ => Slots::default(),
        };
        let line_breaks = lines::breaks(line.text, reading.length);
        let chunks = stencil.allowed.chunks(WIDTH).map(Chunk::new).collect();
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
        // With a known number of chunks, the loop keeps them all in registers.
        let run = match self.chunks[..] {
            [one] => run_length([one], text, length, room),
            [one, two] => run_length([one, two], text, length, room),
            [one, two, three] => run_length([one, two, three], text, length, room),
            _ => run_length(&self.chunks, text, length, room),
        };
        self.slots.fill_run(first, &text[..run], length, at, items);
        window.know_lines(at..at + run, (run / length) as u64 * self.line_breaks);
        at + run
    }
}

/// How many bytes at the start of the padded text are items that fit the chunks, and start in `room`.
#[inline(never)]
fn run_length(chunks: impl AsRef<[Chunk]>, text: &[u8], length: usize, room: usize) -> usize {
    let mut at = 0;
    while at < room
        && let Some(view) = text[at..].first_chunk()
        && all_fit(chunks.as_ref(), view)
    {
        at += length;
    }
    at
}

impl Slots {
    /// The move with what this item has in its slots.
    #[inline]
    fn fill(&self, first: Written, item: &[u8]) -> Written {
        let mut written = self.fill_labels(first, item);
        for (number, digits) in written.numbers.iter_mut().zip(&self.numbers) {
            if !digits.is_empty() {
                *number = value(&item[digits.clone()]);
            }
        }
        written
    }

    /// The same for a run of items of this length, which starts at this place in its window.
    #[inline(never)]
    fn fill_run(
        &self,
        first: Written,
        run: &[u8],
        length: usize,
        at: usize,
        items: &mut Vec<Item>,
    ) {
        let earlier = items.len();
        let item = |(index, text)| {
            Item::new(at + index * length, ItemKind::Move(self.fill_labels(first, text)))
        };
        items.extend(run.chunks_exact(length).enumerate().map(item));
        // Going a column at a time keeps each loop short, and the same for every item.
        for (column, digits) in
            self.numbers.iter().enumerate().filter(|(_, digits)| !digits.is_empty())
        {
            let digits = digits.clone();
            for (item, text) in items[earlier..].iter_mut().zip(run.chunks_exact(length)) {
                if let ItemKind::Move(written) = &mut item.kind {
                    written.numbers[column] = value(&text[digits.clone()]);
                }
            }
        }
    }

    #[inline(always)]
    fn fill_labels(&self, first: Written, item: &[u8]) -> Written {
        let from = self.from.map_or(first.from, |at| Label::of_ascii(item[at]));
        let to = self.to.map_or(first.to, |at| Label::of_ascii(item[at]));
        Written { from, to, ..first }
    }
}

/// The value of a few digits.
#[inline(always)]
fn value(digits: &[u8]) -> u16 {
    let value_of = |digit: &u8| digit & 0xF;
    match digits {
        [digit] => value_of(digit).into(),
        _ => Written::number(
            digits.iter().fold(0, |value, digit| 10 * value + u64::from(value_of(digit))),
        ),
    }
}

impl<'a> Stencil<'a> {
    /// So many bytes of the line, with the digits of its numbers left open.
    fn new(line: &'a Line, length: usize) -> Option<Self> {
        let text = line.text.get(..length).filter(|_| length < PADDING)?;
        let mut stencil = Self { line, allowed: text.iter().map(|&byte| byte..=byte).collect() };
        for token in &line.tokens {
            if token.kind == TokenKind::Number && token.end <= length {
                stencil.open_digits(token.span());
            }
        }
        Some(stencil)
    }

    /// All of the line, or of the lines that a record takes.
    fn of_line(line: &'a Line, reading: &Reading) -> Option<Self> {
        let length = reading.length.max(line.last().end);
        // The text may stop, at its end or at a tag, where another line of this shape goes on.
        let has_line_end = line.text[..length].last().is_some_and(|last| b"\n\r>".contains(last));
        if line.is_whole() && has_line_end { Self::new(line, length) } else { None }
    }

    /// A move of this length, and the next one.
    fn with_next_move(line: &'a Line, length: usize, next: &Reading) -> Option<Self> {
        let Meaning::Move(found) = &next.meaning else { return None };
        let goes_on = next.after != After::LineEnd;
        // The byte after a token shows that it ends there.
        let mut stencil = Self::new(line, length + next.length + usize::from(goes_on))?;
        stencil.open_move(found, length);
        Some(stencil)
    }

    /// Leaves the pegs and the numbers of a move open, which starts so many bytes in.
    fn open_move(&mut self, found: &Found, offset: usize) -> Slots {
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

/// Whether other values or later lines could make part of the line a position or a record.
fn may_hold_board(line: &Line) -> bool {
    let mut rests = (0..line.tokens.len()).map(|index| &line.tokens[index..]);
    rests.any(|rest| {
        rest[0].kind.opens() && after_group(rest).is_none() || board::may_start(line, rest)
    })
}

/// The compiler turns this into three vector instructions a chunk.
#[inline(always)]
fn all_fit(chunks: &[Chunk], text: &View) -> bool {
    let mut excess = [0; WIDTH];
    for (chunk, bytes) in chunks.iter().zip(text.as_chunks::<WIDTH>().0) {
        for index in 0..WIDTH {
            let offset = bytes[index].wrapping_sub(chunk.low[index]);
            excess[index] |= offset.saturating_sub(chunk.spread[index]);
        }
    }
    excess == [0; WIDTH]
}

impl Chunk {
    fn new(allowed: &[RangeInclusive<u8>]) -> Self {
        let mut chunk = Self { low: [0; WIDTH], spread: [u8::MAX; WIDTH] };
        for (index, range) in allowed.iter().enumerate() {
            chunk.low[index] = *range.start();
            chunk.spread[index] = range.end() - range.start();
        }
        chunk
    }
}
