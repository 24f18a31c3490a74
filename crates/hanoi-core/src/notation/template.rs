use std::fmt;
use std::str::FromStr;

use crate::words::excerpt;

const LONGEST_TEMPLATE: usize = 1000;

/// A line with placeholders: `{disk}`, `{from}`, `{to}` and `{step}`. `{{` and `}}` are braces.
///
/// ```
/// use hanoi_core::notation::{Field, Segment, Template};
///
/// let template: Template = "{from} -> {to}".parse()?;
/// assert_eq!(template.segments()[1], Segment::Text(" -> ".into()));
/// assert!(!template.has(Field::Disk));
/// assert!("{peg}".parse::<Template>().is_err());
/// # Ok::<(), hanoi_core::notation::TemplateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Template(Vec<Segment>);

/// A piece of a [`Template`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Segment {
    /// Text that is the same for every move.
    Text(String),
    /// A placeholder.
    Field(Field),
}

/// What a placeholder stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Field {
    /// `{disk}`: the disk's number.
    Disk,
    /// `{from}`: the name of the peg that it leaves.
    From,
    /// `{to}`: the name of the peg that it lands on.
    To,
    /// `{step}`: the move's number in the whole solution, from 1.
    Step,
}

impl Field {
    fn placeholder(self) -> &'static str {
        match self {
            Self::Disk => "{disk}",
            Self::From => "{from}",
            Self::To => "{to}",
            Self::Step => "{step}",
        }
    }
}

impl Template {
    /// The text and the placeholders, in order.
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// Whether the template has this placeholder.
    pub fn has(&self, field: Field) -> bool {
        self.0.contains(&Segment::Field(field))
    }

    fn push_text(&mut self, character: char) {
        match self.0.last_mut() {
            Some(Segment::Text(text)) => text.push(character),
            _ => self.0.push(Segment::Text(character.into())),
        }
    }
}

impl FromStr for Template {
    type Err = TemplateError;

    fn from_str(text: &str) -> Result<Self, TemplateError> {
        if text.len() > LONGEST_TEMPLATE || text.contains(['\n', '\r']) {
            return Err(TemplateError(format!(
                "it is not one line of at most {LONGEST_TEMPLATE} bytes"
            )));
        }
        let mut template = Self(Vec::new());
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let length = if rest.starts_with("{{") || rest.starts_with("}}") {
                template.push_text(first);
                2
            } else if first == '{' || first == '}' {
                let placeholder = rest.split_inclusive('}').next().unwrap_or(rest);
                template.0.push(Segment::Field(field(placeholder)?));
                placeholder.len()
            } else {
                template.push_text(first);
                first.len_utf8()
            };
            rest = &rest[length..];
        }
        if template.0.iter().all(|segment| matches!(segment, Segment::Text(_))) {
            return Err(TemplateError("it has no placeholder".into()));
        }
        Ok(template)
    }
}

/// Writes the text that reads back as this template.
impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let written = |segment: &Segment| match segment {
            Segment::Text(text) => text.replace('{', "{{").replace('}', "}}"),
            Segment::Field(field) => field.placeholder().to_owned(),
        };
        f.pad(&self.0.iter().map(written).collect::<String>())
    }
}

fn field(placeholder: &str) -> Result<Field, TemplateError> {
    [Field::Disk, Field::From, Field::To, Field::Step]
        .into_iter()
        .find(|field| field.placeholder() == placeholder)
        .ok_or_else(|| TemplateError(format!("{:?} is not a placeholder", excerpt(placeholder))))
}

/// Why some text is not a [`Template`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0}: a template takes {{disk}}, {{from}}, {{to}} and {{step}}, and {{{{ or }}}} for a brace"
)]
pub struct TemplateError(String);
