//! One shape: the bytes that the grammar saw, with room for other numbers and other pegs.

use std::ops::RangeInclusive;
use std::slice;

use crate::read::cells::{Words, cut};
use crate::read::context::Context;
use crate::read::found::{Found, Number, Span};
use crate::read::label::{Label, Labels};
use crate::read::text::lines;
use crate::read::text::window::PADDING;
use crate::read::written::{Form, Notation, Written};

/// How many bytes are compared at once.
const WIDTH: usize = 16;
const DIGITS: RangeInclusive<u8> = b'0'..=b'9';

/// As much text as the longest shape covers.
pub type View = [u8; PADDING];

/// One reading of a move by the grammar.
pub struct Precedent<'a> {
    pub found: &'a Found,
    pub written: Written,
    /// All the text that the grammar saw, and how much of it the move took.
    pub seen: &'a [u8],
    pub length: usize,
    pub before: Context,
    pub after: Context,
}

pub struct Shape {
    pub form: Form,
    pub before: Context,
    pub after: Context,
    pub length: usize,
    pub line_breaks: u64,
    chunks: Vec<Chunk>,
    /// The move, with what is the same in every item filled in.
    blank: Written,
    numbers: Vec<Digits>,
    pegs: [PegSlot; 2],
}

/// The bytes that each of 16 places allows: from `low` to `low + spread`.
#[derive(Clone, Copy)]
struct Chunk {
    low: [u8; WIDTH],
    spread: [u8; WIDTH],
}

struct Digits {
    /// Which of the move's numbers they are.
    index: usize,
    start: usize,
    end: usize,
}

/// A label of one byte is copied from the text through a full mask. Any other is part of the blank.
#[derive(Clone, Copy, Default)]
struct PegSlot {
    at: usize,
    mask: u8,
}

impl Shape {
    /// Gives `None` if the grammar saw too much to compare quickly.
    pub fn new(precedent: &Precedent, labels: &Labels) -> Option<Self> {
        let &Precedent { found, mut written, seen, length, before, after } = precedent;
        if seen.len() >= PADDING {
            return None;
        }
        let mut allowed = allowed_beside_fields(precedent, labels);
        let mut numbers = Vec::new();
        for (index, number) in found.numbers().into_iter().enumerate() {
            if let Some(Number::Digits(Span { start, end })) = number {
                allowed[start..end].fill(DIGITS);
                numbers.push(Digits { index, start, end });
            }
        }
        let mut pegs = [PegSlot::default(); 2];
        for ((place, label), slot) in [found.from, found.to]
            .into_iter()
            .zip([&mut written.from, &mut written.to])
            .zip(&mut pegs)
        {
            let Some(Span { start, end }) = place.map(|place| place.span) else { continue };
            (start..end).for_each(|at| allowed[at] = seen[at]..=seen[at]);
            if seen[start..end] == [label.0] {
                allowed[start] = labels.peers(label.0);
                (*slot, *label) = (PegSlot { at: start, mask: u8::MAX }, Label::ABSENT);
            }
        }
        // The tokenizer drops the end of `1.0`, and no other fraction.
        for at in (1..seen.len()).filter(|&at| seen[at - 1] == b'.' && seen[at].is_ascii_digit()) {
            let (low, high) = allowed[at].clone().into_inner();
            allowed[at] = if seen[at] == b'0' { b'0'..=b'0' } else { low.max(b'1')..=high };
        }
        let chunks = allowed.chunks(WIDTH).map(Chunk::new).collect();
        let (form, line_breaks) = (found.form(), lines::breaks(seen, length));
        Some(Self {
            form,
            before,
            after,
            length,
            line_breaks,
            chunks,
            blank: written,
            numbers,
            pegs,
        })
    }

    #[inline]
    pub fn fits(&self, text: &View) -> bool {
        let mut pairs = self.chunks.iter().zip(text.as_chunks::<WIDTH>().0);
        pairs.all(|(chunk, bytes)| all_fit(slice::from_ref(chunk), bytes))
    }

    /// How many items of this shape the text starts with, up to `most`.
    pub fn count(&self, text: &[u8], most: usize) -> usize {
        // With a known number of chunks, the loop keeps them all in registers.
        match &self.chunks[..] {
            &[first] => self.count_by([first], text, most),
            &[first, second] => self.count_by([first, second], text, most),
            &[first, second, third] => self.count_by([first, second, third], text, most),
            chunks => self.count_by(chunks, text, most),
        }
    }

    /// The move in the item that starts the text, which lies at `offset` in its excerpt.
    #[inline]
    pub fn extract_one(&self, item: &[u8], offset: usize) -> Written {
        let mut written = self.blank;
        written.at += offset as u32;
        self.copy_pegs(item, &mut written);
        for &Digits { index, start, end } in &self.numbers {
            written.numbers[index] = value(&item[start..end]);
        }
        written
    }

    /// Adds the moves of `count` items of this shape. They start the text, which lies at `offset`
    /// in its excerpt.
    #[inline(never)]
    pub fn extract(&self, text: &[u8], count: usize, offset: usize, moves: &mut Vec<Written>) {
        let (blank, first) = (self.blank, moves.len());
        let items = || text[..count * self.length].chunks_exact(self.length);
        moves.resize(first + count, blank);
        let (mut at, length) = (blank.at + offset as u32, self.length as u32);
        for (written, item) in moves[first..].iter_mut().zip(items()) {
            (written.at, at) = (at, at + length);
            self.copy_pegs(item, written);
        }
        // Going a column at a time keeps each loop short, and the same for every item.
        for &Digits { index, start, end } in &self.numbers {
            let numbers =
                moves[first..].iter_mut().map(|written| &mut written.numbers[index]).zip(items());
            if end - start == 1 {
                numbers.for_each(|(number, item)| *number = value(&[item[start]]));
            } else {
                numbers.for_each(|(number, item)| *number = value(&item[start..end]));
            }
        }
    }

    #[inline(always)]
    fn copy_pegs(&self, item: &[u8], written: &mut Written) {
        let [from, to] = self.pegs;
        written.from.0 |= item[from.at] & from.mask;
        written.to.0 |= item[to.at] & to.mask;
    }

    #[inline(always)]
    fn count_by(&self, chunks: impl AsRef<[Chunk]>, mut text: &[u8], most: usize) -> usize {
        let (chunks, mut count) = (chunks.as_ref(), 0);
        while count < most
            && text.get(..chunks.len() * WIDTH).is_some_and(|item| all_fit(chunks, item))
        {
            (text, count) = (&text[self.length..], count + 1);
        }
        count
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

/// Each byte as it was, except in the numbers that were passed over and in the next move's pegs.
fn allowed_beside_fields(precedent: &Precedent, labels: &Labels) -> Vec<RangeInclusive<u8>> {
    let mut allowed: Vec<_> = precedent.seen.iter().map(|&byte| byte..=byte).collect();
    // The digits in a template's own text have to be those very digits.
    let is_template = precedent.found.form.notation() == Notation::Template;
    for cell in cut(precedent.seen, labels, Words::Labels) {
        let is_ahead = cell.start >= precedent.length;
        match cell.text {
            digits if cell.is_number && digits.len() <= 9 && (is_ahead || !is_template) => {
                allowed[cell.start..cell.end()].fill(DIGITS);
            }
            &[letter] if is_ahead => allowed[cell.start] = labels.peers(letter),
            _ => {}
        }
    }
    allowed
}
