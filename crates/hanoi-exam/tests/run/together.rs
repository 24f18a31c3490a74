//! What one run of a program shows of its others.

use hanoi_core::Puzzle;
use hanoi_exam::run::Exam;
use hanoi_grade::{CauseKind, Options};

use crate::{exam, student};

/// Whether each run passes. The program takes an odd tower to peg 2, and an even one to peg 1.
fn passes(disks: &[usize], any_pegs: bool) -> Vec<bool> {
    let puzzles = disks.iter().map(|&disks| Puzzle::classic(disks).unwrap());
    let exam = Exam::new(puzzles, Options::new().any_pegs(any_pegs)).unconfined(true);
    let grades = exam.grade(&[student("spanish")]).unwrap().remove(0).unwrap();
    grades.runs().iter().map(|run| run.has_passed()).collect()
}

#[test]
fn a_wording_that_is_learnt_from_a_long_answer_reads_a_short_one() {
    assert_eq!(passes(&[1], false), [false]);
    assert_eq!(passes(&[1, 3], false), [true, true]);
}

#[test]
fn with_any_pegs_the_first_solution_sets_the_goal_also_for_long_answers() {
    assert_eq!(passes(&[1, 2, 3, 14], true), [true, false, true, false]);
    assert_eq!(passes(&[2, 3, 4, 14], true), [true, false, true, true]);
}

#[test]
fn a_program_that_ignores_n_is_told_which_it_solves() {
    for (words, disks, told) in [
        ("solve:3", &[1, 2, 3, 4][..], Some("solves 3 disks")),
        ("solve:12", &[1, 2], Some("solves 12 disks")),
        ("solve:2", &[5], Some("solves 2 disks")),
        ("solve:1", &[1, 2, 5], None),
        ("detour say:A->B", &[1, 2, 3], None),
    ] {
        let grades =
            exam(disks.iter().copied()).grade(&[student(words)]).unwrap().remove(0).unwrap();
        let cause = grades.first_failure().unwrap().report().cause();
        let cause = cause.filter(|cause| cause.kind() == CauseKind::IgnoresN);
        assert_eq!(cause.is_some(), told.is_some(), "{words}");
        assert!(cause.zip(told).is_none_or(|(cause, told)| cause.to_string().contains(told)));
    }
}
