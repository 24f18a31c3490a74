//! Cutting the input into rows, and refusing input that is not made of them.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;
use jiter::{Jiter, Peek};

use crate::read::decode;

/// The most bytes that a row may have, without its line end.
pub(super) const LONGEST_ROW: usize = 64 << 20;

/// More than a pipe can hold, so that no writer who waits for a result can fill the buffer.
const READ_AHEAD: usize = 1280 << 10;

/// Little enough that the rows are still in the processor's cache when they are graded.
const READ_ALONG: usize = 64 << 10;

/// Each line with its number, and without its end. An overlong one is cut just past the limit.
pub(super) struct Lines<R> {
    /// `None` after the end, or an error.
    input: Option<BufReader<Source<R>>>,
    number: u64,
    has_begun: bool,
}

struct Source<R> {
    text: DecodeReaderBytes<R, Vec<u8>>,
    /// Whether the last read gave more than a pipe can, as one from a file does.
    is_ahead: bool,
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.text.read(buffer).inspect(|&length| self.is_ahead = length == READ_AHEAD)
    }
}

impl<R: Read> Lines<R> {
    /// Unless it `reads_ahead`, it never says that input [is at hand](Self::is_at_hand).
    pub fn new(input: R, reads_ahead: bool) -> Self {
        let source = Source { text: decode(input), is_ahead: false };
        let capacity = if reads_ahead { READ_AHEAD } else { READ_ALONG };
        Self {
            input: Some(BufReader::with_capacity(capacity, source)),
            number: 0,
            has_begun: false,
        }
    }

    /// Whether the next line can be had without waiting.
    pub fn has_arrived(&self) -> bool {
        self.input.as_ref().is_some_and(|input| memchr::memchr(b'\n', input.buffer()).is_some())
    }

    /// Whether the next line was cut only by the end of the buffer, so that its rest is at hand.
    pub fn is_at_hand(&self) -> bool {
        self.input
            .as_ref()
            .is_some_and(|input| input.get_ref().is_ahead && !input.buffer().is_empty())
    }

    fn read(&mut self) -> io::Result<Option<(u64, Vec<u8>)>> {
        let Some(mut input) = self.input.take() else { return Ok(None) };
        let most = LONGEST_ROW + "\r\n".len();
        // The standard library's search for a line end is several times slower than this one.
        let known = memchr::memchr(b'\n', input.buffer()).unwrap_or(0);
        let mut text = Vec::with_capacity(known + 1);
        text.extend_from_slice(&input.buffer()[..known]);
        input.consume(known);
        if input.by_ref().take((most - known) as u64).read_until(b'\n', &mut text)? == 0 {
            return Ok(None);
        }
        if text.pop_if(|end| *end == b'\n').is_some() {
            text.pop_if(|end| *end == b'\r');
        } else if text.len() == most {
            input.skip_until(b'\n')?;
        }
        if !self.has_begun && !text.trim_ascii().is_empty() {
            self.has_begun = true;
            vet(&text, input.buffer())?;
        }
        (self.input, self.number) = (Some(input), self.number + 1);
        Ok(Some((self.number, text)))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<(u64, Vec<u8>)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Refuses input in which every line would be a bad row, from its first line and what has arrived
/// after it.
fn vet(first: &[u8], rest: &[u8]) -> io::Result<()> {
    let advice = if first.starts_with(b"\x1f\x8b") {
        "it is gzip, not JSON Lines: unpack it with `gzip -dc`"
    } else if opens_array_of_rows(first) && !starts_with_lone_row(rest) {
        "it is one JSON array, not JSON Lines: put each row on a line of its own with `jq -c '.[]'`"
    } else {
        return Ok(());
    };
    Err(io::Error::new(io::ErrorKind::InvalidData, advice))
}

fn opens_array_of_rows(line: &[u8]) -> bool {
    let inside = line.trim_ascii().strip_prefix(b"[");
    inside.is_some_and(|inside| matches!(inside.trim_ascii(), [] | [b'{' | b']', ..]))
}

/// Whether an object comes first that is no item of an array.
fn starts_with_lone_row(text: &[u8]) -> bool {
    let mut json = Jiter::new(text).with_allow_inf_nan();
    json.peek() == Ok(Peek::Object)
        && json.next_skip().is_ok()
        && !matches!(text[json.current_index()..].trim_ascii_start(), [b',' | b']', ..])
}
