//! `hanoi-verify class` from outside.
#![cfg(target_os = "linux")]

mod downloads;
mod regrading;
mod rosters;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

const SOLVER: &str = r#"hanoi() {
    [ "$1" = 0 ] && return
    hanoi $(($1 - 1)) "$2" "$4" "$3"; echo "$2 -> $3"; hanoi $(($1 - 1)) "$4" "$3" "$2"
}
read -r n; hanoi "$n" A C B
"#;

/// A teacher's folder, with the submissions in `class`.
struct Desk(TempDir);

impl Desk {
    fn with(submissions: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, text) in submissions {
            desk.write(&format!("class/{name}"), text);
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi-verify"));
        command.arg("class").args(args).args(["-o", "out"]).current_dir(&self.0);
        command
    }

    fn grade(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    /// Each row of the gradebook, without its reason.
    fn rows(&self) -> Vec<String> {
        let text = self.read("out/gradebook.csv");
        assert!(text.starts_with("\u{FEFF}student,id,passed,of,score,problem,reason\n"), "{text}");
        let rows = csv::Reader::from_reader(text.as_bytes()).into_records();
        rows.map(|row| row.unwrap().iter().take(6).collect::<Vec<_>>().join(",")).collect()
    }
}

fn remarks(output: Output) -> String {
    String::from_utf8(output.stderr).unwrap()
}

fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(2));
    remarks(output)
}

#[test]
fn each_student_gets_the_first_problem_that_applies() {
    let desk = Desk::with(&[
        ("crash.sh", "echo 'Error: no luck' >&2; exit 1"),
        ("essay.docx", ""),
        ("fixed.sh", &SOLVER.replace("read -r n", "n=2")),
        ("right.sh", SOLVER),
        ("silent.sh", ""),
        ("syntax.sh", "if then"),
    ]);
    let output = desk.grade(&["class", "1-3", "--points", "10"]);
    assert_eq!(output.status.code(), Some(1));
    let feedback = ["crash", "essay", "fixed", "right", "silent", "syntax"]
        .map(|name| desk.read(&format!("out/feedback/{name}.txt")));
    let (summary, book) =
        (String::from_utf8(output.stdout).unwrap(), desk.read("out/gradebook.csv"));
    insta::assert_snapshot!([&[summary, book][..], &feedback].concat().join("\n"));
}

#[test]
fn a_student_sees_neither_a_classmate_nor_the_teachers_files() {
    let desk = Desk::with(&[("right.sh", SOLVER)]);
    desk.write("notes.txt", "private");
    let (classmate, notes) = (desk.path("class/right.sh"), desk.path("notes.txt"));
    desk.write("class/spy.sh", format!("cat {notes:?} notes.txt; . {classmate:?} || . ./right.sh"));
    desk.grade(&["class", "1"]);
    assert_eq!(desk.rows(), ["right,,1,1,100,", "spy,,0,1,0,crashed"]);
    assert!(!desk.read("out/feedback/spy.txt").contains("private"));
}

#[test]
fn a_missing_toolchain_costs_nobody_marks() {
    let desk = Desk::with(&[("a.sh", SOLVER), ("b.java", "class B {}")]);
    fs::create_dir(desk.path("bin")).unwrap();
    std::os::unix::fs::symlink("/bin/bash", desk.path("bin/bash")).unwrap();
    let output = desk.command(&["class", "1"]).env("PATH", desk.path("bin")).output().unwrap();
    assert!(refusal(output).contains("`javac` is not installed"));
    assert_eq!(desk.rows(), ["a,,1,1,100,", "b,,,1,,not-started"]);
}

#[test]
fn the_pegs_are_the_students_choice_until_the_teacher_names_one() {
    let desk = Desk::with(&[("a.sh", &SOLVER.replace("A C B", "A B C"))]);
    assert!(desk.grade(&["class", "3"]).status.success());
    desk.grade(&["class", "3", "--to", "C"]);
    assert_eq!(desk.rows(), ["a,,0,1,0,outer-call"]);
}

#[test]
fn a_signal_adds_the_finished_students_to_the_earlier_ones() {
    let desk = Desk::with(&[("a.sh", SOLVER), ("b.sh", "touch started; sleep 60")]);
    desk.write("out/gradebook.csv", "student,id,passed,of,score,problem,reason\nb,,1,2,50,,\n");
    fs::create_dir(desk.path("runs")).unwrap();
    let mut command = desk.command(&["class", "1", "--jobs", "1", "--timeout", "60"]);
    let grader = command
        .env("TMPDIR", desk.path("runs"))
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let runs = || fs::read_dir(desk.path("runs")).unwrap().flatten();
    while !runs().any(|run| run.path().join("started").exists()) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("kill").arg(grader.id().to_string()).status().unwrap();
    let output = grader.wait_with_output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("1 student still to grade"));
    assert_eq!(desk.rows(), ["b,,1,2,50,", "a,,1,1,100,"]);
}

#[test]
fn returns_makes_the_value_of_a_call_the_task() {
    let desk = Desk::with(&[("counts.sh", "hanoi() { return 7; }"), ("prints.sh", SOLVER)]);
    desk.grade(&["class", "3", "--call", "hanoi({n}, A, C, B)", "--returns", "count"]);
    assert_eq!(desk.rows(), ["counts,,1,1,100,", "prints,,0,1,0,wrong-return"]);
    assert!(refusal(desk.grade(&["class", "--returns", "moves"])).contains("--call"));
}
