use std::io::Write;

use super::{Field, Segment, Template};
use crate::{Move, PegNames};

/// What every format comes down to: a header, a template for each move, and a footer.
pub(crate) struct Layout {
    pub header: String,
    pub template: Template,
    /// What each peg is written as.
    pub pegs: Vec<String>,
    /// Goes before every move but the first.
    pub separator: &'static str,
    /// Goes after every move.
    pub terminator: &'static str,
    pub footer: &'static str,
}

impl Layout {
    /// One line a move, and nothing else.
    pub fn lines(template: Template, names: &PegNames) -> Self {
        let pegs = names.iter().map(|(_, name)| name.to_owned()).collect();
        Self { header: String::new(), template, pegs, separator: "", terminator: "\n", footer: "" }
    }

    /// Appends a move with its separator. `number` is the digits for `{step}`.
    pub fn render(&self, step: Move, number: &[u8], out: &mut Vec<u8>) {
        out.extend_from_slice(self.separator.as_bytes());
        for segment in self.template.segments() {
            match segment {
                Segment::Text(text) => out.extend_from_slice(text.as_bytes()),
                Segment::Field(Field::Disk) => write!(out, "{}", step.disk).expect("a Vec grows"),
                Segment::Field(Field::From) => out.extend(self.pegs[step.from.index()].bytes()),
                Segment::Field(Field::To) => out.extend(self.pegs[step.to.index()].bytes()),
                Segment::Field(Field::Step) => out.extend_from_slice(number),
            }
        }
        out.extend_from_slice(self.terminator.as_bytes());
    }
}
