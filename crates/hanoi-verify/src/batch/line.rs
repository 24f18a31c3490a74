//! An item of a list as a line for the reader, which knows many more forms than tuples.

use std::fmt::{self, Write};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::json::make_whole;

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

    pub fn write(self, line: &mut String) {
        let mut fields = Vec::new();
        for (name, mut value) in self.0 {
            make_whole(&mut value);
            fields.push(format!("{}:{value}", Value::from(name)));
        }
        line.extend(["{", &fields.join(","), "}"]);
    }
}

impl From<Map<String, Value>> for Object {
    fn from(fields: Map<String, Value>) -> Self {
        Self(fields.into_iter().collect())
    }
}

/// What an item was. All but an object have been written.
pub(super) enum Item {
    Text,
    Data,
    Object(Object),
}

/// Writes an item as it is read, so that a long one is never held as values.
pub(super) struct Line<'a> {
    pub text: &'a mut String,
    /// A string is a line as it stands, but within an item it is JSON like the rest.
    pub is_within: bool,
}

impl Line<'_> {
    fn write<E>(self, value: impl fmt::Display) -> Result<Item, E> {
        write!(self.text, "{value}").expect("a string takes any text");
        Ok(Item::Data)
    }
}

impl<'de> DeserializeSeed<'de> for Line<'_> {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, item: D) -> Result<Item, D::Error> {
        item.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Line<'_> {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a move or a message")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Item, E> {
        if self.is_within {
            return self.write(Value::from(text));
        }
        self.text.push_str(text);
        Ok(Item::Text)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Item, A::Error> {
        Object::read(fields).map(Item::Object)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        self.text.push('[');
        while let Some(item) = items.next_element_seed(Line { text: self.text, is_within: true })? {
            if let Item::Object(object) = item {
                object.write(self.text);
            }
            self.text.push(',');
        }
        if self.text.ends_with(',') {
            self.text.pop();
        }
        self.write(']')
    }

    // None of the rest is a move, but that is the answer's fault and not the row's.

    fn visit_unit<E: Error>(self) -> Result<Item, E> {
        self.write("null")
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Item, E> {
        self.write(value)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Item, E> {
        self.write(value)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Item, E> {
        self.write(value)
    }

    /// Rust writes `4.0` as 4.
    fn visit_f64<E: Error>(self, value: f64) -> Result<Item, E> {
        self.write(value)
    }
}
