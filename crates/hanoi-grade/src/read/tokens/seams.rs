//! Where a word ends, in any script.

use std::ops::RangeInclusive;

use bstr::{ByteSlice, decode_last_utf8, decode_utf8};
use unicode_normalization::char::is_combining_mark;

use crate::read::pegs::Pegs;
use crate::text::span_of;

const FIRST_GREEK: char = '\u{370}';
const LATER_LATIN: RangeInclusive<char> = '\u{1E00}'..='\u{1EFF}';

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Lower,
    Upper,
    /// A letter that is not Latin, and so never part of a word with one that is.
    Other,
    Digit,
    NoLetter,
}

/// Whether one word may end here and another start, as in `disk1`, `toPeg` and `CMove`.
pub fn is_seam(text: &[u8], at: usize) -> bool {
    let (next, length) = decode_utf8(&text[at..]);
    match (script(decode_last_utf8(&text[..at]).0), script(next)) {
        (Script::Upper, Script::Upper) => first_script(&text[at + length..]) == Script::Lower,
        (Script::Lower | Script::Upper, Script::Lower) => false,
        (Script::Digit, Script::Digit) => false,
        _ => true,
    }
}

/// The length of the word or the number that starts the text.
#[inline]
pub fn word_length(text: &[u8], pegs: &Pegs) -> usize {
    let plain = match text[0] {
        b'0'..=b'9' => return span_of(text, u8::is_ascii_digit),
        first if first.is_ascii() => 1 + span_of(&text[1..], u8::is_ascii_lowercase),
        _ => decode_utf8(text).1,
    };
    // Most words end there, at a blank or a mark.
    if text.get(plain).is_none_or(|next| next.is_ascii() && !next.is_ascii_alphabetic()) {
        return plain;
    }
    let mut ends = text[plain..].char_indices().map(|(start, ..)| plain + start);
    ends.find(|&end| !goes_on(text, end, pegs)).unwrap_or(text.len())
}

/// Whether the word that starts the text goes on at this place.
fn goes_on(text: &[u8], at: usize, pegs: &Pegs) -> bool {
    let next = decode_utf8(&text[at..]).0;
    if next.is_some_and(is_combining_mark) {
        return true;
    }
    if script(next) == Script::Other && first_script(text) == Script::Other {
        // In a script without blanks, a peg's name may start anywhere.
        return pegs.long_name_starting(&text[at..]).is_none();
    }
    !is_seam(text, at)
}

fn first_script(text: &[u8]) -> Script {
    script(decode_utf8(text).0)
}

fn script(letter: Option<char>) -> Script {
    match letter {
        Some('0'..='9') => Script::Digit,
        Some(letter) if !letter.is_alphanumeric() => Script::NoLetter,
        Some(letter) if letter >= FIRST_GREEK && !LATER_LATIN.contains(&letter) => Script::Other,
        Some(letter) if letter.is_lowercase() => Script::Lower,
        Some(letter) if letter.is_uppercase() => Script::Upper,
        Some(_) => Script::Other,
        None => Script::NoLetter,
    }
}
