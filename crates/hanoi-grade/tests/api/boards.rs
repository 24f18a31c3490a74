//! Moves that need the board: a disk and its target, a planner's actions, and positions alone.

use hanoi_grade::{FaultKind, Verdict};

use crate::{THREE_DISKS, Triple, classic, grade, kind, written};

type Stacks = [Vec<usize>; 3];

/// The start, and the position after each move.
fn positions(disks: usize, moves: &[Triple]) -> Vec<Stacks> {
    let mut all = vec![[(1..=disks).rev().collect(), Vec::new(), Vec::new()]];
    for &(disk, from, to) in moves {
        let mut next = all[all.len() - 1].clone();
        next[from].pop();
        next[to].push(disk);
        all.push(next);
    }
    all
}

fn actions(disks: usize, form: &str) -> Vec<String> {
    let moves = classic(disks, 0, 2);
    let top = |stack: &[usize], peg: usize| {
        stack.last().map_or(format!("peg{}", peg + 1), |disk| format!("d{disk}"))
    };
    let action = |(&(disk, from, to), stacks): (&Triple, Stacks)| {
        let beneath = &stacks[from][..stacks[from].len() - 1];
        form.replace(
            "ACTION",
            &format!("move d{disk} {} {}", top(beneath, from), top(&stacks[to], to)),
        )
    };
    moves.iter().zip(positions(disks, &moves)).map(action).collect()
}

#[test]
fn a_disk_and_its_target() {
    for form in [
        "Move disk {d} to {b}\n",
        "{i}. Put disk {d} on peg {b}.\n",
        "Disk {d} -> {b}; ",
        "{d} {b}\n",
    ] {
        assert_eq!(
            grade(3, &written(&THREE_DISKS, form, "A,B,C")).verdict(),
            Verdict::Optimal,
            "{form}"
        );
        let report = grade(3, &written(&[THREE_DISKS[0], THREE_DISKS[3]], form, "A,B,C"));
        assert_eq!(
            (kind(&report), report.legal_moves()),
            (Some(FaultKind::WrongDisk), 1),
            "{form}"
        );
    }
}

#[test]
fn actions_say_what_the_disk_lies_on_and_will_lie_on() {
    for form in ["(ACTION)\n", "0.000: (ACTION) [1]\n", "step 7: ACTION\n"] {
        let plan = actions(8, form).concat();
        assert_eq!(grade(8, &plan).verdict(), Verdict::Optimal, "{form}");
        assert_eq!(grade(8, &plan.to_uppercase()).verdict(), Verdict::Optimal, "{form}");
    }
    let first = actions(3, "(ACTION)\n")[..3].concat();
    for wrong in ["d3 peg1 d2", "d3 peg1 peg2", "d3 d2 peg3", "d1 peg2 peg3", "d1 d3 peg3"] {
        let report = grade(3, &format!("{first}(move {wrong})"));
        assert_eq!(
            (kind(&report), report.legal_moves()),
            (Some(FaultKind::NotAMove), 3),
            "{wrong}"
        );
    }
    let with_pegs_only = written(&THREE_DISKS, "move d{d} {a} {b}\n", "A,B,C");
    assert_eq!(grade(3, &with_pegs_only).verdict(), Verdict::Optimal);
}

#[test]
fn positions_alone_with_or_without_the_start() {
    let bare = |stack: &Vec<usize>| stack.iter().map(|disk| format!(" {disk}")).collect::<String>();
    let drawings: [&dyn Fn(&Stacks) -> String; 5] = [
        &|[a, b, c]| format!("{a:?} {b:?} {c:?}\n"),
        &|stacks| format!("{stacks:?}, "),
        &|stacks| format!("{stacks:#?},\n"),
        &|[a, b, c]| format!("A:{}\nB:{}\nC:{}\n\n", bare(a), bare(b), bare(c)),
        &|[a, b, c]| format!("Next: {{'C': {c:?}, 'A': {a:?}, 'B': {b:?}}}\n"),
    ];
    // Six disks can stand two on each peg, which looks like three moves.
    let all = positions(6, &classic(6, 0, 2));
    for draw in drawings {
        let report =
            |positions: &[Stacks]| grade(6, &positions.iter().map(draw).collect::<String>());
        assert_eq!(
            (report(&all).verdict(), report(&all[1..]).verdict()),
            (Verdict::Optimal, Verdict::Optimal),
            "{}",
            draw(&all[9])
        );
        let jump = report(&[&all[..5], &all[6..]].concat());
        assert_eq!(
            (kind(&jump), jump.legal_moves()),
            (Some(FaultKind::NotAMove), 4),
            "{}",
            draw(&all[9])
        );
    }
}

#[test]
fn a_broken_position_cuts_a_list_short_or_spoils_it() {
    for answer in ["[2] [1] []\n[] [1", "[[[2], [1], []], [[], [1"] {
        assert!(grade(2, answer).is_truncated(), "{answer}");
    }
    let right = "[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n";
    for end in ["[1] [] [2", "[] [2, 1]"] {
        assert_eq!(kind(&grade(2, &format!("{right}{end}"))), Some(FaultKind::StrayText), "{end}");
    }
    assert_eq!(grade(2, &format!("{right}[Done]")).verdict(), Verdict::Optimal);
}

#[test]
fn restating_the_goal_is_no_move() {
    assert_eq!(kind(&grade(1, "Start: [1] [] []\nGoal: [] [] [1]")), Some(FaultKind::NoMoves));
    assert_eq!(grade(1, "[1] [] []\n[] [] [1]").verdict(), Verdict::Optimal);
}

#[test]
fn a_position_that_breaks_a_rule_is_illegal() {
    for (next, expected) in [
        ("[3] [] [1, 2]", FaultKind::LargerOnSmaller),
        ("[2] [3] [1]", FaultKind::NotAMove),
        ("[3] [] [1]", FaultKind::NotAMove),
        ("[3, 2] [] [1]", FaultKind::NotAMove),
    ] {
        assert_eq!(kind(&grade(3, &format!("[3, 2] [] [1]\n{next}"))), Some(expected), "{next}");
    }
}
