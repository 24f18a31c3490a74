//! What a row asks.

use std::fmt;

use hanoi_core::{PuzzleError, PuzzleSpec};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::LONGEST_ROW;
use super::answer::Answer;
use crate::{Grader, Options, Report};

/// Filled in as the row is parsed, so that a broken row still has its `id`.
#[derive(Default)]
pub(super) struct Fields<'a> {
    pub id: Option<&'a RawValue>,
    disks: Option<&'a RawValue>,
    answer: Option<&'a RawValue>,
    pegs: Option<&'a RawValue>,
    from: Option<&'a RawValue>,
    to: Option<&'a RawValue>,
    variant: Option<&'a RawValue>,
}

impl<'a> Visitor<'a> for &mut Fields<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            let value = map.next_value()?;
            match key.as_str() {
                "id" => self.id = value,
                "disks" => self.disks = value,
                "answer" => self.answer = value,
                "pegs" => self.pegs = value,
                "from" => self.from = value,
                "to" => self.to = value,
                "variant" => self.variant = value,
                _ => {}
            }
        }
        Ok(())
    }
}

impl<'a> Fields<'a> {
    pub fn read(&mut self, row: &'a [u8]) -> Result<(), String> {
        let row = row.trim_ascii_end();
        let mut json = serde_json::Deserializer::from_slice(row);
        let parsed = json.deserialize_map(self).and_then(|()| json.end());
        if row.len() > LONGEST_ROW {
            return Err("the row is over 64 MiB: grade its answer with `hanoi-verify check`".into());
        }
        parsed.map_err(|error| {
            let (cause, column) = (cause(&error), error.column());
            format!(
                "{cause} at column {column}: each row must be one line of strict JSON, in UTF-8 and without NaN"
            )
        })
    }

    pub fn grade(&self, options: &Options) -> Result<(usize, Report), String> {
        let disks = self.disks.ok_or("the row has no `disks`: give the number of disks")?.get();
        // Data frames write a whole number as `5.0` or `"5"`.
        let disks = disks.strip_suffix(".0").unwrap_or(disks).trim_matches('"');
        let disks = PuzzleSpec::parse_disks(disks).map_err(|error| error.to_string())?;
        let mut spec = PuzzleSpec::default();
        spec.pegs = field("pegs", self.pegs)?;
        let variant = field::<String>("variant", self.variant)?.map(|name| name.parse());
        spec.variant = variant.transpose().map_err(|error: PuzzleError| error.to_string())?;
        (spec.from, spec.to) = (field("from", self.from)?, field("to", self.to)?);
        let puzzle = spec.puzzle(disks).map_err(|error| error.to_string())?;
        let Answer { text, is_data } = field("answer", self.answer)?
            .ok_or("the row's `answer` is missing or null: give text or a list of moves")?;
        // An item that is no move must not quietly cut the list short.
        let options = if is_data { options.clone().strict(true) } else { options.clone() };
        Ok((disks, Grader::new(puzzle, options).grade_str(&text)))
    }
}

fn field<'a, T: Deserialize<'a>>(
    name: &str,
    value: Option<&'a RawValue>,
) -> Result<Option<T>, String> {
    let value = value.map(|value| serde_json::from_str(value.get())).transpose();
    value.map_err(|error| format!("in `{name}`: {}", cause(&error)))
}

/// serde_json counts lines within the row, which would mislead.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    cause.chars().take(300).collect()
}
