//! An item of a list of values, in a few bytes and for any puzzle.

use foldhash::HashMap;
use foldhash::fast::FixedState;
use indexmap::IndexSet;
use serde_json::Value;

use super::position::{Position, whole_number};
use super::record::{Content, Parts, Record};
use crate::read::grammar::record::Field;
use crate::read::item::Written;

/// The items of a list, or of a part of one.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    pub list: Vec<Entry>,
    /// Each text that a cell refers to.
    pub texts: IndexSet<String, FixedState>,
    /// Whether the order of some fields has had to show which are the pegs.
    pub is_guessed: bool,
    /// What each field's name has been found to mean.
    names: HashMap<String, Field>,
}

#[derive(Clone, Debug)]
pub enum Entry {
    /// `[1, 0, 2]`, `["A", "C"]` or `{"from": "A", "to": "C"}`
    Move(Fields),
    Other(Box<Other>),
}

#[derive(Clone, Debug)]
pub enum Other {
    /// A move with a field for the position that it leads to.
    MoveWithBoard(Fields, Position),
    Position(Position),
    /// Moves in words.
    Text(String),
    NoMove,
}

#[derive(Clone, Copy, Debug)]
pub struct Fields {
    pub disk: Option<Cell>,
    /// Otherwise that is a number with no name.
    pub names_disk: bool,
    pub from: Option<Cell>,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug)]
pub enum Cell {
    Number(u16),
    /// The text that has this place among those of the entries.
    Text(u16),
}

impl Entries {
    /// Adds any item but an object.
    pub fn add_value(&mut self, value: &Value) {
        let entry = match (Position::of_value(value), value) {
            (Some(position), _) => Some(Other::Position(position).into()),
            (None, Value::String(text)) => Some(Other::Text(text.clone()).into()),
            (None, Value::Array(cells)) => self.tuple(cells),
            _ => None,
        };
        self.add(entry);
    }

    /// Adds an object, whose fields are in the order in which they were written.
    pub fn add_object(&mut self, fields: &[(String, Value)]) {
        if let Some(position) =
            Position::of_fields(fields.iter().map(|(name, value)| (name, value)))
        {
            return self.add(Some(Other::Position(position).into()));
        }
        let mut record = Record(Vec::new());
        for (name, value) in fields {
            self.add_field(name, value, &mut record);
        }
        let entry = self.record(&record);
        self.add(entry);
    }

    fn add(&mut self, entry: Option<Entry>) {
        self.list.push(entry.unwrap_or_else(|| Other::NoMove.into()));
    }

    fn tuple(&mut self, cells: &[Value]) -> Option<Entry> {
        let (disk, from, to) = match cells {
            [Value::String(text)] => return Some(Other::Text(text.clone()).into()),
            [from, to] => (None, from, to),
            [disk, from, to] => (Some(self.cell(disk)?), from, to),
            _ => return None,
        };
        let from = Some(self.cell(from)?);
        let to = self.cell(to)?;
        Some(Entry::Move(Fields { disk, names_disk: true, from, to }))
    }

    /// Adds a field to a record. An object's own fields take its place, as in a tool's call.
    fn add_field<'a>(&mut self, name: &str, value: &'a Value, record: &mut Record<'a>) {
        match value {
            Value::Object(inner) if Position::of_fields(inner).is_none() => {
                for (name, value) in inner {
                    self.add_field(name, value, record);
                }
            }
            _ => record.0.push((self.field(name), value)),
        }
    }

    fn field(&mut self, name: &str) -> Field {
        if let Some(&field) = self.names.get(name) {
            return field;
        }
        let field = Field::of_name(name);
        self.names.insert(name.into(), field);
        field
    }

    fn record(&mut self, record: &Record) -> Option<Entry> {
        let fields = match record.content()? {
            Content::Text(text) => return Some(Other::Text(text.into()).into()),
            Content::Move(parts) => self.fields(&parts)?,
        };
        match record.stated_position() {
            Some(position) => Some(Other::MoveWithBoard(fields, position).into()),
            None => Some(Entry::Move(fields)),
        }
    }

    fn fields(&mut self, parts: &Parts) -> Option<Fields> {
        self.is_guessed |= parts.is_guessed;
        let no_number = Cell::Number(Written::NO_NUMBER);
        let disk = parts.disk.or(parts.number).map(|disk| self.cell(disk).unwrap_or(no_number));
        let from = match parts.from {
            Some(from) => Some(self.cell(from)?),
            None => None,
        };
        Some(Fields { disk, names_disk: parts.disk.is_some(), from, to: self.cell(parts.to)? })
    }

    fn cell(&mut self, value: &Value) -> Option<Cell> {
        if let Some(Ok(number)) = whole_number(value).map(u16::try_from) {
            return Some(Cell::Number(number));
        }
        match value {
            Value::String(text) => self.text(text),
            Value::Number(number) => self.text(&number.to_string()),
            _ => None,
        }
    }

    fn text(&mut self, text: &str) -> Option<Cell> {
        let place = match self.texts.get_index_of(text) {
            Some(place) => place,
            None => self.texts.insert_full(text.into()).0,
        };
        place.try_into().ok().map(Cell::Text)
    }
}

impl From<Other> for Entry {
    fn from(other: Other) -> Self {
        Self::Other(other.into())
    }
}
