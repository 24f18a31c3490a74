//! The stretch of the input that is in memory.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Line;
use super::cursor::{Cursor, Progress};
use super::line::columns;

const CAPACITY: usize = 96 << 10;

/// How far the grammar can see ahead. A line may be any length, but one move must fit in this.
const AHEAD: usize = 8 << 10;

/// How much of a long line is kept behind the reading point, for quoting.
const BEHIND: usize = 256;

/// The text of a file: UTF-8, or what its byte order mark says. Invalid bytes pass through.
pub(crate) fn decode<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

pub(super) struct Window<R> {
    /// `None` once it has ended.
    input: Option<DecodeReaderBytes<R, Vec<u8>>>,
    buffer: Box<[u8]>,
    /// Offsets into the buffer, in rising order: what is kept of this line, the reading point, and
    /// the end of the text.
    line_start: usize,
    at: usize,
    end: usize,
    line_number: u64,
    columns_dropped: u64,
}

impl<R: Read> Window<R> {
    pub fn new(input: R) -> Self {
        let (input, buffer) = (Some(decode(input)), vec![0; CAPACITY].into());
        Self { input, buffer, line_start: 0, at: 0, end: 0, line_number: 1, columns_dropped: 0 }
    }

    /// Makes sure that the grammar can see far enough. False at the end of the text.
    pub fn refill(&mut self) -> io::Result<bool> {
        while self.end - self.at < AHEAD
            && let Some(input) = &mut self.input
        {
            if CAPACITY - self.end < CAPACITY / 2 {
                self.buffer.copy_within(self.line_start..self.end, 0);
                (self.at, self.end) = (self.at - self.line_start, self.end - self.line_start);
                self.line_start = 0;
            }
            match input.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.input = None,
                Ok(length) => self.end += length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.at < self.end)
    }

    /// This line, and whatever follows it in memory.
    pub fn line(&self) -> Line<'_> {
        let text = &self.buffer[self.line_start..self.end];
        Line { number: self.line_number, text, columns_before: self.columns_dropped }
    }

    /// A cursor at the reading point, whose offsets count from the start of [`Self::line`].
    pub fn cursor(&self) -> Cursor<'_> {
        let text = &self.buffer[self.line_start..self.end.min(self.at + AHEAD)];
        Cursor::new(text, self.at - self.line_start)
    }

    /// Catches up with a cursor.
    pub fn advance(&mut self, Progress { at, line_breaks, line_start }: Progress) {
        self.at = self.line_start + at;
        if line_breaks > 0 {
            self.line_start += line_start;
            self.line_number += line_breaks;
            self.columns_dropped = 0;
        }
        if self.at - self.line_start > BEHIND {
            self.columns_dropped += columns(&self.buffer[self.line_start..self.at]);
            self.line_start = self.at;
        }
    }

    /// Goes to the start of line `number`, which lies `left` bytes before the end of the text.
    pub fn skip_lines(&mut self, number: u64, left: usize) {
        (self.line_start, self.at, self.line_number) = (self.end - left, self.end - left, number);
    }
}
