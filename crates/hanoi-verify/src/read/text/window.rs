//! The stretch of the input that is in memory.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::excerpt::Excerpt;
use super::lines;

const CAPACITY: usize = 128 << 10;

/// How far the reader sees ahead. It is always exactly this far, so that no verdict depends on how
/// the input arrives.
pub const SIGHT: usize = 16 << 10;

/// So many bytes can be read from any place in the text. Past its end they are zeros.
pub const PADDING: usize = 256;

/// How much of a long line is kept behind the reading point, for quoting.
const BEHIND: usize = 256;

/// The text of a file: UTF-8, or what its byte order mark says. Invalid bytes pass through.
pub fn decode<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

pub struct Window<R> {
    /// This is `None` once the input has ended.
    input: Option<R>,
    buffer: Box<[u8]>,
    /// Offsets into the buffer, in rising order: what is kept of this line, the reading point, and
    /// the end of the text.
    line_start: usize,
    at: usize,
    end: usize,
    line: u64,
    columns_dropped: u64,
}

impl<R: Read> Window<R> {
    /// An input whose `length` is known gets no more memory than it needs.
    pub fn new(input: R, length: Option<usize>) -> Self {
        let capacity = length.map_or(CAPACITY, |length| CAPACITY.min(length + 1));
        let (input, buffer) = (Some(input), vec![0; capacity + PADDING].into());
        Self { input, buffer, line_start: 0, at: 0, end: 0, line: 1, columns_dropped: 0 }
    }

    /// Makes sure that the reader can see far enough. Gives false at the end of the text.
    pub fn refill(&mut self) -> io::Result<bool> {
        let capacity = self.buffer.len() - PADDING;
        while self.end - self.at < SIGHT
            && let Some(input) = &mut self.input
        {
            if self.line_start > capacity / 2 {
                self.buffer.copy_within(self.line_start..self.end, 0);
                (self.at, self.end) = (self.at - self.line_start, self.end - self.line_start);
                self.line_start = 0;
            }
            match input.read(&mut self.buffer[self.end..capacity]) {
                Ok(0) => {
                    self.input = None;
                    self.buffer[self.end..][..PADDING].fill(0);
                }
                Ok(length) => self.end += length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.at < self.end)
    }

    /// The text in sight, from the reading point on.
    pub fn ahead(&self) -> &[u8] {
        &self.buffer[self.at..self.end.min(self.at + SIGHT)]
    }

    /// The same, with the padding if the text ends in sight.
    pub fn padded(&self) -> &[u8] {
        &self.buffer[self.at..(self.end + PADDING).min(self.at + SIGHT)]
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// The text from the start of this line on, and the reading point's offset in it.
    pub fn excerpt(&self) -> (Excerpt<'_>, usize) {
        let text = self.buffer[self.line_start..self.end].into();
        let excerpt = Excerpt { text, line: self.line, columns_before: self.columns_dropped };
        (excerpt, self.at - self.line_start)
    }

    /// Moves the reading point on by `length` bytes, in which `line_breaks` lines end.
    pub fn advance(&mut self, length: usize, line_breaks: u64) {
        if line_breaks > 0 {
            self.line_start = self.at + lines::start(self.ahead(), length).unwrap_or(0);
            (self.line, self.columns_dropped) = (self.line + line_breaks, 0);
        }
        self.at += length;
        if self.at - self.line_start > BEHIND {
            self.columns_dropped += lines::columns(&self.buffer[self.line_start..self.at]);
            self.line_start = self.at;
        }
    }
}
