use std::fmt;

use hanoi_core::Puzzle;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor};

use super::item::{Item, fields};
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
    /// Text is a list of one item.
    items: Vec<Item>,
}

impl Answer {
    /// Grades the answer. A list that holds anything but strings is read strictly, so that an item
    /// that is no move cannot quietly cut it short.
    pub fn grade(&self, puzzle: Puzzle, options: &Options) -> Report {
        self.grade_by(&Grader::new(puzzle, options.clone()))
    }

    pub(super) fn grade_by(&self, grader: &Grader) -> Report {
        let is_data = self.items.iter().any(|item| !matches!(item, Item::Text(_)));
        let grader = if is_data { &grader.strict() } else { grader };
        match &self.items[..] {
            [Item::Text(text)] => grader.grade_str(text),
            items => {
                grader.grade_str(&items.iter().map(|item| format!("{item}\n")).collect::<String>())
            }
        }
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { items: vec![Item::Text(text)] }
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
        let (mut moves, mut messages) = (Vec::new(), Vec::new());
        while let Some(item) = items.next_element()? {
            match item {
                Item::Object(fields) => match Message::new(fields) {
                    Ok(message) => messages.push(message),
                    Err(fields) => moves.push(Item::Object(fields)),
                },
                _ => moves.push(item),
            }
        }
        match (messages.is_empty(), moves.is_empty()) {
            (true, _) => Ok(Answer { items: moves }),
            (_, true) => last_reply(messages).map(Answer::from).map_err(Error::custom),
            _ => Err(Error::custom("only some items are chat messages: give each a `role`")),
        }
    }
}
