//! An item of a list, read so that an object keeps the order of its fields.

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

/// An object's fields in their order, which a [`Value`] would lose. Where the keys are in another
/// language, only the order tells a move's first peg from its second.
pub(super) struct Object(pub Vec<(String, Value)>);

impl Object {
    pub fn read<'de, A: MapAccess<'de>>(mut fields: A) -> Result<Self, A::Error> {
        let mut object = Vec::new();
        while let Some(field) = fields.next_entry()? {
            object.push(field);
        }
        Ok(Self(object))
    }

    /// A field's value, which is null if it is missing.
    pub fn get(&self, name: &str) -> &Value {
        match self.0.iter().find(|(own, _)| own == name) {
            Some((_, value)) => value,
            None => &Value::Null,
        }
    }

    /// Like [`Self::get`], but it leaves null in the value's place.
    pub fn take(&mut self, name: &str) -> Value {
        match self.0.iter_mut().find(|(own, _)| own == name) {
            Some((_, value)) => value.take(),
            None => Value::Null,
        }
    }
}

impl From<Map<String, Value>> for Object {
    fn from(fields: Map<String, Value>) -> Self {
        Self(fields.into_iter().collect())
    }
}

pub(super) enum Item {
    Object(Object),
    Other(Value),
}

impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: Deserializer<'de>>(item: D) -> Result<Self, D::Error> {
        item.deserialize_any(ItemVisitor)
    }
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a move or a message")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Item, A::Error> {
        Object::read(fields).map(Item::Object)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Item, A::Error> {
        Value::deserialize(SeqAccessDeserializer::new(items)).map(Item::Other)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Item, E> {
        Ok(Item::Other(text.into()))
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
