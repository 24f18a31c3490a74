use std::io::{self, Read};
use std::mem;

use hanoi_core::Puzzle;
use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error};
use serde_json::Value;

use super::Answer;
use super::object::{Item, Object};
use super::reply::{self, Conversation};
use crate::values::ValueJudge;
use crate::values::entry::Entries;
use crate::{Grader, Options, Report};

/// So many bytes of strings, or so many other items, are read before grading begins.
const BYTES_AHEAD: usize = 1 << 20;
const ITEMS_AHEAD: usize = 4096;

/// An [`Answer`] that is a list, while it is being read. As a seed for serde it takes one item.
///
/// ```
/// use hanoi_grade::{Options, batch::List, hanoi_core::Puzzle};
/// use serde::de::DeserializeSeed;
/// use serde_json::json;
///
/// let mut items = [json!([1, 0, 1]), json!([2, 0, 2]), json!([1, 1, 2])].into_iter();
/// let report = List::grade(Puzzle::classic(2)?, &Options::new(), |list| {
///     items.next().map_or(Ok(false), |item| list.deserialize(item).map(|()| true))
/// })?;
/// assert!(report.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct List {
    /// A line for each string, for as long as there are only strings.
    lines: String,
    /// The items, once there is one that is no string and no part of a conversation.
    values: Option<Entries>,
    /// Whether there is an item that no conversation would hold.
    has_moves: bool,
    conversation: Option<Conversation>,
}

impl List {
    /// Grades a list as it is read, so that it may be of any length. `read_on` adds some items, and
    /// says whether more may follow.
    ///
    /// # Errors
    /// If `read_on` fails, or the items make no answer.
    pub fn grade<E: Error>(
        puzzle: Puzzle,
        options: &Options,
        mut read_on: impl FnMut(&mut Self) -> Result<bool, E>,
    ) -> Result<Report, E> {
        let grader = Grader::new(puzzle, options.clone());
        let mut list = Self::default();
        while !list.is_long() {
            if !read_on(&mut list)? {
                return Ok(list.finish().map_err(E::custom)?.grade_by(&grader));
            }
        }
        let report = match list.values {
            Some(_) => list.grade_values(&grader, read_on)?,
            None => list.grade_lines(&grader, read_on)?,
        };
        if list.conversation.is_some() {
            return Ok(list.finish().map_err(E::custom)?.grade_by(&grader));
        }
        Ok(report)
    }

    fn is_long(&self) -> bool {
        match &self.values {
            Some(values) => values.list.len() >= ITEMS_AHEAD,
            None => self.lines.len() >= BYTES_AHEAD,
        }
    }

    fn grade_values<E>(
        &mut self,
        grader: &Grader,
        mut read_on: impl FnMut(&mut Self) -> Result<bool, E>,
    ) -> Result<Report, E> {
        let mut judge = ValueJudge::new(grader);
        let mut has_more = true;
        loop {
            judge.add(&self.values.replace(Entries::default()).unwrap_or_default());
            if !has_more {
                return Ok(judge.report());
            }
            has_more = read_on(self)?;
        }
    }

    fn grade_lines<E: Error>(
        &mut self,
        grader: &Grader,
        read_on: impl FnMut(&mut Self) -> Result<bool, E>,
    ) -> Result<Report, E> {
        let mut stream =
            Stream { list: self, read_on, lines: io::Cursor::default(), has_more: Ok(true) };
        let report = grader.grade(&mut stream);
        stream.has_more?;
        if self.values.is_some() {
            return Err(E::custom(
                "after 1 MiB of strings the list holds another item: give only strings",
            ));
        }
        report.map_err(E::custom)
    }

    pub(super) fn add_object(&mut self, object: Object) -> Result<(), &'static str> {
        if reply::is_message(&object) || reply::is_read_part(&object) {
            return self.conversation.get_or_insert_default().add(object);
        }
        self.has_moves |= !reply::is_part(&object);
        self.values().add_object(&object.0);
        Ok(())
    }

    fn add_value(&mut self, value: Value) {
        self.has_moves = true;
        match value {
            Value::String(line) if self.values.is_none() => {
                self.lines.push_str(&line);
                self.lines.push('\n');
            }
            value => self.values().add_value(&value),
        }
    }

    /// The items so far, now that one of them is no string.
    fn values(&mut self) -> &mut Entries {
        self.values.get_or_insert_with(|| {
            let mut values = Entries::default();
            for line in mem::take(&mut self.lines).lines() {
                values.add_value(&line.into());
            }
            values
        })
    }

    pub(super) fn finish(self) -> Result<Answer, &'static str> {
        match (self.conversation, self.values) {
            (None, None) => Ok(self.lines.into()),
            (None, Some(values)) => Ok(Answer::of_values(values)),
            (Some(_), _) if self.has_moves => {
                Err("only some items are messages: give each a `role`")
            }
            (Some(conversation), _) => conversation.last_reply().map(Answer::from),
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut List {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, item: D) -> Result<(), D::Error> {
        match Item::deserialize(item)? {
            Item::Object(object) => self.add_object(object).map_err(Error::custom)?,
            Item::Other(value) => self.add_value(value),
        }
        Ok(())
    }
}

/// A list's lines, which end early if reading on fails or comes to an item that is no string.
struct Stream<'a, F, E> {
    list: &'a mut List,
    read_on: F,
    lines: io::Cursor<String>,
    has_more: Result<bool, E>,
}

impl<F: FnMut(&mut List) -> Result<bool, E>, E> Read for Stream<'_, F, E> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.lines.position() == self.lines.get_ref().len() as u64 {
            while self.list.lines.is_empty()
                && self.list.values.is_none()
                && matches!(self.has_more, Ok(true))
            {
                self.has_more = (self.read_on)(self.list);
            }
            self.lines = io::Cursor::new(mem::take(&mut self.list.lines));
        }
        self.lines.read(buffer)
    }
}
