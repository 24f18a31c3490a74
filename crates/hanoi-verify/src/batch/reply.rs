//! Messages and their parts, as the providers of models and the training libraries write them.

use std::mem;

use serde_json::Value;

use super::line::Object;

pub(super) const FIELDS: &[&str] = &[
    "role",
    "type",
    "content",
    "parts",
    "text",
    "thought",
    "summary",
    "thinking",
    "reasoning",
    "reasoning_content",
];

const MODEL_ROLES: [&str; 2] = ["assistant", "model"];
const TEXT_TYPES: [&str; 2] = ["text", "output_text"];
const THINKING_TYPES: [&str; 3] = ["thinking", "redacted_thinking", "reasoning"];

/// Where a message may keep its thinking. Some servers give the same text under two of these names.
const THINKING_FIELDS: [&str; 3] = ["reasoning_content", "reasoning", "thinking"];

pub(super) fn is_message(object: &Object) -> bool {
    object.get("role").is_string() || object.get("parts").is_array()
}

/// Whether this is a part that holds text or thinking.
pub(super) fn is_words(object: &Object) -> bool {
    let has_text = object.get("text").is_string();
    match object.get("type").as_str() {
        Some(kind) => THINKING_TYPES.contains(&kind) || has_text && TEXT_TYPES.contains(&kind),
        None => has_text && is_part(object),
    }
}

/// Whether this could be a part of any kind, such as a call of a tool. Gemini's parts have no `type`:
/// they hold text, its marks as a thought, and otherwise only objects.
pub(super) fn is_part(object: &Object) -> bool {
    let fits = |(name, value): &(String, Value)| {
        name == "text" || name.starts_with("thought") || value.is_null() || value.is_object()
    };
    object.get("type").is_string() || object.0.iter().all(fits)
}

/// What a model has said in one turn.
#[derive(Debug, Default)]
pub(super) struct Reply {
    pub thinking: Option<String>,
    pub text: String,
}

#[derive(Debug, Default)]
pub(super) struct Conversation {
    reply: Option<Reply>,
    /// Whether somebody else has spoken since.
    is_turn_over: bool,
}

impl Conversation {
    /// Takes a message, or a part that stands alone.
    pub fn add(&mut self, object: Object) -> Result<(), &'static str> {
        if object.get("role").as_str().is_some_and(|role| !MODEL_ROLES.contains(&role)) {
            self.is_turn_over = true;
            return Ok(());
        } else if mem::take(&mut self.is_turn_over) {
            self.reply = None;
        }
        let reply = self.reply.get_or_insert_default();
        if is_message(&object) {
            return reply.add_message(object);
        }
        reply.add_part(object);
        Ok(())
    }

    pub fn last_reply(self) -> Result<Reply, &'static str> {
        self.reply.ok_or("no message has the role `assistant`: add the model's reply")
    }
}

impl Reply {
    fn add_message(&mut self, mut message: Object) -> Result<(), &'static str> {
        // The messages of a Responses output make one text. In a chat, each is a reply of its own.
        if message.get("content")[0]["type"] != "output_text" {
            self.text.clear();
        }
        let mut thoughts = THINKING_FIELDS.map(|name| message.take(name)).into_iter();
        if let Some(thought) = thoughts.find(is_given) {
            self.add_thought(thought);
        }
        for content in ["content", "parts"].map(|name| message.take(name)) {
            match content {
                Value::Array(parts) => parts.into_iter().for_each(|part| self.add_content(part)),
                Value::String(_) | Value::Null => self.add_content(content),
                _ => return Err("a message's `content` must be text, a list of parts, or null"),
            }
        }
        Ok(())
    }

    fn add_content(&mut self, content: Value) {
        match content {
            Value::Object(fields) => self.add_part(Object(fields.into_iter().collect())),
            text => append(&mut self.text, text),
        }
    }

    fn add_part(&mut self, mut part: Object) {
        match part.get("type").as_str() {
            Some(kind) if THINKING_TYPES.contains(&kind) => {
                self.add_thought(part.0.into_iter().collect());
            }
            Some(kind) if !TEXT_TYPES.contains(&kind) => {}
            _ if part.get("thought") == true => {
                append(self.thinking.get_or_insert_default(), part.take("text"));
            }
            _ => append(&mut self.text, part.take("text")),
        }
    }

    /// Takes each text in this value as a paragraph of thinking.
    fn add_thought(&mut self, thought: Value) {
        let thinking = self.thinking.get_or_insert_default();
        match thought {
            Value::String(_) => {
                if !thinking.is_empty() {
                    thinking.push_str("\n\n");
                }
                append(thinking, thought);
            }
            Value::Array(parts) => parts.into_iter().for_each(|part| self.add_thought(part)),
            Value::Object(mut fields) => {
                let names = THINKING_FIELDS.into_iter().chain(["content", "text", "summary"]);
                // A library's object may have the same thought under several names.
                let mut thoughts = names.filter_map(|name| fields.remove(name));
                if let Some(thought) = thoughts.find(is_given) {
                    self.add_thought(thought);
                }
            }
            _ => {}
        }
    }
}

fn is_given(value: &Value) -> bool {
    !value.is_null() && value != "" && value.as_array().is_none_or(|parts| !parts.is_empty())
}

/// The first piece is moved and not copied, since it is often most of its row.
fn append(text: &mut String, piece: Value) {
    match piece {
        Value::String(piece) if text.is_empty() => *text = piece,
        Value::String(piece) => text.push_str(&piece),
        _ => {}
    }
}
