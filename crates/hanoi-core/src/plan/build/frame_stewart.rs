//! Towers on any number of pegs, by the Frame–Stewart recursion.
//!
//! Park some of the smallest disks on a spare peg, move the rest without that peg, and bring the
//! parked ones back. On three pegs all but the largest must be parked: the classic solution.

use std::collections::HashMap;

use crate::plan::graph::{FROM, Graph, Part, ShapeId, Span, TO};
use crate::{Disk, Peg};

/// The towers already in a graph, by their number of disks and pegs.
#[derive(Default)]
pub(super) struct Towers(HashMap<(usize, usize), ShapeId>);

impl Towers {
    pub fn shape(&mut self, graph: &mut Graph, disks: usize, pegs: usize) -> ShapeId {
        if disks == 0 {
            return ShapeId::EMPTY;
        }
        if let Some(&shape) = self.0.get(&(disks, pegs)) {
            return shape;
        }
        // Three pegs would recurse 10,000 calls deep, so lay the lower shapes first.
        if pegs == 3 && !self.0.contains_key(&(disks - 1, pegs)) {
            for lower in 1..disks {
                self.shape(graph, lower, pegs);
            }
        }
        let parts = if disks == 1 {
            vec![Part::step(Disk::SMALLEST, FROM, TO)]
        } else {
            let (parked, parking) = (disks_to_park(disks, pegs), Peg::ALL[pegs - 1]);
            let small = self.shape(graph, parked, pegs);
            let large = self.shape(graph, disks - parked, pegs - 1);
            vec![
                Part::Call(small.between(FROM, parking)),
                Part::Call(large.between(FROM, TO).without_smallest(parked)),
                Part::Call(small.between(parking, TO)),
            ]
        };
        let shape = graph.add(Span::tower(disks, pegs), parts);
        self.0.insert((disks, pegs), shape);
        shape
    }
}

/// The best split, without trying them all.
///
/// Each disk moves a power of two times, and on `p` pegs at most C(t + p − 2, t) disks can each
/// move 2^t times or fewer. With `t` the last level that the tower overflows, a split is best when
/// it parks no more than level `t` holds, and leaves at least what level `t` holds on one peg
/// fewer.
fn disks_to_park(disks: usize, pegs: usize) -> usize {
    // The loop would agree, but only after one round for every disk.
    if pegs == 3 {
        return disks - 1;
    }
    let (mut holds, mut holds_with_fewer_pegs) = (1, 1);
    for level in 1.. {
        let next = holds * (level + pegs - 2) / level;
        if next >= disks {
            break;
        }
        (holds, holds_with_fewer_pegs) = (next, next - holds);
    }
    holds.min(disks - holds_with_fewer_pegs)
}
