//! What a rule finds: a move whose numbers and pegs are still places in the text.

use super::label::{Label, Labels, Meaning};
use super::tokens::token::{self, Token};
use super::written::{COLUMNS, Column, Form, Mark, Notation, Written};

/// What a stretch of text says.
pub enum Said {
    Move(Found),
    /// The disks on each peg, from the bottom.
    Position(Vec<Vec<u32>>),
    Mark(Mark),
    Nothing,
}

/// A stretch of the text in sight.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn of(self, text: &[u8]) -> &[u8] {
        &text[self.start..self.end]
    }
}

impl From<Token<'_>> for Span {
    fn from(token: Token) -> Self {
        Self { start: token.start, end: token.end() }
    }
}

#[derive(Clone, Copy)]
pub enum Number {
    Digits(Span),
    /// It was written in some other way, such as `two`.
    Fixed(u32),
}

impl Number {
    /// What stands where a number should, but is none. No disk has this number.
    pub const INVALID: Self = Self::Fixed(u32::MAX);

    /// The number that is this text, found at `start`.
    pub fn new(digits: &[u8], start: usize) -> Self {
        match token::number(digits) {
            Some(_) if digits.len() <= 9 => Self::Digits(Span { start, end: start + digits.len() }),
            Some(number) => Self::Fixed(number.try_into().unwrap_or(u32::MAX)),
            None => Self::INVALID,
        }
    }

    pub fn value(self, text: &[u8]) -> u32 {
        match self {
            Self::Digits(span) => {
                token::number(span.of(text)).map_or(u32::MAX, |value| value as u32)
            }
            Self::Fixed(value) => value,
        }
    }
}

impl From<Token<'_>> for Number {
    fn from(token: Token) -> Self {
        Self::new(token.text, token.start)
    }
}

/// A peg's label in the text.
#[derive(Clone, Copy)]
pub struct Place {
    pub span: Span,
    pub meaning: Meaning,
}

impl Place {
    pub fn is_known(self) -> bool {
        self.meaning.is_known()
    }
}

/// The numbers that come with a move and are not said to be its disk.
#[derive(Clone, Copy, Default)]
pub struct Columns([Option<(Column, Number)>; COLUMNS]);

impl Columns {
    /// Adds a number after the others. Of too many, the last one is kept.
    pub fn push(&mut self, column: Column, number: impl Into<Number>) {
        self.set(self.0.iter().position(Option::is_none).unwrap_or(COLUMNS - 1), column, number);
    }

    pub fn set(&mut self, index: usize, column: Column, number: impl Into<Number>) {
        self.0[index] = Some((column, number.into()));
    }

    /// Puts a lead-in's number before these. Those after a gap keep their places.
    pub fn lead_with(&mut self, lead_in: Self) {
        if !lead_in.is_empty() {
            let gap = self.0.iter().position(Option::is_none).unwrap_or(COLUMNS - 2);
            self.0[..=gap].rotate_right(1);
            self.0[0] = lead_in.0[0];
        }
    }

    /// Whether the last number is one such as that of `Step 3`.
    pub fn ends_in_counter(&self) -> bool {
        matches!(self.0.iter().flatten().last(), Some((Column::Counter, _)))
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }
}

#[derive(Clone, Copy)]
pub struct Found {
    /// Its `columns` and `names_disk` are filled in by [`Self::form`].
    pub form: Form,
    pub start: usize,
    pub columns: Columns,
    pub disk: Option<Number>,
    pub from: Option<Place>,
    pub to: Option<Place>,
}

impl Found {
    /// A move between two labels.
    pub fn new(
        notation: Notation,
        start: usize,
        disk: Option<Number>,
        [from, to]: [Place; 2],
    ) -> Self {
        let mut form = Form::new(notation);
        form.family.is_vague = match (notation, from.is_known(), to.is_known()) {
            (_, true, true) | (Notation::Learnt, ..) => false,
            (Notation::Sentence | Notation::Arrow | Notation::Template, ..) if disk.is_some() => {
                false
            }
            (_, false, false) | (Notation::Pair, ..) => true,
            // One label is a peg. A number beside a word is more likely `Total -> 15`.
            _ => disk.is_none() && (from.meaning.is_number() || to.meaning.is_number()),
        };
        Self { form, start, columns: Columns::default(), disk, from: Some(from), to: Some(to) }
    }

    /// A move that leaves it to the board to say where the disk is.
    pub fn of_disk(notation: Notation, start: usize, disk: Number, to: Option<Place>) -> Self {
        let (form, columns) = (Form::new(notation), Columns::default());
        Self { form, start, columns, disk: Some(disk), from: None, to }
    }

    /// Where pegs have names, `1 -> C` can only be a disk and its target.
    pub fn read_number_as_disk(&mut self, labels: &Labels) {
        if let (None, Some(from), Some(to)) = (self.disk, self.from, self.to)
            && matches!(
                (from.meaning, to.meaning),
                (Meaning::Number(_), Meaning::Named(_) | Meaning::Side(_))
            )
            && from.span.end - from.span.start <= 5
            && !labels.has_numeric_names()
        {
            (self.disk, self.from) = (Some(Number::Digits(from.span)), None);
            self.form.family.notation = Notation::Target;
        }
    }

    pub fn is_vague(&self) -> bool {
        self.form.family.is_vague
    }

    /// Whether it may have been misread, as `from A to empty peg B` is with the peg `empty`.
    pub fn is_doubtful(&self) -> bool {
        let is_unknown =
            |place: Option<Place>| place.is_some_and(|place| place.meaning == Meaning::Unknown);
        let is_guess = !matches!(self.form.notation(), Notation::Template | Notation::Learnt);
        is_guess && (self.is_vague() || is_unknown(self.from) != is_unknown(self.to))
    }

    pub fn form(&self) -> Form {
        let columns = self.columns.0.map(|column| column.map_or(Column::Absent, |(kind, _)| kind));
        Form { columns, names_disk: self.disk.is_some(), ..self.form }
    }

    /// Its numbers, in the order that [`Written`] has them.
    pub fn numbers(&self) -> [Option<Number>; COLUMNS + 1] {
        let [first, second, third] = self.columns.0.map(|column| column.map(|(_, number)| number));
        [first, second, third, self.disk]
    }

    pub fn written(&self, text: &[u8], labels: &mut Labels) -> Written {
        let mut label = |place: Option<Place>| {
            place.map_or(Label::ABSENT, |place| labels.label(place.span.of(text)))
        };
        Written {
            at: self.start as u32,
            numbers: self.numbers().map(|number| number.map_or(0, |number| number.value(text))),
            from: label(self.from),
            to: label(self.to),
        }
    }
}
