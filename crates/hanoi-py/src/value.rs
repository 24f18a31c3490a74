//! Python's values as a source for serde, so that the rules for a batch row apply to them.

use std::fmt::Display;

use hanoi_verify::batch::Answer;
use pyo3::exceptions::PyLookupError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMemoryView, PyString, PyTuple,
};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};

use crate::convert::value_error;

/// How deeply values may be nested. The limit also stops a list that holds itself.
const DEEPEST: usize = 200;

/// The types of pandas's missing values.
const MISSING: [&str; 2] = ["NAType", "NaTType"];

/// Reads a Python value by the rules for the same value in JSON.
pub fn read<T: DeserializeOwned>(object: &Bound<PyAny>) -> PyResult<T> {
    Ok(T::deserialize(Value { object: object.clone(), depth: 0 })?)
}

/// Unlike pythonize, this takes what data frames and models give: NumPy's numbers and arrays, NaN
/// for null, iterators, a client's messages, and text with half of a surrogate pair.
pub struct Value<'py> {
    object: Bound<'py, PyAny>,
    depth: usize,
}

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] PyErr);

impl From<Error> for PyErr {
    fn from(Error(error): Error) -> Self {
        error
    }
}

impl de::Error for Error {
    fn custom<T: Display>(cause: T) -> Self {
        Self(value_error(cause))
    }
}

