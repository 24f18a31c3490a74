//! Who a mark belongs to.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::pattern;
use hanoi_grade::shared::printable;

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
    visible(name).to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// The name without invisible characters, whether it holds them or the gradebook's escapes for them.
pub fn visible(name: &str) -> String {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\u\{[0-9a-f]+\}"));
    ESCAPE.replace_all(&printable(name), "").nfc().collect()
}
