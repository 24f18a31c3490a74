//! What may start a line, or fill one, without being a move.

use crate::read::found::{Columns, Found};
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::Kind;
use crate::read::tokens::word::Word;
use crate::read::written::{Column, Mark};

/// `Final answer:`, also as a heading.
pub fn final_answer(cursor: &mut Cursor) -> Option<Mark> {
    // Every line is tried for this, and a learnt one may start with a word too long for a shape.
    let text = &cursor.text()[cursor.at()..];
    let first = text
        .iter()
        .take(32)
        .position(|byte| byte.is_ascii_alphanumeric() || b"\r\n".contains(byte))?;
    cursor.look_to(cursor.at() + first + 1);
    text[first].eq_ignore_ascii_case(&b'f').then_some(())?;
    cursor.attempt(|cursor| {
        cursor.skip(&[Kind::Dash, Kind::Comment, Kind::Heading, Kind::Other]);
        let mut says = |word: &str| cursor.next().text.eq_ignore_ascii_case(word.as_bytes());
        (says("final") && says("answer")).then_some(())?;
        cursor.take(&[Kind::Colon]);
        Some(Mark::FinalAnswer)
    })
}

/// `15`, `Total: 15`, `15 moves`.
pub fn count(cursor: &mut Cursor) -> Option<Mark> {
    const AROUND: [Kind; 3] = [Kind::Word(Word::Total), Kind::Word(Word::Filler), Kind::Colon];
    cursor.skip(&AROUND);
    let count = cursor.take(&[Kind::Number])?;
    cursor.skip(&AROUND[..2]);
    cursor.is_at_end_of_line().then(|| Mark::Count(cursor.value(count.text).unwrap_or(u64::MAX)))
}

/// `-----` or `=====`.
pub fn rule(cursor: &mut Cursor) -> Option<Mark> {
    cursor.take(&[Kind::Dash]).filter(|dashes| dashes.text.len() >= 3)?;
    cursor.sees(&[Kind::EndOfLine, Kind::End]).then_some(Mark::Break)
}

/// `Enter no. of disks:`, `How many disks?`
pub fn prompt(cursor: &mut Cursor) -> Option<()> {
    cursor.take(&[Kind::Word(Word::Prompt)])?;
    let mut tokens = std::iter::repeat_with(|| cursor.next()).take(16);
    let end = tokens.find(|token| {
        token.text == b"?"
            || matches!(
                token.kind,
                Kind::Colon | Kind::EndOfLine | Kind::Tag(_) | Kind::Word(Word::From) | Kind::Arrow
            )
    })?;
    matches!(end.kind, Kind::Colon | Kind::Stop).then_some(())
}

/// Bullets and a number before a move, such as `- Step 3:` or `(3)`.
#[derive(Clone, Copy, Default)]
pub struct LeadIn {
    columns: Columns,
    /// Tells `Step 3:` from the heading `Phase 2:`.
    wording: u32,
}

impl LeadIn {
    pub fn read(cursor: &mut Cursor) -> Self {
        cursor.skip(&[Kind::Dash]);
        cursor.attempt(Self::numbered).unwrap_or_default()
    }

    pub fn add_to(self, found: &mut Found) {
        found.columns.lead_with(self.columns);
        found.form.wording ^= self.wording;
    }

    fn numbered(cursor: &mut Cursor) -> Option<Self> {
        let word = cursor.take(&[Kind::Word(Word::Step), Kind::Word(Word::Verb)]);
        let bracket = cursor.take(&[Kind::Open(b'('), Kind::Open(b'[')]);
        cursor.take(&[Kind::NumberSign]);
        let number = cursor.take(&[Kind::Number])?;
        let end = cursor.take(&[Kind::Stop, Kind::Colon, Kind::Close, Kind::Dash])?;
        // `1 - 3` is a pair, and `[1] [3, 2]` is the start of a board.
        let is_board =
            bracket.is_some_and(|bracket| bracket.text == b"[") && !cursor.peek().is_atom();
        if is_board || end.kind == Kind::Dash && word.is_none() {
            return None;
        }
        let is_counter = word.is_some_and(|word| word.kind == Kind::Word(Word::Step));
        let mut columns = Columns::default();
        columns.push(if is_counter { Column::Counter } else { Column::Unnamed }, number);
        let letters = word.map_or(&[][..], |word| word.text).iter().map(u8::to_ascii_lowercase);
        Some(Self { columns, wording: letters.map(u32::from).sum() })
    }
}
