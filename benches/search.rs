//! Random pairs of positions on four pegs, and towers on four pegs in a row.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use hanoi_core::{Position, Puzzle, Search, Variant};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::baseline::two_way_distance;

/// How many pairs of each size are drawn. They are solved together, as their costs differ widely.
const PAIRS: usize = 3;

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("search");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let row = ("row/12".to_owned(), 12, Variant::Adjacent, vec![[0, (1 << 24) - 1]]);
    let random = [8, 12, 14, 15]
        .map(|disks| (format!("random/{disks}"), disks, Variant::Classic, random_pairs(disks)));
    for (name, disks, variant, pairs) in random.into_iter().chain([row]) {
        let plain = || -> Vec<usize> {
            let is_row = variant == Variant::Adjacent;
            pairs.iter().map(|&ends| two_way_distance(disks, black_box(ends), is_row)).collect()
        };
        let by_rooms = || -> Vec<usize> {
            let puzzle = |ends: &[u32; 2]| {
                let [start, goal] = ends.map(|code| position(disks, code));
                Puzzle::new(start, goal).unwrap().with_variant(variant)
            };
            pairs.iter().map(|ends| puzzle(ends).solve().unwrap().moves().count()).collect()
        };
        // The baseline takes seconds, so its answers are checked only as it is measured.
        group.bench_function(BenchmarkId::new("baseline", &name), |bencher| {
            let fewest = by_rooms();
            bencher.iter(|| assert_eq!(plain(), fewest));
        });
        group.bench_function(BenchmarkId::new("hanoi", &name), |bencher| bencher.iter(by_rooms));
    }

    // Only a budget above the default lets the search use a mirror.
    let tower = Puzzle::tower(16, 4).unwrap().with_variant(Variant::Adjacent);
    for (waves, mib) in [("two waves", Search::DEFAULT_MEMORY), ("mirror", 1024)] {
        group.bench_function(BenchmarkId::new(waves, "row/16"), |bencher| {
            bencher.iter(|| tower.solve_with(Search::new().memory(mib)).unwrap());
        });
    }
}

/// Seeded pairs in which the largest disk has to move, with two bits for each disk's peg.
fn random_pairs(disks: usize) -> Vec<[u32; 2]> {
    let mut rng = Pcg32::new(1883, 0);
    let pairs = std::iter::repeat_with(|| [(); 2].map(|()| rng.next_u32() >> (32 - 2 * disks)));
    pairs.filter(|[start, goal]| (start ^ goal) >> (2 * disks - 2) != 0).take(PAIRS).collect()
}

fn position(disks: usize, code: u32) -> Position {
    let on = |peg| (1..=disks).rev().filter(|disk| code >> (2 * disk - 2) & 3 == peg).collect();
    Position::from_stacks(&(0..4).map(on).collect::<Vec<Vec<usize>>>()).unwrap()
}
