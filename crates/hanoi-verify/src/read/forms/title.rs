//! What the title of a table's column, or the key of a record's member, says that it holds.

use crate::read::tokens::token::Token;
use crate::read::tokens::word::Word;
use crate::read::written::Column;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Title {
    Disk,
    From,
    To,
    /// Any number under it is a column of this kind.
    Other(Column),
    /// It shows the board, as `peg_a` does.
    Board,
}

impl Title {
    /// What the title with these tokens says.
    pub fn of<'a>(tokens: impl Iterator<Item = Token<'a>> + Clone) -> Self {
        let has = |test: fn(Word) -> bool| words(tokens.clone()).any(test);
        let is_counter =
            |word| matches!(word, Word::Step | Word::Total | Word::Plural | Word::Remaining);
        match Self::role(tokens.clone()) {
            Some(role) => role,
            None if has(|word| matches!(word, Word::Peg | Word::Spare)) => Self::Board,
            None if has(is_counter) => Self::Other(Column::Counter),
            None => Self::Other(Column::Unnamed),
        }
    }

    /// A title names the disk or a peg only if it says nothing else: `From peg`, `disk_id`.
    pub fn role<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Option<Self> {
        let mut tokens = tokens.peekable();
        let is_size = |first: &Token| {
            [&b"size"[..], b"n", b"d"].iter().any(|name| first.text.eq_ignore_ascii_case(name))
        };
        let size = tokens.next_if(is_size);
        if size.is_some() && tokens.peek().is_none() {
            return Some(Self::Disk);
        }
        let mut roles = words(size.into_iter().chain(tokens)).filter_map(|word| match word {
            Word::Peg | Word::Filler | Word::Verb | Word::Participle => None,
            Word::Disk => Some(Some(Self::Disk)),
            Word::From | Word::Source => Some(Some(Self::From)),
            Word::To | Word::Target => Some(Some(Self::To)),
            _ => Some(None),
        });
        roles.next()?.filter(|&role| roles.all(|other| other == Some(role)))
    }
}

fn words<'a>(tokens: impl Iterator<Item = Token<'a>>) -> impl Iterator<Item = Word> {
    tokens.filter(|token| token.is_atom()).flat_map(|token| Word::parts(token.text))
}
