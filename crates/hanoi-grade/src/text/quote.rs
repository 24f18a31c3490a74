use std::fmt;

use super::{lines, shortened};

/// The most characters of a line that a report quotes.
pub const LONGEST_QUOTE: usize = 100;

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
    /// Quotes the first line of `text`, which starts its line if it `is_whole`.
    pub fn new(line: u64, column: u64, text: &[u8], is_whole: bool) -> Self {
        let longest = char::MAX.len_utf8() * (LONGEST_QUOTE + 1);
        let text = lines::first(&text[..text.len().min(longest)]).into();
        Self { line, column, text, is_whole }
    }

    /// An item of a list of values has a place, but no text.
    pub fn has_text(&self) -> bool {
        !self.text.is_empty()
    }

    pub fn is_binary(&self) -> bool {
        self.text.contains(&0)
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ellipsis = if self.is_whole { "" } else { "…" };
        let text = String::from_utf8_lossy(&self.text);
        write!(f, "{ellipsis}{}", shortened(&text, LONGEST_QUOTE))
    }
}
