use hanoi_core::{BigUint, Board, Call, Move, Peg, Plan, Puzzle, Search, Step, Variant};
use proptest::prelude::*;
use proptest::sample::select;

use crate::model::{self, Rule, Stacks, VARIANTS, tower};

fn plan(start: &Stacks, goal: &Stacks, rule: impl Rule) -> Plan {
    model::puzzle(start, goal, rule).solve().unwrap()
}

pub fn assert_shortest(start: &Stacks, goal: &Stacks, rule: impl Rule, distance: usize) {
    let plan = plan(start, goal, rule);
    assert_eq!(model::replay(start, &plan, rule).as_ref(), Some(goal), "{plan:?}");
    assert_eq!((plan.moves().count(), plan.count()), (distance, &distance.into()), "{plan:?}");
}

#[test]
fn every_pair_of_small_positions_is_solved_in_the_fewest_moves() {
    for variant in VARIANTS {
        for (disks, pegs) in [(0, 3), (1, 3), (4, 3), (3, 4), (2, 5)] {
            let everywhere = model::distances(&tower(disks, pegs, 0), variant);
            assert_eq!(everywhere.len(), pegs.pow(disks as u32));
            for start in everywhere.keys() {
                for (goal, distance) in model::distances(start, variant) {
                    assert_shortest(start, &goal, variant, distance);
                }
            }
        }
    }
}

#[test]
fn taller_towers_are_solved_in_the_fewest_moves_between_any_pegs() {
    for variant in VARIANTS {
        for (disks, pegs) in [(7, 3), (6, 4), (5, 5)] {
            for from in 0..pegs {
                let start = tower(disks, pegs, from);
                let distances = model::distances(&start, variant);
                for goal in (0..pegs).map(|to| tower(disks, pegs, to)) {
                    assert_shortest(&start, &goal, variant, distances[&goal]);
                }
            }
        }
    }
}

#[test]
fn counts_match_the_oeis() {
    let assert_terms = |name: &str, variant, pegs, to, terms: &[u32]| {
        for (disks, &term) in (1..).zip(terms) {
            let plan = plan(&tower(disks, pegs, 0), &tower(disks, pegs, to), variant);
            assert_eq!(*plan.count(), term.into(), "{name}({disks})");
        }
    };
    let four_pegs = [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129];
    assert_terms("A007664", Variant::Classic, 4, 3, &four_pegs);
    assert_terms("A007665", Variant::Classic, 5, 4, &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31]);
    assert_terms("A005665", Variant::Cyclic, 3, 1, &[1, 5, 15, 43, 119, 327]);
    assert_terms("A005666", Variant::Cyclic, 3, 2, &[2, 7, 21, 59, 163, 447]);
    assert_terms("A160002", Variant::Adjacent, 4, 3, &[3, 10, 19, 34, 57, 88, 123, 176, 253]);
    assert_terms("A292764", Variant::Cyclic, 4, 2, &[2, 8, 18, 36, 66, 120, 210, 360, 618, 1052]);
    assert_terms("A291877", Variant::Star, 4, 1, &[1, 4, 7, 14, 23, 32, 47, 68, 93, 120]);
    let across = [2, 6, 12, 20, 32, 48, 66, 90, 122, 158, 206, 260, 324, 396, 492, 600, 728, 872];
    assert_terms("A291876", Variant::Star, 4, 3, &across);
}

#[test]
fn a_tower_crosses_any_star_without_a_search() {
    for centre in 0..4 {
        let outer = || (0..4).filter(move |&peg| peg != centre);
        let roads: Vec<_> = outer().flat_map(|peg| [(peg, centre), (centre, peg)]).collect();
        for (from, to) in outer().flat_map(|from| outer().map(move |to| (from, to))) {
            let (start, goal) = (tower(40, 4, from), tower(40, 4, to));
            // This is OEIS A291876(40).
            assert_shortest(&start, &goal, &roads[..], if from == to { 0 } else { 18_090 });
        }
    }
}

/// The count is twice the sum of the first numbers of the form 2^i 3^j (OEIS A291876).
#[test]
fn the_tallest_tower_crosses_a_star_in_the_fewest_moves() {
    let row = |j| (0..200).map(move |i| BigUint::from(3_u8).pow(j) << i);
    let mut smooth: Vec<BigUint> = (0..130).flat_map(row).collect();
    smooth.sort();
    let puzzle = Puzzle::tower(10_000, 4).unwrap().with_variant(Variant::Star);
    let plan = puzzle.solve_with(Search::new().limit(0)).unwrap();
    assert_eq!(*plan.count(), smooth[..10_000].iter().sum::<BigUint>() * 2_u8);
    assert!(plan.is_proven_optimal());
}

#[test]
fn frame_stewart_picks_the_best_of_all_splits() {
    let mut fewer_pegs: Vec<u128> = (0..=100).map(|disks| (1 << disks) - 1).collect();
    for pegs in 4..=26 {
        let mut best = vec![0, 1];
        for disks in 2..=100 {
            let splits = (1..disks).map(|parked| 2 * best[parked] + fewer_pegs[disks - parked]);
            best.push(splits.min().unwrap());
            let plan = Puzzle::tower(disks, pegs).unwrap().solve().unwrap();
            assert_eq!(*plan.count(), best[disks].into(), "{disks} disks on {pegs} pegs");
            assert_eq!(plan.is_proven_optimal(), pegs == 4);
        }
        fewer_pegs = best;
    }
}

