use std::fmt;

use hanoi_core::Puzzle;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde_json::Value;

use super::item::{Item, fields};
use super::json::make_whole;
use super::message::{Message, last_reply};
use crate::{Grader, Options, Report};

/// An answer as a row holds it: text, a list of moves, or chat messages.
///
/// Of messages, the last from the `assistant` is the answer. The default is an empty text.
///
/// ```
/// use hanoi_verify::{Options, batch::Answer, hanoi_core::Puzzle};
/// use serde_json::json;
///
/// for answer in [
///     json!("A -> C"),
///     json!([[1, "A", "C"]]),
///     json!([{"role": "user", "content": "A -> B?"}, {"role": "assistant", "content": "A -> C"}]),
/// ] {
///     let answer: Answer = serde_json::from_value(answer)?;
///     assert!(answer.grade(Puzzle::classic(1)?, &Options::new()).is_solved());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// A list has a line for each item.
    text: String,
    /// It was a list with items other than strings.
    is_data: bool,
}

impl Answer {
    /// Grades the answer. A list that holds anything but strings is read strictly, so that an item
    /// that is no move cannot quietly cut it short.
    pub fn grade(&self, puzzle: Puzzle, options: &Options) -> Report {
        let options = if self.is_data { options.clone().strict(true) } else { options.clone() };
        Grader::new(puzzle, options).grade_str(&self.text)
    }

    /// Adds an item of a list. This is the one place where a move that is a value becomes text.
    fn push(&mut self, item: Item) {
        self.is_data |= !matches!(item, Item::Text(_));
        let json = |mut value: Value| {
            make_whole(&mut value);
            value.to_string()
        };
        self.text += &match item {
            Item::Text(line) => line,
            Item::Other(value) => json(value),
            Item::Object(fields) => {
                let field = |(name, value)| format!("{}:{}", Value::String(name), json(value));
                format!("{{{}}}", fields.into_iter().map(field).collect::<Vec<_>>().join(","))
            }
        };
        self.text.push('\n');
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, is_data: false }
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
        f.write_str("text, a list of moves, or chat messages")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Answer, E> {
        Ok(text.to_owned().into())
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Answer, A::Error> {
        let message = Message::new(fields(object)?)
            .map_err(|_| Error::invalid_type(Unexpected::Other("object without `role`"), &self))?;
        last_reply(vec![message]).map(Answer::from).map_err(Error::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Answer, A::Error> {
        let (mut moves, mut messages) = (Answer::default(), Vec::new());
        while let Some(item) = items.next_element()? {
            match item {
                Item::Object(fields) => match Message::new(fields) {
                    Ok(message) => messages.push(message),
                    Err(fields) => moves.push(Item::Object(fields)),
                },
                _ => moves.push(item),
            }
        }
        match (messages.is_empty(), moves.text.is_empty()) {
            (true, _) => Ok(moves),
            (_, true) => last_reply(messages).map(Answer::from).map_err(Error::custom),
            _ => Err(Error::custom("only some items are chat messages: give each a `role`")),
        }
    }
}
