//! The names of verdicts and kinds, which are spelled once, by serde.

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

/// Text that names no verdict or kind.
///
/// ```
/// use hanoi_grade::{FaultKind, Verdict};
///
/// assert_eq!("same-peg".parse(), Ok(FaultKind::SamePeg));
/// assert!("perfect".parse::<Verdict>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

pub(crate) fn parse<T: DeserializeOwned>(name: &str) -> Result<T, UnknownName> {
    T::deserialize(StrDeserializer::<Error>::new(name))
        .map_err(|error| UnknownName(error.to_string()))
}

/// Gives an enum of plain variants the `Display` and `FromStr` that agree with its JSON.
macro_rules! named_variants {
    ($name:ident) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                serde::Serialize::serialize(self, f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                crate::names::parse(text)
            }
        }
    };
}

pub(crate) use named_variants;
