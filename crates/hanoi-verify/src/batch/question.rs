use std::error::Error as StdError;
use std::fmt;

use hanoi_core::{Puzzle, PuzzleSpec};
use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::{Map, Value};

use super::json::{make_whole, typed};

/// The puzzle that a row asks about. It deserializes from the whole row, and ignores other fields.
///
/// Values may be as a data frame holds them: `4.0` or `"4"` is 4, and null or NaN is left out.
///
/// ```
/// use hanoi_verify::batch::Question;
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
    pub const FIELDS: &[&str] = &["disks", "pegs", "from", "to", "variant", "roads"];

    /// The puzzle.
    pub fn into_puzzle(self) -> Puzzle {
        self.0
    }

    pub(super) fn from_fields(mut fields: Map<String, Value>) -> Result<Self, Box<dyn StdError>> {
        fields.retain(|_, value| !value.is_null());
        fields.values_mut().for_each(make_whole);
        let disks = fields.remove("disks").map(typed);
        let disks = disks.ok_or("the row has no `disks`: give the number of disks")?;
        let disks = PuzzleSpec::parse_disks(&disks)?;
        // Parsing a variant's name forgives its case, which deserializing does not.
        let variant = fields.remove("variant").map(|name| typed(name).parse()).transpose()?;
        let mut spec = PuzzleSpec::deserialize(fields)?;
        spec.variant = variant;
        Ok(Self(spec.puzzle(disks)?))
    }
}

impl<'de> Deserialize<'de> for Question {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(QuestionVisitor)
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
            if Question::FIELDS.contains(&name.as_str()) {
                fields.insert(name, row.next_value()?);
            } else {
                row.next_value::<IgnoredAny>()?;
            }
        }
        Question::from_fields(fields).map_err(Error::custom)
    }
}
