//! Grading classes in each language. A submission whose toolchain is not installed is passed over.
#![cfg(target_os = "linux")]

mod feedback;
mod functions;
mod languages;

use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

use hanoi_core::Puzzle;
use hanoi_exam::class::{Assignment, Call, Class};
use hanoi_exam::run::Exam;
use hanoi_grade::Options;

const TOOLS: [(&str, &str); 8] = [
    ("py", "python3"),
    ("ipynb", "python3"),
    ("c", "gcc"),
    ("cpp", "g++"),
    ("java", "javac"),
    ("js", "node"),
    ("rs", "rustc"),
    ("sh", "bash"),
];

#[derive(Debug)]
struct Mark {
    passed: usize,
    problem: String,
    feedback: String,
}

fn call() -> Call {
    r#"hanoi({n}, "A", "C", "B")"#.parse().unwrap()
}

/// Each student's mark. Each file is one student, named by its stem.
fn grade(
    files: &[(&str, impl AsRef<str>)],
    disks: &[usize],
    call: Option<Call>,
) -> BTreeMap<String, Mark> {
    let desk = tempfile::tempdir().unwrap();
    let submissions = desk.path().join("class");
    let results = desk.path().join("out");
    fs::create_dir(&submissions).unwrap();
    let is_installed = |name: &str| {
        let (_, tool) = TOOLS.iter().find(|(own, _)| name.ends_with(&format!(".{own}"))).unwrap();
        which::which(tool).is_ok()
    };
    let files: Vec<_> = files.iter().filter(|(name, _)| is_installed(name)).collect();
    if files.is_empty() {
        return BTreeMap::new();
    }
    for (name, text) in files {
        fs::write(submissions.join(name), text.as_ref()).unwrap();
    }

    let puzzles = disks.iter().map(|&disks| Puzzle::classic(disks).unwrap());
    let exam = Exam::new(puzzles, Options::new().any_pegs(true)).timeout(Duration::from_secs(60));
    let assignment =
        Assignment { submissions, results: results.clone(), roster: None, points: None, call };
    Class::open(assignment).unwrap().grade(&exam, || ()).unwrap();

    let mark = |row: csv::Result<csv::StringRecord>| {
        let row = row.unwrap();
        let feedback = fs::read_to_string(results.join(format!("feedback/{}.txt", &row[0])));
        let passed = row[2].parse().unwrap();
        (row[0].into(), Mark { passed, problem: row[5].into(), feedback: feedback.unwrap() })
    };
    csv::Reader::from_path(results.join("gradebook.csv")).unwrap().records().map(mark).collect()
}

/// Checks that every student has this problem. An empty one is none.
#[track_caller]
fn all_have(problem: &str, marks: &BTreeMap<String, Mark>) {
    for mark in marks.values() {
        assert_eq!(mark.problem, problem, "{}", mark.feedback);
    }
}
