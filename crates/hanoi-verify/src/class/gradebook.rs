//! What a graded class comes to: a gradebook, a file of feedback for each student, and a summary.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::{fs, io};

use hanoi_core::words::counted;

use super::download::Student;
use super::marking::Mark;
use crate::printable::printable;
use crate::sheet::sheet;

/// A longer name might not fit the 255 bytes that a file's may have.
const LONGEST_NAME: usize = 50;

pub struct Gradebook<'a> {
    pub marks: Vec<(&'a Student, Mark)>,
    /// How many runs each student has, and what they are worth together.
    pub runs: usize,
    pub points: f64,
}

impl Gradebook<'_> {
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        let titles = ["student", "id", "passed", "of", "score", "problem", "reason"];
        let rows = self.marks.iter().map(|(student, mark)| {
            let problem = mark.problem.as_ref();
            [
                Some(printable(&student.name)),
                student.id.clone(),
                mark.passed.map(|passed| passed.to_string()),
                Some(self.runs.to_string()),
                self.score(mark),
                problem.map(|problem| problem.kind.clone()),
                problem.map(|problem| problem.reason.clone()),
            ]
            .map(Option::unwrap_or_default)
        });
        fs::create_dir_all(folder.join("feedback"))?;
        // Without the mark, Excel would not read accents as UTF-8.
        fs::write(folder.join("gradebook.csv"), format!("\u{FEFF}{}", sheet(titles, rows)))?;
        let mut taken = HashSet::new();
        for (student, mark) in &self.marks {
            let name = file_name(student);
            let mut names =
                [name.clone()].into_iter().chain((2..).map(|number| format!("{name}-{number}")));
            let name = names
                .find(|name| taken.insert(name.to_lowercase()))
                .expect("numbers do not run out");
            fs::write(folder.join("feedback").join(name + ".txt"), self.feedback(student, mark))?;
        }
        Ok(())
    }

    /// The score, to two decimals, unless the student was not graded.
    pub fn score(&self, mark: &Mark) -> Option<String> {
        let score = self.points * mark.passed? as f64 / self.runs as f64;
        Some(((score * 100.0).round() / 100.0).to_string())
    }

    /// A line a student, and then how many have each problem.
    pub fn summary(&self) -> String {
        let (mut text, mut problems) = (String::new(), BTreeMap::<_, usize>::new());
        for (student, mark) in &self.marks {
            let kind = mark.problem.as_ref().map(|problem| &problem.kind);
            text += &format!(
                "{}: {}{}\n",
                printable(&student.name),
                self.standing(mark),
                kind.map(|kind| format!(", {kind}")).unwrap_or_default()
            );
            if let Some(kind) = kind {
                *problems.entry(kind).or_default() += 1;
            }
        }
        let passed = self.marks.len() - problems.values().sum::<usize>();
        text += &format!("{passed} of {} passed every run\n", counted(self.marks.len(), "student"));
        let mut problems = Vec::from_iter(problems);
        problems.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        text.extend(problems.iter().map(|(kind, count)| format!("{count:4} {kind}\n")));
        text
    }

    fn standing(&self, mark: &Mark) -> String {
        mark.passed
            .map_or("not graded".into(), |passed| format!("{passed} of {} passed", self.runs))
    }

    fn feedback(&self, student: &Student, mark: &Mark) -> String {
        let score =
            self.score(mark).map(|score| format!(", for {score} of {} points", self.points));
        let file = mark.file.as_ref().map(|file| format!("Program: {}\n", printable(file)));
        let mut text = mark
            .problem
            .as_ref()
            .map_or("every solution is right.\n".into(), |problem| problem.feedback.clone());
        if let Some(initial) = text.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        format!(
            "{}\n{}Runs: {}{}\n\n{text}",
            printable(&student.name),
            file.unwrap_or_default(),
            self.standing(mark),
            score.unwrap_or_default()
        )
    }
}

/// The student's name and id, without what any system's file names cannot hold.
fn file_name(student: &Student) -> String {
    let safe = |letter: char| {
        if letter.is_control() || r#"/\:*?"<>|"#.contains(letter) { '_' } else { letter }
    };
    let name = student.name.chars().take(LONGEST_NAME).map(safe).collect::<String>();
    let id = student.id.iter().map(|id| format!("_{id:.32}"));
    name.trim_start_matches(['.', '-', ' ']).to_owned() + &id.collect::<String>()
}
