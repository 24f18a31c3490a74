//! Fixed text with slots in it. The user's template is one, and so is a wording that was learnt.

mod fit;

use bstr::ByteSlice;
use hanoi_core::notation::{Field, Segment, Template};

use crate::read::written::{COLUMNS, Column};

/// What may end an item's line without being part of its wording.
pub const PUNCTUATION: &[u8] = b" \t*_`\"'.,;!";

/// A template that cannot tell a move, since it lacks `{from}` or `{to}`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a template for reading needs both {{from}} and {{to}}")]
#[non_exhaustive]
pub struct UnreadableTemplate;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    pub parts: Vec<Part>,
    /// What stands between its items, if they share a line.
    pub joint: Option<Box<[u8]>>,
    /// Whether any word can be a peg in it, and not only a letter, a number or a name.
    pub takes_any_label: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// It matches in any case and with any blanks.
    Text(Box<[u8]>),
    /// The first peg is 0, and the second 1.
    Peg(usize),
    Disk,
    Number(Column),
    /// A word that changes and is no peg, such as a disk's colour.
    Word,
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
            Segment::Field(Field::Disk) => Part::Disk,
            Segment::Field(_) => Part::Number(Column::Counter),
        };
        let parts = template.segments().iter().map(part).collect();
        Ok(Self { parts, joint: None, takes_any_label: true })
    }

    /// The wording as a template, given which of its columns is the disk.
    pub fn template(&self, disk_column: Option<usize>) -> String {
        let numbers = self.parts.iter().filter(|part| matches!(part, Part::Number(_))).count();
        // Of too many numbers, the last is the last column.
        let disk = disk_column
            .map(|column| if column == COLUMNS - 1 { numbers.max(COLUMNS) - 1 } else { column });
        let mut places = 0..;
        let part = |part: &Part| match part {
            Part::Text(text) => text.to_str_lossy().replace('{', "{{").replace('}', "}}"),
            Part::Word => "…".into(),
            Part::Peg(0) => "{from}".into(),
            Part::Peg(_) => "{to}".into(),
            Part::Number(_) if places.next() != disk => "{step}".into(),
            Part::Number(_) | Part::Disk => "{disk}".into(),
        };
        self.parts.iter().map(part).collect::<String>().trim().into()
    }
}
