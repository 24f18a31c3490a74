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
    /// A title names a role only if it says nothing else: `From peg`, `disk_id`.
    pub fn of(tokens: &[Token]) -> Self {
        if let [only] = tokens
            && [&b"size"[..], b"n", b"d"].iter().any(|name| only.text.eq_ignore_ascii_case(name))
        {
            return Self::Disk;
        }
        let words = || {
            tokens.iter().filter(|token| token.is_atom()).flat_map(|token| Word::parts(token.text))
        };
        let mut roles = words().filter_map(|word| match word {
            Word::Peg | Word::Filler | Word::Verb | Word::Participle => None,
            Word::Disk => Some(Some(Self::Disk)),
            Word::From | Word::Source => Some(Some(Self::From)),
            Word::To | Word::Target => Some(Some(Self::To)),
            _ => Some(None),
        });
        let is_counter =
            |word| matches!(word, Word::Step | Word::Total | Word::Plural | Word::Remaining);
        match roles.next().flatten() {
            Some(role) if roles.all(|other| other == Some(role)) => role,
            _ if words().any(|word| matches!(word, Word::Peg | Word::Spare)) => Self::Board,
            _ if words().any(is_counter) => Self::Other(Column::Counter),
            _ => Self::Other(Column::Unnamed),
        }
    }
}
