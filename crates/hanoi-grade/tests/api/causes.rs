//! What a report says of a wrong program: its score, its first detour and its cause.

use hanoi_core::{Disk, Move, Peg, Puzzle};
use hanoi_grade::{CauseKind, FaultKind, Grader, Options, Verdict};

use crate::{SENTENCE, Triple, classic, grade, grade_with, puzzle, written};

/// A student's program, with the pegs that each of its lines passes, as places in `[from, to, via]`.
#[derive(Clone, Copy)]
struct Student {
    outer: [usize; 3],
    first: [usize; 3],
    second: [usize; 3],
    printed: [usize; 3],
    returns_at: i32,
}

const RIGHT: Student = Student {
    outer: [0, 2, 1],
    first: [0, 2, 1],
    second: [2, 1, 0],
    printed: [0, 1, 2],
    returns_at: 0,
};

impl Student {
    fn moves(self, disks: usize) -> Vec<Triple> {
        self.call(disks as i32, self.outer)
    }

    fn call(self, n: i32, pegs: [usize; 3]) -> Vec<Triple> {
        if n == self.returns_at {
            return Vec::new();
        }
        let own = vec![(n as usize, pegs[self.printed[0]], pegs[self.printed[1]])];
        let [first, second] =
            [self.first, self.second].map(|order| self.call(n - 1, order.map(|place| pegs[place])));
        [first, own, second].concat()
    }
}

fn cause(disks: usize, moves: &[Triple], form: &str) -> Option<CauseKind> {
    grade(disks, &written(moves, form, "A,B,C")).cause().map(|cause| cause.kind())
}

#[test]
fn each_slip_in_the_order_of_pegs_is_named() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        for (student, right, kind) in [
            (Student { outer: order, ..RIGHT }, RIGHT.outer, CauseKind::OuterCall),
            (Student { first: order, ..RIGHT }, RIGHT.first, CauseKind::FirstCall),
            (Student { second: order, ..RIGHT }, RIGHT.second, CauseKind::SecondCall),
            (Student { printed: order, ..RIGHT }, RIGHT.printed, CauseKind::PrintedPegs),
        ] {
            for (disks, form) in [(2, SENTENCE), (3, "{a} -> {b}\n"), (8, SENTENCE)] {
                assert_eq!(
                    cause(disks, &student.moves(disks), form),
                    (order != right).then_some(kind),
                    "{order:?} {disks}"
                );
            }
        }
    }
}

#[test]
fn slips_in_the_base_case_and_the_number_are_named() {
    let right = classic(4, 0, 2);
    let twice: Vec<_> =
        right.iter().flat_map(|&step| vec![step; if step.0 == 1 { 2 } else { 1 }]).collect();
    for moves in [
        Student { returns_at: 1, ..RIGHT }.moves(4),
        Student { returns_at: -1, ..RIGHT }.moves(4),
        twice,
    ] {
        assert_eq!(cause(4, &moves, SENTENCE), Some(CauseKind::BaseCase));
    }
    let numbers: [fn(usize, usize) -> usize; 4] =
        [|_, _| 1, |_, _| 4, |step, _| step, |_, disk| 5 - disk];
    for number in numbers {
        let moves: Vec<_> = (1..)
            .zip(&right)
            .map(|(step, &(disk, from, to))| (number(step, disk), from, to))
            .collect();
        assert_eq!(cause(4, &moves, SENTENCE), Some(CauseKind::DiskNumber));
    }
}

#[test]
fn a_cause_is_claimed_only_on_an_exact_match() {
    let mut moves = Student { second: [2, 0, 1], ..RIGHT }.moves(5);
    assert_eq!(cause(5, &moves[..30], SENTENCE), None);
    moves[30].0 = 2;
    assert_eq!(cause(5, &moves, SENTENCE), None);
    assert_eq!(
        cause(5, &Student { second: [2, 0, 1], first: [1, 0, 2], ..RIGHT }.moves(5), SENTENCE),
        None
    );
}

