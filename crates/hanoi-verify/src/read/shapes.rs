//! Reading by precedent. The grammar decides once what a shape means, and every further item of
//! that shape is only compared with it, 16 bytes at a time, and has its slots copied out.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use super::grammar::found::Number;
use super::grammar::reading::{Context, Reading};
use super::item::{Form, Item, Written};
use super::text::lines;
use super::text::window::PADDING;
use super::tokens::labels::{Label, Labels};

const MOST_SHAPES: usize = 64;

/// A shape that is among so many of the last is left in its place, since a few shapes that take
/// turns would otherwise be moved at every line.
const NEAR_SHAPES: usize = 4;

/// How many bytes are compared at once.
const WIDTH: usize = 16;

/// How much text one run of like items may take.
const LONGEST_RUN: usize = 16 << 10;

#[derive(Default)]
pub struct Shapes {
    /// The last are tried first: the newest, and those that have been needed again.
    shapes: Vec<Shape>,
}

pub struct Shape {
    pub item: Rc<Item>,
    before: Context,
    pub after: Context,
    length: usize,
    pub line_breaks: u64,
    has_tail: bool,
    chunks: Vec<Chunk>,
    /// The move, with what is the same in every item filled in.
    blank: Option<Written>,
    /// Where each of its other numbers is. One that never changes has no digits here.
    digits: [Range<usize>; 3],
    /// Its two labels and its disk, where they are single bytes.
    slots: [Slot; 3],
}

/// The bytes that each of 16 places allows: from `low` to `low + spread`.
#[derive(Clone, Copy)]
struct Chunk {
    low: [u8; WIDTH],
    spread: [u8; WIDTH],
}

/// One byte of an item, which is copied through a mask. Where that is empty, the blank has the value.
#[derive(Clone, Copy, Default)]
struct Slot {
    at: u8,
    mask: u8,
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
    pub fn find(&mut self, text: &[u8], context: Context) -> Option<&Shape> {
        let view = text.first_chunk::<PADDING>()?;
        let fits = |shape: &Shape| {
            shape.before == context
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
    /// The shape of what was read at the start of the text, in the context `before`.
    pub fn new(
        (reading, item): (&Reading, Rc<Item>),
        mut blank: Option<Written>,
        text: &[u8],
        before: Context,
        labels: &Labels,
    ) -> Option<Self> {
        let grounds = reading.grounds.as_ref().filter(|grounds| grounds.length < PADDING)?;
        let seen = &text[..grounds.length];
        let mut allowed: Vec<_> = seen.iter().map(|&byte| byte..=byte).collect();
        // The scanner drops the end of `1.0`, and no other fraction.
        let is_open = |digits: &Range<usize>| {
            digits.len() <= 9
                && seen[digits.start] != b'-'
                && !matches!(seen[..digits.start], [.., b'0'..=b'9', b'.'])
        };
        for digits in grounds.numbers.iter().filter(|digits| is_open(digits)) {
            allowed[digits.clone()].fill(b'0'..=b'9');
        }
        for peg in &grounds.pegs {
            let peers =
                |at| if peg.len() == 1 { labels.peers(seen[at]) } else { seen[at]..=seen[at] };
            peg.clone().for_each(|at| allowed[at] = peers(at));
        }
        if seen.ends_with(b"\r") && !grounds.has_tail {
            allowed.push(b'\n' + 1..=u8::MAX);
        }

        let mut digits = reading.numbers.clone().map(|number| match number {
            Number::Digits(digits) if is_open(&digits) => digits,
            _ => 0..0,
        });
        let mut slots = [Slot::default(); 3];
        if let Some(Written { from, to, numbers, .. }) = &mut blank {
            for ((place, label), slot) in reading.pegs.iter().zip([from, to]).zip(&mut slots) {
                if let Some(place) =
                    place.as_ref().filter(|&place| seen[place.clone()] == [label.0])
                {
                    (*slot, *label) =
                        (Slot { at: place.start as u8, mask: u8::MAX }, Label::ABSENT);
                }
            }
            if digits[Form::DISK].len() == 1 {
                let at = std::mem::take(&mut digits[Form::DISK]).start as u8;
                (slots[2], numbers[Form::DISK]) = (Slot { at, mask: 0xF }, 0);
            }
        }
        Some(Self {
            item,
            before,
            after: reading.next,
            length: if grounds.has_tail { grounds.length - 1 } else { reading.length },
            line_breaks: lines::breaks(text, reading.length),
            has_tail: grounds.has_tail,
            chunks: allowed.chunks(WIDTH).map(Chunk::new).collect(),
            blank,
            digits,
            slots,
        })
    }

    /// Reads the item that starts the padded text, and any moves of this shape that follow it. Gives
    /// their number and their length. The text lies `offset` bytes into the moves' entry.
    #[inline]
    pub fn read(&self, text: &[u8], offset: usize, moves: &mut Vec<Written>) -> (usize, usize) {
        let Some((blank, view)) = self.blank.zip(text.first_chunk()) else {
            return (1, self.length);
        };
        if self.has_tail {
            return self.read_rows(blank, text, offset, moves);
        }
        let is_run = self.after == self.before
            && self.item.can_repeat()
            && self.view(&text[self.length..]).is_some();
        if !is_run {
            moves.push(self.extract_one(blank, view, offset));
            return (1, self.length);
        }
        // With a known number of chunks, the loop keeps them all in registers.
        let length = match &self.chunks[..] {
            &[first] => self.run_length([first], text),
            &[first, second] => self.run_length([first, second], text),
            &[first, second, third] => self.run_length([first, second, third], text),
            chunks => self.run_length(chunks, text),
        };
        (self.extract(blank, &text[..length], offset, moves), length)
    }

    /// How many bytes at the start of the padded text are items of this shape.
    #[inline(never)]
    fn run_length(&self, chunks: impl AsRef<[Chunk]>, text: &[u8]) -> usize {
        let (last, length, mut at) = (text.len().min(LONGEST_RUN) - PADDING, self.length, 0);
        while at <= last && all_fit(chunks.as_ref(), &text[at..at + PADDING]) {
            at += length;
        }
        at
    }

    /// Adds the moves of a text that is all items of this shape, and says how many.
    #[inline(never)]
    fn extract(
        &self,
        blank: Written,
        text: &[u8],
        offset: usize,
        moves: &mut Vec<Written>,
    ) -> usize {
        let (first, length, slots) = (moves.len(), self.length, self.slots);
        moves.resize(first + text.len() / length, blank);
        // Checking this once spares the loop its checks.
        assert!(slots.iter().all(|slot| usize::from(slot.at) < length));
        let mut offset = offset as u16;
        for (written, item) in moves[first..].iter_mut().zip(text.chunks_exact(length)) {
            fill(written, slots, item, offset);
            offset = offset.wrapping_add(length as u16);
        }
        // Going a column at a time keeps each loop short, and the same for every item.
        for (column, digits) in
            self.digits.iter().enumerate().filter(|(_, digits)| !digits.is_empty())
        {
            for (written, item) in moves[first..].iter_mut().zip(text.chunks_exact(length)) {
                written.numbers[column] = value(&item[digits.start..digits.end]);
            }
        }
        moves.len() - first
    }

    /// The same for items that leave the rest of their line unread, and so differ in length.
    fn read_rows(
        &self,
        blank: Written,
        text: &[u8],
        offset: usize,
        moves: &mut Vec<Written>,
    ) -> (usize, usize) {
        let (first, mut at) = (moves.len(), 0);
        while at < LONGEST_RUN
            && let Some(view) = self.view(&text[at..])
            && let Some(tail) = lines::untagged_length(&view[self.length..])
        {
            moves.push(self.extract_one(blank, view, offset + at));
            at += self.length + tail;
        }
        (moves.len() - first, at)
    }

    /// The start of the text, if that has this shape.
    #[inline(always)]
    fn view<'a>(&self, text: &'a [u8]) -> Option<&'a View> {
        let view = text.first_chunk()?;
        all_fit(&self.chunks, view).then_some(view)
    }

