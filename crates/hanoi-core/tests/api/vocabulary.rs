use std::fmt::{Debug, Display};
use std::str::FromStr;

use hanoi_core::generate::{MoveRange, Random};
use hanoi_core::notation::{Format, Template};
use hanoi_core::solve::Algorithm;
use hanoi_core::{
    Disk, Move, Peg, PegNames, Position, Puzzle, PuzzleErrorKind, PuzzleSpec, Variant,
};

#[test]
fn a_position_reads_the_same_however_it_is_spaced() {
    for text in ["3,2//1", " 3, 2 / / 1 ", "[[3,2],[],[1]]", "[ [3, 2], [ ], [1] ]\n"] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), "3,2//1");
    }
}

#[test]
fn malformed_positions_are_refused() {
    for text in
        ["", "[]", "1/", "3 2//1", "a//", "-1//", "0//", "2//", "1/1/", "[[1],2,[]]", "[[1],[],[]"]
    {
        assert!(text.parse::<Position>().is_err(), "{text}");
    }
}

#[test]
fn names_may_be_in_any_script_and_match_in_any_case_or_spelling() {
    let names: PegNames = "बायाँ, Tårn-3, ΟΔΟΣ, मध्य".parse().unwrap();
    assert_eq!(names.find("TA\u{30A}RN-3"), Some(Peg::B));
    assert_eq!(names.find("οδος"), Some(Peg::C));
    assert_eq!(names.find("A"), None);
}

#[test]
fn names_that_some_format_would_have_to_escape_are_refused() {
    for name in ["", "a b", "-a", "a_", "=1", "<b>", "\"", "a\u{202E}", "B", &"x".repeat(33)] {
        assert!(PegNames::new([name, "b", "c"]).is_err(), "{name}");
    }
}

#[test]
fn the_parts_of_a_puzzle_must_fit_each_other() {
    let puzzle = || Puzzle::classic(3).unwrap();
    assert!(puzzle().with_start("2,1//".parse().unwrap()).is_err());
    assert!(puzzle().with_start("3,2,1///".parse().unwrap()).is_err());
    assert!(puzzle().with_names("4".parse().unwrap()).is_err());
    assert!(Position::tower(3, 3, Peg::D).is_err());
    assert!(Puzzle::classic(10_001).is_err() && Puzzle::tower(1, 0).is_err());
}

#[test]
fn an_error_has_a_kind_and_names_no_flag() {
    use PuzzleErrorKind::*;

    let from = |place: &str| {
        let mut spec = PuzzleSpec::default();
        spec.from = Some(place.parse().unwrap());
        spec.puzzle(3).unwrap_err()
    };
    for (error, kind) in [
        (Puzzle::classic(10_001).unwrap_err(), DiskCount),
        ("27".parse::<PegNames>().unwrap_err(), PegCount),
        ("a,A,b".parse::<PegNames>().unwrap_err(), PegName),
        ("round".parse::<Variant>().unwrap_err(), Choice),
        ("0".parse::<Disk>().unwrap_err(), Unreadable),
        (Puzzle::classic(1).unwrap().with_roads("A>B").unwrap_err(), Roads),
        (PuzzleSpec::parse_disk_list("2-1").unwrap_err(), Range),
        (from("D"), NoSuchPeg),
        (from("3,1//"), Position),
        (from("3,2,1/"), Mismatch),
        (from("C"), NoGoal),
    ] {
        assert_eq!(error.kind(), kind, "{error}");
        assert!(!error.to_string().contains("--"), "{error}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_round_trips_and_checks_what_it_reads() {
    type All = (Move, Position, PegNames, Variant);
    let json = r#"[{"disk":1,"from":0,"to":2},[[3,2],[],[1]],["x","y","z"],"cyclic"]"#;
    let all: All = serde_json::from_str(json).unwrap();
    assert_eq!(all.0.to_string(), "Move disk 1 from A to C");
    assert_eq!(serde_json::to_string(&all).unwrap(), json);
    for (good, bad) in [(":1,", ":0,"), (":2}", ":26}"), ("3,2", "2,3"), ("y", "X")] {
        assert!(serde_json::from_str::<All>(&json.replacen(good, bad, 1)).is_err(), "{bad}");
    }
}

#[test]
fn whatever_is_displayed_reads_back() {
    fn assert_reads_back<T: FromStr<Err: Debug> + Display>(text: &str, bad: &str) {
        let value: T = text.parse().unwrap();
        assert_eq!(value.to_string(), text);
        assert!(bad.parse::<T>().is_err(), "{bad}");
    }
    assert_reads_back::<Disk>("7", "seven");
    assert_reads_back::<Peg>("Z", "AB");
    assert_reads_back::<Move>("Move disk 12 from A to D", "Move disk 12 from A");
    assert_reads_back::<Position>("3,2//1", "2,3//1");
    assert_reads_back::<PegNames>("left,mid,right", "left,right");
    assert_reads_back::<Variant>("star", "custom");
    assert_reads_back::<Algorithm>("bitwise", "plan");
    assert_reads_back::<Format>("jsonl", "xml");
    assert_reads_back::<Template>("{{{step}}}. {disk}: {from}{to} }}", "{{step}");
    assert_reads_back::<Random>("start", "goal");
    assert_reads_back::<MoveRange>("10-40", "40-10");
}

#[test]
fn a_list_of_disks_is_numbers_and_rising_ranges() {
    assert_eq!(PuzzleSpec::parse_disk_list(" 9, 0 - 2,1-3 "), Ok([0, 1, 2, 3, 9].into()));
    for text in ["", "1,", "-1", "1-", "3-1", "1-2-3", "1..3"] {
        assert!(PuzzleSpec::parse_disk_list(text).is_err(), "{text}");
    }
}
