use std::collections::{BTreeMap, BTreeSet};

use super::Question;
use super::json::Wanted;

/// Where a row holds its fields, and which of them its result keeps.
///
/// ```
/// use hanoi_grade::{Options, batch};
///
/// let layout = batch::Layout::custom([("answer", "/choices/0/text")], ["model"])?;
/// let row = br#"{"disks": 1, "model": "tiny", "choices": [{"text": "A -> C"}]}"#;
/// let row = batch::grade_with(&row[..], Options::new(), layout).next().unwrap()?;
/// assert!(row.report().unwrap().is_solved());
/// assert_eq!(row.kept("model"), Some("\"tiny\""));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) wanted: Wanted,
    pub(super) kept: Vec<String>,
    /// The fields that were asked for, by a pointer or to be kept.
    pub(super) asked_for: BTreeSet<String>,
    /// Whether `answer` has a pointer, which finds nothing in the row of a failed call.
    pub(super) points_to_answer: bool,
}

/// Why fields and pointers do not make a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// This text is no JSON Pointer to a part of the row.
    #[error(
        "{0:?} is not a JSON Pointer: write a `/` before each key or index, as in /choices/0/text"
    )]
    Pointer(String),
    /// This field has two pointers.
    #[error("the field {0:?} has two pointers: give one")]
    Twice(String),
    /// This field has a pointer, but is neither graded nor kept.
    #[error("the field {0:?} would not be used: name one of {names}, or keep it", names = graded().join(", "))]
    Unused(String),
}

impl Layout {
    /// Every field is at the top of the row under its own name, and none is kept.
    pub fn new() -> Self {
        Self::custom([], []).expect("no pointer can be wrong")
    }

    /// Takes some fields from JSON Pointers (RFC 6901), and copies the `kept` ones into the result.
    /// A row in which the pointer for `answer` finds nothing is graded as a failed call.
    ///
    /// # Errors
    /// If a pointer is malformed, or its field has another, or is neither graded nor kept.
    pub fn custom<'a>(
        pointers: impl IntoIterator<Item = (&'a str, &'a str)>,
        kept: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, LayoutError> {
        let mut layout = Self {
            wanted: Wanted::default(),
            kept: Vec::new(),
            asked_for: BTreeSet::new(),
            points_to_answer: false,
        };
        let mut used = BTreeSet::from_iter(graded());
        for field in kept {
            used.insert(field);
            if !layout.asked_for.contains(field) {
                layout.asked_for.insert(field.to_owned());
                layout.kept.push(field.to_owned());
            }
        }
        let mut paths = BTreeMap::new();
        for (field, pointer) in pointers {
            if !used.contains(field) {
                return Err(LayoutError::Unused(field.to_owned()));
            }
            if paths.contains_key(field) {
                return Err(LayoutError::Twice(field.to_owned()));
            }
            paths.insert(field, path(pointer)?);
            layout.asked_for.insert(field.to_owned());
        }
        layout.points_to_answer = paths.contains_key("answer");
        for field in used {
            match paths.get(field) {
                Some(path) => layout.wanted.add(field, path),
                None => layout.wanted.add(field, &[field.to_owned()]),
            }
        }
        Ok(layout)
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::new()
    }
}

/// The fields that a row is graded by.
fn graded() -> Vec<&'static str> {
    [&["id", "answer"], Question::FIELDS].concat()
}

/// The keys and indices that a pointer leads through.
fn path(pointer: &str) -> Result<Vec<String>, LayoutError> {
    let steps = pointer.strip_prefix('/').ok_or_else(|| LayoutError::Pointer(pointer.into()))?;
    Ok(steps.split('/').map(|step| step.replace("~1", "/").replace("~0", "~")).collect())
}
