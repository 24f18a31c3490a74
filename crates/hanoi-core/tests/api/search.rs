//! The search for one puzzle. The naive model checks it on small puzzles here, in `plans` and in
//! `roads`. Larger ones are held against the tables of `Distances`, the recursions and the OEIS.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use hanoi_core::{Distances, Puzzle, Search, SearchError, Variant};
use proptest::prelude::*;
use proptest::sample::select;

use crate::model::{self, Stacks, VARIANTS, one_move, tower};
use crate::plans::assert_shortest;
use crate::roads::connected_roads;

fn positions(disks: usize, pegs: usize) -> impl Strategy<Value = Stacks> {
    prop::collection::vec(0..pegs, disks).prop_map(move |places| model::stacks(&places, pegs))
}

/// Two positions of one of these sizes, and any roads for them.
fn puzzles(
    sizes: &'static [(usize, usize)],
) -> impl Strategy<Value = (Stacks, Stacks, Vec<(usize, usize)>)> {
    select(sizes).prop_flat_map(|(disks, pegs)| {
        (positions(disks, pegs), positions(disks, pegs), connected_roads(pegs))
    })
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn on_any_roads_it_agrees_with_the_naive_search(
        (start, goal, roads) in puzzles(&[(7, 3), (5, 4), (6, 4), (5, 5), (3, 6)]),
    ) {
        assert_shortest(&start, &goal, &roads[..], model::distances(&start, &roads[..])[&goal]);
    }

    /// These are long enough for the waves to take strides.
    #[test]
    fn on_any_roads_it_agrees_with_a_table(
        (start, goal, roads) in puzzles(&[(11, 3), (8, 4), (9, 4), (7, 5), (6, 6)]),
    ) {
        let by_table = |puzzle: Puzzle| {
            let distance = Distances::new().to_goal(&puzzle, puzzle.start()).unwrap();
            usize::try_from(distance.moves()).unwrap()
        };
        let fewest = by_table(model::puzzle(&start, &goal, &roads[..]));
        assert_shortest(&start, &goal, &roads[..], fewest);
        for variant in VARIANTS {
            assert_shortest(&start, &goal, variant, by_table(model::puzzle(&start, &goal, variant)));
        }
    }
}

#[test]
fn towers_past_a_tables_reach_match_the_oeis() {
    for (name, variant, from, to, disks, term) in [
        ("A160002", Variant::Adjacent, 0, 3, 13, 749),
        ("A292764", Variant::Cyclic, 0, 2, 13, 5162),
        ("A291877", Variant::Star, 1, 3, 14, 318),
    ] {
        println!("{name}({disks})");
        assert_shortest(&tower(disks, 4, from), &tower(disks, 4, to), variant, term);
    }
}

/// What is left of a shortest solution is shortest, and both recursions are proven to give one.
#[test]
fn the_rest_of_a_recursions_solution_cannot_be_beaten() {
    for (variant, disks, made) in [(Variant::Classic, 14, 9_u8), (Variant::Star, 14, 1)] {
        let puzzle = Puzzle::tower(disks, 4).unwrap().with_variant(variant);
        let whole = puzzle.solve_with(Search::new().limit(0)).unwrap();
        let rest = puzzle.with_start(whole.position_after(made).unwrap()).unwrap();
        assert_eq!(rest.solve().unwrap().count() + made, *whole.count());
    }
}

#[test]
fn a_short_solution_is_found_wherever_a_position_fits_64_bits() {
    for (pegs, most) in [(3, 40), (4, 32), (5, 27), (8, 21), (16, 16), (26, 13)] {
        assert_eq!(one_move(most, pegs).solve().unwrap().moves().count(), 1);
        assert!(one_move(most + 1, pegs).solve().is_err());
    }
    assert_eq!(
        one_move(33, 4).solve().unwrap_err().to_string(),
        "this puzzle needs a search among 33 disks, and on 4 pegs a search takes no more than 32: \
         it always succeeds if at most 15 disks have to move"
    );

    // Four disks are out of place, and each can go straight to its goal.
    let start = model::stacks(&[vec![0, 1, 3], vec![2; 23], vec![3]].concat(), 5);
    let goal = model::stacks(&[vec![2; 26], vec![4]].concat(), 5);
    assert_shortest(&start, &goal, Variant::Classic, 4);
}

#[test]
fn the_largest_disks_do_not_count_if_they_lie_where_they_belong() {
    let mut places = [3; 400];
    places[1] = 0;
    let puzzle = model::puzzle(&model::stacks(&places, 4), &tower(400, 4, 3), Variant::Classic);
    assert_eq!(puzzle.solve_with(Search::new().limit(16)).unwrap().moves().count(), 3);
}

