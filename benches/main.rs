//! Each group measures one job, beside the plain way to do it from [`baseline`].

mod baseline;
mod distances;
mod printing;
mod proof;
mod random_access;
mod reading;
mod replay;
mod search;
mod solvers;

use std::time::Duration;

use criterion::Criterion;
use hanoi_core::{Plan, Puzzle};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let groups = [
        solvers::bench,
        random_access::bench,
        search::bench,
        distances::bench,
        printing::bench,
        replay::bench,
        proof::bench,
        reading::bench,
    ];
    groups.into_iter().for_each(|bench| bench(&mut criterion));
    criterion.final_summary();
}

fn classic_plan(disks: usize) -> Plan {
    Puzzle::classic(disks).unwrap().solve().unwrap()
}

/// Makes a group report moves a second, for a whole classic tower.
fn moves_of(disks: usize) -> criterion::Throughput {
    criterion::Throughput::Elements((1 << disks) - 1)
}
