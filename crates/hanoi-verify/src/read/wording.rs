//! Fixed text with slots in it. The user's template is one, and so is a wording that was learnt.

use std::ops::Range;

use bstr::ByteSlice;
use hanoi_core::notation::{Field, Segment, Template};

use super::tokens::labels::Labels;
use super::tokens::{is_seam, number};

/// What may stand at either end of a wording without being part of it.
const TRIMMINGS: &[u8] = b" \t*_`\"'.,;!";

/// No label or number has more bytes than this.
const LONGEST_SLOT: usize = 128;

/// A template that cannot tell a move, since it lacks `{from}` or `{to}`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a template for reading needs both {{from}} and {{to}}")]
#[non_exhaustive]
pub struct UnreadableTemplate;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wording {
    parts: Vec<Part>,
    /// The words that it was seen to use as labels. A template has none of its own.
    words: Option<Vec<Box<[u8]>>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// It matches in any case and with any blanks.
    Text(Box<[u8]>),
    /// The first peg is 0, and the second 1.
    Peg(usize),
    Number(Column),
    /// A label that changes, and is neither of the move's pegs.
    Other,
}

/// What is known of one of a move's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    Absent,
    /// It could be a step number, the disk or neither. The whole list must show which.
    Unnamed,
    Step,
    Disk,
    /// The disk that a planner's action takes its disk from, or puts it on.
    Support,
}

impl Wording {
    pub fn of_template(template: &Template) -> Result<Self, UnreadableTemplate> {
        if !template.has(Field::From) || !template.has(Field::To) {
            return Err(UnreadableTemplate);
        }
        let part = |segment: &Segment| match segment {
            Segment::Text(text) => Part::Text(text.as_bytes().into()),
            Segment::Field(Field::From) => Part::Peg(0),
            Segment::Field(Field::To) => Part::Peg(1),
            Segment::Field(Field::Disk) => Part::Number(Column::Disk),
            Segment::Field(_) => Part::Number(Column::Step),
        };
        Ok(Self::new(template.segments().iter().map(part).collect(), None))
    }

    pub fn new(mut parts: Vec<Part>, words: Option<Vec<Box<[u8]>>>) -> Self {
        let is_kept = |byte: &u8| !TRIMMINGS.contains(byte);
        if let Some(Part::Text(text)) = parts.first_mut() {
            *text = text[text.iter().position(is_kept).unwrap_or(text.len())..].into();
        }
        if let Some(Part::Text(text)) = parts.last_mut() {
            *text = text[..text.iter().rposition(is_kept).map_or(0, |last| last + 1)].into();
        }
        parts.retain(|part| !matches!(part, Part::Text(text) if text.is_empty()));
        Self { parts, words }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn is_template(&self) -> bool {
        self.words.is_none()
    }

    /// Where each part lies, if the wording starts at this place in the text.
    pub fn fit(&self, text: &[u8], at: usize, labels: &Labels) -> Option<Vec<Range<usize>>> {
        let mut places = Vec::new();
        self.fit_rest(text, at, labels, &mut places).then_some(places)
    }

    /// The wording as a template, given which of a move's columns is the disk.
    pub fn template(&self, disk_column: Option<usize>) -> String {
        let unnamed = self.parts.iter().filter(|part| **part == Part::Number(Column::Unnamed));
        // Of too many numbers, the last has the last column.
        let last = unnamed.count().saturating_sub(1);
        let (disk, mut places) =
            (disk_column.map(|column| if column == 2 { last } else { column }), 0..);
        let part = |part: &Part| match part {
            Part::Text(text) => text.to_str_lossy().replace('{', "{{").replace('}', "}}"),
            Part::Other => "…".into(),
            Part::Peg(0) => "{from}".into(),
            Part::Peg(_) => "{to}".into(),
            Part::Number(Column::Disk) => "{disk}".into(),
            Part::Number(_) => if places.next() == disk { "{disk}" } else { "{step}" }.into(),
        };
        self.parts.iter().map(part).collect()
    }

    fn fit_rest(
        &self,
        text: &[u8],
        at: usize,
        labels: &Labels,
        places: &mut Vec<Range<usize>>,
    ) -> bool {
        let Some(part) = self.parts.get(places.len()) else { return is_seam(text, at) };
        let after_blanks =
            |at: usize| at + text[at..].iter().take_while(|byte| b" \t*".contains(byte)).count();
        let start = after_blanks(at);
        let mut goes_on = |end: usize| {
            places.push(start..end);
            self.fit_rest(text, end, labels, places) || places.pop().is_none()
        };
        if let Part::Text(own) = part {
            let next = |at: usize, own: &u8| {
                let at = after_blanks(at);
                text.get(at)?.eq_ignore_ascii_case(own).then_some(at + 1)
            };
            let end = own.iter().filter(|byte| !b" \t*".contains(byte)).try_fold(start, next);
            // Nothing but a blank may be what parts two slots.
            return end.is_some_and(|end| end > at && goes_on(end));
        }
        let is_inside =
            |byte: &&u8| !byte.is_ascii() || byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        let longest = text[start..].iter().take(LONGEST_SLOT).take_while(is_inside).count();
        (start + 1..=start + longest).rev().any(|end| {
            let slot = &text[start..end];
            let is_apart = || is_seam(text, start) && is_seam(text, end);
            let fits = match part {
                Part::Number(_) => number(slot).is_some(),
                _ => labels.is_in_a_row(slot) || self.takes(slot, labels) && is_apart(),
            };
            fits && goes_on(end)
        })
    }

    /// Whether a word that is in no row of labels may fill a slot.
    fn takes(&self, word: &[u8], labels: &Labels) -> bool {
        let is_word = || word.chars().all(char::is_alphanumeric);
        number(word).is_some()
            || matches!(word, [letter] if letter.is_ascii_alphabetic())
            || match &self.words {
                Some(words) => words.iter().any(|own| **own == *word),
                None => labels.takes_any && is_word(),
            }
    }
}
