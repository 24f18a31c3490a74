use std::io::{self, Read};

use hanoi_core::notation::Format;
use hanoi_core::print::Printer;
use hanoi_core::{Puzzle, Variant};
use hanoi_grade::{Grader, Options, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::{SENTENCE, Triple, classic, grade_with, puzzle, written};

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

#[test]
fn a_long_answer_reads_the_same_wherever_it_is_cut() {
    let grader = Grader::new(puzzle(13, "3"), Options::new());
    let mut moves = classic(13, 0, 2);
    moves[8000].0 = 5;
    for form in [SENTENCE, "{i}) Lleva {d} de {a} a {b}\r\n", "[{d}, \"{a}\", \"{b}\"], "] {
        let list = written(&moves, form, "A,B,C");
        // Each length of the thinking moves every seam of the buffer to another place in a move.
        for shift in 0..40 {
            let answer =
                format!("<think>{}</think>\n{list}", "é".repeat(8170) + &" ".repeat(shift));
            let report = grader.grade_str(&answer);
            assert_eq!((report.moves(), report.legal_moves()), (8191, 8000), "{form}");
            assert_eq!(grader.grade(Trickle(answer.as_bytes(), 1 + 997 * shift)).unwrap(), report);
        }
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

const FORMS: [&str; 9] = [
    SENTENCE,
    "Move from {a} to {b}\n",
    "Step {i}: **Move disk {d}** from peg {a} to peg {b}.\n\n",
    "{i}. {a} -> {b}\n",
    "{a}->{b}, ",
    "{a} {b}\n",
    "{d},{a},{b}\n",
    "[{d}, {a}, {b}], ",
    "{\"disk\": {d}, \"from\": \"{a}\", \"to\": \"{b}\"}\n",
];

/// Notations that take a line a move, and name its disk.
const LINES: [&str; 6] = [
    SENTENCE,
    "Disk {d}: {a} -> {b}\n",
    "{d} {a} {b}\n",
    "({d}, '{a}', '{b}')\n",
    "- Take disk {d} off {a} and put it on {b}.\n",
    "{\"disk\": {d}, \"from\": \"{a}\", \"to\": \"{b}\"}\n",
];

const REMARKS: [&str; 5] = [
    "Soon we will need to move disk {d} from {a} to {b}.\n",
    "It would be wrong to move disk {d} from {a} to {b}\n",
    "Why {a} -> {b} matters is explained below.\n",
    "A strategy takes everything from {a} to {b}.\n",
    "Hint: think about disk {d}, and about {a} and {b}\n",
];

/// What may surround a list. `RIGHT` is a right solution that must not be the one judged.
const SETTINGS: [&str; 8] = [
    "How many disks? LIST",
    "Solution from START to GOAL:\nLIST\nSuccessfully moved from START to GOAL\n",
    "**Goal:** START → GOAL\n```\nLIST\n```\n",
    "LIST\n\nTo repeat:\n\nLIST",
    "<think>RIGHT</think>LIST",
    "RIGHT[/THINK]LIST",
    "RIGHT\n<answer>LIST</answer>\nIt is in the <answer> tags.",
    "RIGHT\nFinal answer:\nLIST",
];

/// A right list with one move changed, added, dropped or swapped, or with its end cut off.
fn corrupted() -> impl Strategy<Value = (usize, Vec<Triple>)> {
    let other = (1..10_usize, 0..3_usize, 0..3_usize);
    (2..9_usize, any::<Index>(), 0..5, other).prop_map(|(disks, place, corruption, other)| {
        let mut moves = classic(disks, 0, 2);
        let (place, last) = (place.index(moves.len()), moves.len() - 1);
        match corruption {
            0 => moves[place] = other,
            1 => moves.insert(place + 1, other),
            2 => moves.truncate(place.max(1) + 1),
            3 => moves.swap(place, last.min(place + 1)),
            _ => drop(moves.remove(place)),
        }
        (disks, moves)
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_single_corruption_gets_the_naive_verdict(
        (disks, moves) in corrupted(),
        form in select(&FORMS),
        labels in select(&["A,B,C", "0,1,2", "1,2,3"]),
    ) {
        let report = grade_with(puzzle(disks, labels), Options::new(), &written(&moves, form, labels));
        prop_assert_eq!((report.verdict(), report.legal_moves()), naive_verdict(disks, &moves, form.contains("{d}")));
        prop_assert_eq!(report.moves(), moves.len() as u64);
    }

    #[test]
    fn in_any_setting_a_list_passes_only_if_it_is_right(
        (disks, moves) in corrupted(),
        form in select([&FORMS[..], &["Llevar el {d} de {a} a {b}\n", "{d}: {a} -> {b}\n"]].concat()),
        labels in select(&["A,B,C", "1,2,3"]),
        setting in select(&SETTINGS),
    ) {
        let right = classic(disks, 0, 2);
        let passes = |moves: &[Triple]| {
            let answer = setting.replace("START", &labels[..1]).replace("GOAL", &labels[4..]);
            let answer = answer.replace("RIGHT", &written(&right, form, labels)).replace("LIST", &written(moves, form, labels));
            grade_with(puzzle(disks, labels), Options::new(), &answer).is_solved()
        };
        // Two disks make too short a list to learn from, or to tell disks from steps.
        prop_assume!(disks > 2 && moves.len() > 3);
        prop_assert!(passes(&right));
        let (verdict, _) = naive_verdict(disks, &moves, form.contains("{d}"));
        prop_assert_eq!(passes(&moves), matches!(verdict, Verdict::Optimal | Verdict::Solved));
    }

    #[test]
    fn no_move_in_another_notation_is_dropped(
        (disks, moves) in corrupted(),
        forms in prop::collection::vec(select(&LINES), 2..4),
        seed: u64,
    ) {
        // The same move twice running would be an echo.
        prop_assume!(moves.windows(2).all(|pair| (pair[0].1, pair[0].2) != (pair[1].1, pair[1].2)));
        let form = |step: usize| forms[(seed >> (step % 61)) as usize % forms.len()];
        let lines = moves.iter().enumerate().map(|(step, &one)| written(&[one], form(step), "A,B,C"));
        let report = grade_with(puzzle(disks, "3"), Options::new(), &lines.collect::<String>());
        // A change of wording may start a new list, and then that must be right on its own.
        // A slight list after a solution leaves the answer in doubt, and so it does not pass.
        prop_assume!(report.verdict() != Verdict::Unreadable || report.lists() < 2);
        let first = *report.lines().unwrap().start() as usize - 1;
        let judged = &moves[first..*report.lines().unwrap().end() as usize];
        prop_assert_eq!((report.verdict(), report.legal_moves()), naive_verdict(disks, judged, true));
        prop_assert!(report.lists() > 1 || judged.len() == moves.len());
    }

    #[test]
    fn a_remark_neither_spoils_a_list_nor_mends_it(
        disks in 3..7_usize,
        form in select([&LINES[..], &["Llevar el {d} de {a} a {b}\n"]].concat()),
        remark in select(&REMARKS),
        place: Index,
    ) {
        let right = classic(disks, 0, 2);
        let (before, after) = right.split_at(place.index(right.len()));
        let with = |after: &[Triple], remark: String| {
            let answer = written(before, form, "A,B,C") + &remark + &written(after, form, "A,B,C");
            grade_with(puzzle(disks, "3"), Options::new(), &answer)
        };
        let whole = with(after, written(&after[..1], remark, "A,B,C"));
        prop_assert_eq!((whole.verdict(), whole.is_clean()), (Verdict::Optimal, false));
        let line = (before.len() + 1).to_string();
        prop_assert!(whole.notes().iter().any(|note| note.contains(&line) && note.contains("not played")));
        prop_assert!(!with(&after[1..], written(&after[..1], remark, "A,B,C")).is_solved());
    }

    #[test]
    fn a_wording_of_random_words_reads_back(
        words in prop::collection::vec("[qxzjvk]{3,8}|[б-я]{2,6}|[一-俿]{1,3}", 4),
        blank in select(&["", " "]),
        end in select(&["\n", ".\r\n", "; ", " <br>"]),
        labels in select(&["A,B,C", "1,2,3"]),
        disks in 3..7_usize,
    ) {
        // Latin letters would run into a peg's.
        let blank = if words.iter().any(|word| word.is_ascii()) { " " } else { blank };
        let form = [&words[0], "{d}", &words[1], "{a}", &words[2], "{b}", &words[3]].join(blank) + end;
        let report = grade_with(puzzle(disks, "3"), Options::new(), &written(&classic(disks, 0, 2), &form, labels));
        prop_assert_eq!(report.verdict(), Verdict::Optimal, "{}", report);
        let names_disk = report.wording().is_some_and(|wording| wording.contains("{disk}"));
        prop_assert!(names_disk);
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
