//! Where in the input something was written, and how to show it safely.

use std::borrow::Cow;
use std::fmt;

use super::lines;
use crate::printable::shortened;

/// The most characters of a line that a report quotes, and the most bytes that they can take.
const LONGEST_QUOTE: usize = 100;
const QUOTED_BYTES: usize = 4 * (LONGEST_QUOTE + 1);

/// A stretch of the input that knows its place.
pub struct Excerpt<'a> {
    /// Starts with a line or, in a long one, with a later part of it.
    pub text: Cow<'a, [u8]>,
    /// The number of that line.
    pub line: u64,
    /// How many characters of that line come before `text`.
    pub columns_before: u64,
}

impl Excerpt<'_> {
    /// A copy that is long enough to quote any place up to `offset`.
    pub fn kept(&self, offset: usize) -> Excerpt<'static> {
        let text = &self.text[..self.text.len().min(offset + QUOTED_BYTES)];
        Excerpt { text: text.to_vec().into(), ..*self }
    }

    pub fn line_of(&self, offset: usize) -> u64 {
        self.line + lines::breaks(&self.text, offset)
    }

    /// As much of the line as a quote shows, from `offset` on.
    pub fn rest_of_line(&self, offset: usize) -> &[u8] {
        lines::first(&self.text[offset..self.text.len().min(offset + QUOTED_BYTES)])
    }

    /// Quotes the line or, if `offset` is far into it, the part from there on.
    pub fn quote(&self, offset: usize) -> Quote {
        let (line_start, before) =
            lines::start(&self.text, offset).map_or((0, self.columns_before), |start| (start, 0));
        let column = before + lines::columns(&self.text[line_start..offset]) + 1;
        let is_whole = before == 0 && column < LONGEST_QUOTE as u64 / 2;
        let text = self.rest_of_line(if is_whole { line_start } else { offset }).into();
        Quote { line: self.line_of(offset), column, text, is_whole }
    }
}

/// A place in the input. It displays as the text there, made safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: u64,
    pub column: u64,
    text: Box<[u8]>,
    /// Whether the text starts where its line does.
    is_whole: bool,
}

impl Quote {
    /// Whether there is no text to show, as for a move that was given as a value.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_binary(&self) -> bool {
        self.text.contains(&0)
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ellipsis = if self.is_whole { "" } else { "…" };
        write!(f, "{ellipsis}{}", shortened(&String::from_utf8_lossy(&self.text), LONGEST_QUOTE))
    }
}
