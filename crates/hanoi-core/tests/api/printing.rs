use std::io::{self, Write};

use hanoi_core::notation::{Format, Template};
use hanoi_core::print::Printer;
use hanoi_core::solve::Algorithm;
use hanoi_core::{BigUint, Puzzle, Variant};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::model;

fn printed(printer: Printer) -> String {
    let mut out = Vec::new();
    printer.write(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// Takes a few bytes at a time, is often interrupted, and fills up.
struct Awkward {
    bytes: Vec<u8>,
    calls: usize,
    capacity: usize,
}

impl Write for Awkward {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.calls += 1;
        match text.len().min(self.calls % 97) {
            _ if self.bytes.len() >= self.capacity => Err(io::ErrorKind::StorageFull.into()),
            0 => Err(io::ErrorKind::Interrupted.into()),
            length => self.bytes.write(&text[..length]),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn short_writes_lose_nothing_and_a_full_disk_is_an_error() {
    let plan = Puzzle::classic(16).unwrap().solve().unwrap();
    let expected: String =
        model::classic(16, 0, 2).iter().map(|step| format!("{step}\n")).collect();
    for printer in [Printer::new(&plan), Printer::new(&plan).algorithm(Algorithm::Bitwise).unwrap()]
    {
        let mut out = Awkward { bytes: Vec::new(), calls: 0, capacity: usize::MAX };
        printer.write(&mut out).unwrap();
        assert!(out.bytes == expected.as_bytes());
        for capacity in [0, expected.len() / 2, expected.len() - 100] {
            let error =
                printer.write(Awkward { bytes: Vec::new(), calls: 0, capacity }).unwrap_err();
            assert_eq!(error.kind(), io::ErrorKind::StorageFull);
        }
    }
}

#[test]
fn step_numbers_carry_on_from_any_skip() {
    let plan = Puzzle::classic(100).unwrap().solve().unwrap();
    let printer = Printer::new(&plan).template("{{{step}}}".parse().unwrap()).take(2_u8);
    assert_eq!(
        printed(printer.skip(BigUint::from(10_u8).pow(21) - 2_u8)),
        "{999999999999999999999}\n{1000000000000000000000}\n"
    );
}

#[test]
fn blocks_and_single_moves_give_the_same_text_for_every_kind_of_plan() {
    for puzzle in [
        Puzzle::classic(12).unwrap().with_variant(Variant::Adjacent),
        Puzzle::classic(13).unwrap().with_variant(Variant::Cyclic),
        Puzzle::classic(17)
            .unwrap()
            .with_start("17,9,4/16,2/15,14,13,12,11,10,8,7,6,5,3,1".parse().unwrap())
            .unwrap(),
        // More different sub-towers than the cache has room for.
        Puzzle::tower(2000, 7).unwrap(),
    ] {
        let plan = puzzle.solve().unwrap();
        let expected: String = plan.moves().map(|step| format!("{step}\n")).collect();
        assert!(printed(Printer::new(&plan)) == expected);
    }
}

#[test]
fn bad_templates_are_refused() {
    for text in ["", "words", "{disk", "{disk}}", "{}", "{Disk}", "{to}\n", &"{to}".repeat(251)] {
        assert!(text.parse::<Template>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn any_stretch_is_valid_json_of_the_models_moves(
        skip in prop_oneof![0..3_usize, 0..40_000_usize],
        take in prop_oneof![0..3_usize, 0..40_000_usize],
        algorithm in prop::option::of(prop::sample::select(Algorithm::ALL)),
    ) {
        let names = ["左", "mid", "far-side"];
        let puzzle = Puzzle::classic(15).unwrap().with_names(names.join(",").parse().unwrap());
        let plan = puzzle.unwrap().solve().unwrap();
        let mut printer = Printer::new(&plan).format(Format::Json).skip(skip).take(take);
        if let Some(algorithm) = algorithm {
            printer = printer.algorithm(algorithm).unwrap();
        }
        let moves: Vec<_> = model::classic(15, 0, 2).into_iter().skip(skip).take(take).map(|step| {
            json!({"disk": step.disk.number(), "from": names[step.from.index()], "to": names[step.to.index()]})
        }).collect();
        let expected = json!({"disks": 15, "pegs": names, "count": moves.len().to_string(), "moves": moves});
        prop_assert!(serde_json::from_str::<Value>(&printed(printer)).unwrap() == expected);
    }
}

#[test]
fn a_solver_prints_the_bytes_of_the_plan_whatever_the_lines() {
    let plan = Puzzle::classic(40).unwrap().solve().unwrap();
    // Lines that are copied, that outgrow their slot at disk 10, and that are never the same.
    let outgrowing = format!("{{disk}}{}", ".".repeat(46));
    for line in ["{disk} {from} {to}", &outgrowing, "{step} {to}"] {
        // The stretch holds the move of disk 36, which is too large to have a slot.
        let printer = Printer::new(&plan).template(line.parse().unwrap());
        let printer = printer.skip((1_u64 << 35) - 30_000).take(60_000_u32);
        for &algorithm in Algorithm::ALL {
            assert!(
                printed(printer.clone().algorithm(algorithm).unwrap()) == printed(printer.clone()),
                "{line}"
            );
        }
    }
}
