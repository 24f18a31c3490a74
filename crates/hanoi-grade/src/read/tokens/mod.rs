//! From text to tokens. `2. Then move disk 1 from rod A to C.` is `Number Stop Verb Disk Number From
//! Rod Name To Name Stop End`, since fillers such as `then` are dropped.
//!
//! A token holds its place in the text and not its value, so the grammar reads all numbers alike.

mod line;
mod scanner;
mod seams;
mod tag;
pub mod words;

use std::ops::Range;

pub use line::{LONGEST_ITEM, Line, MOST_TOKENS};
pub use scanner::Scanner;
pub use seams::is_seam;
pub use tag::Tag;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    /// Whether it could name a peg. Any word may, since a peg can be called `from`.
    pub is_label: bool,
    /// The character, if it is one mark such as `/` or `:`. A hyphen is only known as a `Dash`.
    pub mark: Option<char>,
    pub start: usize,
    pub end: usize,
}

/// [The table of words](words) has the spellings of each kind of word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TokenKind {
    /// `move`, `take`, `put`
    Verb,
    /// `moves`, which is a verb or a noun
    Moves,
    /// `disk`, `ring`
    Disk,
    /// `peg`, `rod`
    Rod,
    /// `smallest`, `middle`
    Size,
    /// `next` before a size. Anywhere else it is a filler.
    Next,
    /// `step`, `phase`
    Step,
    From,
    To,
    On,
    /// `this`, `that`
    This,
    Or,
    Source,
    Target,
    Spare,
    /// `left`, `right`
    Side,
    /// `total`, `minimum`
    Total,
    /// `disks`, `pegs`, which speak of a plan
    Plural,
    /// `state`, `all`
    State,
    /// `not`, `example`, `~~`, which say that a move is not made
    Denial,
    /// `enter`, `how`, which start a program's question
    Question,
    /// `the`, `then`, which add nothing to a move
    Filler,
    /// A lone letter, or a name of the puzzle's
    Name,
    /// Either letter of two pegs run together, as in `AC`
    Half,
    /// Any other word
    Word,
    Number,
    /// A whole move in the template or in a learnt wording
    Worded,
    /// `->`, `→`
    Arrow,
    /// `<-`, `←`
    BackArrow,
    OpenRound,
    CloseRound,
    OpenSquare,
    CloseSquare,
    OpenCurly,
    CloseCurly,
    /// `,` or `;`
    Comma,
    /// `:`, `=` or `?`
    Colon,
    /// `.` or `!`
    Stop,
    /// A dash or a bullet
    Dash,
    Bar,
    /// `#` or `//`
    Comment,
    Ellipsis,
    /// Any other mark
    Mark,
    /// The end of a line or of the text, or the place where a tag starts
    End,
    /// The place from which a long line goes on out of sight
    More,
}

impl Token {
    /// A token that is no label and no lone mark.
    pub fn new(kind: TokenKind, span: Range<usize>) -> Self {
        Self { kind, is_label: false, mark: None, start: span.start, end: span.end }
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.end
    }

    /// Whether it is a label or a number, and so may change from move to move.
    pub fn is_cell(&self) -> bool {
        self.is_label || self.kind == TokenKind::Number
    }

    /// Whether it is a label and no number.
    pub fn is_worded_label(self) -> bool {
        self.is_label && self.kind != TokenKind::Number
    }
}

impl TokenKind {
    pub fn is_verb(self) -> bool {
        matches!(self, Self::Verb | Self::Moves)
    }

    pub fn opens(self) -> bool {
        matches!(self, Self::OpenRound | Self::OpenSquare | Self::OpenCurly)
    }

    pub fn closes(self) -> bool {
        matches!(self, Self::CloseRound | Self::CloseSquare | Self::CloseCurly)
    }

    /// By how much it changes the depth of brackets.
    pub fn nesting(self) -> i32 {
        i32::from(self.opens()) - i32::from(self.closes())
    }

    pub fn is_word(self) -> bool {
        use TokenKind::*;
        match self {
            Number | Arrow | BackArrow | Comma | Colon | Stop | Dash | Bar => false,
            Comment | Ellipsis | Mark | End | More => false,
            _ => self.nesting() == 0,
        }
    }
}

/// Whether any token is of this kind.
pub fn has(tokens: &[Token], kind: TokenKind) -> bool {
    tokens.iter().any(|token| token.kind == kind)
}

/// The tokens from the first one on that is of none of these kinds.
pub fn skip<'a>(tokens: &'a [Token], kinds: &[TokenKind]) -> &'a [Token] {
    let skipped = tokens.iter().take_while(|token| kinds.contains(&token.kind)).count();
    &tokens[skipped..]
}

/// The tokens after the bracket that closes the first token.
pub fn after_group(tokens: &[Token]) -> Option<&[Token]> {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        depth += token.kind.nesting();
        if depth == 0 {
            return Some(&tokens[index + 1..]);
        }
    }
    None
}

/// The tokens that come before `rest`, which is an end of them.
pub fn before<'a>(tokens: &'a [Token], rest: &[Token]) -> &'a [Token] {
    &tokens[..tokens.len() - rest.len()]
}
