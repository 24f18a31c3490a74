//! The adjacent variant on four pegs, which has no known recursion.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use hanoi_core::{Puzzle, Variant};

use crate::baseline::adjacent_distance;

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("search");
    for disks in [6, 8] {
        let puzzle = Puzzle::tower(disks, 4).unwrap().with_variant(Variant::Adjacent);
        assert_eq!(*puzzle.solve().unwrap().count(), adjacent_distance(disks, 4).into());
        group.bench_function(BenchmarkId::new("baseline", disks), |bencher| {
            bencher.iter(|| adjacent_distance(black_box(disks), 4));
        });
        group.bench_function(BenchmarkId::new("hanoi", disks), |bencher| {
            bencher.iter(|| black_box(&puzzle).solve().unwrap());
        });
    }
}
