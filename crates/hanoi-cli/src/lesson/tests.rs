use hanoi_core::{Disk, Puzzle, PuzzleSpec};
use serde_json::json;

use super::place::{Outcome, Place};
use super::{Lesson, MOST_DISKS};

/// Both towers of each size of lesson, between two different pairs of pegs.
fn towers() -> Vec<(Puzzle, Vec<Place>)> {
    let mut found = Vec::new();
    for (from, to) in [("A", "C"), ("B", "A")] {
        let mut spec = PuzzleSpec::default();
        spec.from = from.parse().ok();
        spec.to = to.parse().ok();
        for disks in 1..=MOST_DISKS {
            let lesson = Lesson::new(&spec.puzzle(disks).unwrap()).unwrap();
            assert!(lesson.towers.contains_key(&disks) && lesson.towers.contains_key(&3));
            for (height, places) in lesson.towers {
                found.push((spec.puzzle(height).unwrap(), places));
            }
        }
    }
    found
}

#[test]
fn the_moves_of_the_solution_lead_through_its_positions() {
    for (puzzle, places) in towers() {
        let plan = puzzle.solve().unwrap();
        let mut place = &places[0];
        for (step, made) in plan.moves().zip(1_u8..) {
            let outcome = place.tries[step.disk.number() - 1][step.from.index()][step.to.index()];
            let Outcome::Reaches(next) = outcome else { panic!("{step} is refused") };
            place = &places[next];
            assert_eq!(place.stacks, plan.position_after(made).unwrap().stacks());
        }
        assert_eq!(place.stacks, puzzle.goal().stacks());
    }
}

#[test]
fn from_every_position_the_hint_ends_in_a_move_that_comes_one_nearer() {
    for (_, places) in towers() {
        for place in &places {
            let Some(&(disk, to)) = place.hint.last() else {
                assert_eq!(place.to_go, 0);
                continue;
            };
            let is_on_top = |stack: &Vec<Disk>| stack.last().copied() == Disk::new(disk);
            let from = place.stacks.iter().position(is_on_top).unwrap();
            let Outcome::Reaches(next) = place.tries[disk - 1][from][to] else {
                panic!("an illegal hint")
            };
            assert_eq!(places[next].to_go + 1, place.to_go);
        }
    }
}

#[test]
fn an_illegal_move_has_its_reason() {
    let data = json!(Lesson::new(&Puzzle::classic(2).unwrap()).unwrap());
    let outcome = |place: i64, disk: usize, from: usize, to: usize| {
        data["towers"]["2"][place as usize]["tries"][disk - 1][from][to].as_i64().unwrap()
    };
    let reason = |outcome: i64| &data["reasons"][(-1 - outcome) as usize];
    assert_eq!(reason(outcome(0, 2, 0, 1)), "the top of peg peg0 is disk 1, not disk 2");
    assert_eq!(reason(outcome(0, 1, 0, 0)), "the move starts and ends on peg peg0");
    assert_eq!(reason(outcome(0, 1, 2, 0)), "peg peg2 is empty");
    assert_eq!(reason(outcome(outcome(0, 1, 0, 1), 2, 0, 1)), "disk 2 cannot go on disk 1");
}
