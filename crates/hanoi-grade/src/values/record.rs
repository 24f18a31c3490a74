//! An object as a move: which of its fields are the pegs and the disk.

use serde_json::Value;

use super::position::Position;
use crate::read::grammar::record::Field;

/// An object's values, in the order of the text, each with what its name says that it holds.
pub struct Record<'a>(pub Vec<(Field, &'a Value)>);

/// What a record comes to.
pub enum Content<'a> {
    Move(Parts<'a>),
    /// `{"move": "A -> C"}`
    Text(&'a str),
}

/// The values that say what moves where.
pub struct Parts<'a> {
    pub from: Option<&'a Value>,
    pub to: &'a Value,
    pub disk: Option<&'a Value>,
    /// The last number with an unknown name, which may be the disk.
    pub number: Option<&'a Value>,
    /// Whether only the order of the fields has shown which are the pegs.
    pub is_guessed: bool,
}

impl<'a> Record<'a> {
    pub fn content(&self) -> Option<Content<'a>> {
        let sources = self.values(&[Field::From]);
        let targets = self.values(&[Field::To]);
        if sources.len() > 1 || targets.len() > 1 {
            return None;
        }
        let mut others = self.values(&[Field::Other, Field::Board]);
        others.retain(|value| value.is_string() || value.is_number());
        let (from, to) = if let [to] = targets[..] {
            (sources.first().copied(), to)
        } else if let Some(text) = self.move_in_words() {
            return Some(Content::Text(text));
        } else {
            let (from, to) = take_pegs(&mut others)?;
            (Some(from), to)
        };
        let disk = self.values(&[Field::Disk]).first().copied();
        if from.is_none() && disk.is_none() {
            return None;
        }
        let number = others.into_iter().rfind(|value| value.is_number());
        Some(Content::Move(Parts { from, to, disk, number, is_guessed: targets.is_empty() }))
    }

    /// The position that it states after its pegs. One before them may be where the move starts.
    pub fn stated_position(&self) -> Option<Position> {
        let after_pegs = self.0.iter().skip_while(|(field, _)| *field != Field::To);
        let mut boards = after_pegs.filter(|(field, _)| *field == Field::Board);
        boards.find_map(|(_, value)| Position::of_value(value))
    }

    fn move_in_words(&self) -> Option<&'a str> {
        let values = [self.values(&[Field::Step]), self.values(&[Field::Route])].concat();
        values.into_iter().find_map(Value::as_str)
    }

    fn values(&self, fields: &[Field]) -> Vec<&'a Value> {
        let wanted = self.0.iter().filter(|(field, _)| fields.contains(field));
        wanted.map(|(_, value)| *value).collect()
    }
}

/// Where the fields' names are in another language, the pegs are its two texts, or its last two values.
fn take_pegs<'a>(values: &mut Vec<&'a Value>) -> Option<(&'a Value, &'a Value)> {
    if values.iter().filter(|value| value.is_string()).count() == 2 {
        values.sort_by_key(|value| value.is_string());
    }
    let to = values.pop()?;
    let from = values.pop()?;
    Some((from, to))
}
