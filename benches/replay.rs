//! Generating every move and playing it under the rules. A tower this small takes one thread.

use std::hint::black_box;

use criterion::Criterion;
use hanoi_core::PuzzleSpec;
use hanoi_verify::sweep::{Subject, Sweep};

use crate::baseline;
use crate::moves_of;

const DISKS: usize = 21;

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("replay");
    group.throughput(moves_of(DISKS));
    group.bench_function("baseline", |bencher| {
        bencher.iter(|| baseline::replay(black_box(DISKS)));
    });
    for subject in Subject::all() {
        let sweep = Sweep::new(PuzzleSpec::default(), [DISKS]).subjects([subject]);
        group.bench_function(subject.to_string(), |bencher| {
            bencher.iter(|| assert!(sweep.run().unwrap()[0].is_complete()));
        });
    }
}
