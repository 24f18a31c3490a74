//! Python's values as a source for serde, so that the rules for a batch row apply to them.

use std::fmt::Display;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};

use crate::convert::value_error;

/// How deeply values may be nested. The limit also stops a list that holds itself.
const DEEPEST: usize = 200;

/// Reads a Python value by the rules for the same value in JSON.
pub fn read<T: DeserializeOwned>(object: &Bound<PyAny>) -> PyResult<T> {
    T::deserialize(Value { object: object.clone(), depth: 0 }).map_err(|error| error.0)
}

/// Unlike pythonize, this takes what data frames and models give: NumPy's numbers and arrays, NaN
/// for null, iterators, and text with half of a surrogate pair.
struct Value<'py> {
    object: Bound<'py, PyAny>,
    depth: usize,
}

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Error(#[from] PyErr);

impl de::Error for Error {
    fn custom<T: Display>(cause: T) -> Self {
        Self(value_error(cause))
    }
}

impl<'py> Value<'py> {
    fn inner(&self, object: Bound<'py, PyAny>) -> Self {
        Self { object, depth: self.depth + 1 }
    }

    fn visit_list<'de, V: Visitor<'de>>(&self, visitor: V) -> Result<V::Value, Error> {
        let mut failure = None;
        let items = self.object.try_iter()?.map_while(|item| {
            // An iterator may be endless.
            let item = self.object.py().check_signals().and(item);
            item.map(|item| self.inner(item)).map_err(|error| failure = Some(error)).ok()
        });
        let list = visitor.visit_seq(SeqDeserializer::new(items));
        failure.map_or(list, |error| Err(error.into()))
    }

    fn visit_mapping<'de, V: Visitor<'de>>(&self, visitor: V) -> Result<V::Value, Error> {
        let mut fields = Vec::new();
        for field in self.object.call_method0(intern!(self.object.py(), "items"))?.try_iter()? {
            let (key, value): (Bound<PyAny>, _) = field?.extract()?;
            fields.push((self.inner(key.str()?.into_any()), self.inner(value)));
        }
        visitor.visit_map(MapDeserializer::new(fields.into_iter()))
    }
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let object = &self.object;
        if self.depth > DEEPEST {
            Err(Error::custom(format_args!("values are nested over {DEEPEST} deep")))
        } else if is_null(object) {
            visitor.visit_unit()
        } else if let Ok(text) = object.cast::<PyString>() {
            visitor.visit_str(&text.to_string_lossy())
        } else if let Ok(bytes) = object.cast::<PyBytes>() {
            visitor.visit_str(&String::from_utf8_lossy(bytes.as_bytes()))
        } else if let Ok(flag) = object.cast::<PyBool>() {
            visitor.visit_bool(flag.is_true())
        } else if object.is_instance_of::<PyInt>() {
            match (object.extract::<u64>(), object.extract::<i64>()) {
                (Ok(number), _) => visitor.visit_u64(number),
                (_, Ok(number)) => visitor.visit_i64(number),
                _ => visitor.visit_str(object.str()?.to_str()?),
            }
        } else if let Ok(number) = object.cast::<PyFloat>() {
            visitor.visit_f64(number.value())
        } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
            self.visit_list(visitor)
        } else if object.is_instance_of::<PyDict>() || object.hasattr("items")? {
            self.visit_mapping(visitor)
        } else if object.hasattr("tolist")? {
            self.inner(object.call_method0("tolist")?).deserialize_any(visitor)
        } else if object.hasattr("__getitem__")? || object.hasattr("__next__")? {
            self.visit_list(visitor)
        } else {
            let kind = object.get_type().name()?;
            Err(Error::custom(format_args!(
                "cannot read a value of the type `{kind}`: give text, numbers, lists or dicts"
            )))
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if is_null(&self.object) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier
    }
}

impl IntoDeserializer<'_, Error> for Value<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn is_null(object: &Bound<PyAny>) -> bool {
    object.is_none() || object.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan())
}
