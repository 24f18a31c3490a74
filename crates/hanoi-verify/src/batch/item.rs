use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::json::make_whole;

/// An item of an answer that is a list.
#[derive(Clone, Debug)]
pub(super) enum Item {
    Text(String),
    Object(Fields),
    Other(Value),
}

/// An object's fields in their order, which a [`Value`] would lose. Where the keys are in another
/// language, only the order tells a move's first peg from its second.
pub(super) type Fields = Vec<(String, Value)>;

pub(super) fn fields<'de, A: MapAccess<'de>>(mut object: A) -> Result<Fields, A::Error> {
    std::iter::from_fn(|| object.next_entry().transpose()).collect()
}

/// Writes the item as a line for the reader, which knows many more forms than tuples.
impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let whole = |value: &Value| {
            let mut value = value.clone();
            make_whole(&mut value);
            value
        };
        match self {
            Self::Text(line) => f.write_str(line),
            Self::Other(value) => write!(f, "{}", whole(value)),
            Self::Object(fields) => {
                let field = |(name, value): &(String, Value)| {
                    format!("{}:{}", Value::from(name.as_str()), whole(value))
                };
                write!(f, "{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ItemVisitor)
    }
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a move or a chat message")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Item, E> {
        Ok(Item::Text(text.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Item, A::Error> {
        fields(object).map(Item::Object)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Item, A::Error> {
        Value::deserialize(SeqAccessDeserializer::new(list)).map(Item::Other)
    }

    // None of the rest is a move, but that is the answer's fault and not the row's.

    fn visit_unit<E: Error>(self) -> Result<Item, E> {
        Ok(Item::Other(Value::Null))
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Item, E> {
        Ok(Item::Other(value.into()))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Item, E> {
        Ok(Item::Other(value.into()))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Item, E> {
        Ok(Item::Other(value.into()))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Item, E> {
        Ok(Item::Other(value.into()))
    }
}
