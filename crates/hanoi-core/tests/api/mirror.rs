//! The search with one wave and its mirror image, which a budget above the default allows.

use hanoi_core::{Distances, Puzzle, Search, Variant};
use proptest::prelude::*;
use proptest::sample::select;

use crate::model::{self, Rule, Stacks, VARIANTS, tower};
use crate::roads::connected_roads;

fn roomy<'a>() -> Search<'a> {
    Search::new().memory(Search::DEFAULT_MEMORY + 1)
}

fn assert_shortest(start: &Stacks, goal: &Stacks, rule: impl Rule, distance: usize) {
    let plan = model::puzzle(start, goal, rule).solve_with(roomy()).unwrap();
    assert_eq!(model::replay(start, &plan, rule).as_ref(), Some(goal), "{plan:?}");
    assert_eq!(plan.moves().count(), distance, "{plan:?}");
}

/// A puzzle that is its own mirror image.
#[derive(Debug)]
struct Mirrored {
    start: Stacks,
    goal: Stacks,
    roads: Vec<(usize, usize)>,
}

impl Mirrored {
    /// Swaps the first so many pairs of pegs in `order`, and adds each road's image to the roads.
    fn new(places: &[usize], roads: &[(usize, usize)], order: &[usize], pairs: usize) -> Self {
        let pegs = order.len();
        let mut image: Vec<usize> = (0..pegs).collect();
        for pair in order.chunks_exact(2).take(pairs) {
            image.swap(pair[0], pair[1]);
        }
        let goal: Vec<usize> = places.iter().map(|&peg| image[peg]).collect();
        let images = roads.iter().map(|&(from, to)| (image[to], image[from]));
        Self {
            start: model::stacks(places, pegs),
            goal: model::stacks(&goal, pegs),
            roads: images.chain(roads.iter().copied()).collect(),
        }
    }
}

fn mirrored_puzzles(sizes: &'static [(usize, usize)]) -> impl Strategy<Value = Mirrored> {
    select(sizes).prop_flat_map(|(disks, pegs)| {
        let places = prop::collection::vec(0..pegs, disks);
        let order = Just(Vec::from_iter(0..pegs)).prop_shuffle();
        (places, connected_roads(pegs), order, 1..=pegs / 2)
            .prop_map(|(places, roads, order, pairs)| Mirrored::new(&places, &roads, &order, pairs))
    })
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_mirrored_puzzle_agrees_with_the_naive_search(
        Mirrored { start, goal, roads } in mirrored_puzzles(&[(7, 3), (5, 4), (6, 4), (5, 5), (3, 6)]),
    ) {
        assert_shortest(&start, &goal, &roads[..], model::distances(&start, &roads[..])[&goal]);
    }

    /// Few of these have a mirror, and the others must not be given one.
    #[test]
    fn a_tower_on_any_roads_agrees_with_the_naive_search(roads in connected_roads(4)) {
        let start = tower(5, 4, 0);
        let distances = model::distances(&start, &roads[..]);
        for goal in (1..4).map(|peg| tower(5, 4, peg)) {
            assert_shortest(&start, &goal, &roads[..], distances[&goal]);
        }
    }

    /// On a row or a cycle, these are long enough for the wave to take strides.
    #[test]
    fn a_long_mirrored_puzzle_agrees_with_a_table(
        places in prop::collection::vec(0..4_usize, 9),
        variant in select(&[Variant::Adjacent, Variant::Cyclic][..]),
    ) {
        let images: Vec<usize> = places.iter().map(|peg| 3 - peg).collect();
        let [start, goal] = [places, images].map(|places| model::stacks(&places, 4));
        let puzzle = model::puzzle(&start, &goal, variant);
        let distance = Distances::new().to_goal(&puzzle, puzzle.start()).unwrap();
        assert_shortest(&start, &goal, variant, distance.moves().try_into().unwrap());
    }
}

#[test]
fn every_small_tower_agrees_with_the_naive_search() {
    let sizes = [(1, 4), (2, 4), (3, 4), (4, 4), (7, 4), (5, 5), (4, 6), (2, 26)];
    for variant in VARIANTS {
        for (disks, pegs) in sizes {
            for start in (0..4).map(|peg| tower(disks, pegs, peg)) {
                let distances = model::distances(&start, variant);
                for goal in (0..pegs).map(|peg| tower(disks, pegs, peg)) {
                    assert_shortest(&start, &goal, variant, distances[&goal]);
                }
            }
        }
    }
}

#[test]
fn tall_towers_match_the_oeis() {
    assert_shortest(&tower(14, 4, 0), &tower(14, 4, 3), Variant::Adjacent, 980); // A160002
    assert_shortest(&tower(13, 4, 0), &tower(13, 4, 2), Variant::Cyclic, 5162); // A292764
}

#[test]
fn one_wave_does_for_two_wherever_there_is_a_mirror() {
    // The progress's total is every position, once for each wave.
    let waves = |puzzle: Puzzle| {
        let mut most = 0;
        puzzle.solve_with(roomy().on_progress(|_, total| most = total)).unwrap();
        most / 4_u64.pow(11)
    };
    let tower = || Puzzle::tower(11, 4).unwrap();
    assert_eq!(waves(tower().with_variant(Variant::Adjacent)), 1);
    assert_eq!(waves(tower().with_variant(Variant::Cyclic)), 1);
    assert_eq!(waves(tower().with_roads("A<>C,C<>B,B<>D").unwrap()), 1);
    assert_eq!(waves(tower().with_roads("A<>B,B<>D,D<>C").unwrap()), 2);
}
