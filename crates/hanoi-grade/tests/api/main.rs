//! The grader as a library. All the answers here were written for these tests.

mod batch;
mod boards;
mod causes;
mod exact;
mod lists;
mod notations;
mod properties;
mod replies;
mod rewards;
mod summaries;
mod values;
mod verdicts;
mod wordings;

use hanoi_core::{Puzzle, PuzzleSpec};
use hanoi_grade::{Fault, FaultKind, Grader, Options, Report};

/// Disk, from, to.
type Triple = (usize, usize, usize);

const THREE_DISKS: [Triple; 7] =
    [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)];

const SENTENCE: &str = "Move disk {d} from {a} to {b}\n";

/// One `form` a move, with its step, disk and pegs for `{i}`, `{d}`, `{a}` and `{b}`.
fn written(moves: &[Triple], form: &str, labels: &str) -> String {
    let labels: Vec<_> = labels.split(',').collect();
    let line = |(step, &(disk, from, to)): (usize, &Triple)| {
        let form = form.replace("{i}", &step.to_string()).replace("{d}", &disk.to_string());
        form.replace("{a}", labels[from]).replace("{b}", labels[to])
    };
    (1..).zip(moves).map(line).collect()
}

fn solution() -> String {
    written(&THREE_DISKS, SENTENCE, "A,B,C")
}

fn puzzle(disks: usize, pegs: &str) -> Puzzle {
    let mut spec = PuzzleSpec::default();
    spec.pegs = Some(pegs.parse().unwrap());
    spec.puzzle(disks).unwrap()
}

fn grade(disks: usize, answer: &str) -> Report {
    grade_with(puzzle(disks, "3"), Options::new(), answer)
}

fn grade_with(puzzle: Puzzle, options: Options, answer: &str) -> Report {
    Grader::new(puzzle, options).grade_str(answer)
}

fn kind(report: &Report) -> Option<FaultKind> {
    report.fault().map(Fault::kind)
}

/// The shortest solution on three pegs, the obvious way.
fn classic(disks: usize, from: usize, to: usize) -> Vec<Triple> {
    let Some(smaller) = disks.checked_sub(1) else { return Vec::new() };
    [
        classic(smaller, from, 3 - from - to),
        vec![(disks, from, to)],
        classic(smaller, 3 - from - to, to),
    ]
    .concat()
}
