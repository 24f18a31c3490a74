//! The ways to write grades, a file each. What a program prints, and its file's name, stay text in
//! all of them.

mod csv;
mod gradescope;
mod json;
mod junit;
mod text;

use super::Grades;

/// How grades are written.
///
/// ```
/// use hanoi_exam::run::Format;
///
/// assert_eq!(Format::Csv.render(&[]), "file,passed,of,first_failure,reason\n");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A line a program, and the whole report on its first failure.
    #[default]
    Text,
    /// A line of JSON a run.
    Json,
    /// A gradebook, a row a program.
    Csv,
    /// JUnit XML, a test suite a program.
    Junit,
    /// Gradescope's results.json, a test a run.
    Gradescope,
}

impl Format {
    /// The whole document, with a line end after each line.
    pub fn render(self, class: &[Grades]) -> String {
        match self {
            Self::Text => text::render(class),
            Self::Json => json::render(class),
            Self::Csv => csv::render(class),
            Self::Junit => junit::render(class),
            Self::Gradescope => gradescope::render(class),
        }
    }
}
