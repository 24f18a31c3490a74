use std::fmt;

use hanoi_core::Puzzle;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::List;
use super::object::Object;
use super::reply::{self, Aside, Reply};
use crate::values::ValueJudge;
use crate::values::entry::Entries;
use crate::{Grader, Options, Report};

/// An answer as a row holds it: text, a list of moves, or what a model's provider returns.
///
/// Of a conversation, the last reply is the answer. A failed call is an empty text, and so is the
/// default.
///
/// ```
/// use hanoi_grade::{Options, batch::Answer, hanoi_core::Puzzle};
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
#[derive(Clone, Debug)]
pub struct Answer(Content);

#[derive(Clone, Debug)]
enum Content {
    /// Plain text is a reply with nothing beside it.
    Reply(Reply),
    Values(Entries),
}

impl Answer {
    /// The fields of a choice, a message or a part whose values are read. Of any other field, it
    /// only matters whether it holds text, something else, or nothing.
    pub const FIELDS: &[&str] = reply::FIELDS;

    /// Grades the answer. A list that holds anything but strings is read strictly, so that an item
    /// that is no move cannot quietly cut it short.
    pub fn grade(&self, puzzle: Puzzle, options: &Options) -> Report {
        self.grade_by(&Grader::new(puzzle, options.clone()))
    }

    /// Like [`Self::grade`]. Past a text's first 4 MiB it calls `is_interrupted` every few
    /// milliseconds, and gives `None` once that is true.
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
        match &self.0 {
            Content::Reply(reply) => grade_reply(reply, grader, is_interrupted),
            Content::Values(values) => {
                let mut judge = ValueJudge::new(grader);
                judge.add(values);
                Some(judge.report())
            }
        }
    }

    pub(super) fn of_values(values: Entries) -> Self {
        Self(Content::Values(values))
    }
}

fn grade_reply(
    reply: &Reply,
    grader: &Grader,
    is_interrupted: &dyn Fn() -> bool,
) -> Option<Report> {
    let aside = &reply.aside;
    let mut report = grader.grade_reply(aside.thinking.as_deref(), &reply.text, is_interrupted)?;
    if aside.calls_tools {
        report.mark_tool_calls();
    }
    if aside.is_out_of_tokens {
        report.mark_out_of_tokens();
    }
    Some(report)
}

impl Default for Answer {
    fn default() -> Self {
        String::new().into()
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Reply { text, aside: Aside::default() }.into()
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self(Content::Reply(reply))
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
        let object = Object::read(fields)?;
        if reply::is_message(&object) {
            let mut list = List::default();
            list.add_object(object).map_err(Error::custom)?;
            return list.finish().map_err(Error::custom);
        }
        if reply::is_failed_call(&object) {
            return Ok(Answer::default());
        }
        Err(Error::custom(
            "an object without `role` is no message: of a whole response, give its \
             `choices[0]`, its `output` or its `candidates[0]`",
        ))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Answer, A::Error> {
        let mut list = List::default();
        loop {
            let added = items.next_element_seed(&mut list)?;
            if added.is_none() {
                return list.finish().map_err(Error::custom);
            }
        }
    }
}
