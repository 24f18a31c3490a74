//! Grading programs, with [`student`] as every one of them.

#[cfg(target_os = "linux")]
mod calls;
mod command;
#[cfg(target_os = "linux")]
mod confinement;
mod formats;
mod misbehaviour;
#[cfg(target_os = "linux")]
mod reach;
#[expect(dead_code, reason = "it is a program of its own, and is here only to be linted")]
mod student;
mod together;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, thread};

use hanoi_core::Puzzle;
use hanoi_verify::Options;
use hanoi_verify::run::{Exam, Program, Run};

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("student{}", env::consts::EXE_SUFFIX);
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = Command::new("rustc")
        .args(["--edition", "2024", "tests/run/student.rs", "--out-dir"])
        .arg(folder.path())
        .status();
    assert!(built.unwrap().success());
    // Another process of these tests may be running its own copy from there.
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    fs::rename(folder.path().join(name), &program).unwrap();
    program
});

fn student(words: &str) -> Program {
    Program::new(&*STUDENT, words.split(' '))
}

fn exam(disks: impl IntoIterator<Item = usize>) -> Exam {
    Exam::new(disks.into_iter().map(|disks| Puzzle::classic(disks).unwrap()), Options::new())
        .unconfined(!cfg!(target_os = "linux"))
}

fn only_run(exam: Exam, program: Program) -> Run {
    exam.grade(&[program]).unwrap().remove(0).unwrap().runs()[0].clone()
}

fn run(words: &str) -> Run {
    only_run(exam([3]), student(words))
}

/// Whether the process that was told to `pulse` this file has stopped.
fn has_stopped(pulse: &Path) -> bool {
    thread::sleep(Duration::from_millis(100));
    fs::remove_file(pulse).expect("it had started");
    thread::sleep(Duration::from_millis(300));
    !pulse.exists()
}
