use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use hanoi_core::{BigUint, Distances, Move, Position, Puzzle, Search, SearchError, Variant};
use proptest::prelude::*;
use proptest::sample::select;

use crate::model::{self, Rule, Stacks, VARIANTS, step, tower};
use crate::roads::connected_roads;

/// Holds the distance and the best moves from one position against the model's search.
fn assert_agrees(distances: &Distances, start: &Stacks, goal: &Stacks, rule: impl Rule) {
    let (puzzle, position) = (model::puzzle(goal, goal, rule), model::position(start));
    let distance = |from: &Stacks| model::distances(from, rule)[goal];
    let fewest = distance(start);
    assert_eq!(*distances.to_goal(&puzzle, &position).unwrap().moves(), fewest.into());

    let pegs = start.len();
    let tries =
        (0..pegs * pegs).filter_map(|n| Some(step(*start[n / pegs].last()?, n / pegs, n % pegs)));
    let is_best =
        |&step: &Move| model::play(start, step, rule).is_some_and(|next| distance(&next) < fewest);
    let best: Vec<_> = tries.filter(is_best).collect();
    assert_eq!(
        distances.best_moves(&puzzle, &position).unwrap(),
        best,
        "{position:?} in {puzzle:?}"
    );
}

fn positions(disks: usize, pegs: usize) -> impl Strategy<Value = Stacks> {
    let places =
        prop::collection::vec(0..pegs, disks).prop_map(move |places| model::stacks(&places, pegs));
    prop_oneof![3 => places, 1 => (0..pegs).prop_map(move |on| tower(disks, pegs, on))]
}

proptest! {
    #![proptest_config(crate::seeded(30))]

    #[test]
    fn distances_and_best_moves_are_those_of_the_naive_search(
        (goal, starts, roads) in select(&[(0, 3), (1, 4), (4, 3), (5, 3), (3, 4), (4, 4), (3, 5), (2, 6)]).prop_flat_map(|(disks, pegs)| {
            let starts = prop::collection::vec(positions(disks, pegs), 6);
            (positions(disks, pegs), starts, connected_roads(pegs))
        }),
    ) {
        // The shared tables have been left at every stage of growth by earlier cases.
        for start in &starts {
            for distances in [Distances::new(), Distances::shared()] {
                VARIANTS.into_iter().for_each(|variant| assert_agrees(&distances, start, &goal, variant));
                assert_agrees(&distances, start, &goal, &roads[..]);
            }
        }
    }
}

#[test]
fn pegs_that_are_alike_change_no_distance() {
    for places in [[0; 5], [3; 5], [4, 1, 1, 4, 1], [2, 0, 0, 0, 3]] {
        let (goal, distances) = (model::stacks(&places, 5), Distances::new());
        let puzzle = model::puzzle(&goal, &goal, Variant::Classic);
        // Every classic move can be undone, so the way from the goal is as long as the way to it.
        for (start, moves) in model::distances(&goal, Variant::Classic) {
            let distance = distances.to_goal(&puzzle, &model::position(&start)).unwrap();
            assert_eq!(*distance.moves(), moves.into());
        }
    }
}

#[test]
fn threads_that_share_a_search_get_the_answers_of_the_plan() {
    let puzzle = Puzzle::tower(7, 4).unwrap().with_variant(Variant::Cyclic);
    let (plan, distances) = (puzzle.solve().unwrap(), Distances::new());
    let ask = |first: usize| {
        for made in (first..plan.moves().count()).step_by(4) {
            let left = distances.to_goal(&puzzle, &plan.position_after(made).unwrap()).unwrap();
            assert_eq!(left.moves() + made, *plan.count());
        }
    };
    std::thread::scope(|scope| {
        for first in 0..4 {
            scope.spawn(move || ask(first));
        }
    });
}

#[test]
fn what_needs_no_search_is_known_at_any_size() {
    let distances = Distances::new();
    let classic = Puzzle::classic(10_000).unwrap();
    let (plan, made) = (classic.solve().unwrap(), BigUint::from(3_u8).pow(6000));
    let midway = plan.position_after(made.clone()).unwrap();
    assert_eq!(distances.to_goal(&classic, &midway).unwrap().moves() + &made, *plan.count());
    assert_eq!(
        distances.best_moves(&classic, &midway).unwrap(),
        [plan.move_at(made + 1_u8).unwrap()]
    );

    let towers = [4, 5].map(|pegs| Puzzle::tower(100, pegs).unwrap());
    for puzzle in
        towers.into_iter().chain([Puzzle::classic(100).unwrap().with_variant(Variant::Cyclic)])
    {
        let (plan, optimum) = (puzzle.solve().unwrap(), distances.optimum(&puzzle).unwrap());
        assert_eq!((optimum.moves(), optimum.is_proven()), (plan.count(), puzzle.pegs() < 5));
        assert_eq!(
            distances.best_moves(&puzzle, puzzle.start()).unwrap(),
            [plan.move_at(1_u8).unwrap()]
        );
    }
}

#[test]
fn an_interrupted_search_goes_on_where_it_stopped() {
    let puzzle = Puzzle::tower(9, 4).unwrap().with_variant(Variant::Adjacent);
    assert_eq!(puzzle.solve_until(Search::new(), || true).unwrap_err(), SearchError::Interrupted);

    let distances = Distances::new();
    assert_eq!(distances.until(|| true).optimum(&puzzle), Err(SearchError::Interrupted));
    assert_eq!(*distances.optimum(&puzzle).unwrap().moves(), 253_u8.into(), "OEIS A160002");
}

#[test]
fn later_questions_about_a_goal_need_no_search() {
    let puzzle = Puzzle::tower(9, 4).unwrap().with_variant(Variant::Adjacent);
    let (plan, reports) = (puzzle.solve().unwrap(), Arc::new(AtomicUsize::new(0)));
    let counter = reports.clone();
    let distances =
        Distances::new().until(move || counter.fetch_add(1, Ordering::Relaxed) == usize::MAX);
    let positions: Vec<Position> =
        (0..200_u8).filter_map(|made| plan.position_after(made)).collect();
    let reports_after = |positions: &[Position]| {
        positions.iter().for_each(|position| drop(distances.to_goal(&puzzle, position).unwrap()));
        reports.load(Ordering::Relaxed)
    };
    let after_ten = reports_after(&positions[..10]);
    assert!(after_ten > 0);
    assert_eq!(reports_after(&positions), after_ten);
}
