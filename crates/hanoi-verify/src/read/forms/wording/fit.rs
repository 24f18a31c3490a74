//! Fitting a wording to the text, a part at a time.

use bstr::{ByteSlice, decode_utf8};

use super::{PUNCTUATION, Part, Wording};
use crate::read::found::{Columns, Found, Number, Place};
use crate::read::label::{Labels, Meaning};
use crate::read::phrases::peg;
use crate::read::tokens::cursor::Cursor;
use crate::read::written::Notation;

/// The blanks, quotes and emphasis that may surround a line.
const NOISE: &[u8] = b" \t*_`\"'";

/// The most characters in a label.
const LONGEST_LABEL: usize = 40;
const PATIENCE: u32 = 5000;

/// What the slots of one item hold.
#[derive(Clone, Copy, Default)]
struct Slots {
    pegs: [Option<Place>; 2],
    disk: Option<Number>,
    columns: Columns,
}

impl Wording {
    /// Takes the move if the text here is one in this wording.
    pub fn read(&self, notation: Notation, labels: &Labels, cursor: &mut Cursor) -> Option<Found> {
        let text = cursor.text();
        let mut item =
            Item { wording: self, labels, text, seen: 0, may_recur: true, patience: PATIENCE };
        let found = (cursor.at()..=skip(text, cursor.at(), NOISE))
            .take(64)
            .find_map(|start| Some((start, item.fit(&self.parts, start, Slots::default())?)));
        cursor.look_to(item.seen);
        let (start, (Slots { pegs: [from, to], disk, columns }, end)) = found?;
        let found = Found::new(notation, skip(text, start, b" \t"), disk, [from?, to?]);
        cursor.jump_to(end);
        Some(Found { columns, ..found })
    }
}

/// One attempt to fit a wording to some text.
struct Item<'a> {
    wording: &'a Wording,
    labels: &'a Labels<'a>,
    text: &'a [u8],
    /// Where the text that has been looked at ends.
    seen: usize,
    /// Whether a second item on the line may show where this one ends.
    may_recur: bool,
    /// How many more parts may be tried. Slots side by side can be filled in very many ways.
    patience: u32,
}

impl Item<'_> {
    /// The slots, and where the item ends, if these parts fit the text from `at` on.
    fn fit(&mut self, parts: &[Part], at: usize, mut slots: Slots) -> Option<(Slots, usize)> {
        self.seen = self.seen.max(at + 1);
        self.patience = self.patience.checked_sub(1)?;
        let Some((part, rest)) = parts.split_first() else {
            return Some((slots, self.ending(at)?));
        };
        let text = self.text;
        match part {
            Part::Text(fixed) => {
                let (end, is_whole) = self.common(fixed, at);
                // Blanks alone must be there, or they would not part two labels.
                let is_there = end > at || !fixed.trim_ascii().is_empty() || rest.is_empty();
                (is_whole && is_there).then(|| self.fit(rest, end, slots))?
            }
            Part::Disk | Part::Number(_) => {
                let run = skip(text, at, b"0123456789");
                // In `{disk}{from}{to}` the pegs may need the last two digits.
                let spare = if matches!(rest.first(), Some(Part::Peg(_))) { 2 } else { 0 };
                (run.saturating_sub(spare).max(at + 1)..=run).rev().find_map(|end| {
                    let (number, mut slots) = (Number::new(&text[at..end], at), slots);
                    match part {
                        Part::Number(column) => slots.columns.push(*column, number),
                        _ => slots.disk = slots.disk.or(Some(number)),
                    }
                    self.fit(rest, end, slots)
                })
            }
            Part::Word => {
                label_lengths(&text[at..]).find_map(|length| self.fit(rest, at + length, slots))
            }
            &Part::Peg(index) => {
                let earlier = slots.pegs[index].map(|place| place.span.of(text));
                label_lengths(&text[at..]).find_map(|length| {
                    let place = peg::spelled(self.labels, &text[at..at + length], at);
                    self.seen = self.seen.max(at + length + 1);
                    let is_label = match earlier {
                        Some(earlier) => earlier == place.span.of(text),
                        None => self.wording.takes_any_label || place.meaning != Meaning::Unknown,
                    };
                    slots.pegs[index] = Some(place);
                    is_label.then(|| self.fit(rest, at + length, slots))?
                })
            }
        }
    }

    /// Where an item whose last part ends at `at` stops, if it can end there.
    fn ending(&mut self, at: usize) -> Option<usize> {
        let text = self.text;
        let next = skip(text, at, PUNCTUATION);
        self.seen = self.seen.max(next + 1);
        let ends_line =
            matches!(text[next..], [] | [b'\n' | b'\r' | b'<' | b'#', ..] | [b'/', b'/', ..]);
        if let Some(joint) = &self.wording.joint {
            let (end, is_whole) = self.common(joint, at);
            let is_parted = end > at && (is_whole || b".,;".contains(&text[at]))
                || !decode_utf8(&text[end..]).0.is_some_and(char::is_alphanumeric);
            // A tag is no part of a joint that only starts like it.
            return (is_parted || ends_line).then_some(if is_whole || !ends_line {
                end
            } else {
                at
            });
        }
        let is_followed = |item: &mut Self| {
            let is_parted = text[at..next].iter().any(|byte| b",;".contains(byte));
            let mut second = Item { may_recur: false, ..*item };
            let fits = is_parted
                && (!item.may_recur
                    || second.fit(&item.wording.parts, next, Slots::default()).is_some());
            item.seen = second.seen;
            fits
        };
        (ends_line || is_followed(self)).then_some(at)
    }

    /// How far the text from `at` on agrees with `fixed`, and whether that is all of it.
    fn common(&mut self, fixed: &[u8], mut at: usize) -> (usize, bool) {
        for word in fixed.fields_with(|c| c.is_ascii_whitespace()) {
            at = skip(self.text, at, b" \t");
            for expected in word.chars() {
                let (found, length) = decode_utf8(&self.text[at..]);
                let found = found.unwrap_or(char::REPLACEMENT_CHARACTER);
                self.seen = self.seen.max(at + length.max(1));
                if length == 0
                    || found != expected && !found.to_lowercase().eq(expected.to_lowercase())
                {
                    return (at, false);
                }
                at += length;
            }
        }
        (skip(self.text, at, b" \t"), true)
    }
}

/// Each length that a label at the start of the text could have, the shortest first.
fn label_lengths(text: &[u8]) -> impl Iterator<Item = usize> {
    let is_in_label = |c: char| {
        c.is_ascii_alphanumeric() || "-_".contains(c) || !c.is_ascii() && !c.is_whitespace()
    };
    text.char_indices()
        .take(LONGEST_LABEL)
        .map_while(move |(_, end, c)| is_in_label(c).then_some(end))
}

/// The first offset from `at` on that holds none of these bytes.
fn skip(text: &[u8], at: usize, bytes: &[u8]) -> usize {
    at + text[at..].iter().take(1024).take_while(|byte| bytes.contains(byte)).count()
}
