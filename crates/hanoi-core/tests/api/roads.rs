use hanoi_core::{Peg, Puzzle, PuzzleErrorKind, PuzzleSpec, Search, Variant};
use proptest::prelude::*;

use crate::model::{self, tower};
use crate::plans::assert_shortest;

/// The roads whose bits are set in `choice`.
fn roads(pegs: usize, choice: u32) -> Vec<(usize, usize)> {
    let pairs = (0..pegs * pegs).map(|n| (n / pegs, n % pegs)).filter(|(from, to)| from != to);
    pairs.enumerate().filter(|(bit, _)| choice >> bit & 1 == 1).map(|(_, road)| road).collect()
}

fn is_connected(roads: &[(usize, usize)], pegs: usize) -> bool {
    (0..pegs).all(|from| model::distances(&tower(1, pegs, from), roads).len() == pegs)
}

pub fn connected_roads(pegs: usize) -> impl Strategy<Value = Vec<(usize, usize)>> {
    let any_roads = any::<u32>().prop_map(move |choice| roads(pegs, choice));
    any_roads.prop_filter("connected", move |roads| is_connected(roads, pegs))
}

#[test]
fn every_graph_on_three_pegs_is_refused_or_solved_in_the_fewest_moves() {
    let mut connected = 0;
    for roads in (1..64).map(|choice| roads(3, choice)) {
        let tallest = Puzzle::classic(10_000).unwrap().with_roads(&model::written(&roads));
        assert_eq!(tallest.is_ok(), is_connected(&roads, 3), "{roads:?}");
        let Ok(tallest) = tallest else { continue };
        connected += 1;
        assert!(tallest.solve_with(Search::new().limit(0)).unwrap().count().bits() >= 10_000);
        for (disks, from) in (1..=6).flat_map(|disks| [(disks, 0), (disks, 1), (disks, 2)]) {
            let start = tower(disks, 3, from);
            let distances = model::distances(&start, &roads[..]);
            for goal in (0..3).map(|to| tower(disks, 3, to)) {
                assert_shortest(&start, &goal, &roads[..], distances[&goal]);
            }
        }
    }
    assert_eq!(connected, 18, "OEIS A003030");
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn random_graphs_on_four_pegs_are_solved_in_the_fewest_moves(
        roads in connected_roads(4),
        start in prop::collection::vec(0..4_usize, 4),
    ) {
        let start = model::stacks(&start, 4);
        for (goal, distance) in model::distances(&start, &roads[..]) {
            assert_shortest(&start, &goal, &roads[..], distance);
        }
    }
}

#[test]
fn every_road_there_is_makes_the_classic_puzzle() {
    let classic = Puzzle::tower(100, 4).unwrap();
    let listed = classic.clone().with_roads(&model::written(&roads(4, u32::MAX))).unwrap();
    assert_eq!(listed.solve().unwrap().count(), classic.solve().unwrap().count());
}

#[test]
fn roads_read_the_same_however_they_are_typed() {
    let puzzle = Puzzle::classic(3).unwrap().with_names("x-1,y,z".parse().unwrap()).unwrap();
    for text in ["x-1<>y,y>z,z>x-1", " X-1 <-> Y, y -> z , x-1 <- z\n", "y>x-1,x-1>y,z<y,y>z,x-1<z"]
    {
        let puzzle = puzzle.clone().with_roads(text).unwrap();
        assert_eq!(puzzle.roads().describe(puzzle.names()), "x-1<>y,z>x-1,y>z");
    }
}

#[test]
fn bad_roads_are_refused_with_their_cause() {
    let refusal = |roads| Puzzle::classic(3).unwrap().with_roads(roads).unwrap_err().to_string();
    for roads in ["", "A", "A-B", "A>", "A>A", "A>B>C", "A><B", "A<>B,,B<>C", "A<>B B<>C"] {
        assert!(refusal(roads).contains("is not a road"), "{roads}");
    }
    assert!(refusal("A<>B,B<>D").starts_with("a road leads to \"D\", but the pegs are A,B,C"));
    assert!(refusal("A<>B,B>C").starts_with("no roads lead from C to A"));

    let mut spec = PuzzleSpec::default();
    (spec.variant, spec.roads) = (Some(Variant::Classic), Some("A<>B,B<>C".into()));
    assert_eq!(spec.puzzle(3).unwrap_err().kind(), PuzzleErrorKind::Roads);
}

#[test]
fn a_puzzle_keeps_its_roads_from_any_position() {
    let puzzle = Puzzle::classic(2).unwrap().with_roads("A>B,B<>C,C>A").unwrap();
    let position = "2/1/".parse().unwrap();
    for mut board in [puzzle.board_at(&position), puzzle.with_start(position).unwrap().board()] {
        let refusal = board.play_top(Peg::B, Peg::A).unwrap_err();
        assert_eq!(refusal.to_string(), "no road leads from B to A");
    }
}