#[test]
fn the_largest_puzzles_are_exact() {
    let count = |variant| {
        Puzzle::classic(10_000).unwrap().with_variant(variant).solve().unwrap().count() + 1_u8
    };
    assert_eq!(count(Variant::Classic), BigUint::from(2_u8).pow(10_000));
    assert_eq!(count(Variant::Adjacent), BigUint::from(3_u8).pow(10_000));

    let puzzle = Puzzle::tower(10_000, 26).unwrap();
    let mut board = puzzle.board();
    puzzle.solve().unwrap().moves().try_for_each(|step| board.play(step)).unwrap();
    assert_eq!(board.position(), *puzzle.goal());
}

#[test]
fn the_rest_of_a_huge_solution_is_as_long_as_what_was_left() {
    let puzzle = Puzzle::classic(10_000).unwrap();
    let (whole, made) = (puzzle.solve().unwrap(), BigUint::from(3_u8).pow(6000));
    let midway = whole.position_after(made.clone()).unwrap();
    let rest = puzzle.with_start(midway).unwrap().solve().unwrap();
    assert_eq!(rest.count() + &made, *whole.count());
    assert!(rest.moves().take(3000).eq(whole.moves_after(made).take(3000)));
}

#[test]
fn moves_that_no_usize_can_count_still_jump() {
    let plan = Puzzle::classic(200).unwrap().solve().unwrap();
    let mut moves = plan.moves();
    assert_eq!(moves.nth(usize::MAX), plan.move_at(BigUint::from(usize::MAX) + 1_u8));
    assert_eq!(moves.size_hint(), (usize::MAX, None));
}

/// Plays a call's steps, checking that each call does what it says of itself.
fn play_call(call: Call, board: &mut Board, moves: &mut Vec<Move>) {
    let assert_all_on = |peg: Option<Peg>, board: &Board| {
        let Some(peg) = peg else { return };
        let stack = &board.position().stacks()[peg.index()];
        assert!(call.disks().all(|disk| stack.iter().any(|on| on.number() == disk)), "{call:?}");
    };
    let before = moves.len();
    assert_all_on(call.from(), board);
    for step in call.steps() {
        match step {
            Step::Call(inner) => play_call(inner, board, moves),
            Step::Move(step) => {
                board.play(step).unwrap();
                moves.push(step);
            }
        }
    }
    assert_all_on(call.to(), board);
    assert_eq!(*call.count(), (moves.len() - before).into());
    let pegs: Vec<_> = call.spares().into_iter().chain(call.from()).chain(call.to()).collect();
    assert!(moves[before..].iter().all(|step| pegs.contains(&step.to)), "{call:?}");
}

fn any_plan() -> impl Strategy<Value = Plan> {
    let places = |disks, pegs| {
        prop_oneof![
            prop::collection::vec(0..pegs, disks),
            (0..pegs).prop_map(move |peg| vec![peg; disks]),
        ]
    };
    (0..7_usize, 3..6_usize).prop_flat_map(move |(disks, pegs)| {
        (places(disks, pegs), places(disks, pegs), select(&VARIANTS)).prop_map(
            move |(start, goal, variant)| {
                plan(&model::stacks(&start, pegs), &model::stacks(&goal, pegs), variant)
            },
        )
    })
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn random_access_agrees_with_replaying(plan in any_plan()) {
        let mut board = plan.puzzle().board();
        prop_assert_eq!(plan.move_at(0_u8), None);
        for (made, step) in plan.moves().enumerate() {
            prop_assert_eq!(plan.position_after(made), Some(board.position()));
            prop_assert_eq!(plan.move_at(made + 1), Some(step));
            board.play(step).unwrap();
        }
        prop_assert_eq!(plan.position_after(plan.count().clone()), Some(board.position()));
        prop_assert_eq!(plan.position_after(plan.count() + 1_u8), None);
        prop_assert_eq!(plan.move_at(plan.count() + 1_u8), None);
    }

    #[test]
    fn moves_jump_and_know_how_many_are_left(
        (disks, pegs) in select(&[(3, 3), (15, 3), (60, 4)]),
        skip in 0..5000_usize,
        jumps in prop::collection::vec(prop_oneof![0..4_usize, 0..3000_usize, 0..20_000_usize], 12),
    ) {
        let plan = Puzzle::tower(disks, pegs).unwrap().solve().unwrap();
        let (mut moves, mut made) = (plan.moves_after(skip), skip);
        let count = usize::try_from(plan.count()).unwrap();
        for jump in jumps {
            let left = count.saturating_sub(made);
            prop_assert_eq!(moves.size_hint(), (left, Some(left)));
            made += jump + 1;
            prop_assert_eq!(moves.nth(jump), plan.move_at(made));
        }
    }

    #[test]
    fn the_tree_of_calls_is_the_solution(plan in any_plan()) {
        let mut moves = Vec::new();
        play_call(plan.root(), &mut plan.puzzle().board(), &mut moves);
        prop_assert!(plan.moves().eq(moves));
    }
}
