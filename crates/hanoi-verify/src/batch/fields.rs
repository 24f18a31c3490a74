//! From a row's text to its puzzle and its answer, or to a message that says what is wrong with it.

use std::collections::BTreeMap;

use hanoi_core::Puzzle;
use jiter::JiterError;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::json::{Found, without_half_pairs};
use super::lines::LONGEST_ROW;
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
        let syntax = layout.wanted.find(row, &mut found).or_else(|_| {
            *mended = without_half_pairs(row).into_owned();
            layout.wanted.find(mended, &mut found)
        });
        let syntax = match syntax {
            _ if row.len() > LONGEST_ROW => Err(format!(
                "the row is over {} MiB: grade its answer as a file of its own",
                LONGEST_ROW >> 20
            )),
            Err(JiterError { error_type, index }) => Err(format!(
                "{error_type} at column {}: each row must be one line of JSON, in UTF-8",
                index + 1
            )),
            Ok(()) if !row.trim_ascii_start().starts_with(b"{") => {
                Err("the row is not an object: give one with `disks` and `answer`".into())
            }
            Ok(()) => Ok(()),
        };
        (Self(found), syntax)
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
        let json = |name| self.0.get(name).map_or(&[][..], |found| found.json);
        Question::FIELDS.iter().map(json).collect::<Vec<_>>().join(&b'\n')
    }

    pub fn puzzle(&self) -> Result<Puzzle, String> {
        let field = |&name: &&str| Ok((name.to_owned(), self.parse(name)?.unwrap_or_default()));
        let given = Question::FIELDS.iter().filter(|name| self.has(name));
        let fields = given.map(field).collect::<Result<_, String>>()?;
        Question::from_fields(fields).map(Question::into_puzzle).map_err(|error| error.to_string())
    }

    pub fn into_answer(mut self) -> Result<Answer, String> {
        if let Some(text) = self.0.get_mut("answer").and_then(|answer| answer.text.take()) {
            return Ok(text.into());
        }
        match self.has("answer") {
            true => self.parse("answer").map(Option::unwrap_or_default),
            false => Err("the row has no `answer`: give text, a list of moves, or messages".into()),
        }
    }

    fn parse<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, String> {
        self.0.get(name).map_or(Ok(None), Found::parse).map_err(|error| {
            // serde_json counts lines and columns within the field, which would mislead.
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            format!("in `{name}`: {cause}")
        })
    }
}
