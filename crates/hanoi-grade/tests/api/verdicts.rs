use hanoi_core::{BigUint, Puzzle, Variant};
use hanoi_grade::{FaultKind, Grader, Options, Report, Verdict};

use crate::{SENTENCE, THREE_DISKS, grade, grade_with, kind, puzzle, solution, written};

#[test]
fn each_broken_rule_has_its_kind() {
    for (answer, expected) in [
        ("B -> C", FaultKind::EmptyPeg),
        ("[2, 0, 2]", FaultKind::WrongDisk),
        ("Move disk 1 from A to C\nMove disk 0 from A to B", FaultKind::WrongDisk),
        ("Move disk -1 from A to C", FaultKind::WrongDisk),
        ("Move disk 65537 from A to C", FaultKind::WrongDisk),
        ("Move disk two from A to C", FaultKind::WrongDisk),
        ("disk,from,to\nbanana,A,C", FaultKind::WrongDisk),
        (r#"{"disk": null, "from": "A", "to": "C"}"#, FaultKind::WrongDisk),
        ("A C\nA C", FaultKind::LargerOnSmaller),
        ("A -> A", FaultKind::SamePeg),
        ("A -> D", FaultKind::NoSuchPeg),
        ("A -> B\nMove from A to 2", FaultKind::NoSuchPeg),
        ("[1, 0, 258]", FaultKind::NoSuchPeg),
        ("[1, 0, -1]", FaultKind::NoSuchPeg),
    ] {
        let report = grade(3, answer);
        assert_eq!(
            (report.verdict(), kind(&report)),
            (Verdict::Illegal, Some(expected)),
            "{answer}"
        );
    }
    let adjacent = puzzle(3, "3").with_variant(Variant::Adjacent);
    assert_eq!(
        kind(&grade_with(adjacent, Options::new(), "A -> C")),
        Some(FaultKind::ForbiddenMove)
    );
}

#[test]
fn numbering_is_settled_by_the_first_hundred_moves_or_not_at_all() {
    let after = |moves: usize| kind(&grade(3, &format!("{}1 3\n", "1 2\n2 1\n".repeat(moves / 2))));
    assert_eq!((after(98), after(100)), (None, Some(FaultKind::AmbiguousPegs)));
}

#[test]
fn foreign_labels_are_listed_and_never_guessed_at() {
    for form in [SENTENCE, "{a} -> {b}\n"] {
        let report = grade(3, &written(&THREE_DISKS, form, "red,green,blue"));
        assert!(report.to_string().contains("red, blue and green"), "{form}: {report}");
        assert_eq!(
            kind(&grade(3, &written(&THREE_DISKS, form, "X,Y,Z"))),
            Some(FaultKind::UnknownPegs)
        );
    }

    assert_eq!(kind(&grade(3, "10 -> 30")), Some(FaultKind::UnknownPegs));
    let from_zero = written(&THREE_DISKS, SENTENCE, "0,1,2");
    assert_eq!(
        kind(&grade_with(puzzle(3, "1,2,3"), Options::new(), &from_zero)),
        Some(FaultKind::UnknownPegs)
    );
    assert_eq!(
        kind(&grade_with(puzzle(3, "S,A,D"), Options::new(), &solution())),
        Some(FaultKind::NoSuchPeg)
    );
}

#[test]
fn a_fault_far_into_one_line_has_its_column() {
    let report = grade(3, &format!("é: {}C->A", "A->B, B->A, ".repeat(30_000)));
    let fault = report.fault().unwrap();
    assert_eq!(
        (fault.move_number(), fault.line(), fault.column()),
        (Some(60_001), Some(1), Some(360_004))
    );
}

#[test]
fn a_fault_among_repeated_lines_has_its_line() {
    for end in ["\n", "\r\n", "\r"] {
        let answer = format!("{}B A\n{}", "A B\nB A\n".repeat(30_000), "A B\n".repeat(500));
        let report = grade(3, &answer.replace('\n', end));
        assert_eq!(
            (report.fault().unwrap().line(), report.lines()),
            (Some(60_001), Some(1..=60_501))
        );
    }
}

#[test]
fn a_list_that_trails_off_is_noted() {
    for answer in ["[[1, 0, 2], [2, 0, 1], ...]", "A -> C\n\n… and so on", "A -> C\n# ... the rest"]
    {
        assert!(grade(3, answer).notes().concat().contains("trails off"), "{answer}");
    }
}

#[test]
fn grading_knows_each_distance_that_a_search_can_find_and_no_more() {
    let to_go = |disks| {
        let report = grade_with(Puzzle::tower(disks, 4).unwrap(), Options::new(), "A -> B");
        report.moves_to_go().map(BigUint::to_string)
    };
    // The Frame–Stewart number for 11 disks is 65, and 4^13 positions are more than a table holds.
    assert_eq!((to_go(11), to_go(14)), (Some("64".into()), None));
}

/// A solution on four pegs that first puts the smallest disk back on its tower, though the shortest
/// way leaves it where it is.
fn grade_a_needless_first_move(disks: usize) -> Report {
    let tower = Puzzle::tower(disks, 4).unwrap();
    let plan = tower.solve().unwrap();
    let undo = plan.move_at(1_u8).unwrap().reversed();
    let puzzle = tower.with_start(plan.position_after(1_u8).unwrap()).unwrap();
    Grader::new(puzzle, Options::new()).grade_moves([undo].into_iter().chain(&plan))
}

#[test]
fn the_optimum_is_known_further_than_the_first_detour() {
    // The Frame–Stewart number for 14 disks is 113.
    let report = grade_a_needless_first_move(14);
    assert_eq!((report.verdict(), report.optimal_moves()), (Verdict::Solved, Some(&112_u8.into())));
    assert_eq!(report.first_detour(), None);
}

#[test]
fn a_solution_scores_one_where_the_optimum_is_not_known() {
    let report = grade_a_needless_first_move(33);
    assert_eq!((report.verdict(), report.is_proven_optimal()), (Verdict::Solved, None));
    assert_eq!((report.score(), report.first_detour()), (1.0, None));
}
