use std::io::{self, Read};

use hanoi_core::notation::Format;
use hanoi_core::print::Printer;
use hanoi_core::{Puzzle, Variant};
use hanoi_verify::{Grader, Options, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::{SENTENCE, Triple, grade_with, puzzle, written};

#[test]
fn whatever_is_printed_reads_back_strictly() {
    use Format::{Csv, Json, Jsonl, Judge, Text, Triples};
    for (disks, pegs) in [
        (0, "3"),
        (1, "3"),
        (2, "3"),
        (11, "3"),
        (9, "左,far_side,Tårn-3"),
        (1, "from,1,to"),
        (4, "from,via,to"),
        (40, "12"),
    ] {
        for variant in [Variant::Classic, Variant::Cyclic] {
            let puzzle =
                puzzle(if variant == Variant::Classic { disks } else { disks.min(3) }, pegs)
                    .with_variant(variant);
            let plan = puzzle.solve().unwrap();
            for format in [Text, Judge, Triples, Csv, Jsonl, Json] {
                let mut text = Vec::new();
                Printer::new(&plan).format(format).write(&mut text).unwrap();
                // Where a name is a number, numbered pegs must be given as the names.
                let names = match format {
                    Judge if pegs.contains(",1,") => "1,2,3".parse().unwrap(),
                    Triples if pegs.contains(",1,") => "0,1,2".parse().unwrap(),
                    _ => puzzle.names().clone(),
                };
                let grader = Grader::new(
                    puzzle.clone().with_names(names).unwrap(),
                    Options::new().strict(true),
                );
                let report = grader.grade(&text[..]).unwrap();
                assert_eq!(
                    report.verdict(),
                    Verdict::Optimal,
                    "{disks} on {pegs} as {format:?}: {report}"
                );
                assert_eq!(*plan.count(), report.moves().into());
            }
        }
    }
}

fn classic(disks: usize, from: usize, to: usize) -> Vec<Triple> {
    let Some(smaller) = disks.checked_sub(1) else { return Vec::new() };
    [
        classic(smaller, from, 3 - from - to),
        vec![(disks, from, to)],
        classic(smaller, 3 - from - to, to),
    ]
    .concat()
}

/// The verdict and the number of legal moves, the obvious way.
fn naive_verdict(disks: usize, moves: &[Triple], names_disks: bool) -> (Verdict, u64) {
    let mut stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    for (made, &(disk, from, to)) in (0..).zip(moves) {
        match stacks[from].pop() {
            Some(top)
                if from != to
                    && (top == disk || !names_disks)
                    && stacks[to].iter().all(|&below| below > top) =>
            {
                stacks[to].push(top);
            }
            _ => return (Verdict::Illegal, made),
        }
    }
    let verdict = match (stacks[2].len() == disks, moves.len() < 1 << disks) {
        (true, true) => Verdict::Optimal,
        (true, false) => Verdict::Solved,
        (false, _) => Verdict::Unfinished,
    };
    (verdict, moves.len() as u64)
}

/// Gives out at most so many bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Read::take(&mut self.0, self.1 as u64).read(buffer)
    }
}

const SCRAPS: [&str; 40] = [
    "Move",
    "disk",
    "disks",
    "from",
    "to",
    "A",
    "B",
    "C",
    "peg",
    "0",
    "1",
    "2",
    "3",
    " ",
    " ",
    " ",
    "\n",
    "\r",
    "->",
    ",",
    "|",
    "[",
    "]",
    "{",
    "}",
    "(",
    ":",
    ".",
    "#",
    "\"",
    "-",
    "é",
    "```",
    "<think>",
    "</think>",
    "<answer>",
    "moves = [",
    "from,to\n",
    "\x1b[",
    "A -> B\n",
];

proptest! {
    #![proptest_config(Config {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_single_corruption_gets_the_naive_verdict(
        disks in 2..9_usize,
        form in select(&[SENTENCE, "{i}. {a} -> {b}\n", "{a} {b}\n", "{d},{a},{b}\n", "[{d}, {a}, {b}], "]),
        labels in select(&["A,B,C", "0,1,2", "1,2,3"]),
        (place, corruption) in (any::<Index>(), 0..5),
        other in (0..10_usize, 0..3_usize, 0..3_usize),
    ) {
        let mut moves = classic(disks, 0, 2);
        let (place, last) = (place.index(moves.len()), moves.len() - 1);
        match corruption {
            0 => moves[place] = other,
            1 => moves.insert(place + 1, other),
            2 => moves.truncate(place + 1),
            3 => moves.swap(place, last.min(place + 1)),
            _ => moves = [&moves[..place], &moves[place + 1..]].concat(),
        }
        let report = grade_with(puzzle(disks, labels), Options::new(), &written(&moves, form, labels));
        prop_assert_eq!((report.verdict(), report.legal_moves()), naive_verdict(disks, &moves, form.contains("{d}")));
        prop_assert_eq!(report.moves(), moves.len() as u64);
    }

    #[test]
    fn nonsense_never_panics_and_reads_the_same_in_any_pieces(
        text in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..300),
            prop::collection::vec(select(&SCRAPS), 0..200).prop_map(|scraps| scraps.concat().into()),
        ],
        piece in 1..50_usize,
    ) {
        let grader = Grader::new(Puzzle::classic(2).unwrap(), Options::new());
        let report = grader.grade(&text[..]).unwrap();
        prop_assert_eq!(&grader.grade(Trickle(&text, piece)).unwrap(), &report);
        let shown = format!("{report:#}");
        prop_assert!(shown.chars().all(|c| c == '\n' || !c.is_control()));
    }
}
