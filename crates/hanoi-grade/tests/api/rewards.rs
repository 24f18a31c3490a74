//! A reward is paid for an answer that is solved and clean.

use hanoi_core::generate::{Generator, Random};
use hanoi_core::{Puzzle, Variant};
use hanoi_grade::{Grader, Options};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::{SENTENCE, THREE_DISKS, puzzle, solution, written};

fn is_paid(puzzle: &Puzzle, reply: &str) -> bool {
    let report = Grader::new(puzzle.clone(), Options::new()).grade_str(reply);
    report.is_solved() && report.is_clean()
}

/// Whether the reply is paid for three disks, with the solution in place of `MOVES`.
fn pays(reply: &str) -> bool {
    is_paid(&puzzle(3, "3"), &reply.replace("MOVES", &solution()))
}

#[test]
fn every_reply_in_the_form_that_the_prompt_asks_for_is_paid() {
    let mut generator = Generator::default();
    for pegs in ["3", "4", "1,2,3", "left,middle,right", "source,spare,target", "from,to,move"] {
        for variant in [Variant::Classic, Variant::Adjacent, Variant::Cyclic, Variant::Star] {
            for random in [Random::Both, Random::Pegs] {
                generator.pegs = Some(pegs.parse().unwrap());
                generator.variant = Some(variant);
                generator.random = random;
                for disks in [1, 2, 4] {
                    for row in generator.rows(disks).unwrap() {
                        assert_reply_is_paid(row.puzzle());
                    }
                }
            }
        }
    }
}

fn assert_reply_is_paid(puzzle: &Puzzle) {
    let mut block = String::new();
    for step in puzzle.solve().unwrap().moves() {
        let from = puzzle.names().name(step.from);
        let to = puzzle.names().name(step.to);
        block += &format!("Move disk {} from {from} to {to}\n", step.disk);
    }
    for start in ["", "<think>A -> B, or not.</think>\n", "First I tried A -> B.\nFinal answer:\n"]
    {
        let reply = format!("{start}<answer>\n{block}</answer>");
        assert!(is_paid(puzzle, &reply), "{reply}");
    }
}

#[test]
fn a_block_that_is_taken_back_earns_nothing() {
    for end in [
        "No, that is wrong.",
        "Final answer: A -> C",
        "<answer>\nMove disk 1 from A to",
        "<think>But wait",
    ] {
        assert!(!pays(&format!("<answer>MOVES</answer>\n{end}")), "{end}");
    }
}

#[test]
fn nor_does_a_draft_in_thinking_that_is_never_closed() {
    assert!(pays("Let me try.\n<answer>MOVES</answer>"));
    assert!(!pays("Let me try.\n<answer>MOVES</answer>\nLet me check that"));
    assert!(!pays("<think>Let me try.\n<answer>MOVES</answer>"));
}

#[test]
fn nor_does_a_wording_that_only_looks_like_moves() {
    for form in [
        "I give up {a} lol {b} banana\n",
        "Move disk <number> from {a} to {b}\n",
        "Move disk {d} from {a} to {b} or A\n",
    ] {
        let block = written(&THREE_DISKS, form, "A,B,C");
        assert!(!pays(&format!("<answer>\n{block}</answer>")), "{form}");
    }
}

#[test]
fn nor_does_one_reply_that_fits_every_puzzle() {
    let block = written(&THREE_DISKS, SENTENCE, "source,spare,target");
    assert!(!pays(&format!("<answer>\n{block}</answer>")));
}

/// Whether the reply ends with moves that solve three disks, by a reading that knows no grammar.
fn naively_solves(reply: &str) -> bool {
    let Some(block) = last_block(reply) else { return false };
    if DOUBTS.iter().any(|doubt| block.contains(doubt)) {
        return false;
    }
    let is_fence = |line: &str| line.starts_with("```") && !line.contains(' ');
    let block: String = block.lines().filter(|line| !is_fence(line.trim())).collect();
    let mut stacks = [vec![3, 2, 1], vec![], vec![]];
    let mut named_disk = None;
    let mut held_disk = None;
    for (at, letter) in block.char_indices() {
        if block[..at].ends_with("disk ") {
            named_disk = letter.to_digit(10);
        }
        let Some(peg) = "ABC".find(letter) else { continue };
        // `Move disk 2 to B` takes the disk from wherever it is on top.
        if held_disk.is_none() && block[..at].ends_with("to ") {
            let last = block[..at].chars().rev().find_map(|letter| letter.to_digit(10));
            held_disk = stacks.iter_mut().find_map(|stack| stack.pop_if(|top| Some(*top) == last));
            named_disk = None;
        }
        let stack = &mut stacks[peg];
        match held_disk.take() {
            Some(disk) if stack.iter().any(|&below| below < disk) => return false,
            Some(disk) => stack.push(disk),
            None => {
                held_disk = stack.pop();
                let named = named_disk.take();
                if held_disk.is_none() || (named.is_some() && named != held_disk) {
                    return false;
                }
            }
        }
    }
    stacks[2].len() == 3
}

/// What follows the thinking, or the block that this ends with.
fn last_block(reply: &str) -> Option<&str> {
    let rest = reply.rsplit("</think>").next()?.trim_end();
    if rest.contains("<think>") {
        return None;
    }
    match rest.rsplit_once("<answer>") {
        Some((_, block)) => block.strip_suffix("</answer>"),
        None => Some(rest),
    }
}

const DOUBTS: [&str; 5] = [" or A", "No, wait.", "I give up", "<number>", "Final answer:"];

const ADDITIONS: [&str; 15] = [
    "",
    "\n",
    " ",
    "2",
    "B",
    "\nMove disk 1 from C to A\n",
    "\nA -> B\n",
    "\n```\n",
    "\n...\n",
    "<answer>",
    "</answer>",
    "<answer>\nMove disk 1 from A to C\n</answer>",
    "<think>",
    "</think>",
    "<think>Hm.</think>",
];

const PAID_REPLIES: [&str; 5] = [
    "MOVES",
    "<answer>\nMOVES</answer>",
    "<think>MOVES</think>\nMOVES",
    "<think>Hm.</think>Here it is.\n<answer>\n```\nMOVES```\n</answer>",
    "<answer>\nMOVES</answer>\nOnce more:\n<answer>\nMOVES</answer>",
];

/// A paid reply in which one or two stretches have been replaced. Either side may be empty.
fn changed_reply() -> impl Strategy<Value = String> {
    let length = prop_oneof![Just(0), 1..4_usize, 4..200_usize];
    let addition = select([&ADDITIONS[..], &DOUBTS].concat());
    let changes = proptest::collection::vec((any::<Index>(), length, addition), 1..3);
    (select(&PAID_REPLIES), changes).prop_map(|(reply, changes)| {
        let mut reply = reply.replace("MOVES", &solution());
        for (place, length, addition) in changes {
            let start = place.index(reply.len() + 1);
            reply.replace_range(start..reply.len().min(start + length), addition);
        }
        reply
    })
}

#[test]
fn the_replies_that_are_changed_are_paid_at_first() {
    for reply in PAID_REPLIES {
        assert!(pays(reply), "{reply}");
        assert!(naively_solves(&reply.replace("MOVES", &solution())), "{reply}");
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_changed_reply_is_paid_only_if_its_last_block_solves_the_puzzle(reply in changed_reply()) {
        prop_assert!(!pays(&reply) || naively_solves(&reply), "{reply}");
    }
}
