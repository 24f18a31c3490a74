//! The fast way, by shapes, against the slow way, in which the grammar reads every item.

use hanoi_core::Puzzle;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::read::learn::learn;
use crate::read::wording::Wording;

/// In these, `I`, `D`, `F` and `T` stand for the step, the disk and the two pegs.
const ITEMS: [&str; 26] = [
    "Move disk D from F to T\n",
    "I. Move disk D from peg F to peg T.\r\n",
    "Move D disk from F to T ",
    "Move dD to T\n",
    "F -> T (D)\n",
    "F->T, ",
    "D:F→T ",
    "F T\n\n",
    "F T, ",
    "D,F,T\n",
    "I,F,T,3 2,,1\n",
    "[D, F, T], ",
    "[D.0,F,T], # from F to T\n",
    "{\"step\": I, \"from\": \"F\", \"to\": \"T\"},\n",
    "(move dD dI pegT)\n",
    "# F -> T\n",
    "Lleva el D de F a T\n",
    "把D从F移到T；",
    "FT, ",
    "[D] [F] [T]\n",
    "Move disk D from F to T (step I)\nThe board looks fine.\n",
    "F -> T\nDisk D goes only once, from F to T.\n",
    "Check: F -> T\nMove disk D from F to T. Good.\n",
    "| I | D | F | T |\n",
    "F -> T or F\n",
    "F -> T\nA: D\nB:\nC: 1\n",
];

const BETWEEN: [&str; 18] = [
    "",
    "",
    "\n",
    "\r",
    "Then:\n",
    "```\n",
    "[",
    "]",
    "moves = [",
    "id,from,to,a\n",
    "<answer>",
    "</answer>",
    "<think>",
    "</think>",
    "...",
    " to ",
    "Final answer: ",
    "| Step | Disk | From | To |\n",
];

/// Some text, and then a run of moves in one form, of which most are a part of the solution.
fn stretch() -> impl Strategy<Value = String> {
    let labels = select(&[["A", "B", "C", "D"], ["0", "1", "2", "10"], ["a", "b", "c", "right"]]);
    let flaws = prop::collection::vec((0..40_usize, 0..12_usize, 0..4_usize), 0..3);
    (select(&BETWEEN), select(&ITEMS), labels, 0..2_usize, 1..130_usize, flaws).prop_map(
        |(between, item, labels, skip, length, flaws)| {
            let line = |step: usize| {
                let (from, to) = ((step & (step - 1)) % 3, ((step | (step - 1)) + 1) % 3);
                let flaw = flaws.iter().find(|(flawed, ..)| *flawed == step);
                let (disk, to) = flaw
                    .map_or((step.trailing_zeros() as usize + 1, to), |&(_, disk, to)| (disk, to));
                let item = item.replace('I', &step.to_string()).replace('D', &disk.to_string());
                item.replace('F', labels[from]).replace('T', labels[to])
            };
            between.to_owned() + &(1 + skip..=length).map(line).collect::<String>()
        },
    )
}

/// The items of a window, each with its wording if it is a move.
fn read(
    window: &Window,
    pegs: Pegs,
    dialect: &Dialect,
    keeps_shapes: bool,
) -> Vec<(Item, Option<Wording>)> {
    let mut reader = Reader::new(0, pegs, dialect.clone());
    let mut glossary = Glossary::default();
    let mut items = Vec::new();
    while reader.at < window.readable_end() {
        if keeps_shapes {
            let tag = reader.read(window, &mut glossary, &mut items);
            items.extend(tag);
        } else {
            items.extend(reader.read_by_grammar(window, &mut glossary, &[]));
        }
    }
    let wording = |item: &Item| Some(glossary.wordings.get(item.written()?.wording).clone());
    items.iter().map(|item| (*item, wording(item))).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn shapes_change_no_item(
        stretches in prop::collection::vec(stretch(), 1..5),
        names in select(&["3", "0,1,2", "a,b,right"]),
        any_pegs: bool,
    ) {
        let puzzle = Puzzle::classic(7).unwrap().with_names(names.parse().unwrap()).unwrap();
        let pegs = Pegs::new(&puzzle, any_pegs);
        let window = Window::head(&mut stretches.concat().as_bytes(), None).unwrap();
        let plain: Vec<_> = read(&window, pegs, &Dialect::default(), false).into_iter().map(|(item, _)| item).collect();
        for patterns in [Vec::new(), learn(&plain, &window, &pegs).patterns] {
            let dialect = Dialect { patterns, reads_positions: false };
            let fast = read(&window, pegs, &dialect, true);
            let slow = read(&window, pegs, &dialect, false);
            prop_assert_eq!(fast.iter().zip(&slow).find(|(fast, slow)| fast != slow), None);
            prop_assert_eq!(fast.len(), slow.len());
        }
    }
}
