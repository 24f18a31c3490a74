//! The stretch of the input that is in memory.

use std::cell::Cell;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::lines;
use super::quote::{LONGEST_QUOTE, Quote};

/// The first window holds this much, and all of it is read by the rules.
const HEAD: usize = 4 << 20;

/// Each later window holds this much, which fits in the processor's cache.
const LATER_WINDOW: usize = 128 << 10;

/// How far the grammar sees ahead. It is always exactly this far, so that no verdict depends on how
/// the input arrives.
const SIGHT: usize = 16 << 10;

/// So many bytes can be read from any place in a window. Past its end they are zeros.
pub const PADDING: usize = 256;

/// The text of a file: UTF-8, or what its byte order mark says. Invalid bytes pass through.
pub fn decode<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// Part of the input. A place in it is counted in bytes from the start of the window.
pub struct Window {
    /// The text, and then the padding.
    buffer: Vec<u8>,
    length: usize,
    /// How many bytes come before the window, and how many characters of its first line.
    bytes_before: u64,
    columns_before: u64,
    /// The last place whose line was asked for, and that line. The next is counted from there.
    known_line: Cell<(usize, u64)>,
    /// Whether the input ends where the window does.
    pub is_last: bool,
}

impl Window {
    /// The start of the input. If its `length` is known, it gets no more memory than it needs.
    pub fn head(input: &mut dyn Read, length: Option<usize>) -> io::Result<Self> {
        let room = length.map_or(SIGHT, |length| length + 1).min(HEAD + SIGHT);
        let mut window = Self {
            buffer: vec![0; room + PADDING],
            length: 0,
            bytes_before: 0,
            known_line: Cell::new((0, 1)),
            columns_before: 0,
            is_last: false,
        };
        window.fill(input, HEAD + SIGHT)?;
        Ok(window)
    }

    /// A window on what is left of this one from a place on. It is to [`slide`](Self::slide) on.
    pub fn rest_from(&self, at: usize) -> Self {
        Self {
            buffer: self.padded(at).to_vec(),
            length: self.length - at,
            bytes_before: self.bytes_before + at as u64,
            known_line: Cell::new((0, self.line_of(at))),
            columns_before: self.column_of(at) - 1,
            is_last: self.is_last,
        }
    }

    /// Drops what comes before this place, and reads on.
    pub fn slide(&mut self, at: usize, input: &mut dyn Read) -> io::Result<()> {
        self.known_line.set((0, self.line_of(at)));
        self.columns_before = self.column_of(at) - 1;
        self.bytes_before += at as u64;
        self.buffer.copy_within(at..self.length, 0);
        self.length -= at;
        self.fill(input, LATER_WINDOW + SIGHT)
    }

    /// Reads until the window has so many bytes, or the input ends.
    fn fill(&mut self, input: &mut dyn Read, most: usize) -> io::Result<()> {
        while self.length < most && !self.is_last {
            if self.length + PADDING == self.buffer.len() {
                self.buffer.resize((2 * self.length + SIGHT).min(most) + PADDING, 0);
            }
            let end = most.min(self.buffer.len() - PADDING);
            match input.read(&mut self.buffer[self.length..end]) {
                Ok(0) => self.is_last = true,
                Ok(length) => self.length += length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.buffer[self.length..][..PADDING].fill(0);
        Ok(())
    }

    /// An item that starts before this place has all that follows it in sight.
    pub fn readable_end(&self) -> usize {
        if self.is_last { self.length } else { self.length - SIGHT }
    }

    /// How many bytes of the input come before the window.
    pub fn start(&self) -> u64 {
        self.bytes_before
    }

    /// How many bytes of the input have been read.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_before + self.length as u64
    }

    pub fn text(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    /// The text in sight from this place.
    pub fn sight(&self, at: usize) -> &[u8] {
        &self.buffer[at..self.length.min(at + SIGHT)]
    }

    /// All the text from this place on, with the padding.
    pub fn padded(&self, at: usize) -> &[u8] {
        &self.buffer[at..self.length + PADDING]
    }

    /// Whether a line end comes just before this place, be it one of HTML.
    pub fn starts_line(&self, at: usize) -> bool {
        matches!(self.buffer[..at], [] | [.., b'\n' | b'\r' | b'>'])
    }

    /// The line of a place, from 1.
    pub fn line_of(&self, at: usize) -> u64 {
        let (known, line) = self.known_line.get();
        let line = if known <= at {
            line + lines::breaks(&self.buffer[known..], at - known)
        } else {
            line - lines::breaks(&self.buffer[at..], known - at)
        };
        self.known_line.set((at, line));
        line
    }

    /// Spares a stretch of the text being counted, since it is known to have so many line ends.
    pub fn know_lines(&self, stretch: Range<usize>, breaks: u64) {
        self.known_line.set((stretch.end, self.line_of(stretch.start) + breaks));
    }

    /// Where in its line a place is, in characters from 1.
    fn column_of(&self, at: usize) -> u64 {
        match lines::last_start(&self.buffer[..at]) {
            Some(start) => lines::characters(&self.buffer[start..at]) + 1,
            None => self.columns_before + lines::characters(&self.buffer[..at]) + 1,
        }
    }

    /// Quotes the whole line of a place or, far into a long line, the part from that place on.
    pub fn quote(&self, at: usize) -> Quote {
        let column = self.column_of(at);
        let is_whole = column < LONGEST_QUOTE as u64 / 2;
        let line_start = lines::last_start(&self.buffer[..at]).unwrap_or(0);
        let start = if is_whole { line_start } else { at };
        Quote::new(self.line_of(at), column, self.sight(start), is_whole)
    }
}
