//! Every documented limit, at the last value that it allows and the first that it does not.

use std::ops::RangeInclusive;

use hanoi_core::generate::Generator;
use hanoi_core::notation::Template;
use hanoi_core::solve::Tower;
use hanoi_core::{Disk, Distances, Peg, PegNames, Position, Puzzle, PuzzleSpec, Search, Variant};

use crate::model;

#[track_caller]
fn assert_takes_only(range: RangeInclusive<usize>, takes: impl Fn(usize) -> bool) {
    let (least, most) = range.into_inner();
    assert_eq!([least, most, most + 1].map(&takes), [true, true, false]);
    assert!(!least.checked_sub(1).is_some_and(takes));
}

#[test]
fn a_puzzle_has_up_to_ten_thousand_disks() {
    assert_takes_only(1..=10_000, |number| Disk::new(number).is_some());
    assert_takes_only(0..=10_000, |disks| Puzzle::classic(disks).is_ok());
    assert_takes_only(0..=10_000, |disks| {
        Position::from_stacks(&model::tower(disks, 3, 0)).is_ok()
    });
    assert_takes_only(0..=10_000, |disks| PuzzleSpec::parse_disks(&disks.to_string()).is_ok());
    assert_takes_only(0..=10_000, |disks| {
        PuzzleSpec::parse_disk_list(&format!("0-{disks}")).is_ok()
    });
    assert_takes_only(0..=10_000, |disks| Generator::default().rows(disks).is_ok());
}

#[test]
fn a_puzzle_has_3_to_26_pegs() {
    assert_takes_only(0..=25, |index| Peg::from_index(index).is_some());
    assert_takes_only(3..=26, |pegs| Puzzle::tower(1, pegs).is_ok());
    assert_takes_only(3..=26, |pegs| Position::from_stacks(&model::tower(1, pegs, 0)).is_ok());
    assert_takes_only(3..=26, |pegs| PegNames::new((0..pegs).map(|peg| peg.to_string())).is_ok());
}

#[test]
fn a_name_has_1_to_32_letters_and_a_template_up_to_1000_bytes() {
    assert_takes_only(1..=32, |letters| PegNames::new([&"é".repeat(letters), "b", "c"]).is_ok());
    assert_takes_only(0..=996, |more| {
        format!("{{to}}{}", ".".repeat(more)).parse::<Template>().is_ok()
    });
}

#[test]
fn the_three_solvers_take_up_to_64_disks() {
    assert_takes_only(0..=64, |disks| Tower::new(disks).is_ok());
    assert_takes_only(0..=64, |disks| Tower::try_from(&Puzzle::classic(disks).unwrap()).is_ok());
}

#[test]
fn a_table_of_distances_covers_up_to_two_to_the_24_positions() {
    for (pegs, most) in [
        (3, 15),
        (4, 12),
        (5, 10),
        (6, 9),
        (7, 8),
        (8, 8),
        (9, 7),
        (11, 6),
        (16, 6),
        (17, 5),
        (26, 5),
    ] {
        let fits = |disks| {
            let puzzle = model::one_move(disks, pegs);
            Distances::new().to_goal(&puzzle, puzzle.start()).is_ok()
        };
        assert_eq!([most, most + 1].map(fits), [true, false]);
    }
}

#[test]
fn a_lower_limit_on_a_search_is_exact() {
    let puzzle = Puzzle::tower(3, 4).unwrap().with_variant(Variant::Cyclic);
    assert_eq!(
        [63, 64].map(|limit| puzzle.solve_with(Search::new().limit(limit)).is_ok()),
        [false, true]
    );
}
