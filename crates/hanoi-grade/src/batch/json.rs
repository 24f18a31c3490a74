//! JSON as Python writes it: with `NaN`, with `4.0` for 4, and with halves of surrogate pairs.

use std::borrow::Cow;
use std::collections::BTreeMap;

use jiter::{Jiter, JiterResult, JsonValue, Peek};
use regex::bytes::{Captures, Regex};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::lazy::Lazy;

/// The values that are wanted of a row, as a tree of the steps that lead to them.
#[derive(Clone, Debug, Default)]
pub(super) struct Wanted {
    /// The fields that take the value at this place.
    fields: Vec<String>,
    within: BTreeMap<String, Wanted>,
}

/// A value in a row.
#[derive(Clone)]
pub(super) struct Found<'a> {
    pub json: &'a [u8],
    /// A string is decoded as it is passed, so that a long answer is scanned only once.
    pub text: Option<String>,
}

impl Wanted {
    pub fn add(&mut self, field: &str, path: &[String]) {
        match path {
            [] => self.fields.push(field.to_owned()),
            [step, rest @ ..] => self.within.entry(step.clone()).or_default().add(field, rest),
        }
    }

    /// Passes once over a row. What comes before an error is still found.
    pub fn find<'a>(
        &'a self,
        row: &'a [u8],
        found: &mut BTreeMap<&'a str, Found<'a>>,
    ) -> JiterResult<()> {
        // Strings are decoded onto the tape, and an answer is most of its row.
        let mut json = Jiter::with_tape(row, Vec::with_capacity(row.len())).with_allow_inf_nan();
        self.visit(&mut json, found)?;
        json.finish()
    }

    fn visit<'a>(
        &'a self,
        json: &mut Jiter<'a>,
        found: &mut BTreeMap<&'a str, Found<'a>>,
    ) -> JiterResult<()> {
        let peek = json.peek()?;
        let start = json.current_index();
        let mut text = None;
        match peek {
            Peek::String => text = Some(json.known_str()?.to_owned()),
            _ if self.within.is_empty() => json.known_skip(peek)?,
            Peek::Object => self.visit_object(json, found)?,
            Peek::Array => self.visit_array(json, found)?,
            _ => json.known_skip(peek)?,
        }
        let value = Found { json: json.slice_to_current(start), text };
        // The last field takes the value itself, so that a long answer is not copied.
        if let Some((last, others)) = self.fields.split_last() {
            for field in others {
                found.insert(field, value.clone());
            }
            found.insert(last, value);
        }
        Ok(())
    }

    fn visit_object<'a>(
        &'a self,
        json: &mut Jiter<'a>,
        found: &mut BTreeMap<&'a str, Found<'a>>,
    ) -> JiterResult<()> {
        let mut key = json.known_object()?;
        while let Some(name) = key {
            match self.within.get(name) {
                Some(wanted) => wanted.visit(json, found)?,
                None => json.next_skip()?,
            }
            key = json.next_key()?;
        }
        Ok(())
    }

    fn visit_array<'a>(
        &'a self,
        json: &mut Jiter<'a>,
        found: &mut BTreeMap<&'a str, Found<'a>>,
    ) -> JiterResult<()> {
        let mut item = json.known_array()?;
        let mut index = 0_usize;
        while item.is_some() {
            match self.within.get(&index.to_string()) {
                Some(wanted) => wanted.visit(json, found)?,
                None => json.next_skip()?,
            }
            item = json.array_step()?;
            index += 1;
        }
        Ok(())
    }
}

impl Found<'_> {
    /// Reads the value, with null for `NaN` and the infinities.
    pub fn parse<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_slice(self.json).or_else(|error| match JsonValue::parse(self.json, true) {
            Ok(value) => serde_json::from_slice(&value.to_json()),
            Err(_) => Err(error),
        })
    }
}

/// Puts U+FFFD for each `\u` escape that is half of a pair, as in an answer that was cut off inside
/// an emoji. No column moves.
pub(super) fn without_half_pairs(row: &[u8]) -> Cow<'_, [u8]> {
    static ESCAPE: Lazy<Regex> = Lazy::new(|| {
        let pattern = r"(?i-u)\\\\|\\ud[89ab]..\\ud[c-f]..|(?<half>\\ud[89a-f][0-9a-f]{2})";
        Regex::new(pattern).expect("a valid pattern")
    });
    ESCAPE.replace_all(row, |escape: &Captures| match escape.name("half") {
        Some(_) => br"\ufffd".to_vec(),
        None => escape[0].to_vec(),
    })
}

/// Turns `4.0` into 4 throughout, since a data frame makes floats of a column that has gaps.
pub(super) fn make_whole(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
            if let Some(whole) = number.as_f64().filter(is_whole) {
                *number = (whole as i64).into();
            }
        }
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {}
    }
}

/// The value as a person would type it: text without quotes, and a whole number without a point.
pub(super) fn typed(mut value: Value) -> String {
    make_whole(&mut value);
    match value {
        Value::String(text) => text,
        other => other.to_string(),
    }
}
