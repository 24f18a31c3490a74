//! A user's own line form.

use hanoi_core::notation::{Field, Segment, Template};
use regex::bytes::Regex;

use super::cursor::Cursor;
use super::label::Labels;
use super::token;
use super::written::{Notation, Written};

/// The spaces, quotes and emphasis that may surround a line.
const NOISE: &str = r#"[\s*_`"']"#;

/// A template that cannot tell a move, since it lacks `{from}` or `{to}`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a template for reading needs both {{from}} and {{to}}")]
#[non_exhaustive]
pub struct UnreadableTemplate;

#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    /// Group 1 is the move, and the groups after it are `fields`.
    regex: Regex,
    fields: Vec<Field>,
}

impl Pattern {
    pub fn new(template: &Template) -> Result<Self, UnreadableTemplate> {
        if !template.has(Field::From) || !template.has(Field::To) {
            return Err(UnreadableTemplate);
        }
        let (mut line, mut fields) = (String::new(), Vec::new());
        for segment in template.segments() {
            match segment {
                Segment::Text(text) => {
                    let words: Vec<_> = text.split_whitespace().map(regex::escape).collect();
                    line += &match words.join(r"\s*") {
                        blank if blank.is_empty() => r"\s+".into(),
                        words => format!(r"\s*(?i:{words})\s*"),
                    };
                }
                Segment::Field(field) => {
                    let is_peg = matches!(field, Field::From | Field::To);
                    line +=
                        if is_peg { r"((?:[0-9A-Za-z_-]|[^\x00-\x7F\s])+?)" } else { "([0-9]+)" };
                    fields.push(*field);
                }
            }
        }
        let regex = Regex::new(&format!(r"^{NOISE}*?({line})(?:{NOISE}|[.,;!])*(?:$|<|#|//)"));
        Ok(Self { regex: regex.expect("a template is short, and its text is escaped"), fields })
    }

    /// Takes the move if the rest of the line is one.
    pub(super) fn step(&self, labels: &Labels, cursor: &mut Cursor) -> Option<Written> {
        let (start, groups) = (cursor.at(), self.regex.captures(cursor.rest_of_line())?);
        let group = |field| groups.get(self.fields.iter().position(|&known| known == field)? + 2);
        let label =
            |field| group(field).map(|label| labels.label(label.as_bytes(), start + label.start()));
        let disk = group(Field::Disk).and_then(|digits| token::number(digits.as_bytes()));
        let (whole, from, to) = (groups.get(1)?, label(Field::From)?, label(Field::To)?);
        cursor.skip_bytes(whole.end());
        Some(Written::new(Notation::Template, start + whole.start(), disk, from, to))
    }
}
