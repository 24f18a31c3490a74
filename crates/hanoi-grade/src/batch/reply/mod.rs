//! Messages and their parts, as the providers of models and the training libraries write them.

mod shapes;

use serde_json::Value;
use shapes::{MESSAGE_FIELDS, TEXT_TYPES, THINKING_TYPES, is_given};
pub(super) use shapes::{is_failed_call, is_message, is_part, is_read_part};

use super::object::Object;

pub(super) const FIELDS: &[&str] = &[
    "role",
    "type",
    "message",
    "content",
    "parts",
    "text",
    "thought",
    "summary",
    "thinking",
    "reasoning",
    "reasoning_content",
    "phase",
    "internal",
    "status",
    "finish_reason",
    "stop_reason",
];

const MODEL_ROLES: [&str; 2] = ["assistant", "model"];

/// Where a message may keep its thinking. Some servers give the same text under two of these names.
const THINKING_FIELDS: [&str; 3] = ["reasoning_content", "reasoning", "thinking"];

/// What a model has said in one turn.
#[derive(Clone, Debug, Default)]
pub(super) struct Reply {
    pub text: String,
    pub aside: Aside,
}

/// What a reply holds beside its text.
#[derive(Clone, Debug, Default)]
pub(super) struct Aside {
    /// Thinking that the provider hides is there, but empty.
    pub thinking: Option<String>,
    pub calls_tools: bool,
    pub is_out_of_tokens: bool,
}

/// Messages, of which only the model's last reply is kept.
#[derive(Debug, Default)]
pub(super) struct Conversation {
    reply: Option<Reply>,
    /// Whether somebody else has spoken since.
    is_turn_over: bool,
}

impl Conversation {
    /// Takes a message, a choice, or a part that stands alone.
    pub fn add(&mut self, object: Object) -> Result<(), &'static str> {
        if is_by_another(&object) {
            self.is_turn_over = true;
            return Ok(());
        }
        if self.is_turn_over {
            *self = Self::default();
        }
        if shapes::is_choice(&object) {
            return self.add_choice(object);
        }
        let reply = self.reply.get_or_insert_default();
        if is_message(&object) {
            return reply.add_message(object);
        }
        reply.add_part(object, Channel::Text);
        Ok(())
    }

    pub fn last_reply(self) -> Result<Reply, &'static str> {
        self.reply.ok_or("no message has the role `assistant`: add the model's reply")
    }

    fn add_choice(&mut self, choice: Object) -> Result<(), &'static str> {
        if self.reply.is_some() {
            return Err("there are several choices or candidates: give each in a row of its own");
        }
        let is_out_of_tokens = shapes::is_out_of_tokens(&choice);
        let message = message_of(choice);
        if is_by_another(&message) {
            return Ok(());
        }
        let reply = self.reply.insert(Reply::default());
        reply.add_message(message)?;
        reply.aside.is_out_of_tokens |= is_out_of_tokens;
        Ok(())
    }
}

/// Some libraries give a blocked reply an empty role.
fn is_by_another(message: &Object) -> bool {
    match message.get("role").as_str() {
        None | Some("") => false,
        Some(role) => !MODEL_ROLES.contains(&role),
    }
}

/// The message that a choice stands for.
fn message_of(mut choice: Object) -> Object {
    let place = MESSAGE_FIELDS.iter().find(|name| shapes::is_inner_message(choice.get(name)));
    match place.map(|name| choice.take(name)) {
        Some(Value::Object(fields)) => fields.into(),
        _ => Object(vec![("content".into(), choice.take("text"))]),
    }
}

/// Where the words of a message go.
#[derive(Clone, Copy)]
enum Channel {
    Text,
    Thinking,
}

impl Reply {
    fn add_message(&mut self, mut message: Object) -> Result<(), &'static str> {
        self.aside.is_out_of_tokens = shapes::is_out_of_tokens(&message);
        self.aside.calls_tools |= shapes::calls_tools(&message);
        if let Some(thought) = take_first(&mut message, &THINKING_FIELDS) {
            self.add_thought(thought);
        }
        let channel = self.begin_message(&message);
        for name in ["content", "parts"] {
            match message.take(name) {
                Value::String(text) => self.add_words(text, channel),
                Value::Array(parts) => self.add_parts(parts, channel),
                other if !is_given(&other) => {}
                _ => return Err("a message's `content` must be text, a list of parts, or null"),
            }
        }
        Ok(())
    }

    /// Makes room for a message's words, and says where they go.
    fn begin_message(&mut self, message: &Object) -> Channel {
        if shapes::is_commentary(message) {
            self.begin_thought();
            return Channel::Thinking;
        }
        // The messages of a Responses output make one text. In a chat, each is a reply of its own.
        if message.get("content")[0]["type"] != "output_text" {
            self.text.clear();
        }
        Channel::Text
    }

    fn add_parts(&mut self, parts: Vec<Value>, channel: Channel) {
        for part in parts {
            match part {
                Value::String(text) => self.add_words(text, channel),
                Value::Object(fields) => self.add_part(fields.into(), channel),
                _ => {}
            }
        }
    }

    fn add_part(&mut self, mut part: Object, mut channel: Channel) {
        self.aside.is_out_of_tokens |= shapes::is_out_of_tokens(&part);
        self.aside.calls_tools |= shapes::calls_tools(&part);
        let kind = part.get("type").as_str().unwrap_or("text");
        if THINKING_TYPES.contains(&kind) {
            return self.add_thinking_part(part);
        }
        if !TEXT_TYPES.contains(&kind) {
            return;
        }
        if shapes::is_commentary(&part) {
            self.begin_thought();
            channel = Channel::Thinking;
        }
        if part.get("thought") == true {
            channel = Channel::Thinking;
        }
        let text = match part.take("text") {
            Value::String(text) => text,
            _ => String::new(),
        };
        self.add_words(text, channel);
    }

    fn add_thinking_part(&mut self, mut part: Object) {
        // A library's object may have the same thought under several names.
        let thought = take_first(&mut part, &THINKING_FIELDS)
            .or_else(|| take_first(&mut part, &["content", "text", "summary"]));
        self.add_thought(thought.unwrap_or_default());
    }

    /// Takes each text in this value as a paragraph of thinking.
    fn add_thought(&mut self, thought: Value) {
        self.aside.thinking.get_or_insert_default();
        match thought {
            Value::String(text) => {
                self.begin_thought();
                self.add_words(text, Channel::Thinking);
            }
            Value::Array(thoughts) => {
                for thought in thoughts {
                    self.add_thought(thought);
                }
            }
            Value::Object(fields) => self.add_thinking_part(fields.into()),
            _ => {}
        }
    }

    /// Starts a new paragraph of thinking.
    fn begin_thought(&mut self) {
        let thinking = self.aside.thinking.get_or_insert_default();
        if !thinking.is_empty() {
            thinking.push_str("\n\n");
        }
    }

    fn add_words(&mut self, words: String, channel: Channel) {
        let so_far = match channel {
            Channel::Text => &mut self.text,
            Channel::Thinking => self.aside.thinking.get_or_insert_default(),
        };
        // The first piece is moved and not copied, since it is often most of its row.
        if so_far.is_empty() {
            *so_far = words;
        } else {
            so_far.push_str(&words);
        }
    }
}

/// Takes the first of these fields that holds anything.
fn take_first(object: &mut Object, names: &[&str]) -> Option<Value> {
    let name = names.iter().find(|name| is_given(object.get(name)))?;
    Some(object.take(name))
}
