//! The names of verdicts and kinds, which are spelled once, by serde.

/// Text that names no verdict or kind.
///
/// ```
/// use hanoi_verify::{FaultKind, Verdict};
///
/// assert_eq!("same-peg".parse(), Ok(FaultKind::SamePeg));
/// assert!("perfect".parse::<Verdict>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct UnknownName(#[from] serde::de::value::Error);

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
                let name = serde::de::value::StrDeserializer::<serde::de::value::Error>::new(text);
                serde::Deserialize::deserialize(name).map_err(crate::UnknownName::from)
            }
        }
    };
}

pub(super) use named_variants;
