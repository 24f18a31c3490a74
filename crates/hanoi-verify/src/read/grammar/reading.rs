//! What the grammar makes of the text at one place.

use std::ops::Range;

use super::found::{Found, Number};
use crate::read::item::{Form, Item, Kind, Outline};
use crate::read::tokens::Tokens;

/// What has come before on the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Nothing,
    /// An item, which others may follow.
    Run,
    /// Words that ran on into a list, so that its moves are a last resort.
    Prose,
    /// A move, of which the rest of the line is a gloss.
    Move,
}

pub struct Reading {
    pub item: Item,
    pub pegs: [Option<Range<usize>>; 2],
    pub numbers: [Number; 3],
    pub length: usize,
    pub next: Context,
    /// It is `None` if other text of this shape might be read otherwise.
    pub grounds: Option<Grounds>,
}

/// The text that a reading rests on, and the places in it that make no difference.
pub struct Grounds {
    pub length: usize,
    pub numbers: Vec<Range<usize>>,
    pub pegs: Vec<Range<usize>>,
    /// The item goes on to the end of the line, whatever stands there.
    pub has_tail: bool,
}

impl Reading {
    pub fn new(kind: Kind, length: usize, next: Context) -> Self {
        let (item, numbers) =
            (Item { kind, outline: Outline::default() }, [const { Number::Fixed(0) }; 3]);
        Self { item, pegs: [None, None], numbers, length, next, grounds: None }
    }

    pub fn form(&self) -> Option<&Form> {
        if let Kind::Move(form) = &self.item.kind { Some(form) } else { None }
    }

    pub fn of_move(mut found: Found, length: usize, next: Context) -> Self {
        let numbers = found.lay_out();
        Self { pegs: found.pegs, numbers, ..Self::new(Kind::Move(found.form), length, next) }
    }
}

impl Grounds {
    /// The tokens before `end`, which has these moves among them. With `None`, it is the whole line.
    pub fn new(tokens: &Tokens, end: Option<usize>, moves: &[&Found]) -> Option<Self> {
        let length = match end.filter(|&end| end < tokens.len()) {
            // The byte after a token shows that it ends there.
            Some(end) => tokens.list[end].end + 1,
            None => tokens.line_end.filter(|&end| {
                tokens.text[..end].last().is_some_and(|last| b"\n\r>".contains(last))
            })?,
        };
        let seen = tokens.list.iter().take_while(|token| token.end <= length);
        let mut grounds = Self::of_moves(length, moves);
        grounds.numbers.extend(seen.filter(|token| token.class == b'n').map(|token| token.span()));
        (length <= tokens.text.len()).then_some(grounds)
    }

    pub fn of_moves(length: usize, moves: &[&Found]) -> Self {
        let digits = |(_, number): &(_, Number)| match number {
            Number::Digits(digits) => Some(digits.clone()),
            Number::Fixed(_) => None,
        };
        let numbers = moves.iter().flat_map(|found| &found.numbers).filter_map(digits).collect();
        let pegs = moves.iter().flat_map(|found| found.pegs.clone()).flatten().collect();
        Self { length, numbers, pegs, has_tail: false }
    }
}
