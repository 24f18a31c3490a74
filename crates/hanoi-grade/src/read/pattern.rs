//! Fixed text with slots in it. The user's template is one, and so is a wording that was learnt.

use std::ops::Range;
use std::sync::Arc;

use bstr::ByteSlice;
use hanoi_core::notation::{Field, Segment, Template};

use super::pegs::Pegs;
use super::tokens::is_seam;
use super::wording::Column;
use crate::text::{number, span_of};

/// What may stand at either end of a pattern without being part of it.
const TRIMMINGS: &[u8] = b" \t*_`\"'.,;!";

/// What makes no difference anywhere in a pattern.
const BLANKS: &[u8] = b" \t*";

/// No label or number has more bytes than this.
const LONGEST_SLOT: usize = 128;

/// A template that cannot tell a move, since it lacks `{from}` or `{to}`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a template for reading needs both {{from}} and {{to}}")]
#[non_exhaustive]
pub struct UnreadableTemplate;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub parts: Vec<Part>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// It matches in any case and with any blanks.
    Text(Vec<u8>),
    From,
    To,
    Number(Column),
    /// A label that changes, and is neither of the move's pegs.
    OtherLabel,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Template,
    /// It was seen to use these words as labels.
    Learnt(Vec<Vec<u8>>),
}

/// A pattern, and where in a text each of its parts lies.
pub struct Fit<'a> {
    pub pattern: &'a Arc<Pattern>,
    pub places: Vec<Range<usize>>,
}

impl Fit<'_> {
    pub fn span(&self) -> Range<usize> {
        self.places[0].start..self.places[self.places.len() - 1].end
    }
}

/// Of the patterns that fit at this place, the template or else the one that reaches furthest.
pub fn best_fit<'a>(
    patterns: &'a [Arc<Pattern>],
    text: &[u8],
    at: usize,
    pegs: &Pegs,
) -> Option<Fit<'a>> {
    let fit = |pattern: &'a Arc<Pattern>| {
        let mut places = pattern.fit_from(0, text, at, pegs)?;
        places.reverse();
        Some(Fit { pattern, places })
    };
    let merit = |fit: &Fit| (fit.pattern.origin == Origin::Template, fit.span().end);
    patterns.iter().filter_map(fit).max_by_key(merit)
}

impl Pattern {
    pub fn new(mut parts: Vec<Part>, origin: Origin) -> Self {
        if let Some(Part::Text(text)) = parts.first_mut() {
            text.drain(..span_of(text, |byte| TRIMMINGS.contains(byte)));
        }
        if let Some(Part::Text(text)) = parts.last_mut() {
            let trimmings = text.iter().rev().take_while(|byte| TRIMMINGS.contains(byte)).count();
            text.truncate(text.len() - trimmings);
        }
        parts.retain(|part| *part != Part::Text(Vec::new()));
        Self { parts, origin }
    }

    pub fn of_template(template: &Template) -> Result<Self, UnreadableTemplate> {
        if !template.has(Field::From) || !template.has(Field::To) {
            return Err(UnreadableTemplate);
        }
        let part = |segment: &Segment| match segment {
            Segment::Text(text) => Part::Text(text.as_bytes().into()),
            Segment::Field(Field::From) => Part::From,
            Segment::Field(Field::To) => Part::To,
            Segment::Field(Field::Disk) => Part::Number(Column::Disk),
            Segment::Field(_) => Part::Number(Column::Step),
        };
        Ok(Self::new(template.segments().iter().map(part).collect(), Origin::Template))
    }

    /// The pattern as a template. The `disk` is that one of its numbers, if none is called so.
    pub fn template(&self, disk: Option<usize>) -> String {
        let mut template = String::new();
        let mut numbers = 0;
        for part in &self.parts {
            template += &match part {
                Part::Text(text) => text.to_str_lossy().replace('{', "{{").replace('}', "}}"),
                Part::From => "{from}".into(),
                Part::To => "{to}".into(),
                Part::OtherLabel => "…".into(),
                Part::Number(Column::Disk) => "{disk}".into(),
                Part::Number(_) if Some(numbers) == disk => "{disk}".into(),
                Part::Number(_) => "{step}".into(),
            };
            numbers += usize::from(matches!(part, Part::Number(_)));
        }
        template
    }

    /// Where the parts from this one on lie, the last one first, if they start at this place.
    fn fit_from(
        &self,
        index: usize,
        text: &[u8],
        at: usize,
        pegs: &Pegs,
    ) -> Option<Vec<Range<usize>>> {
        let Some(part) = self.parts.get(index) else { return is_seam(text, at).then(Vec::new) };
        let start = after_blanks(text, at);
        let fit_rest = |end: usize| {
            let mut places = self.fit_from(index + 1, text, end, pegs)?;
            places.push(start..end);
            Some(places)
        };
        if let Part::Text(own) = part {
            // Nothing but a blank may be what parts two slots, but that has to be there.
            return after_text(own, text, start).filter(|&end| end > at).and_then(fit_rest);
        }
        let sight = &text[start..text.len().min(start + LONGEST_SLOT)];
        let longest = span_of(sight, may_be_in_slot);
        let ends = (start + 1..=start + longest).rev();
        ends.filter(|&end| self.fills(part, text, start..end, pegs)).find_map(fit_rest)
    }

    /// Whether this stretch of the text can fill a slot.
    fn fills(&self, slot: &Part, text: &[u8], place: Range<usize>, pegs: &Pegs) -> bool {
        let word = &text[place.clone()];
        if let Part::Number(_) = slot {
            return number(word).is_some();
        }
        // A wording that was learnt with letters has no numbers for its pegs.
        let has_letters = matches!(&self.origin, Origin::Learnt(labels) if !labels.is_empty());
        if has_letters && number(word).is_some() && !self.parts.contains(&Part::OtherLabel) {
            return false;
        }
        if pegs.is_known(word) {
            return true;
        }
        if !is_seam(text, place.start) || !is_seam(text, place.end) {
            return false;
        }
        if number(word).is_some() || matches!(word, [letter] if letter.is_ascii_alphabetic()) {
            return true;
        }
        match &self.origin {
            Origin::Template => pegs.takes_any && word.chars().all(char::is_alphanumeric),
            Origin::Learnt(labels) => labels.iter().any(|label| label == word),
        }
    }
}

fn may_be_in_slot(byte: &u8) -> bool {
    !byte.is_ascii() || byte.is_ascii_alphanumeric() || b"-_".contains(byte)
}

fn after_blanks(text: &[u8], at: usize) -> usize {
    at + span_of(&text[at..], |byte| BLANKS.contains(byte))
}

/// Where a pattern's own text ends, if it stands at this place.
fn after_text(own: &[u8], text: &[u8], mut at: usize) -> Option<usize> {
    for byte in own.iter().filter(|byte| !BLANKS.contains(byte)) {
        at = after_blanks(text, at);
        if !text.get(at)?.eq_ignore_ascii_case(byte) {
            return None;
        }
        at += 1;
    }
    Some(at)
}
