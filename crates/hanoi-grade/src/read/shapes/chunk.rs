//! Comparing text with a shape, 16 bytes at a time.

use std::ops::RangeInclusive;

use crate::text::PADDING;

/// How many bytes are compared at once.
pub const WIDTH: usize = 16;

/// As much text as the longest shape covers.
type View = [u8; PADDING];

/// The bytes that each of 16 places allows: from `low` to `low + spread`.
#[derive(Clone, Copy)]
pub struct Chunk {
    low: [u8; WIDTH],
    spread: [u8; WIDTH],
}

impl Chunk {
    /// Any places after these allow every byte.
    pub fn new(allowed: &[RangeInclusive<u8>]) -> Self {
        let mut chunk = Self { low: [0; WIDTH], spread: [u8::MAX; WIDTH] };
        for (index, range) in allowed.iter().enumerate() {
            chunk.low[index] = *range.start();
            chunk.spread[index] = range.end() - range.start();
        }
        chunk
    }
}

/// Whether the chunks allow the text. The compiler turns this into three vector instructions a chunk.
#[inline(always)]
pub fn all_fit(chunks: &[Chunk], text: &View) -> bool {
    let mut excess = [0; WIDTH];
    for (chunk, bytes) in chunks.iter().zip(text.as_chunks::<WIDTH>().0) {
        for index in 0..WIDTH {
            let offset = bytes[index].wrapping_sub(chunk.low[index]);
            excess[index] |= offset.saturating_sub(chunk.spread[index]);
        }
    }
    excess == [0; WIDTH]
}

/// How many bytes at the start of the padded text are items of this length that fit the chunks, and
/// start in `room`.
#[inline]
pub fn run_length(chunks: &[Chunk], text: &[u8], length: usize, room: usize) -> usize {
    // With a known number of chunks, the loop keeps them all in registers.
    match *chunks {
        [one] => measure([one], text, length, room),
        [one, two] => measure([one, two], text, length, room),
        [one, two, three] => measure([one, two, three], text, length, room),
        _ => measure(chunks, text, length, room),
    }
}

#[inline(never)]
fn measure(chunks: impl AsRef<[Chunk]>, text: &[u8], length: usize, room: usize) -> usize {
    let mut at = 0;
    while at < room
        && let Some(view) = text[at..].first_chunk()
        && all_fit(chunks.as_ref(), view)
    {
        at += length;
    }
    at
}
