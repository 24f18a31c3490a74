//! The distance to one goal from 200 positions, as a batch of unfinished answers asks for it.

use criterion::{BenchmarkId, Criterion};
use hanoi_core::{BigUint, Distances, Position, Puzzle, Variant};

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("distances");
    let adjacent = Puzzle::tower(7, 4).unwrap().with_variant(Variant::Adjacent);
    for (name, puzzle) in [("formula", Puzzle::classic(20).unwrap()), ("search", adjacent)] {
        let plan = puzzle.solve().unwrap();
        let after = |index: u8| plan.position_after(plan.count() * index / 200_u8).unwrap();
        let positions: Vec<Position> = (0..200).map(after).collect();
        // The plain way solves the puzzle again from each position.
        let plain = || -> BigUint {
            let rest = |start: &Position| puzzle.clone().with_start(start.clone()).unwrap();
            positions.iter().map(|start| rest(start).solve().unwrap().count().clone()).sum()
        };
        let shared = || -> BigUint {
            let distances = Distances::new();
            positions
                .iter()
                .map(|start| distances.to_goal(&puzzle, start).unwrap().moves().clone())
                .sum()
        };
        assert_eq!(plain(), shared());
        group.bench_function(BenchmarkId::new("baseline", name), |bencher| bencher.iter(plain));
        group.bench_function(BenchmarkId::new("hanoi", name), |bencher| bencher.iter(shared));
    }
}
