//! From a row's text to its puzzle and its answer, or to a message that says what is wrong with it.

use std::collections::BTreeMap;

use hanoi_core::Puzzle;
use jiter::JiterError;
use serde::de::DeserializeOwned;
use serde_json::Map;
use serde_json::value::RawValue;

use super::json::{Found, without_half_pairs};
use super::lines::LONGEST_ROW;
use super::question::SHARED_FIELDS;
use super::{Answer, Layout, Question};

/// The fields that a layout wants of a row, by name.
pub(super) struct Fields<'a>(BTreeMap<&'a str, Found<'a>>);

impl<'a> Fields<'a> {
    /// A broken row still gives the fields before the break, so that its result has its `id`.
    /// `mended` is room for a copy of the row, which few need.
    pub fn read(
        row: &'a [u8],
        layout: &'a Layout,
        mended: &'a mut Vec<u8>,
    ) -> (Self, Result<(), String>) {
        let mut found = BTreeMap::new();
        let mut syntax = layout.wanted.find(row, &mut found);
        if syntax.is_err() {
            *mended = without_half_pairs(row).into_owned();
            syntax = layout.wanted.find(mended, &mut found);
        }
        (Self(found), check(row, syntax))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The field as it was written, unless it is missing or null.
    pub fn copy(&self, name: &str) -> Option<Box<RawValue>> {
        self.parse(name).ok()?
    }

    /// The fields that describe the puzzle as they were written, a line each.
    pub fn question(&self) -> Vec<u8> {
        let mut question = Vec::new();
        for name in Question::FIELDS {
            if let Some(found) = self.0.get(name) {
                question.extend_from_slice(found.json);
            }
            question.push(b'\n');
        }
        question
    }

    pub fn puzzle(&self) -> Result<Puzzle, String> {
        let mut fields = Map::new();
        for &name in Question::FIELDS {
            match self.parse(name) {
                Ok(Some(value)) => {
                    fields.insert(name.to_owned(), value);
                }
                Ok(None) => {}
                Err(_) if SHARED_FIELDS.contains(&name) => {}
                Err(why) => return Err(why),
            }
        }
        let question = Question::from_fields(fields).map_err(|error| error.to_string())?;
        Ok(question.into_puzzle())
    }

    pub fn into_answer(mut self, layout: &Layout) -> Result<Answer, String> {
        let Some(found) = self.0.get_mut("answer") else {
            // A failed call leaves no reply for the pointer to lead into.
            if layout.points_to_answer {
                return Ok(Answer::default());
            }
            return Err("the row has no `answer`: give text, a list of moves, or messages".into());
        };
        if let Some(text) = found.text.take() {
            return Ok(text.into());
        }
        Ok(self.parse("answer")?.unwrap_or_default())
    }

    /// `None` if the field is missing or null.
    fn parse<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, String> {
        let Some(found) = self.0.get(name) else { return Ok(None) };
        found.parse().map_err(|error| format!("in `{name}`: {}", cause(&error)))
    }
}

/// Refuses a row that is too long, is not JSON, or is not an object.
fn check(row: &[u8], syntax: Result<(), JiterError>) -> Result<(), String> {
    if row.len() > LONGEST_ROW {
        let limit = LONGEST_ROW >> 20;
        return Err(format!("the row is over {limit} MiB: grade its answer as a file of its own"));
    }
    if let Err(JiterError { error_type, index }) = syntax {
        let column = index + 1;
        return Err(format!(
            "{error_type} at column {column}: each row must be one line of JSON, in UTF-8"
        ));
    }
    if !row.trim_ascii_start().starts_with(b"{") {
        return Err("the row is not an object: give one with `disks` and `answer`".into());
    }
    Ok(())
}

/// An error without its place. serde_json counts lines and columns within the field, which would
/// mislead.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    match message.rsplit_once(" at line ") {
        Some((cause, _place)) => cause.to_owned(),
        None => message,
    }
}
