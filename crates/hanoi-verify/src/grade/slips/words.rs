//! A slip in words that point at the line to mend.

use super::{FIRST_CALL, FalseNumber, Lines, Order, SAME, SECOND_CALL, Slip, Symptoms};
use crate::grade::report::cause::{Cause, CauseKind};

const ROLES: [&str; 3] = ["the start", "the goal", "the spare"];

impl Symptoms<'_> {
    pub(super) fn describe(&self, slip: Slip) -> Cause {
        let (kind, message) = match slip {
            Slip::Outer(order) => {
                let names = self.pegs.map(|peg| self.names.name(peg));
                (
                    CauseKind::OuterCall,
                    misordered(
                        "the call that starts the recursion",
                        "all the disks",
                        [order, SAME],
                        names,
                    ),
                )
            }
            Slip::First(order) => (
                CauseKind::FirstCall,
                misordered(
                    "the first recursive call",
                    "the smaller disks",
                    [order, FIRST_CALL],
                    ROLES,
                ),
            ),
            Slip::Second(order) => (
                CauseKind::SecondCall,
                misordered(
                    "the second recursive call",
                    "the smaller disks",
                    [order, SECOND_CALL],
                    ROLES,
                ),
            ),
            Slip::Printed(order, lines) => (CauseKind::PrintedPegs, misprinted(order, lines)),
            Slip::StopsEarly => (CauseKind::BaseCase, STOPS_EARLY.into()),
            Slip::StopsLate => (CauseKind::BaseCase, STOPS_LATE.into()),
            Slip::BaseTwice => (CauseKind::BaseCase, BASE_TWICE.into()),
            Slip::Number(number) => (CauseKind::DiskNumber, misnumbered(number)),
        };
        Cause { kind, message }
    }
}

const STOPS_EARLY: &str = "the recursion stops a level early, so the smallest disk never moves: \
    return at 0 disks, or print the move at 1";
const STOPS_LATE: &str = "the recursion stops a level late, so it moves a disk 0 that is not there: \
    return at 0 disks, before printing";
const BASE_TWICE: &str =
    "the smallest disk's move is written twice: return after the base case has printed it";

fn misordered(call: &str, disks: &str, [order, right]: [Order; 2], pegs: [&str; 3]) -> String {
    let wrong = (0..3).filter(|&place| order[place] != right[place]);
    let how = match wrong.map(|place| pegs[right[place]]).collect::<Vec<_>>()[..] {
        [one, other] => format!("{one} and {other} the wrong way round"),
        _ => "all three pegs in the wrong places".into(),
    };
    let [is, should] =
        [order, right].map(|[from, to, _]| format!("from {} to {}", pegs[from], pegs[to]));
    format!("{call} passes {how}: it takes {disks} {is}, and should take them {should}")
}

fn misprinted([from, to, _]: Order, lines: Lines) -> String {
    let which = match lines {
        Lines::Both => "a move",
        Lines::Base => "the base case's move",
        Lines::General => "a move between the two recursive calls",
    };
    let (from, to) = (ROLES[from], ROLES[to]);
    format!(
        "the line that prints {which} names {from} and {to}: it should name the start and the goal"
    )
}

fn misnumbered(number: FalseNumber) -> String {
    let is = match number {
        FalseNumber::One => "is always 1",
        FalseNumber::All => "is always the number of disks in the puzzle",
        FalseNumber::Step => "is the move's own",
        FalseNumber::FromLargest => "counts from the largest disk",
    };
    format!(
        "the pegs are right, but the number printed {is}: \
         print the call's own number of disks, so that 1 is the smallest"
    )
}
