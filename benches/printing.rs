//! Writing a solution as text, into memory.

use std::io::Write;

use criterion::Criterion;
use hanoi_core::print::Printer;
use hanoi_core::solve::Algorithm;

use crate::{baseline, classic_plan, moves_of};

const DISKS: usize = 20;

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("printing");
    group.throughput(moves_of(DISKS));
    let plain = |out: &mut Vec<u8>| {
        baseline::solve(DISKS, 0, 2, &mut |disk, from, to| {
            let [from, to] = [from, to].map(|peg| ['A', 'B', 'C'][peg]);
            writeln!(out, "Move disk {disk} from {from} to {to}").unwrap();
        });
    };
    let mut measure = |name: &str, print: &dyn Fn(&mut Vec<u8>)| {
        let mut out = Vec::new();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                out.clear();
                print(&mut out);
                std::hint::black_box(&out);
            });
        });
    };
    let plan = classic_plan(DISKS);
    measure("baseline", &plain);
    for &algorithm in Algorithm::ALL {
        let printer = Printer::new(&plan).algorithm(algorithm).unwrap();
        measure(&algorithm.to_string(), &|out| printer.write(out).unwrap());
    }
    measure("plan", &|out| Printer::new(&plan).write(out).unwrap());
}