#[test]
fn past_its_budget_a_search_says_what_it_tried_and_is_not_made_again() {
    // Every disk has a peg to itself, and has to move to another.
    let places = |first| model::stacks(&Vec::from_iter(first..first + 13), 26);
    let puzzle = model::puzzle(&places(0), &places(13), Variant::Classic);
    let distances = Distances::new();
    let refusal = distances.optimum(&puzzle).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "the search among 13 disks spent its budget of 512 MiB, and found only that a \
         solution takes at least 5 moves: move at most 5 disks, or raise the budget"
    );
    assert_eq!(distances.until(|| true).optimum(&puzzle), Err(refusal));
}

#[test]
fn a_solution_too_long_to_list_is_refused() {
    // The tower takes 3^17 − 1 moves, and this start is one move along the way.
    let puzzle = Puzzle::classic(17).unwrap().with_variant(Variant::Adjacent);
    let start = puzzle.solve().unwrap().position_after(1_u8).unwrap();
    assert_eq!(
        puzzle.with_start(start).unwrap().solve().unwrap_err().to_string(),
        "the search among 17 disks found that a solution takes over 16777216 moves, which is more \
         than its budget of 512 MiB can list: move at most 15 disks, or raise the budget"
    );
}

#[test]
fn the_budget_sets_how_many_moves_can_be_listed() {
    // This takes 3^10 − 2 moves, which is between 2^15 and 2^16.
    let tower = Puzzle::classic(10).unwrap().with_variant(Variant::Adjacent);
    let start = tower.solve().unwrap().position_after(1_u8).unwrap();
    let puzzle = tower.with_start(start).unwrap();
    let within = |mib| puzzle.solve_with(Search::new().memory(mib));
    assert!(within(1).unwrap_err().is_over_budget());
    assert_eq!(within(2).unwrap().moves().count(), 59_047);
}

#[test]
fn the_disks_that_a_refusal_calls_sure_fit_that_budget() {
    for (mib, sure) in [(1, 9), (8, 11)] {
        let cycle = |disks| Puzzle::tower(disks, 4).unwrap().with_variant(Variant::Cyclic);
        let within = |disks| cycle(disks).solve_with(Search::new().memory(mib));
        let refusal = within(20).unwrap_err().to_string();
        assert!(refusal.contains(&format!("at most {sure} disks")), "{refusal}");
        assert!(within(sure).is_ok());
    }
}

#[test]
fn only_a_spent_budget_is_over_budget() {
    let puzzle = one_move(5, 4);
    assert!(puzzle.solve_with(Search::new().memory(0)).unwrap_err().is_over_budget());
    assert!(puzzle.solve_with(Search::new().memory(u32::MAX)).is_ok());
    assert!(!puzzle.solve_with(Search::new().limit(1)).unwrap_err().is_over_budget());
    assert!(!one_move(33, 4).solve().unwrap_err().is_over_budget());
}

#[test]
fn a_refusal_is_kept_only_for_its_own_budget() {
    let puzzle = Puzzle::tower(13, 4).unwrap().with_variant(Variant::Adjacent);
    let distances = Distances::new();
    assert!(distances.with_search(|| Search::new().memory(1)).optimum(&puzzle).is_err());
    assert_eq!(distances.optimum(&puzzle).unwrap().moves().to_string(), "749", "OEIS A160002");
}

#[test]
fn progress_rises_towards_a_fixed_total() {
    let puzzle = Puzzle::tower(10, 4).unwrap().with_variant(Variant::Cyclic);
    let mut reports = Vec::new();
    let search = Search::new().on_progress(|done, total| reports.push((done, total)));
    puzzle.solve_with(search).unwrap();
    assert!(reports.len() > 1 && reports.is_sorted());
    // Each of the two waves can cover every position.
    assert!(reports.iter().all(|&(done, total)| done <= total && total == 2 * 4_u64.pow(10)));
}

#[test]
fn only_the_optimum_is_searched_past_a_table_and_threads_share_that_search() {
    let puzzle = Puzzle::tower(13, 4).unwrap().with_variant(Variant::Star);
    let puzzle = puzzle.with_start(model::position(&tower(13, 4, 1))).unwrap();
    let reports_from = |threads| {
        let reports = Arc::new(AtomicUsize::new(0));
        let counter = reports.clone();
        let distances = Distances::new().with_search(move || {
            let counter = counter.clone();
            Search::new().on_progress(move |_, _| _ = counter.fetch_add(1, Ordering::Relaxed))
        });
        assert_eq!(distances.until(|| true).optimum(&puzzle), Err(SearchError::Interrupted));
        let ask = || assert_eq!(*distances.optimum(&puzzle).unwrap().moves(), 255_u8.into());
        std::thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(ask))));
        assert!(distances.to_goal(&puzzle, puzzle.start()).is_err());
        assert!(distances.best_moves(&puzzle, puzzle.start()).is_err());
        reports.load(Ordering::Relaxed)
    };
    let alone = reports_from(1);
    assert!(alone > 1);
    assert_eq!(reports_from(4), alone);
}