/// What a value would be in JSON.
pub enum Kind<'py> {
    Null,
    Text(Bound<'py, PyString>),
    Bool(bool),
    Int(Bound<'py, PyAny>),
    Float(f64),
    List(Bound<'py, PyAny>),
    Mapping(Bound<'py, PyAny>),
}

impl<'py> Kind<'py> {
    pub fn of(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        let py = object.py();
        Ok(if object.is_none() {
            Self::Null
        } else if let Ok(text) = object.cast::<PyString>() {
            Self::Text(text.clone())
        } else if let Ok(flag) = object.cast::<PyBool>() {
            Self::Bool(flag.is_true())
        } else if object.is_instance_of::<PyInt>() {
            Self::Int(object.clone())
        } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
            Self::List(object.clone())
        } else if let Ok(number) = object.cast::<PyFloat>() {
            if number.value().is_nan() { Self::Null } else { Self::Float(number.value()) }
        } else if object.is_instance_of::<PyBytes>()
            || object.is_instance_of::<PyByteArray>()
            || object.is_instance_of::<PyMemoryView>()
        {
            Self::Text(PyString::from_encoded_object(object, Some(c"utf-8"), Some(c"replace"))?)
        } else if object.is_instance_of::<PyDict>() || object.hasattr(intern!(py, "items"))? {
            Self::Mapping(object.clone())
        } else {
            Self::of_foreign(object)?
        })
    }

    fn of_foreign(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        let name = object.get_type().name()?;
        if let Some(dimensions) = object.getattr_opt("ndim")? {
            // An array is read a row at a time, since a list of it all is many times its size.
            if dimensions.gt(1)? {
                return Ok(Self::List(object.clone()));
            }
        }
        if object.hasattr("tolist")? {
            let plain = object.call_method0("tolist")?;
            if !plain.hasattr("tolist")? {
                return Self::of(&plain);
            }
        }
        let attributes = message_attributes(object)?;
        if !attributes.is_empty() {
            add_other_attributes(object, &attributes)?;
            Ok(Self::Mapping(attributes.into_any()))
        } else if ["__getitem__", "__next__", "__reversed__"]
            .iter()
            .any(|has| object.hasattr(has).unwrap_or(false))
        {
            // A set has none of these, and no order.
            Ok(Self::List(object.clone()))
        } else if MISSING.iter().any(|missing| name == *missing) {
            Ok(Self::Null)
        } else {
            Err(value_error(format_args!(
                "cannot read a value of the type `{name}`: give text, numbers, lists or dicts or, of a whole response, its message"
            )))
        }
    }
}

/// The attributes that an object has of a choice, a message or a part.
fn message_attributes<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
    let attributes = PyDict::new(object.py());
    for field in Answer::FIELDS {
        match object.getattr_opt(field) {
            Ok(Some(value)) if !value.is_callable() => attributes.set_item(field, value)?,
            Ok(_) => {}
            // A property may look into a list of choices that is empty.
            Err(error) if error.is_instance_of::<PyLookupError>(object.py()) => {
                attributes.set_item(field, object.py().None())?;
            }
            Err(error) => return Err(error),
        }
    }
    Ok(attributes)
}

/// Adds an object's other attributes, so that it is told apart as its JSON would be. They may be
/// huge or of any type, so all but text are given only as the name of their type.
fn add_other_attributes(object: &Bound<PyAny>, attributes: &Bound<PyDict>) -> PyResult<()> {
    let Some(others) = object.getattr_opt("__dict__")? else { return Ok(()) };
    for other in others.call_method0("items")?.try_iter()? {
        let (name, value): (String, Bound<PyAny>) = other?.extract()?;
        if name.starts_with('_') || Answer::FIELDS.contains(&name.as_str()) {
            continue;
        }
        if value.is_instance_of::<PyString>() {
            attributes.set_item(name, value)?;
        } else if !is_blank(&value) {
            let stand_in = PyDict::new(object.py());
            stand_in.set_item("type", value.get_type().name()?)?;
            attributes.set_item(name, stand_in)?;
        }
    }
    Ok(())
}

/// Whether a value is `None` or an empty list.
fn is_blank(value: &Bound<PyAny>) -> bool {
    value.is_none() || value.cast::<PyList>().is_ok_and(|list| list.is_empty())
}

impl<'py> Value<'py> {
    /// An item of the outermost list.
    pub fn item(object: Bound<'py, PyAny>) -> Self {
        Self { object, depth: 1 }
    }

    fn inner(&self, object: Bound<'py, PyAny>) -> Self {
        Self { object, depth: self.depth + 1 }
    }

    fn visit_list<'de, V: Visitor<'de>>(
        &self,
        list: &Bound<'py, PyAny>,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let mut failure = None;
        let items = list.try_iter()?.map_while(|item| {
            // An iterator may be endless.
            let item = list.py().check_signals().and(item);
            item.map(|item| self.inner(item)).map_err(|error| failure = Some(error)).ok()
        });
        let list = visitor.visit_seq(SeqDeserializer::new(items));
        failure.map_or(list, |error| Err(error.into()))
    }

    fn visit_mapping<'de, V: Visitor<'de>>(
        &self,
        mapping: &Bound<'py, PyAny>,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let mut fields = Vec::new();
        for field in mapping.call_method0(intern!(mapping.py(), "items"))?.try_iter()? {
            let (key, value): (Bound<PyAny>, _) = field?.extract()?;
            fields.push((self.inner(key.str()?.into_any()), self.inner(value)));
        }
        visitor.visit_map(MapDeserializer::new(fields.into_iter()))
    }
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.depth > DEEPEST {
            return Err(Error::custom(format_args!("values are nested over {DEEPEST} deep")));
        }
        match Kind::of(&self.object)? {
            Kind::Null => visitor.visit_unit(),
            Kind::Text(text) => visitor.visit_str(&text.to_string_lossy()),
            Kind::Bool(flag) => visitor.visit_bool(flag),
            Kind::Int(number) => match number.extract::<i64>() {
                Ok(number) => visitor.visit_i64(number),
                Err(_) => visitor.visit_str(number.str()?.to_str()?),
            },
            Kind::Float(number) => visitor.visit_f64(number),
            Kind::List(list) => self.visit_list(&list, visitor),
            Kind::Mapping(mapping) => self.visit_mapping(&mapping, visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match Kind::of(&self.object)? {
            Kind::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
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
