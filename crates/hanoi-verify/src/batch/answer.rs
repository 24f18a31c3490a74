use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// A row's answer as text. A JSON list becomes one line an item.
#[derive(Default)]
pub(super) struct Answer {
    pub text: String,
    /// It was a list with items other than strings.
    pub is_data: bool,
}

impl<'a> Deserialize<'a> for Answer {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        // As bytes, half of a surrogate pair in a model's cut-off answer is only noise.
        deserializer.deserialize_bytes(Self::default())
    }
}

impl<'a> Visitor<'a> for Answer {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text or a list of moves")
    }

    fn visit_bytes<E: Error>(self, text: &[u8]) -> Result<Self, E> {
        Ok(Self { text: String::from_utf8_lossy(text).into(), ..self })
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            if item.get().starts_with('"') {
                self.text += &serde_json::from_str::<Self>(item.get()).map_err(Error::custom)?.text;
            } else {
                self.text += item.get();
                self.is_data = true;
            }
            self.text.push('\n');
        }
        Ok(self)
    }
}
