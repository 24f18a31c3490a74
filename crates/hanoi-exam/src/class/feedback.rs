//! The folder `feedback`: a text for each student, to hand back.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use regex::Regex;

use super::marking::Mark;
use super::pattern;
use super::score::Scale;
use super::student::Student;
use crate::run::sandbox::entries;
use hanoi_grade::shared::printable;

/// A longer name might not fit the 255 bytes that a file's may have.
const LONGEST_NAME: usize = 50;

pub struct Feedback {
    folder: PathBuf,
    /// Each file by its name in lower case, since many systems know no difference.
    files: HashMap<String, Text>,
    /// The students whose files nobody else may take.
    students: Vec<Student>,
}

struct Text {
    path: PathBuf,
    text: String,
}

impl Feedback {
    /// The files that these students have in this folder.
    pub fn open(folder: &Path, students: &[Student]) -> Self {
        let mut files = HashMap::new();
        for path in entries(folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let text = fs::read_to_string(&path).unwrap_or_default();
            files.insert(name, Text { path, text });
        }
        Self { folder: folder.into(), files, students: students.into() }
    }

    /// How many runs the student was told that they had passed, and on what scale.
    pub fn told_to(&self, student: &Student) -> Option<(usize, Scale)> {
        static RUNS: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?m)^Runs: ([0-9]+) of ([0-9]+) passed, for [.0-9]+ of ([.0-9]+) points")
        });
        let file = self.files.get(&self.name_for(student).to_lowercase())?;
        let (_, [passed, runs, points]) = RUNS.captures(&file.text)?.extract();
        let scale = Scale { runs: runs.parse().ok()?, points: points.parse().ok()? };
        Some((passed.parse().ok()?, scale))
    }

    pub fn remove(&mut self, student: &Student) -> io::Result<()> {
        match self.files.remove(&self.name_for(student).to_lowercase()) {
            Some(file) => fs::remove_file(file.path),
            None => Ok(()),
        }
    }

    pub fn write(&mut self, student: &Student, text: &str) -> io::Result<()> {
        self.remove(student)?;
        let name = self.name_for(student);
        let path = self.folder.join(&name);
        fs::write(&path, text)?;
        self.files.insert(name.to_lowercase(), Text { path, text: text.into() });
        self.students.push(student.clone());
        Ok(())
    }

    /// The name of the student's file, with a number if it would otherwise be another student's.
    fn name_for(&self, student: &Student) -> String {
        let stem = stem_for(student);
        let mut name = format!("{stem}.txt");
        let mut number = 1;
        while self.is_anothers(&name, student) {
            number += 1;
            name = format!("{stem}-{number}.txt");
        }
        name
    }

    /// A file's first line says whose it is. It may instead have the roster's name, which may be any
    /// other student's too. But that file has an id in its own name, and so is nobody else's.
    fn is_anothers(&self, name: &str, student: &Student) -> bool {
        let name = name.to_lowercase();
        let Some(file) = self.files.get(&name) else { return false };
        let owner = file.text.lines().next().unwrap_or_default();
        let is_owner = |other: &Student| {
            let stem = stem_for(other).to_lowercase();
            let rest = name.strip_prefix(&stem).unwrap_or_default();
            other.shown() == owner && (rest == ".txt" || rest.starts_with('-'))
        };
        owner != student.shown() && self.students.iter().any(is_owner)
    }
}

/// The student's name and id, without what any system's file names cannot hold.
fn stem_for(student: &Student) -> String {
    let name: String = student.name.chars().take(LONGEST_NAME).collect();
    let stem = match &student.id {
        Some(id) => format!("{name}_{id:.32}"),
        None => name,
    };
    let is_unsafe = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    stem.replace(is_unsafe, "_").trim_start_matches(['.', '-', ' ']).into()
}

/// The feedback for the student of this name. Grading again reads its first line and its `Runs:`.
pub fn text(name: &str, mark: &Mark, scale: Scale) -> String {
    let mut text = printable(name) + "\n";
    if let Some(file) = &mark.file {
        text += &format!("Program: {}\n", printable(file));
    }
    text += &format!("Runs: {}", mark.standing(scale));
    if let Some(passed) = mark.passed {
        text += &format!(", for {} of {} points", scale.score(passed), scale.points);
    }
    format!("{text}\n\n{}", mark.advice.feedback())
}
