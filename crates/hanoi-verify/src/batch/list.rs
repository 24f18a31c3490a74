use std::io::{self, Read};
use std::mem;

use hanoi_core::Puzzle;
use serde::de::{DeserializeSeed, Deserializer, Error};

use super::Answer;
use super::line::{Item, Line, Object};
use super::reply::{self, Conversation};
use crate::{Grader, Options, Report};

/// So much of a list is read before grading begins, to see whether it holds only strings.
const BYTES_AHEAD: usize = 1 << 20;

/// An [`Answer`] that is a list, while it is being read. As a seed for serde it takes one item.
///
/// ```
/// use hanoi_verify::{Options, batch::List, hanoi_core::Puzzle};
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
    /// A line for each item that is no part of the conversation.
    lines: String,
    is_data: bool,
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
        let (mut list, grader) = (Self::default(), Grader::new(puzzle, options.clone()));
        while list.lines.len() < BYTES_AHEAD {
            if !read_on(&mut list)? {
                return Ok(list.finish().map_err(E::custom)?.grade_by(&grader));
            }
        }
        let was_data = list.is_data;
        let mut stream = Stream { list, read_on, lines: io::Cursor::default(), has_more: Ok(true) };
        let report = if was_data { grader.strict() } else { grader.clone() }.grade(&mut stream);
        stream.has_more?;
        match stream.list {
            list @ Self { conversation: Some(_), .. } => {
                Ok(list.finish().map_err(E::custom)?.grade_by(&grader))
            }
            Self { is_data, .. } if is_data != was_data => Err(E::custom(
                "after 1 MiB of strings the list holds another item: give only strings",
            )),
            _ => report.map_err(E::custom),
        }
    }

    pub(super) fn add_object(&mut self, object: Object) -> Result<(), &'static str> {
        if reply::is_message(&object) || reply::is_words(&object) {
            return self.conversation.get_or_insert_default().add(object);
        }
        self.has_moves |= !reply::is_part(&object);
        object.write(&mut self.lines);
        self.lines.push('\n');
        self.is_data = true;
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Answer, &'static str> {
        match self.conversation {
            None => Ok(Answer { thinking: None, text: self.lines, is_data: self.is_data }),
            Some(_) if self.has_moves => Err("only some items are messages: give each a `role`"),
            Some(conversation) => conversation.last_reply().map(Answer::from),
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut List {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, item: D) -> Result<(), D::Error> {
        match (Line { text: &mut self.lines, is_within: false }).deserialize(item)? {
            Item::Object(object) => return self.add_object(object).map_err(Error::custom),
            Item::Data => self.is_data = true,
            Item::Text => {}
        }
        self.has_moves = true;
        self.lines.push('\n');
        Ok(())
    }
}

/// A list's lines, which end early if reading on fails.
struct Stream<F, E> {
    list: List,
    read_on: F,
    lines: io::Cursor<String>,
    has_more: Result<bool, E>,
}

impl<F: FnMut(&mut List) -> Result<bool, E>, E> Read for Stream<F, E> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.lines.position() == self.lines.get_ref().len() as u64 {
            while self.list.lines.is_empty() && matches!(self.has_more, Ok(true)) {
                self.has_more = (self.read_on)(&mut self.list);
            }
            self.lines = io::Cursor::new(mem::take(&mut self.list.lines));
        }
        self.lines.read(buffer)
    }
}
