//! The stretch of the input that is in memory.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::lines;
use super::quote::{LONGEST_QUOTE, Quote};

const CAPACITY: usize = 192 << 10;

/// How far the grammar sees ahead. It is always exactly this far, so that no verdict depends on how
/// the input arrives.
pub const SIGHT: usize = 16 << 10;

/// So many bytes can be read from any place in the text. Past its end they are zeros.
pub const PADDING: usize = 256;

/// How much is kept before the first place that may be quoted, for the start of its line.
const BEHIND: usize = 256;

/// The text of a file: UTF-8, or what its byte order mark says. Invalid bytes pass through.
pub fn decode<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// Part of the input. Places in it are counted in bytes from the start of the whole input.
pub struct Text {
    buffer: Box<[u8]>,
    length: usize,
    start: u64,
    /// How many characters of its first line are no longer here.
    columns_dropped: u64,
    /// Whether the input ends where this does.
    pub is_last: bool,
}

impl Text {
    /// An input whose `length` is known gets no more memory than it needs.
    pub fn new(length: Option<usize>) -> Self {
        let capacity = length.map_or(CAPACITY, |length| CAPACITY.min(length + 1));
        let buffer = vec![0; capacity + PADDING].into();
        Self { buffer, length: 0, start: 0, columns_dropped: 0, is_last: false }
    }

    /// Drops what comes before `kept`, and reads until there is no more room or no more input.
    pub fn refill(&mut self, input: &mut dyn Read, kept: u64) -> io::Result<()> {
        let dropped = self.index(kept).saturating_sub(BEHIND);
        self.columns_dropped = self.columns_before(dropped);
        self.buffer.copy_within(dropped..self.length, 0);
        (self.start, self.length) = (self.start + dropped as u64, self.length - dropped);
        let capacity = self.buffer.len() - PADDING;
        while self.length < capacity && !self.is_last {
            match input.read(&mut self.buffer[self.length..capacity]) {
                Ok(length) => (self.length, self.is_last) = (self.length + length, length == 0),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.buffer[self.length..][..PADDING].fill(0);
        Ok(())
    }

    pub fn end(&self) -> u64 {
        self.start + self.length as u64
    }

    pub fn holds(&self, at: u64) -> bool {
        at >= self.start
    }

    /// The text in sight from this place.
    pub fn sight(&self, at: u64) -> &[u8] {
        let rest = &self.buffer[self.index(at)..self.length];
        &rest[..rest.len().min(SIGHT)]
    }

    /// All the text from this place on, with the padding.
    pub fn padded(&self, at: u64) -> &[u8] {
        &self.buffer[self.index(at)..self.length + PADDING]
    }

    /// Quotes the place that lies `offset` bytes past `at`, which is on this `line`. The quote is
    /// the whole line or, far into a long one, the part from that place on.
    pub fn quote(&self, at: u64, line: u64, offset: usize) -> Quote {
        let index = self.index(at) + offset;
        let column = self.columns_before(index) + 1;
        let is_whole = column < LONGEST_QUOTE as u64 / 2;
        let start = lines::last_start(&self.buffer[..index]).unwrap_or(0);
        let text = &self.buffer[if is_whole { start } else { index }..self.length];
        Quote::new(line + lines::breaks(self.padded(at), offset), column, text, is_whole)
    }

    fn columns_before(&self, index: usize) -> u64 {
        match lines::last_start(&self.buffer[..index]) {
            Some(start) => lines::columns(&self.buffer[start..index]),
            None => self.columns_dropped + lines::columns(&self.buffer[..index]),
        }
    }

    fn index(&self, at: u64) -> usize {
        (at - self.start) as usize
    }
}
