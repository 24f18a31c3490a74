//! Where a position on three pegs lies in the Sierpiński triangle.
//!
//! The largest disk's peg picks one of three half-size triangles: the first peg the top one, the
//! second the left and the third the right. The next disk picks a third of that, and so on. Each
//! smaller triangle is mirrored, because a disk can leave for one peg only when all the smaller
//! disks are on the other. Every move then joins two neighbouring points.

use hanoi_core::{Disk, Position};

/// A point of a triangular lattice. Its neighbours are two columns away in the same row, and one
/// column away in the rows above and below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub column: usize,
    pub row: usize,
}

impl Point {
    /// The point of a position on three pegs. The triangle's side is 2^disks − 1 moves long.
    pub fn of(position: &Position) -> Self {
        let mut corners = [(1, 0), (0, 1), (2, 1)];
        let mut point = Self { column: 0, row: 0 };
        for disk in (1..=position.disks()).rev().filter_map(Disk::new) {
            let peg = position.peg_of(disk).expect("the position has this disk").index();
            let (column, row) = corners[peg];
            point = Self { column: 2 * point.column + column, row: 2 * point.row + row };
            corners.swap((peg + 1) % 3, (peg + 2) % 3);
        }
        point
    }

    /// The distances from the left and from the top, where a move is `length` long.
    pub fn scaled(self, length: f64) -> (f64, f64) {
        (self.column as f64 * length / 2.0, self.row as f64 * length * 3_f64.sqrt() / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use hanoi_core::Puzzle;

    use super::*;
    use crate::graph::Graph;

    #[test]
    fn every_position_has_its_own_point_and_every_move_joins_neighbours() {
        for disks in 0..=6 {
            let graph = Graph::new(&Puzzle::classic(disks).unwrap());
            let points: Vec<_> = graph.positions().iter().map(Point::of).collect();
            assert_eq!(points.iter().collect::<HashSet<_>>().len(), 3_usize.pow(disks as u32));
            for (from, to) in graph.edges() {
                let [(x1, y1), (x2, y2)] = [from, to].map(|node| points[node].scaled(1.0));
                assert!(((x2 - x1).hypot(y2 - y1) - 1.0).abs() < 1e-9);
            }
        }
    }
}
