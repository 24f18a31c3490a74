//! The names that Moodle and Canvas give to the entries of a download.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::pattern;
use super::student::Student;

/// The group of those who are in no other has no id.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<student>.+?)(?:_(?<id>[0-9]+))?_assignsubmission_[a-z]+_?(?<file>.+)?$")
});

/// What follows the id in Canvas.
const UPLOAD: &str = r"_(?:(?<upload>[0-9]+)_(?<file>.+)|text\.html|link\.html)$";

/// Of several numbers in a row, this takes the first two. Where grading is anonymous, Canvas leaves
/// the student out.
static CANVAS_FIRST: LazyLock<Regex> = LazyLock::new(|| {
    let start = r"^(?:(?<student>.+?)_)??(?<late>(?i:late)_)?";
    pattern(&format!(r"{start}(?<id>[0-9]+|(?<anonymous>anon_[A-Za-z0-9]+)){UPLOAD}"))
});

/// This takes the last two.
static CANVAS_LAST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(r"^(?<student>(?:.+?_)??(?:[0-9]+_)*)(?<id>[0-9]+){UPLOAD}"))
});

#[derive(Clone, PartialEq)]
pub struct EntryName {
    pub student: Student,
    /// The name that the student gave the file.
    pub file: String,
    /// Canvas's number for the file, which is greater for a later one.
    pub upload: Option<u64>,
    pub is_moodles: bool,
}

impl EntryName {
    /// In `a_3_4403_90212_h.py`, the 3 may end a group's name, or 90212 may start the file's. It is
    /// taken for the group's, unless `a` with the id 3 is among the `known` students.
    pub fn parse(name: &str, known: &[Student]) -> Option<Self> {
        if let Some(parts) = MOODLE.captures(name) {
            return Some(Self { is_moodles: true, ..Self::of(&parts) });
        }
        let parts = CANVAS_FIRST.captures(name)?;
        let first = Self::of(&parts);
        let is_marked = parts.name("late").or(parts.name("anonymous")).is_some();
        if is_marked || first.is_known(known) {
            return Some(first);
        }
        CANVAS_LAST.captures(name).map(|parts| Self::of(&parts))
    }

    pub fn is_known(&self, known: &[Student]) -> bool {
        known.iter().any(|student| student.agrees_with(&self.student))
    }

    fn of(parts: &Captures) -> Self {
        let part = |which| parts.name(which).map(|part| part.as_str());
        let id = part("id");
        let name = part("student").map(|name| name.trim_end_matches('_'));
        let name = name.filter(|name| !name.is_empty()).or(id).unwrap_or_default();
        Self {
            student: Student { name: name.into(), id: id.map(str::to_owned) },
            file: part("file").unwrap_or(&parts[0]).into(),
            upload: part("upload").and_then(|number| number.parse().ok()),
            is_moodles: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{EntryName, Student};

    fn parts(name: &str, known: &[Student]) -> [String; 3] {
        let EntryName { student, file, .. } = EntryName::parse(name, known).unwrap();
        [student.name, student.id.unwrap_or_default(), file]
    }

    #[test]
    fn names_give_the_student_the_id_and_the_file() {
        for (name, expected) in [
            ("doejan_LATE_4401_90210_hanoi-1.py", ["doejan", "4401", "hanoi-1.py"]),
            ("doejan_LATE_4401_90210_1_a.py", ["doejan", "4401", "1_a.py"]),
            ("van_doe_44_902_hw_3_2_a.c", ["van_doe", "44", "hw_3_2_a.c"]),
            ("team_3_4403_90212_h.py", ["team_3", "4403", "h.py"]),
            ("team_3_LATE_4403_90212_h.py", ["team_3", "4403", "h.py"]),
            ("team_3_4403_text.html", ["team_3", "4403", "team_3_4403_text.html"]),
            ("3_4403_90212_h.py", ["3", "4403", "h.py"]),
            ("LATE_anon_x7Qp2_90210_1_a.py", ["anon_x7Qp2", "anon_x7Qp2", "1_a.py"]),
            ("Jan_B Doe_771_assignsubmission_file_a_1_2_b.py", ["Jan_B Doe", "771", "a_1_2_b.py"]),
            ("Default group_assignsubmission_file_a.py", ["Default group", "", "a.py"]),
        ] {
            assert_eq!(parts(name, &[]), expected);
        }
        assert!(EntryName::parse("jan_2.py", &[]).is_none());
    }

    #[test]
    fn a_known_students_file_may_start_with_a_number() {
        let student = |name: &str, id: &str| Student { name: name.into(), id: Some(id.into()) };
        let known = [student("Doe, Jan", "4401"), student("Roe, Max", "3")];
        assert_eq!(parts("doejan_4401_902_7_h.py", &known), ["doejan", "4401", "7_h.py"]);
        assert_eq!(parts("team_3_4401_902_h.py", &known), ["team_3", "4401", "h.py"]);
    }
}