    #[inline]
    fn extract_one(&self, mut written: Written, item: &View, offset: usize) -> Written {
        fill(&mut written, self.slots, item, offset as u16);
        for (number, digits) in written.numbers.iter_mut().zip(&self.digits) {
            if digits.start < digits.end {
                *number = value(&item[digits.start..digits.end]);
            }
        }
        written
    }
}

/// Copies an item's single bytes into a blank move.
#[inline(always)]
fn fill(written: &mut Written, [from, to, disk]: [Slot; 3], item: &[u8], offset: u16) {
    written.offset = offset;
    written.from.0 |= item[usize::from(from.at)] & from.mask;
    written.to.0 |= item[usize::from(to.at)] & to.mask;
    written.numbers[Form::DISK] |= u32::from(item[usize::from(disk.at)] & disk.mask);
}

/// The value of up to nine digits.
#[inline(always)]
fn value(digits: &[u8]) -> u32 {
    digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit & 0xF))
}

/// The compiler turns this into three vector instructions a chunk.
#[inline(always)]
fn all_fit(chunks: &[Chunk], text: &[u8]) -> bool {
    let mut excess = [0; WIDTH];
    for (chunk, bytes) in chunks.iter().zip(text.as_chunks::<WIDTH>().0) {
        for index in 0..WIDTH {
            excess[index] |=
                bytes[index].wrapping_sub(chunk.low[index]).saturating_sub(chunk.spread[index]);
        }
    }
    excess == [0; WIDTH]
}

impl Chunk {
    fn new(allowed: &[RangeInclusive<u8>]) -> Self {
        let mut chunk = Self { low: [0; WIDTH], spread: [u8::MAX; WIDTH] };
        for (index, range) in allowed.iter().enumerate() {
            (chunk.low[index], chunk.spread[index]) = (*range.start(), range.end() - range.start());
        }
        chunk
    }
}
