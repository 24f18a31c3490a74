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

fn digest_move(step: Move) -> usize {
    digest(step.disk.number(), step.from.index(), step.to.index())
}

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solvers");
    for disks in [10, 16, 22] {
        group.throughput(moves_of(disks));
        let plain = || {
            let mut sum = 0;
            baseline::solve(black_box(disks), 0, 2, &mut |disk, from, to| {
                sum += digest(disk, from, to);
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
                let _ = algorithm.visit(Tower::new(black_box(disks)).unwrap(), 0, |step| {
                    sum += digest_move(step);
                    ControlFlow::<()>::Continue(())
                });
                sum
            });
        }
        measure("plan", &|| {
            let (mut moves, mut sum) = (classic_plan(black_box(disks)).moves(), 0);
            while let Some(block) = moves.next_block() {
                sum += block.iter().copied().map(digest_move).sum::<usize>();
            }
            sum
        });
    }
}