#[test]
fn the_first_detour_is_found_in_any_block_of_moves() {
    let right = classic(16, 0, 2);
    for place in [0, 2, 100, 16_382, 16_384, 40_000, 65_534] {
        let (disk, from, to) = right[place];
        let by_way_of = [(disk, from, 3 - from - to), (disk, 3 - from - to, to)];
        let report = grade(
            16,
            &written(
                &[&right[..place], &by_way_of, &right[place + 1..]].concat(),
                SENTENCE,
                "A,B,C",
            ),
        );
        assert_eq!(
            (report.verdict(), report.first_detour()),
            (Verdict::Solved, Some(place as u64 + 1))
        );
        assert_eq!(report.score(), 65_535.0 / 65_536.0);
    }
}

#[test]
fn no_move_of_any_shortest_solution_is_a_detour() {
    let detour = |answer| grade_with(puzzle(3, "4"), Options::new(), answer).first_detour();
    assert_eq!(
        [detour("A B\nA C"), detour("A C\nA B\nA D\nA B"), detour("A B\nA D")],
        [None, None, Some(2)]
    );
    assert_eq!(grade(1, "A C\nC B").first_detour(), Some(2));
}

#[test]
fn moves_that_are_values_are_graded_like_their_text() {
    let grader = Grader::new(Puzzle::classic(12).unwrap(), Options::new());
    let mut triples = classic(12, 0, 2);
    let report = |triples: &[Triple]| {
        let step = |&(disk, from, to): &Triple| Move {
            disk: Disk::new(disk).unwrap(),
            from: Peg::ALL[from],
            to: Peg::ALL[to],
        };
        grader.grade_moves(triples.iter().map(step))
    };
    assert_eq!(report(&triples).verdict(), Verdict::Optimal);
    triples[3000].2 = 3;
    assert_eq!(report(&triples).to_string(), "illegal: move 3001: there is no peg D");
    assert_eq!((report(&triples).moves(), report(&triples).lines()), (4095, None));
}

#[test]
fn kinds_and_verdicts_read_back_from_their_names() {
    assert_eq!(FaultKind::LargerOnSmaller.to_string(), "larger-on-smaller");
    assert_eq!(format!("{:>8}|", Verdict::Solved), "  solved|");
    assert_eq!(
        ("not-a-move".parse(), "base-case".parse()),
        (Ok(FaultKind::NotAMove), Ok(CauseKind::BaseCase))
    );
}

/// The moves of a function that takes these steps: its first call, its print and its second call.
fn in_order(steps: &str, n: usize, [from, to, via]: [usize; 3]) -> Vec<Triple> {
    let step = |step| match step {
        '1' => in_order(steps, n - 1, [from, via, to]),
        '2' => in_order(steps, n - 1, [via, to, from]),
        _ => vec![(n, from, to)],
    };
    steps.chars().filter(|_| n > 0).flat_map(step).collect()
}

#[test]
fn a_missing_call_and_a_misplaced_print_are_named_whatever_the_pegs_are_called() {
    for (steps, kind) in [
        ("1p", CauseKind::MissingCall),
        ("p2", CauseKind::MissingCall),
        ("p12", CauseKind::PrintOrder),
        ("12p", CauseKind::PrintOrder),
    ] {
        for disks in [3, 4, 7] {
            let moves = in_order(steps, disks, [0, 2, 1]);
            assert_eq!(cause(disks, &moves, SENTENCE), Some(kind), "{steps} {disks}");
            let (text, options) =
                (written(&moves, SENTENCE, "X,Y,Z"), Options::new().any_pegs(true));
            let report = Grader::new(Puzzle::classic(disks).unwrap(), options).grade_str(&text);
            assert_eq!(report.cause().map(|cause| cause.kind()), Some(kind), "{steps} {disks}");
        }
    }
}
