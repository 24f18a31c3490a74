//! Why a move is best: small disks move so that larger ones can.

use std::ops::RangeInclusive;

use hanoi_core::words::plural;
use hanoi_core::{BigUint, Disk, Move, Peg, PegNames, Plan, Position, Puzzle, Step};

/// The furthest and the nearest reason that the recursion has for `step`, the move after `made`.
pub fn from_calls(plan: &Plan, made: usize, step: Move) -> String {
    let names = plan.puzzle().names();
    let say = |opening, [smaller, larger]: &[Errand; 2]| {
        let disks = plural(larger.disks.clone().count(), opening);
        let (aim, means) = (larger.must("reach", names), smaller.must("go to", names));
        format!("{disks} {aim}, so {means}.")
    };
    match &chain(plan, made)[..] {
        [] => way_is_clear(step, names),
        [only] => say("Disk", only),
        [furthest, .., nearest] => say("Disk", furthest) + &say(" On the way, disk", nearest),
    }
}

/// What a search finds has no calls, but the largest disk out of place still gives a reason.
pub fn from_goal(puzzle: &Puzzle, position: &Position, step: Move) -> Option<String> {
    let mut disks = (1..=puzzle.disks()).rev().filter_map(Disk::new);
    let largest = disks.find(|&disk| position.peg_of(disk) != puzzle.goal().peg_of(disk))?;
    let (home, names) = (puzzle.goal().peg_of(largest)?, puzzle.names());
    let aim = format!("Disk {largest} must reach {}", names.name(home));
    Some(match (step.disk == largest, step.to == home) {
        (true, true) => way_is_clear(step, names),
        (true, false) => {
            format!("{aim}, and gets there soonest by way of {}.", names.name(step.to))
        }
        (false, _) => format!("{aim}, so the smaller disks must first make way."),
    })
}

fn way_is_clear(step: Move, names: &PegNames) -> String {
    format!("Disk {} must reach {}, and its way is clear.", step.disk, names.name(step.to))
}

/// Descends through the calls that hold the move after `made`. From each, it takes the present step
/// and the next, if that one moves a larger disk.
fn chain(plan: &Plan, made: usize) -> Vec<[Errand; 2]> {
    let (mut chain, mut skip) = (Vec::new(), BigUint::from(made));
    let mut present = Step::Call(plan.root());
    while let Step::Call(call) = present {
        let mut steps = call.steps();
        let holds_the_move = |step: &Step| {
            let moves = if let Step::Call(call) = step { call.count() } else { &BigUint::ONE };
            let is_passed = skip >= *moves;
            if is_passed {
                skip -= moves;
            }
            !is_passed
        };
        present = steps.find(holds_the_move).expect("the plan has a next move");
        let pair = steps.next().map(|next| [present, next].map(Errand::of));
        chain.extend(pair.filter(|[present, next]| present.disks.end() < next.disks.end()));
    }
    chain
}

/// Some disks, and where one step of a plan takes them.
struct Errand {
    disks: RangeInclusive<usize>,
    to: Option<Peg>,
}

impl Errand {
    fn of(step: Step) -> Self {
        match step {
            Step::Move(Move { disk, to, .. }) => {
                Self { disks: disk.number()..=disk.number(), to: Some(to) }
            }
            Step::Call(call) => Self { disks: call.disks(), to: call.to() },
        }
    }

    /// `1 and 2 must go to B`.
    fn must(&self, verb: &str, names: &PegNames) -> String {
        let disks = match self.disks.clone().into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) if first + 1 == last => format!("{first} and {last}"),
            (first, last) => format!("{first} to {last}"),
        };
        format!("{disks} must {verb} {}", self.to.map_or("their places", |peg| names.name(peg)))
    }
}
