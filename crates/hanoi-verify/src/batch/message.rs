//! Chat messages, as the common APIs and training libraries write them.

use serde_json::Value;

use super::item::Fields;

pub(super) struct Message {
    is_from_assistant: bool,
    content: Value,
}

impl Message {
    /// An object is a message if it has a `role`. Any other is given back.
    pub fn new(fields: Fields) -> Result<Self, Fields> {
        let Some((_, role)) = fields.iter().find(|(name, _)| name == "role") else {
            return Err(fields);
        };
        let is_from_assistant = role == "assistant";
        let content = fields.into_iter().find(|(name, _)| name == "content");
        Ok(Self { is_from_assistant, content: content.unwrap_or_default().1 })
    }
}

/// The text of the assistant's last message.
pub(super) fn last_reply(messages: Vec<Message>) -> Result<String, &'static str> {
    let reply = messages.into_iter().rfind(|message| message.is_from_assistant);
    match reply.ok_or("no message has the role `assistant`: add the model's reply")?.content {
        Value::Null => Ok(String::new()),
        Value::String(text) => Ok(text),
        Value::Array(parts) => Ok(parts.iter().filter_map(text).collect::<Vec<_>>().join("\n")),
        _ => Err("a message's `content` must be text, a list of text parts, or null"),
    }
}

/// Parts of other types, such as thinking and calls of tools, are not the answer.
fn text(part: &Value) -> Option<&str> {
    let is_text = matches!(part["type"].as_str(), None | Some("text" | "output_text"));
    part.as_str().or(part["text"].as_str().filter(|_| is_text))
}
