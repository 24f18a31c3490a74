//! What a text calls a peg. Which peg a number means is settled later, for a whole list at once.

use bstr::ByteSlice;
use hanoi_core::{Peg, PegNames};

use super::cursor::Cursor;
use super::line::{Line, printable};
use super::token::{self, Kind, Token};
use super::word::Word;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    pub meaning: Meaning,
    /// Where the label stands in its line's text.
    start: u16,
    end: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// One of the puzzle's names.
    Named(Peg),
    /// Left, middle or right.
    Side(Peg),
    /// A number that is not a name. Large ones saturate.
    Number(u8),
    /// A letter that is not a name: surely meant as a peg, but not one of these.
    Letter,
    Unknown,
}

impl Label {
    pub(super) fn text(self, line: &[u8]) -> &[u8] {
        &line[self.start.into()..self.end()]
    }

    /// The label as written, safe to print.
    pub fn shown(self, line: Line) -> String {
        printable(self.text(line.text).chars(), 32)
    }

    pub(super) fn end(self) -> usize {
        self.end.into()
    }

    pub fn is_number(self) -> bool {
        matches!(self.meaning, Meaning::Number(_))
    }

    pub fn is_known(self) -> bool {
        self.meaning != Meaning::Unknown
    }
}

/// Reads labels against one puzzle's names.
pub(super) struct Labels<'a> {
    names: &'a PegNames,
    allows_sides: bool,
}

impl<'a> Labels<'a> {
    pub fn new(names: &'a PegNames) -> Self {
        Self { names, allows_sides: names.iter().map(|(_, name)| name).eq(["A", "B", "C"]) }
    }

    /// The label that is exactly this text, found at `start`: `A`, `2`, `left`, `Peg2`, `tower-a`.
    pub fn label(&self, text: &[u8], start: usize) -> Label {
        let meaning = match (self.meaning(text), Word::split(text)) {
            (Meaning::Unknown, Some((Word::Peg, rest))) => self.meaning(rest),
            (meaning, _) => meaning,
        };
        // The window is far smaller than 2^16 bytes.
        Label { meaning, start: start as u16, end: (start + text.len()) as u16 }
    }

    /// A label with the words around it: `A`, `peg #2`, `the left rod`, `source peg A`.
    pub fn peg(&self, cursor: &mut Cursor) -> Option<Label> {
        let label = cursor.attempt(|cursor| self.known_peg(cursor)).or_else(|| {
            cursor.take(&[Kind::Word(Word::Filler)]);
            cursor.take(&[Kind::Word(Word::Peg)]);
            self.atom(cursor)
        })?;
        // `left peg to`, but not the start of the next move in `A -> C peg B -> …`.
        cursor.attempt(|cursor| {
            cursor.take(&[Kind::Word(Word::Peg)])?;
            let next = cursor.peek();
            (!next.is_atom() || next.kind == Kind::Word(Word::To)).then_some(())
        });
        Some(label)
    }

    pub fn is_name(&self, token: Token) -> bool {
        matches!(self.meaning(token.text), Meaning::Named(_))
    }

    /// The token as a label, if it is a word or a number.
    pub fn of(&self, token: Token) -> Option<Label> {
        token.is_atom().then(|| self.label(token.text, token.start))
    }

    /// The next token as a label.
    pub fn atom(&self, cursor: &mut Cursor) -> Option<Label> {
        self.of(cursor.next())
    }

    /// Qualifiers up to a known label. A name comes first, so a peg may be called `tower`.
    fn known_peg(&self, cursor: &mut Cursor) -> Option<Label> {
        use Word::{Filler, Peg, Source, Spare, Target};
        for _ in 0..5 {
            let token = cursor.next();
            let label = self.of(token);
            match token.kind {
                _ if label.is_some_and(Label::is_known) => return label,
                Kind::Word(Peg) => cursor.skip(&[Kind::Colon]),
                Kind::Word(Filler | Source | Spare | Target) | Kind::NumberSign => {}
                _ => break,
            }
        }
        None
    }

    fn meaning(&self, text: &[u8]) -> Meaning {
        if let Some(peg) = str::from_utf8(text).ok().and_then(|name| self.names.find(name)) {
            return Meaning::Named(peg);
        }
        let is = |word: &str| text.eq_ignore_ascii_case(word.as_bytes());
        match token::number(text.strip_prefix(b"-").unwrap_or(text)) {
            Some(_) if text[0] == b'-' => Meaning::Number(u8::MAX),
            Some(number) => Meaning::Number(number.try_into().unwrap_or(u8::MAX)),
            None if matches!(text, [letter] if letter.is_ascii_alphabetic()) => Meaning::Letter,
            None if !self.allows_sides => Meaning::Unknown,
            None if is("left") => Meaning::Side(Peg::A),
            None if ["middle", "mid", "centre", "center"].into_iter().any(is) => {
                Meaning::Side(Peg::B)
            }
            None if is("right") => Meaning::Side(Peg::C),
            None => Meaning::Unknown,
        }
    }
}
