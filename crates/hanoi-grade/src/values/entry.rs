//! An item of a list of values, in a few bytes and for any puzzle.

use foldhash::HashMap;
use foldhash::fast::FixedState;
use indexmap::IndexSet;
use serde_json::Value;

use crate::read::grammar::board::Stacks;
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

/// `[[3, 2], [], [1]]`, or `{"A": [3, 2], "B": [], "C": [1]}` with its labels.
#[derive(Clone, Debug)]
pub struct Position {
    pub labels: Vec<String>,
    pub stacks: Stacks,
}

type Named<'a> = (&'a str, &'a Value);

impl Entries {
    /// Adds any item but an object.
    pub fn add_value(&mut self, value: &Value) {
        let entry = match (value, position(value)) {
            (_, Some(position)) => Some(Other::Position(position).into()),
            (Value::String(text), _) => Some(Other::Text(text.clone()).into()),
            (Value::Array(cells), _) => self.tuple(cells),
            _ => None,
        };
        self.list.push(entry.unwrap_or_else(|| Other::NoMove.into()));
    }

    /// Adds an object, whose fields are in the order in which they were written.
    pub fn add_object(&mut self, fields: &[(String, Value)]) {
        let fields = || fields.iter().map(|(name, value)| (name.as_str(), value));
        let entry = match labelled_position(fields()) {
            Some(position) => Some(Other::Position(position).into()),
            None => self.record(&flattened(fields())),
        };
        self.list.push(entry.unwrap_or_else(|| Other::NoMove.into()));
    }

    fn tuple(&mut self, cells: &[Value]) -> Option<Entry> {
        let (disk, from, to) = match cells {
            [Value::String(text)] => return Some(Other::Text(text.clone()).into()),
            [from, to] => (None, from, to),
            [disk, from, to] => (Some(self.cell(disk)?), from, to),
            _ => return None,
        };
        Some(Entry::Move(Fields {
            disk,
            names_disk: true,
            from: Some(self.cell(from)?),
            to: self.cell(to)?,
        }))
    }

    fn record(&mut self, fields: &[Named]) -> Option<Entry> {
        let fields: Vec<_> =
            fields.iter().map(|&(name, value)| (self.field(name), value)).collect();
        let values =
            |field| fields.iter().filter(move |(own, _)| *own == field).map(|(_, value)| *value);
        let is_plain = |value: &&Value| value.is_string() || value.is_number();
        let is_unknown =
            |(field, _): &&(Field, &Value)| matches!(field, Field::Other | Field::Board);
        let mut others: Vec<_> =
            fields.iter().filter(is_unknown).map(|(_, value)| *value).filter(is_plain).collect();

        let (from, to) = match (
            values(Field::From).collect::<Vec<_>>(),
            values(Field::To).collect::<Vec<_>>(),
        ) {
            (from, to) if from.len() > 1 || to.len() > 1 => return None,
            (from, to) if to.len() == 1 => (from.first().copied(), to[0]),
            _ => match values(Field::Step).chain(values(Field::Route)).find_map(Value::as_str) {
                Some(text) => return Some(Other::Text(text.into()).into()),
                None => {
                    self.is_guessed = true;
                    take_pegs(&mut others)?
                }
            },
        };
        let named_disk = values(Field::Disk).next();
        let disk = named_disk.or(others.into_iter().rfind(|value| value.is_number()));
        let disk = disk.map(|disk| self.cell(disk).unwrap_or(Cell::Number(Written::NO_NUMBER)));
        let from = match from {
            Some(from) => Some(self.cell(from)?),
            None => named_disk.map(|_| None)?,
        };
        let record = Fields { disk, names_disk: named_disk.is_some(), from, to: self.cell(to)? };
        // A position before the pegs may be the one that the move starts from.
        let mut after_pegs = fields.iter().skip_while(|(field, _)| *field != Field::To);
        Some(
            match after_pegs
                .find_map(|(field, value)| position(value).filter(|_| *field == Field::Board))
            {
                Some(position) => Other::MoveWithBoard(record, position).into(),
                None => Entry::Move(record),
            },
        )
    }

    fn field(&mut self, name: &str) -> Field {
        if let Some(&field) = self.names.get(name) {
            return field;
        }
        *self.names.entry(name.into()).or_insert(Field::of_name(name))
    }

    fn cell(&mut self, value: &Value) -> Option<Cell> {
        if let Some(number) = whole_number(value).and_then(|number| number.try_into().ok()) {
            return Some(Cell::Number(number));
        }
        let place = match value {
            Value::String(text) => self
                .texts
                .get_index_of(text)
                .unwrap_or_else(|| self.texts.insert_full(text.clone()).0),
            Value::Number(number) => self.texts.insert_full(number.to_string()).0,
            _ => return None,
        };
        place.try_into().ok().map(Cell::Text)
    }
}

impl From<Other> for Entry {
    fn from(other: Other) -> Self {
        Self::Other(other.into())
    }
}

/// Where the fields' names are in another language, the pegs are its two texts, or its last two values.
fn take_pegs<'a>(values: &mut Vec<&'a Value>) -> Option<(Option<&'a Value>, &'a Value)> {
    if values.iter().filter(|value| value.is_string()).count() == 2 {
        values.sort_by_key(|value| value.is_string());
    }
    let to = values.pop()?;
    Some((Some(values.pop()?), to))
}

/// The fields, with those of a wrapped object in its place, as a tool's call has them.
fn flattened<'a>(fields: impl Iterator<Item = Named<'a>>) -> Vec<Named<'a>> {
    let mut all = Vec::new();
    for (name, value) in fields {
        match value.as_object().filter(|_| position(value).is_none()) {
            Some(inner) => all.extend(flattened(
                inner
                    .iter()
                    .map(|(name, value)| (name.as_str(), value))
                    .collect::<Vec<_>>()
                    .into_iter(),
            )),
            None => all.push((name, value)),
        }
    }
    all
}

fn position(value: &Value) -> Option<Position> {
    match value {
        Value::Array(stacks) if !stacks.is_empty() => Some(Position {
            labels: Vec::new(),
            stacks: stacks.iter().map(stack).collect::<Option<_>>()?,
        }),
        Value::Object(stacks) => {
            labelled_position(stacks.iter().map(|(label, stack)| (label.as_str(), stack)))
        }
        _ => None,
    }
}

fn labelled_position<'a>(fields: impl Iterator<Item = Named<'a>>) -> Option<Position> {
    let mut position = Position { labels: Vec::new(), stacks: Vec::new() };
    for (label, disks) in fields {
        position.stacks.push(stack(disks)?);
        position.labels.push(label.into());
    }
    (!position.stacks.is_empty()).then_some(position)
}

fn stack(disks: &Value) -> Option<Vec<u64>> {
    disks.as_array()?.iter().map(whole_number).collect()
}

/// Numeric libraries write 4 as `4.0`.
fn whole_number(value: &Value) -> Option<u64> {
    let is_whole = |number: &f64| number.fract() == 0.0 && *number >= 0.0;
    value.as_u64().or_else(|| Some(value.as_f64().filter(is_whole)? as u64))
}
