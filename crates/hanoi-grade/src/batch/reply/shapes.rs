//! Telling what an object is, from the fields that each provider gives it.

use serde_json::Value;

use crate::batch::object::Object;

pub const TEXT_TYPES: [&str; 2] = ["text", "output_text"];
pub const THINKING_TYPES: [&str; 3] = ["thinking", "redacted_thinking", "reasoning"];

/// Where OpenAI's choice and Gemini's candidate keep their message.
pub const MESSAGE_FIELDS: [&str; 2] = ["message", "content"];

/// Where a message or a choice says why it ended.
const ENDING_FIELDS: [&str; 5] =
    ["finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason"];

/// The endings that mean a lack of tokens. Gemini writes them in capitals.
const OUT_OF_TOKENS: [&str; 5] =
    ["length", "max_tokens", "model_length", "model_context_window_exceeded", "continuation"];

/// Where a message, or a part without a `type`, keeps calls of tools.
const CALL_FIELDS: [&str; 8] = [
    "tool_calls",
    "tool_call",
    "toolCall",
    "toolUse",
    "function_call",
    "functionCall",
    "executable_code",
    "executableCode",
];

/// Whether this is a message, or a choice that stands for one.
pub fn is_message(object: &Object) -> bool {
    has_role_or_parts(object) || is_choice(object)
}

fn has_role_or_parts(object: &Object) -> bool {
    // The object for Gemini's whole response has `parts` too, but does not say how they ended.
    let has_parts = object.get("parts").is_array() && !is_given(object.get("candidates"));
    object.get("role").is_string() || has_parts
}

/// Whether this is one of OpenAI's choices, or of Gemini's candidates.
pub fn is_choice(object: &Object) -> bool {
    if has_role_or_parts(object) || object.get("type").is_string() {
        return false;
    }
    if MESSAGE_FIELDS.iter().any(|name| is_inner_message(object.get(name))) {
        return true;
    }
    // A choice of a plain completion has text in place of a message, and a blocked one has neither.
    has_ending(object) && (object.get("text").is_string() || is_failed_call(object))
}

/// Within a choice, a message needs no role.
pub fn is_inner_message(value: &Value) -> bool {
    let has_content = value["content"].is_string() || value["content"].is_array();
    has_content || value["role"].is_string() || value["parts"].is_array()
}

/// Whether this is a part that a reply takes notice of: text, thinking, or a call of a tool.
pub fn is_read_part(object: &Object) -> bool {
    let has_text = object.get("text").is_string();
    match object.get("type").as_str() {
        Some(kind) if THINKING_TYPES.contains(&kind) => true,
        Some(kind) if TEXT_TYPES.contains(&kind) => has_text,
        None if has_text => is_part(object),
        _ => calls_tools(object),
    }
}

/// Whether this could be a part of any kind, such as an image. Gemini's parts have no `type`: they
/// hold text, its marks as a thought, and otherwise only objects.
pub fn is_part(object: &Object) -> bool {
    let fits = |(name, value): &(String, Value)| match value {
        Value::Null | Value::Object(_) => true,
        _ => name == "text" || name.starts_with("thought"),
    };
    object.get("type").is_string() || object.0.iter().all(fits)
}

/// Whether this is a call of a tool, or a message that has such calls beside its content.
pub fn calls_tools(object: &Object) -> bool {
    match object.get("type").as_str() {
        Some(kind) if kind.ends_with("_call") || kind.ends_with("tool_use") => true,
        Some("function") => is_given(object.get("function")),
        _ => has_any(object, &CALL_FIELDS),
    }
}

/// Whether a message or a part is of Responses' commentary. Inspect keeps the phase in `internal`.
pub fn is_commentary(object: &Object) -> bool {
    object.get("phase") == "commentary" || object.get("internal")["message_phase"] == "commentary"
}

/// Whether a message, a choice or a part says that it ran out of tokens.
pub fn is_out_of_tokens(object: &Object) -> bool {
    // An item of Responses gives no reason: only the whole response does.
    if object.get("status") == "incomplete" {
        return true;
    }
    let mut endings = ENDING_FIELDS.iter().filter_map(|name| object.get(name).as_str());
    endings.any(|ending| OUT_OF_TOKENS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Whether an object that is no message is what a failed call leaves. One that may hold the answer
/// under another name is not, since it would be graded as empty in silence.
pub fn is_failed_call(object: &Object) -> bool {
    if has_any(object, &["choices", "candidates", "output"]) {
        return false;
    }
    if is_given(object.get("error")) {
        return true;
    }
    if has_any(object, &MESSAGE_FIELDS) {
        return false;
    }
    let mut unknown = object.0.iter().filter(|(name, value)| is_given(value) && !is_label(name));
    if has_ending(object) {
        // Providers add ratings and counts of many names to a reply that they have blocked.
        return unknown.all(|(_, value)| !value.is_string());
    }
    unknown.next().is_none()
}

/// Whether a field of this name only tells which call it was, or how it ended.
fn is_label(name: &str) -> bool {
    let of_endings = ["finish", "stop", "done", "safety", "continuation"];
    let of_calls = ["id", "index", "type", "model", "status"];
    of_endings.iter().any(|word| name.contains(word)) || of_calls.contains(&name)
}

fn has_ending(object: &Object) -> bool {
    has_any(object, &ENDING_FIELDS)
}

fn has_any(object: &Object, names: &[&str]) -> bool {
    names.iter().any(|name| is_given(object.get(name)))
}

/// Whether a value holds anything. Libraries fill the fields that a provider left out with nulls.
pub fn is_given(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(is_given),
        Value::Bool(_) | Value::Number(_) => true,
    }
}
