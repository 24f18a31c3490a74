//! What a call of the recursion is for, in words.

use std::ops::RangeInclusive;

use hanoi_core::words::counted;
use hanoi_core::{BigUint, Call, Move, Peg, PegNames};

/// Some disks to be moved. Unlike a [`Call`], this can also be the base case of a single disk.
pub struct Task {
    disks: RangeInclusive<usize>,
    from: Option<Peg>,
    to: Option<Peg>,
    spares: Vec<Peg>,
    pub moves: BigUint,
}

impl Task {
    pub fn of(call: Call) -> Self {
        let (from, to, moves) = (call.from(), call.to(), call.count().clone());
        Self { disks: call.disks(), from, to, spares: call.spares(), moves }
    }

    /// The call that a plan leaves out, where `caller` moves the smallest of its disks itself.
    pub fn base_case(step: Move, caller: Call) -> Option<Self> {
        let (disk, disks) = (step.disk.number(), caller.disks());
        (disk == *disks.start() && disk < *disks.end()).then(|| {
            let mut spares = caller.spares();
            spares.extend(caller.from().into_iter().chain(caller.to()));
            spares.retain(|peg| ![step.from, step.to].contains(peg));
            spares.sort();
            spares.dedup();
            let (from, to) = (Some(step.from), Some(step.to));
            Self { disks: disk..=disk, from, to, spares, moves: 1_u8.into() }
        })
    }

    /// `3 disks from A to C via B`.
    pub fn describe(&self, names: &PegNames) -> String {
        let name = |peg: Peg| names.name(peg);
        let disks = match self.disks.clone().into_inner() {
            (1, count) => counted(count, "disk"),
            (first, last) if first == last => format!("disk {first}"),
            (first, last) => format!("disks {first}–{last}"),
        };
        match (self.from.map(name), self.to.map(name)) {
            (Some(from), Some(to)) => {
                let spares: Vec<_> = self.spares.iter().copied().map(name).collect();
                format!("{disks} from {from} to {to} via {}", spares.join(", "))
            }
            (None, Some(to)) => format!("{disks} from where they stand to {to}"),
            (Some(from), None) => format!("{disks} from {from} to where they belong"),
            (None, None) if self.disks.is_empty() => disks,
            (None, None) => format!("{disks} from where they stand to where they belong"),
        }
    }
}
