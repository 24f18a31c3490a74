//! Reading by precedent. The grammar decides once what a shape means, and every further item of
//! that shape is only compared with it, 16 bytes at a time, and has its slots copied out.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use super::grammar::found::Number;
use super::grammar::reading::{Context, Reading};
use super::item::{Item, Written};
use super::text::lines;
use super::text::window::PADDING;
use super::tokens::labels::{Label, Labels};

const MOST_SHAPES: usize = 64;

/// How many bytes are compared at once.
const WIDTH: usize = 16;

/// How much text one run of like items may take.
const LONGEST_RUN: usize = 16 << 10;

#[derive(Default)]
pub struct Shapes {
    /// The newest is the last.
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
    /// Where each of its numbers is. One that never changes has no digits here.
    digits: [Range<usize>; 3],
    pegs: [PegSlot; 2],
}

/// The bytes that each of 16 places allows: from `low` to `low + spread`.
#[derive(Clone, Copy)]
struct Chunk {
    low: [u8; WIDTH],
    spread: [u8; WIDTH],
}

/// A label of one byte is copied from the text through a full mask. Any other is part of the blank.
#[derive(Clone, Copy, Default)]
struct PegSlot {
    at: usize,
    mask: u8,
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
    pub fn find(&self, text: &[u8], context: Context) -> Option<&Shape> {
        let view = text.first_chunk::<PADDING>()?.as_chunks::<WIDTH>().0;
        let fits = |shape: &&Shape| {
            let mut pairs = shape.chunks.iter().zip(view);
            shape.before == context && pairs.all(|(chunk, bytes)| all_fit(&[*chunk], bytes))
        };
        self.shapes.iter().rev().find(fits)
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

        let digits = reading.numbers.clone().map(|number| match number {
            Number::Digits(digits) if is_open(&digits) => digits,
            _ => 0..0,
        });
        let mut pegs = [PegSlot::default(); 2];
        if let Some(Written { from, to, .. }) = &mut blank {
            for ((place, label), slot) in reading.pegs.iter().zip([from, to]).zip(&mut pegs) {
                if let Some(place) =
                    place.as_ref().filter(|&place| seen[place.clone()] == [label.0])
                {
                    (*slot, *label) = (PegSlot { at: place.start, mask: u8::MAX }, Label::ABSENT);
                }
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
            pegs,
        })
    }

    /// Reads the item that starts the text, and any moves of this shape that follow it. Gives their
    /// number and their length. The text lies `offset` bytes into the moves' entry.
    #[inline]
    pub fn read(&self, text: &[u8], offset: usize, moves: &mut Vec<Written>) -> (usize, usize) {
        let Some(blank) = self.blank else { return (1, self.length) };
        if self.has_tail {
            return self.read_rows(blank, text, offset, moves);
        }
        let repeats =
            self.after == self.before && self.item.can_repeat() && self.fits(&text[self.length..]);
        if !repeats {
            moves.push(self.extract_one(blank, text, offset));
            return (1, self.length);
        }
        // With a known number of chunks, the loop keeps them all in registers.
        let count = match &self.chunks[..] {
            &[first] => self.count_by([first], text),
            &[first, second] => self.count_by([first, second], text),
            &[first, second, third] => self.count_by([first, second, third], text),
            chunks => self.count_by(chunks, text),
        };
        self.extract(blank, &text[..count * self.length], offset, moves);
        (count, count * self.length)
    }

    /// The same for items that leave the rest of their line unread, and so differ in length.
    fn read_rows(
        &self,
        blank: Written,
        text: &[u8],
        offset: usize,
        moves: &mut Vec<Written>,
    ) -> (usize, usize) {
        let (mut count, mut at) = (0, 0);
        while at < LONGEST_RUN
            && self.fits(&text[at..])
            && let Some(tail) = lines::untagged_length(
                &text[at + self.length..][..PADDING.min(text.len() - at - self.length)],
            )
        {
            moves.push(self.extract_one(blank, &text[at..], offset + at));
            (count, at) = (count + 1, at + self.length + tail);
        }
        (count, at)
    }

    #[inline]
    fn fits(&self, text: &[u8]) -> bool {
        text.get(..self.chunks.len() * WIDTH).is_some_and(|item| all_fit(&self.chunks, item))
    }

    #[inline(always)]
    fn count_by(&self, chunks: impl AsRef<[Chunk]>, mut text: &[u8]) -> usize {
        let (chunks, most, mut count) = (chunks.as_ref(), LONGEST_RUN / self.length, 0);
        while count < most
            && text.get(..chunks.len() * WIDTH).is_some_and(|item| all_fit(chunks, item))
        {
            (text, count) = (&text[self.length..], count + 1);
        }
        count
    }

    #[inline]
    fn extract_one(&self, mut written: Written, item: &[u8], offset: usize) -> Written {
        written.offset = offset as u16;
        self.copy_pegs(item, &mut written);
        for (number, digits) in written.numbers.iter_mut().zip(&self.digits) {
            if !digits.is_empty() {
                *number = value(&item[digits.clone()]);
            }
        }
        written
    }

    /// Adds the moves of a text that is all items of this shape.
    #[inline(never)]
    fn extract(&self, blank: Written, text: &[u8], offset: usize, moves: &mut Vec<Written>) {
        let (first, items) = (moves.len(), || text.chunks_exact(self.length));
        moves.extend(items().zip((offset..).step_by(self.length)).map(|(item, offset)| {
            let mut written = Written { offset: offset as u16, ..blank };
            self.copy_pegs(item, &mut written);
            written
        }));
        // Going a column at a time keeps each loop short, and the same for every item.
        for (column, &Range { start, end }) in self.digits.iter().enumerate() {
            let numbers =
                moves[first..].iter_mut().map(|written| &mut written.numbers[column]).zip(items());
            match end - start {
                0 => {}
                1 => numbers.for_each(|(number, item)| *number = value(&[item[start]])),
                _ => numbers.for_each(|(number, item)| *number = value(&item[start..end])),
            }
        }
    }

    #[inline(always)]
    fn copy_pegs(&self, item: &[u8], written: &mut Written) {
        let [from, to] = self.pegs;
        written.from.0 |= item[from.at] & from.mask;
        written.to.0 |= item[to.at] & to.mask;
    }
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
