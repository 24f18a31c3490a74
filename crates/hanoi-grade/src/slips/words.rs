//! A slip in words: what the output looks like, which holds for a loop too, and then the line of a
//! recursion that is likely to blame.

use super::{Call, FIRST_CALL, FalseNumber, Lines, Order, SAME, SECOND_CALL, Slip, Symptoms};
use crate::report::cause::{Cause, CauseKind};

const ROLES: [&str; 3] = ["the source", "the target", "the spare"];

impl Symptoms<'_> {
    pub(super) fn describe(&self, slip: Slip) -> Cause {
        use CauseKind::{BaseCase, MissingCall, PrintOrder};
        let fixed = |kind, symptom: &str, line: &str| (kind, [symptom.into(), line.into()]);
        let (kind, [symptom, line]) = match slip {
            Slip::Outer(order) => {
                let names = self.pegs.map(|peg| self.names.name(peg));
                (
                    CauseKind::OuterCall,
                    misordered("all the disks", "the call that starts it", [order, SAME], names),
                )
            }
            Slip::First(order) => (
                CauseKind::FirstCall,
                misordered(
                    "before a disk moves, the smaller ones",
                    "the first call",
                    [order, FIRST_CALL],
                    ROLES,
                ),
            ),
            Slip::Second(order) => (
                CauseKind::SecondCall,
                misordered(
                    "after a disk moves, the smaller ones",
                    "the second call",
                    [order, SECOND_CALL],
                    ROLES,
                ),
            ),
            Slip::Printed(order, lines) => (CauseKind::PrintedPegs, misprinted(order, lines)),
            Slip::Number(number) => (CauseKind::DiskNumber, misnumbered(number)),
            Slip::StopsEarly => fixed(
                BaseCase,
                "the moves are those for one disk fewer",
                "it starts with too few disks, or its base case comes a level early: return at 0 disks, or print the move at 1",
            ),
            Slip::StopsLate => fixed(
                BaseCase,
                "the moves are those for one disk more",
                "it starts with too many disks, or its base case comes a level late: return at 0 disks, before printing",
            ),
            Slip::BaseTwice => fixed(
                BaseCase,
                "each move of the smallest disk is written twice",
                "the base case does not return after it has printed",
            ),
            Slip::Missing(Call::First) => fixed(
                MissingCall,
                "there is one move for each disk, before the smaller ones are out of its way",
                "the call before the print is never made",
            ),
            Slip::Missing(Call::Second) => fixed(
                MissingCall,
                "there is one move for each disk, and the smaller ones never come back onto it",
                "the call after the print is never made",
            ),
            Slip::Misplaced(Call::First) => fixed(
                PrintOrder,
                "the right moves come in the wrong order, with the largest disk first",
                "the print stands before both calls: it belongs between them",
            ),
            Slip::Misplaced(Call::Second) => fixed(
                PrintOrder,
                "the right moves come in the wrong order, with the largest disk last",
                "the print stands after both calls: it belongs between them",
            ),
        };
        Cause { kind, message: format!("{symptom}. In a recursion, that happens when {line}") }
    }
}

fn misordered(disks: &str, call: &str, [order, right]: [Order; 2], pegs: [&str; 3]) -> [String; 2] {
    let wrong = (0..3).filter(|&place| order[place] != right[place]);
    let how = match wrong.map(|place| pegs[right[place]]).collect::<Vec<_>>()[..] {
        [one, other] => format!("{one} and {other} the wrong way round"),
        _ => "all three pegs in the wrong places".into(),
    };
    let [is, should] =
        [order, right].map(|[from, to, _]| format!("from {} to {}", pegs[from], pegs[to]));
    [format!("{disks} go {is}, and should go {should}"), format!("{call} passes {how}")]
}

fn misprinted([from, to, _]: Order, lines: Lines) -> [String; 2] {
    let (moves, print) = match lines {
        Lines::Both => ("each move", "the print"),
        Lines::Base => ("each move of the smallest disk", "the base case's print"),
        Lines::General => ("each move of a larger disk", "the print between the two calls"),
    };
    [
        format!("{moves} names the wrong pegs"),
        format!(
            "{print} has {} and {}: it needs the source and the target",
            ROLES[from], ROLES[to]
        ),
    ]
}

fn misnumbered(number: FalseNumber) -> [String; 2] {
    let is = match number {
        FalseNumber::One => "is always 1",
        FalseNumber::All => "is always the number of disks in the puzzle",
        FalseNumber::Step => "counts the moves",
        FalseNumber::FromLargest => "counts from the largest disk, where 1 should be the smallest",
    };
    [
        format!("the pegs are right, but the disk's number {is}"),
        "the print lacks the call's own number of disks".into(),
    ]
}
