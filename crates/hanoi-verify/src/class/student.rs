//! Who a mark belongs to.

use unicode_normalization::UnicodeNormalization;

use crate::printable::printable;

/// A student, or a group that has handed in together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    /// Their number in Canvas or Moodle.
    pub id: Option<String>,
}

impl Student {
    /// The name as the gradebook and the messages have it.
    pub fn shown(&self) -> String {
        printable(&self.name)
    }

    /// Whether both have an id, and it and their names agree.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.id.is_some() && self.id == other.id && letters(&self.name) == letters(&other.name)
    }
}

/// What is left of a name in any file's name: `Doe, Jan` and `doejan` both give `doejan`.
pub fn letters(name: &str) -> String {
    name.to_lowercase().nfc().filter(|letter| letter.is_alphanumeric()).collect()
}
