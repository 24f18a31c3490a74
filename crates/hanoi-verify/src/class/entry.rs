//! The names that Moodle and Canvas give to the entries of a download.

use std::sync::LazyLock;

use regex::Regex;

use super::pattern;

/// Canvas leaves the student out where grading is anonymous.
static SYSTEMS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let moodle = r"^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.+)?$";
    let canvas = r"^(?:(?<student>.+?)_)??(?:(?i:late)_)?(?<id>\d+|anon_[A-Za-z0-9]+)_(?:(?<upload>\d+)_(?<file>.+)|text\.html|link\.html)$";
    [moodle, canvas].map(pattern)
});

pub struct Entry {
    pub student: String,
    pub id: String,
    /// The name that the student gave the file.
    pub file: String,
    /// Canvas's number for the file, which is greater for a later one.
    pub upload: Option<u64>,
}

impl Entry {
    pub fn parse(name: &str) -> Option<Self> {
        let parts = SYSTEMS.iter().find_map(|system| system.captures(name))?;
        let part = |which| parts.name(which).map(|part| part.as_str());
        Some(Self {
            student: part("student").unwrap_or(&parts["id"]).into(),
            id: parts["id"].into(),
            file: part("file").unwrap_or(name).into(),
            upload: part("upload").and_then(|number| number.parse().ok()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Entry;

    #[test]
    fn names_give_the_student_the_id_and_the_file() {
        for (name, parts) in [
            ("doejan_LATE_4401_90210_hanoi-1.py", ["doejan", "4401", "hanoi-1.py"]),
            ("van_doe_44_902_hw_3_2_a.c", ["van_doe", "44", "hw_3_2_a.c"]),
            ("doejan_4401_text.html", ["doejan", "4401", "doejan_4401_text.html"]),
            ("LATE_anon_x7Qp2_90210_a.py", ["anon_x7Qp2", "anon_x7Qp2", "a.py"]),
            ("Jan_B Doe_771_assignsubmission_file_a_1_2_b.py", ["Jan_B Doe", "771", "a_1_2_b.py"]),
        ] {
            let Entry { student, id, file, .. } = Entry::parse(name).unwrap();
            assert_eq!([student, id, file], parts);
        }
        assert!(Entry::parse("jan_2.py").is_none());
    }
}
