//! Where in the input something was written, and how to show it safely.

use bstr::ByteSlice;

use super::Written;

/// The most characters of a line that a report quotes.
const LONGEST_QUOTE: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub number: u64,
    /// Starts with the line or, in a long one, with a later part. It may run on past the line.
    pub text: &'a [u8],
    /// How many characters of a long line come before `text`.
    pub columns_before: u64,
}

/// A place in the input, with the text around it made safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quote {
    pub line: u64,
    pub column: u64,
    pub text: String,
}

impl Line<'_> {
    /// Quotes the line or, if `offset` is far into it, the part from there on.
    pub fn quote(self, offset: usize) -> Quote {
        let column = self.columns_before + columns(&self.text[..offset]) + 1;
        let (ellipsis, start) =
            if column < LONGEST_QUOTE as u64 / 2 { ("", 0) } else { ("…", offset) };
        let text = self.text[start..].chars().take_while(|c| !matches!(c, '\n' | '\r'));
        Quote {
            line: self.number,
            column,
            text: format!("{ellipsis}{}", printable(text, LONGEST_QUOTE)),
        }
    }
}

/// At most `most` characters, with those that could drive a terminal escaped.
pub(super) fn printable(text: impl Iterator<Item = char>, most: usize) -> String {
    let mut shown = String::new();
    for (index, character) in text.enumerate() {
        match character {
            _ if index == most => return shown + "…",
            '"' | '\'' | '\\' => shown.push(character),
            _ if unicode_normalization::char::is_combining_mark(character) => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

/// How many characters the UTF-8 text has.
pub(super) fn columns(text: &[u8]) -> u64 {
    text.iter().filter(|&&byte| byte & 0xC0 != 0x80).count() as u64
}

/// The length of the first line with its line end, if it has one.
pub(super) fn length(text: &[u8]) -> Option<usize> {
    let end = memchr::memchr2(b'\n', b'\r', text)?;
    Some(end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 })
}

/// A move with a copy of its line, to be judged once the input has moved on.
pub(crate) struct Kept {
    pub step: Written,
    number: u64,
    columns_before: u64,
    text: Box<[u8]>,
}

impl Kept {
    pub fn new(step: &Written, line: Line) -> Self {
        // A character takes up to four bytes.
        let needed = step.from.end().max(step.to.end()) + 4 * (LONGEST_QUOTE + 1);
        let text = line.text[..needed.min(line.text.len())].into();
        Self { step: *step, number: line.number, columns_before: line.columns_before, text }
    }

    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text, columns_before: self.columns_before }
    }
}
