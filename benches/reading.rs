//! Grading a right answer that is already in memory.

use criterion::Criterion;
use hanoi_core::notation::Format;
use hanoi_core::print::Printer;
use hanoi_verify::{Grader, Options};

use crate::baseline::Stacks;
use crate::{classic_plan, moves_of};

const DISKS: usize = 17;
const REMARK: &str = "\nSo far, so good.\n";

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("reading");
    group.throughput(moves_of(DISKS));
    let plan = classic_plan(DISKS);
    let printed = |printer: Printer| {
        let mut text = Vec::new();
        printer.write(&mut text).unwrap();
        String::from_utf8(text).unwrap()
    };
    let text = printed(Printer::new(&plan));

    // This reads one exact wording and nothing else.
    group.bench_function("baseline", |bencher| {
        bencher.iter(|| {
            let mut stacks = Stacks::new(DISKS);
            for line in text.lines() {
                let mut words = line.split(' ').skip(2).step_by(2);
                let disk = words.next().unwrap().parse().unwrap();
                let mut peg = || usize::from(words.next().unwrap().as_bytes()[0] - b'A');
                stacks.play(disk, peg(), peg());
            }
            stacks
        });
    });

    let numbered = "{step}. Move disk {disk} from {from} to {to}".parse().unwrap();
    let spanish = "Paso {step}: llevar {disk} de {from} a {to}".parse().unwrap();
    let glossed = "Move disk {disk} from {from} to {to} (this is step {step})".parse().unwrap();
    let grader = Grader::new(plan.puzzle().clone(), Options::new());
    for (name, answer) in [
        ("plain lines", text),
        ("numbered lines", printed(Printer::new(&plan).template(numbered))),
        ("one line of triples", printed(Printer::new(&plan).format(Format::Triples))),
        ("one line of JSON", printed(Printer::new(&plan).format(Format::Json))),
        ("a learnt wording", printed(Printer::new(&plan).template(spanish))),
        (
            "moves among remarks",
            printed(Printer::new(&plan).template(glossed)).replace('\n', REMARK),
        ),
    ] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| assert!(grader.grade_str(&answer).is_solved()));
        });
    }
}
