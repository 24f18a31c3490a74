//! Grading programs, with [`student`] as every one of them.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod confinement;
mod misbehaviour;
#[expect(dead_code, reason = "it is a program of its own, and is here only to be linted")]
mod student;
mod support;
mod together;

use hanoi_core::Puzzle;
use hanoi_exam::run::{Exam, Program, Run};
use hanoi_grade::Options;
use support::{STUDENT, has_stopped};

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
