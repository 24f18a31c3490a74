use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::Layout;
use super::fields::Fields;
use super::graders::Graders;
use super::lines::InputLine;
use crate::Report;

/// A row's result. It serializes as a line of `hanoi-verify batch`.
///
/// ```
/// use hanoi_grade::{Options, batch};
///
/// let row = batch::grade(&br#"{"id": 7, "disks": -1}"#[..], Options::new()).next().unwrap()?;
/// assert_eq!((row.id(), row.line()), (Some("7"), 1));
/// assert_eq!(serde_json::to_value(&row)?["error"]["kind"], "bad-row");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GradedRow {
    id: Option<Box<RawValue>>,
    line: u64,
    kept: Kept,
    /// The fields that were asked for, and that it does not have.
    pub(super) lacks: Vec<String>,
    outcome: Result<Report, BadRow>,
}

/// Why a row could not be graded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRow(String);

impl GradedRow {
    /// The row's `id` as JSON text, exactly as it was written.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref().map(RawValue::get)
    }

    /// The row's line in the input, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The number of disks, unless the row is malformed.
    pub fn disks(&self) -> Option<usize> {
        self.report().ok().map(|report| report.puzzle().disks())
    }

    /// The report on the row's answer.
    ///
    /// # Errors
    /// If the row is malformed.
    pub fn report(&self) -> Result<&Report, &BadRow> {
        self.outcome.as_ref()
    }

    /// A field that the [`Layout`] keeps, as JSON text, unless it is missing or null.
    pub fn kept(&self, field: &str) -> Option<&str> {
        let (_, value) = self.kept.0.iter().find(|(name, _)| name == field)?;
        value.as_deref().map(RawValue::get)
    }

    pub(super) fn new(row: &InputLine, layout: &Layout, graders: &Graders) -> Self {
        let mut mended = Vec::new();
        let (fields, syntax) = Fields::read(&row.text, layout, &mut mended);
        let id = fields.copy("id");
        let kept = Kept(layout.kept.iter().map(|name| (name.clone(), fields.copy(name))).collect());
        let lacks = layout.asked_for.iter().filter(|name| !fields.has(name)).cloned().collect();
        let outcome = syntax.and_then(|()| grade(fields, layout, graders));
        Self { id, line: row.number, kept, lacks, outcome: outcome.map_err(BadRow) }
    }
}

fn grade(row: Fields, layout: &Layout, graders: &Graders) -> Result<Report, String> {
    let grader = graders.of(&row)?;
    let answer = row.into_answer(layout)?;
    Ok(answer.grade_by(&grader))
}

/// The kept fields by name, in the order in which they were asked for.
#[derive(Clone, Debug)]
struct Kept(Vec<(String, Option<Box<RawValue>>)>);

impl Serialize for Kept {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Serialize for GradedRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Graded<'a> {
            id: Option<&'a RawValue>,
            #[serde(flatten)]
            report: &'a Report,
            kept: &'a Kept,
        }
        #[derive(Serialize)]
        struct Malformed<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            id: Option<&'a RawValue>,
            line: u64,
            error: Error<'a>,
            kept: &'a Kept,
        }
        #[derive(Serialize)]
        struct Error<'a> {
            kind: &'a str,
            message: &'a str,
        }

        let id = self.id.as_deref();
        let kept = &self.kept;
        match self.report() {
            Ok(report) => Graded { id, report, kept }.serialize(serializer),
            Err(BadRow(message)) => {
                let error = Error { kind: "bad-row", message };
                Malformed { id, line: self.line, error, kept }.serialize(serializer)
            }
        }
    }
}
