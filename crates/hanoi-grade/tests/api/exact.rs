//! Reading for online judges.

use hanoi_core::notation::Format;
use hanoi_core::print::Printer;
use hanoi_grade::{Exact, FaultKind, Options, Report, Verdict};

use crate::{grade_with, kind, puzzle};

fn exactly(format: Exact, answer: &str) -> Report {
    grade_with(puzzle(2, "3"), Options::new().exact(format), answer)
}

#[test]
fn whatever_is_printed_is_taken_with_any_white_space() {
    for (disks, pegs) in [(0, "3"), (14, "3"), (9, "左,from,Tårn-3"), (40, "12")] {
        for (format, exact) in [(Format::Judge, Exact::Judge), (Format::Text, Exact::Text)] {
            let (puzzle, mut text) = (puzzle(disks, pegs), Vec::new());
            Printer::new(&puzzle.solve().unwrap()).format(format).write(&mut text).unwrap();
            let text = String::from_utf8(text).unwrap();
            for answer in [text.replace('\n', " "), text.replace(' ', "\r\n\t"), text] {
                let report = grade_with(puzzle.clone(), Options::new().exact(exact), &answer);
                assert_eq!(report.verdict(), Verdict::Optimal, "{disks} on {pegs}: {report}");
            }
        }
    }
}

#[test]
fn any_other_token_is_unreadable_and_has_its_line() {
    for (answer, line) in [
        ("", 1),
        ("1 2\n1 3\n2 3\n", 2),
        ("03\n1 2\n1 3\n2 3\n", 1),
        ("3\n1 2\n1 4\n2 3\n", 3),
        ("3\n1 2\n1 3\n2", 4),
        ("3\n1 2\n1 3\n2 3\nDone", 5),
        ("99999999999999999999\n", 1),
    ] {
        let report = exactly(Exact::Judge, answer);
        assert_eq!(
            (kind(&report), report.fault().unwrap().line()),
            (Some(FaultKind::StrayText), Some(line)),
            "{answer}"
        );
    }
    for answer in [
        "move disk 1 from A to B",
        "Move disk 1 from a to B",
        "Move disk 3 from A to B",
        "Move disk 1 from A to B.",
    ] {
        assert_eq!(exactly(Exact::Text, answer).verdict(), Verdict::Unreadable, "{answer}");
    }
}

#[test]
fn the_rules_still_apply() {
    let report = exactly(Exact::Judge, "2\n1 3\n1 3\n");
    assert_eq!(
        (kind(&report), report.fault().unwrap().line()),
        (Some(FaultKind::LargerOnSmaller), Some(3))
    );
    assert_eq!(kind(&exactly(Exact::Text, "Move disk 2 from A to B")), Some(FaultKind::WrongDisk));
}
