//! Generating every move. Each part of each move goes into a sum, so none can be optimised away.

use std::hint::black_box;
use std::ops::ControlFlow;

use criterion::{BenchmarkId, Criterion};
use hanoi_core::Move;
use hanoi_core::solve::{Algorithm, Tower};

use crate::{baseline, classic_plan, moves_of};

fn digest(disk: usize, from: usize, to: usize) -> usize {
    disk ^ (from << 2) ^ (to << 4)
}

fn adding_to(sum: &mut usize) -> impl FnMut(Move) -> ControlFlow<()> {
    |step| {
        *sum += digest(step.disk.number(), step.from.index(), step.to.index());
        ControlFlow::Continue(())
    }
}

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solvers");
    for disks in [10, 16, 22] {
        group.throughput(moves_of(disks));
        let plain = || {
            let mut sum = 0;
            baseline::solve(black_box(disks), 0, 2, &mut |disk, from, to| {
                sum += digest(disk, from, to)
            });
            sum
        };
        let mut measure = |name: &str, generate: &dyn Fn() -> usize| {
            assert_eq!(generate(), plain(), "{name}");
            group.bench_function(BenchmarkId::new(name, disks), |bencher| bencher.iter(generate));
        };
        measure("baseline", &plain);
        for algorithm in Algorithm::ALL {
            measure(&algorithm.to_string(), &|| {
                let mut sum = 0;
                let _ =
                    algorithm.visit(Tower::new(black_box(disks)).unwrap(), 0, adding_to(&mut sum));
                sum
            });
        }
        measure("plan", &|| {
            let mut sum = 0;
            let _ = classic_plan(black_box(disks)).moves().visit(adding_to(&mut sum));
            sum
        });
    }
}
