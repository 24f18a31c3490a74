//! Cutting the input into rows, and refusing input that is not made of them.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;
use jiter::{Jiter, Peek};

use crate::text::decode;

/// The most bytes that a row may have, without its line end.
pub(super) const LONGEST_ROW: usize = 64 << 20;

/// More than a pipe can hold, so that no writer who waits for a result can fill the buffer.
const READ_AHEAD: usize = 1280 << 10;

/// Little enough that the rows are still in the processor's cache when they are graded.
const READ_ALONG: usize = 64 << 10;

/// A line of the input, without its end. An overlong one is cut just past the limit.
pub(super) struct InputLine {
    /// From 1.
    pub number: u64,
    pub text: Vec<u8>,
}

impl InputLine {
    pub fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }
}

/// The lines of the input, and whether the next one would have to be waited for.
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
        let length = self.text.read(buffer)?;
        self.is_ahead = length == READ_AHEAD;
        Ok(length)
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
        let Some(input) = &self.input else { return false };
        memchr::memchr(b'\n', input.buffer()).is_some()
    }

    /// Whether the next line was cut only by the end of the buffer, so that its rest is at hand.
    pub fn is_at_hand(&self) -> bool {
        let Some(input) = &self.input else { return false };
        input.get_ref().is_ahead && !input.buffer().is_empty()
    }

    /// The next line, or `None` at the end. Nothing follows an error.
    pub fn read(&mut self) -> io::Result<Option<InputLine>> {
        let Some(mut input) = self.input.take() else { return Ok(None) };
        let Some(text) = read_line(&mut input)? else { return Ok(None) };
        self.number += 1;
        let line = InputLine { number: self.number, text };
        if !self.has_begun && !line.is_blank() {
            self.has_begun = true;
            check_is_json_lines(&line.text, input.buffer())?;
        }
        self.input = Some(input);
        Ok(Some(line))
    }
}

fn read_line(input: &mut BufReader<impl Read>) -> io::Result<Option<Vec<u8>>> {
    let most = LONGEST_ROW + "\r\n".len();
    // The standard library's search for a line end is several times slower than this one.
    let known = memchr::memchr(b'\n', input.buffer()).unwrap_or(0);
    let mut text = Vec::with_capacity(known + 1);
    text.extend_from_slice(&input.buffer()[..known]);
    input.consume(known);
    input.take((most - known) as u64).read_until(b'\n', &mut text)?;
    if text.is_empty() {
        return Ok(None);
    }
    if text.ends_with(b"\r\n") {
        text.truncate(text.len() - 2);
    } else if text.ends_with(b"\n") {
        text.pop();
    } else if text.len() == most {
        input.skip_until(b'\n')?;
    }
    Ok(Some(text))
}

/// Refuses input in which every line would be a bad row, from its first line and what has arrived
/// after it.
fn check_is_json_lines(first: &[u8], rest: &[u8]) -> io::Result<()> {
    let refuse = |advice| Err(io::Error::new(io::ErrorKind::InvalidData, advice));
    if first.starts_with(b"\x1f\x8b") {
        return refuse("it is gzip, not JSON Lines: unpack it with `gzip -dc`");
    }
    if opens_array_of_rows(first) && !starts_with_lone_row(rest) {
        return refuse(
            "it is one JSON array, not JSON Lines: put each row on a line of its own with `jq -c '.[]'`",
        );
    }
    Ok(())
}

fn opens_array_of_rows(line: &[u8]) -> bool {
    let Some(inside) = line.trim_ascii().strip_prefix(b"[") else { return false };
    matches!(inside.trim_ascii(), [] | [b'{' | b']', ..])
}

/// Whether an object comes first that is no item of an array.
fn starts_with_lone_row(text: &[u8]) -> bool {
    let mut json = Jiter::new(text).with_allow_inf_nan();
    if json.peek() != Ok(Peek::Object) {
        return false;
    }
    let Ok(()) = json.next_skip() else { return false };
    let after = text[json.current_index()..].trim_ascii_start();
    !matches!(after, [b',' | b']', ..])
}
