//! The position two thirds of the way through a solution, the plan's construction included.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};

use crate::baseline::{self, Stacks};
use crate::classic_plan;

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("random access");
    // Generating the moves is the only plain way, and only for a small tower.
    group.bench_function(BenchmarkId::new("baseline", 20), |bencher| {
        bencher.iter(|| {
            let (mut stacks, mut left) = (Stacks::new(20), (1 << 20) / 3 * 2);
            baseline::solve(black_box(20), 0, 2, &mut |disk, from, to| {
                if left > 0 {
                    stacks.play(disk, from, to);
                    left -= 1;
                }
            });
            stacks
        });
    });
    for disks in [20, 100, 1000, 10_000] {
        group.bench_function(BenchmarkId::new("plan", disks), |bencher| {
            bencher.iter(|| {
                let plan = classic_plan(black_box(disks));
                plan.position_after(plan.count() / 3_u8 * 2_u8).unwrap()
            });
        });
    }
}
