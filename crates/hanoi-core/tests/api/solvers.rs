use std::ops::ControlFlow;

use hanoi_core::solve::{Algorithm, Tower};
use hanoi_core::{Move, Peg, Position, Puzzle};
use proptest::prelude::*;

use crate::model;

const PEG_PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

fn puzzle(disks: usize, (from, to): (usize, usize)) -> Puzzle {
    let tower = |peg: usize| Position::tower(disks, 3, Peg::ALL[peg]).unwrap();
    Puzzle::new(tower(from), tower(to)).unwrap()
}

fn stretch(algorithm: Algorithm, puzzle: &Puzzle, skip: u64, take: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    let _ = algorithm.visit(Tower::try_from(puzzle).unwrap(), skip, |step| {
        moves.push(step);
        if moves.len() < take { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    moves
}

fn assert_solvers_follow_the_plan(puzzle: &Puzzle, skip: u64) {
    let planned: Vec<_> = puzzle.solve().unwrap().moves_after(skip).take(40).collect();
    for &algorithm in Algorithm::ALL {
        assert_eq!(stretch(algorithm, puzzle, skip, 40), planned, "{algorithm} after {skip}");
    }
}

#[test]
fn every_solver_makes_the_models_moves_from_every_starting_point() {
    for (disks, pegs) in (0..=7).flat_map(|disks| PEG_PAIRS.map(|pegs| (disks, pegs))) {
        let (puzzle, expected) = (puzzle(disks, pegs), model::classic(disks, pegs.0, pegs.1));
        for skip in 0..expected.len() + 3 {
            let rest = expected.get(skip..).unwrap_or_default();
            assert!(puzzle.solve().unwrap().moves_after(skip).eq(rest.iter().copied()));
            for &algorithm in Algorithm::ALL {
                assert_eq!(stretch(algorithm, &puzzle, skip as u64, usize::MAX), rest);
            }
        }
    }
}

#[test]
fn nothing_overflows_around_a_power_of_two_or_its_mirror_image() {
    for puzzle in [puzzle(63, (0, 2)), puzzle(64, (0, 2))] {
        for power in (0..64).map(|bit| 1_u64 << bit) {
            assert_solvers_follow_the_plan(&puzzle, power.saturating_sub(5));
            assert_solvers_follow_the_plan(&puzzle, (u64::MAX - power).saturating_sub(5));
        }
        assert_solvers_follow_the_plan(&puzzle, u64::MAX);
    }
}

#[test]
fn blocks_and_single_moves_can_be_taken_in_turn() {
    let (mut moves, mut taken) =
        (puzzle(14, (0, 2)).solve().unwrap().moves_after(5_u8), Vec::<Move>::new());
    while let Some(block) = moves.next_block() {
        taken.extend(block);
        taken.extend(moves.by_ref().take(taken.len() % 4));
    }
    assert!(model::classic(14, 0, 2)[5..] == taken);
}

#[test]
fn a_tower_that_is_already_home_takes_no_moves() {
    for &algorithm in Algorithm::ALL {
        assert_eq!(stretch(algorithm, &puzzle(5, (1, 1)), 0, 9), []);
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn the_solvers_and_the_plan_agree_anywhere(
        disks in 1..=64_usize,
        pegs in prop::sample::select(&PEG_PAIRS),
        skip: u64,
    ) {
        assert_solvers_follow_the_plan(&puzzle(disks, pegs), skip >> (64 - disks));
    }
}
