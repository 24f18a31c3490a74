//! Showing that a whole solution is legal: by replaying it, and by proving it.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use hanoi_verify::prove::prove;

use crate::baseline;
use crate::classic_plan;

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("proof");
    group.bench_function(BenchmarkId::new("baseline", 20), |bencher| {
        bencher.iter(|| baseline::replay(black_box(20)));
    });
    for disks in [20, 64, 10_000] {
        group.bench_function(BenchmarkId::new("hanoi", disks), |bencher| {
            bencher.iter(|| assert_eq!(prove(&classic_plan(black_box(disks))).failure(), None));
        });
    }
}
