//! A tower across a star of four pegs, by Stockmeyer's recursion. No solution is shorter (Bousch,
//! 2017).
//!
//! Park some of the smallest disks on the third outer peg. Without that peg the star is three pegs
//! in a row, along which the rest cross. Then bring the parked disks back.

use super::restricted;
use crate::plan::graph::{FROM, Frame, Graph, Part, ShapeId, Span, TO};
use crate::{BigUint, Peg, Roads};

/// The peg parameter for the third outer peg. The centre is the one before it.
const PARKING: Peg = Peg::D;

/// The pegs as the recursion takes them, if these are two outer pegs of a star of four.
pub(super) fn pegs(roads: &Roads, from: Peg, to: Peg) -> Option<[Peg; 4]> {
    let others: Vec<_> = Peg::first(roads.pegs()).filter(|peg| ![from, to].contains(peg)).collect();
    let [a, b] = others[..] else { return None };
    let star = Roads::from_fn(4, |from, to| (from == Peg::C) != (to == Peg::C));
    [[from, to, a, b], [from, to, b, a]].into_iter().find(|pegs| roads.seen_from(pegs) == star)
}

pub(super) fn tower(graph: &mut Graph, disks: usize, pegs: [Peg; 4]) -> Frame {
    let crossing = disks_to_cross(disks);
    let row = Roads::from_fn(3, |from, to| (from == Peg::C) != (to == Peg::C));
    let rows = restricted::towers(graph, &row, crossing[disks], FROM, TO);
    let mut stars = vec![ShapeId::EMPTY];
    for (disks, &crossing) in crossing.iter().enumerate().skip(1) {
        let parked = disks - crossing;
        let parts = vec![
            Part::Call(stars[parked].between(FROM, PARKING)),
            Part::Call(rows[crossing].in_place().without_smallest(parked)),
            Part::Call(stars[parked].between(PARKING, TO)),
        ];
        stars.push(graph.add(Span::tower(disks, 4), parts));
    }
    Frame::on(stars[disks], &pegs)
}

/// For each height up to `disks`, how many disks are best left to cross along the row.
///
/// One more disk in a row of `m` adds 2 × 3^m moves. One more parked disk adds twice what it adds
/// to a tower on its own. Both costs only rise, so each new disk takes the cheaper.
fn disks_to_cross(disks: usize) -> Vec<usize> {
    let (mut crossing, mut costs) = (vec![0], Vec::<BigUint>::new());
    let mut to_cross = BigUint::from(2_u8);
    for height in 0..disks {
        let to_park = costs.get(height - crossing[height]).map(|cost| cost * 2_u8);
        let to_park = to_park.filter(|cost| *cost < to_cross);
        crossing.push(crossing[height] + usize::from(to_park.is_none()));
        costs.push(to_park.unwrap_or_else(|| {
            let next = &to_cross * 3_u8;
            std::mem::replace(&mut to_cross, next)
        }));
    }
    crossing
}
