//! What a line has held so far. The same text can mean different things after different ones.

use super::written::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Context {
    pub line: Line,
    pub after: After,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Plain,
    Heading,
    Comment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Nothing,
    Punctuation,
    Move(Notation),
    Prose,
    /// Text that ends like a prompt, and has what may be a bare move after it.
    Prompt,
    /// The rest is a comment, or columns of a row that do not matter.
    AllThatMatters,
}

impl Context {
    pub const LINE_START: Self = Self { line: Line::Plain, after: After::Nothing };
}
