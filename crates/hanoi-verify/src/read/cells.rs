//! The parts of a line that can change from move to move: its numbers, and what may be pegs.
//!
//! Unlike tokens, cells need no blanks around them, so `把2号盘从A移到C` has three.

use bstr::decode_utf8;

use super::label::{Labels, Meaning};
use super::tokens::token::run;

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub start: usize,
    pub text: &'a [u8],
    pub is_number: bool,
}

impl Cell<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }
}

/// Which words are cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Words {
    /// Only lone letters, and the words that are known to name pegs.
    Labels,
    All,
}

pub fn cut<'a>(text: &'a [u8], labels: &'a Labels, words: Words) -> impl Iterator<Item = Cell<'a>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            at += text[at..]
                .iter()
                .position(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())?;
            let (start, (is_cell, length)) = (at, piece(text, at, labels, words));
            at += length;
            if is_cell {
                let text = &text[start..at];
                return Some(Cell { start, text, is_number: text.iter().all(u8::is_ascii_digit) });
            }
        }
    })
}

/// Whether a cell starts at `at`, and the length of that or of the text that is none.
fn piece(text: &[u8], at: usize, labels: &Labels, words: Words) -> (bool, usize) {
    let rest = &text[at..];
    if let Some(length) = labels.name_starting(rest) {
        return (true, length);
    }
    if rest[0].is_ascii_digit() {
        return (true, run(rest, u8::is_ascii_digit));
    }
    if words == Words::All {
        return word(rest);
    }
    let is_peg =
        |letter: u8| letter.is_ascii_uppercase() || labels.read(&[letter]) != Meaning::Letter;
    match rest[..run(rest, u8::is_ascii_alphabetic)] {
        [] => (false, decode_utf8(rest).1),
        [_] => (true, 1),
        // These are the pegs in `AC`, and the one in `TorreA`.
        [first, second]
            if is_peg(first)
                && is_peg(second)
                && first.is_ascii_uppercase() == second.is_ascii_uppercase() =>
        {
            (true, 1)
        }
        ref word @ [.., b'a'..=b'z', b'A'..=b'Z'] => (false, word.len() - 1),
        ref word => (labels.read(word) != Meaning::Unknown, word.len()),
    }
}

/// A run of letters that have a case. In a script without one, each letter may be a word.
fn word(text: &[u8]) -> (bool, usize) {
    let has_case =
        |(.., letter): &(usize, usize, char)| letter.is_lowercase() || letter.is_uppercase();
    match (bstr::ByteSlice::char_indices(text).take_while(has_case).last(), decode_utf8(text)) {
        (Some((_, end, _)), _) => (true, end),
        (None, (letter, length)) => (letter.is_some_and(char::is_alphabetic), length),
    }
}
