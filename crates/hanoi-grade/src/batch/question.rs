use std::error::Error as StdError;
use std::fmt;

use hanoi_core::{Peg, Place, Position, Puzzle, PuzzleSpec};
use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::{Map, Value};

use super::json::{make_whole, typed};

/// The fields that a row may also use for something else, so that no value of theirs is an error.
pub(super) const SHARED_FIELDS: [&str; 2] = ["start", "goal"];

/// The puzzle that a row asks about. It deserializes from the whole row, and ignores other fields.
///
/// Values may be as a data frame holds them: `4.0` or `"4"` is 4, and null or NaN is left out.
/// A row without `from` or `to` takes `start` or `goal`, where that is a peg or a position.
///
/// ```
/// use hanoi_grade::batch::Question;
///
/// let row = serde_json::json!({"disks": 3.0, "pegs": 4, "to": "b", "from": null, "model": "m"});
/// let puzzle = serde_json::from_value::<Question>(row)?.into_puzzle();
/// assert_eq!(puzzle.goal().to_string(), "/3,2,1//");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Question(Puzzle);

impl Question {
    /// The fields of a row that describe its puzzle. Only `disks` is needed.
    pub const FIELDS: &[&str] =
        &["disks", "pegs", "from", "to", "start", "goal", "variant", "roads"];

    /// The puzzle.
    pub fn into_puzzle(self) -> Puzzle {
        self.0
    }

    pub(super) fn from_fields(mut fields: Map<String, Value>) -> Result<Self, Box<dyn StdError>> {
        fields.retain(|_, value| !value.is_null());
        for value in fields.values_mut() {
            make_whole(value);
        }
        let disks = fields.remove("disks");
        let disks = disks.ok_or("the row has no `disks`: give the number of disks")?;
        let disks = PuzzleSpec::parse_disks(&typed(disks))?;
        let variant = fields.remove("variant");
        let start = fields.remove("start").and_then(place);
        let goal = fields.remove("goal").and_then(place);

        let mut spec = PuzzleSpec::deserialize(fields)?;
        // Parsing a variant's name forgives its case, which deserializing does not.
        if let Some(name) = variant {
            spec.variant = Some(typed(name).parse()?);
        }
        // Positions come first, since they may decide how many pegs there are.
        spec.from = spec.from.or_else(|| start.clone().filter(|start| !start.is_peg()));
        spec.to = spec.to.or_else(|| goal.clone().filter(|goal| !goal.is_peg()));
        if spec.from.is_none() {
            spec.from = start.filter(|name| is_peg_of(name, &spec, disks));
        }
        if spec.to.is_none() {
            spec.to = goal.filter(|name| is_peg_of(name, &spec, disks));
        }
        Ok(Self(spec.puzzle(disks)?))
    }
}

/// A `start` or a `goal` that is written as a name or a position. Logs use these fields for times
/// and instructions too. A position that does not fit the puzzle is given, to be refused with its
/// cause.
fn place(value: Value) -> Option<Place> {
    match &value {
        Value::Array(stacks) if stacks.len() < Peg::MIN_COUNT => None,
        Value::String(text) if is_date(text) => None,
        _ => Place::deserialize(value).ok(),
    }
}

/// `2026/01/31` is written like the position `3/1/2`, but its numbers are not the disks of a tower.
fn is_date(text: &str) -> bool {
    let has_only_numbers = text.split('/').all(|number| number.parse::<u64>().is_ok());
    text.contains('/') && has_only_numbers && text.parse::<Position>().is_err()
}

/// Whether the puzzle has a peg of this name, which is so if a tower can end there.
fn is_peg_of(name: &Place, spec: &PuzzleSpec, disks: usize) -> bool {
    let position = spec.from.iter().chain(&spec.to).find(|place| !place.is_peg());
    let mut trial = PuzzleSpec::default();
    trial.pegs = spec.pegs.clone();
    trial.from = position.cloned();
    trial.to = Some(name.clone());
    trial.puzzle(disks).is_ok()
}

impl<'de> Deserialize<'de> for Question {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(QuestionVisitor)
    }
}

/// Null stands for a value that JSON does not have, such as one of Python's dates.
struct ValueOrNull(Value);

impl<'de> Deserialize<'de> for ValueOrNull {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Value::deserialize(deserializer).unwrap_or_default()))
    }
}

struct QuestionVisitor;

impl<'de> Visitor<'de> for QuestionVisitor {
    type Value = Question;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a row with `disks`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut row: A) -> Result<Question, A::Error> {
        let mut fields = Map::new();
        while let Some(name) = row.next_key::<String>()? {
            if SHARED_FIELDS.contains(&name.as_str()) {
                let ValueOrNull(value) = row.next_value()?;
                fields.insert(name, value);
            } else if Question::FIELDS.contains(&name.as_str()) {
                fields.insert(name, row.next_value()?);
            } else {
                row.next_value::<IgnoredAny>()?;
            }
        }
        Question::from_fields(fields).map_err(Error::custom)
    }
}
