use std::fmt;

use hanoi_core::Puzzle;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::List;
use super::line::Object;
use super::reply::{self, Reply};
use crate::{Grader, Options, Report};

/// An answer as a row holds it: text, a list of moves, or what a model's provider returns.
///
/// Of a conversation, the last reply is the answer. The default is an empty text.
///
/// ```
/// use hanoi_verify::{Options, batch::Answer, hanoi_core::Puzzle};
/// use serde_json::json;
///
/// for answer in [
///     json!("A -> C"),
///     json!([[1, "A", "C"]]),
///     json!([{"role": "user", "content": "A -> B?"}, {"role": "assistant", "content": "A -> C"}]),
///     json!([{"text": "A -> B?", "thought": true}, {"text": "A -> C"}]),
/// ] {
///     let answer: Answer = serde_json::from_value(answer)?;
///     assert!(answer.grade(Puzzle::classic(1)?, &Options::new()).is_solved());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// Thinking that the provider hides is there, but empty.
    pub(super) thinking: Option<String>,
    pub(super) text: String,
    /// Whether the text was written from a list that holds more than strings.
    pub(super) is_data: bool,
}

impl Answer {
    /// The fields that are read of a message or of one of its parts.
    pub const FIELDS: &[&str] = reply::FIELDS;

    /// Grades the answer. A list that holds anything but strings is read strictly, so that an item
    /// that is no move cannot quietly cut it short.
    pub fn grade(&self, puzzle: Puzzle, options: &Options) -> Report {
        self.grade_by(&Grader::new(puzzle, options.clone()))
    }

    /// Like [`Self::grade`]. It calls `is_interrupted` every few milliseconds, and gives `None` once
    /// that is true.
    pub fn grade_until(
        &self,
        puzzle: Puzzle,
        options: &Options,
        is_interrupted: impl Fn() -> bool,
    ) -> Option<Report> {
        self.grade_by_until(&Grader::new(puzzle, options.clone()), &is_interrupted)
    }

    pub(super) fn grade_by(&self, grader: &Grader) -> Report {
        self.grade_by_until(grader, &|| false).expect("nothing interrupts it")
    }

    fn grade_by_until(&self, grader: &Grader, is_interrupted: &dyn Fn() -> bool) -> Option<Report> {
        let grader = if self.is_data { &grader.strict() } else { grader };
        grader.grade_reply(self.thinking.as_deref(), &self.text, is_interrupted)
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<Reply> for Answer {
    fn from(Reply { thinking, text }: Reply) -> Self {
        Self { thinking, text, is_data: false }
    }
}

impl<'de> Deserialize<'de> for Answer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnswerVisitor)
    }
}

struct AnswerVisitor;

impl<'de> Visitor<'de> for AnswerVisitor {
    type Value = Answer;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text, a list of moves, or a model's messages")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Answer, E> {
        Ok(text.to_owned().into())
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Answer, A::Error> {
        let (object, mut list) = (Object::read(fields)?, List::default());
        if !reply::is_message(&object) {
            return Err(Error::custom(
                "an object without `role` is no message: of a whole response, give its \
                 `choices[0].message`, its `output` or its `candidates[0].content`",
            ));
        }
        list.add_object(object).and_then(|()| list.finish()).map_err(Error::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Answer, A::Error> {
        let mut list = List::default();
        while items.next_element_seed(&mut list)?.is_some() {}
        list.finish().map_err(Error::custom)
    }
}
