//! All that the page needs to know about a position: how it looks, and what may be done there.

use hanoi_core::{Disk, Distances, IllegalMove, Peg, Position, Puzzle};
use serde::Serialize;

use crate::graph::{Graph, Node, Point};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    pub stacks: Vec<Vec<Disk>>,
    /// The column and the row in the triangle.
    point: [usize; 2],
    /// What comes of moving the top disk from each peg to each peg.
    pub tries: [[Outcome; 3]; 3],
    /// The fewest moves from here to the goal.
    pub to_go: usize,
    /// Disks, each with the peg that it must reach before the one named earlier can move. The
    /// last is free to go, and that is the best move.
    pub hint: Vec<(usize, usize)>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Outcome {
    Reaches(Node),
    Refused(String),
    /// The disk is put back where it was.
    Nothing,
}

impl Place {
    /// A place for each node of the graph, where the tower must reach `target`.
    pub fn all(graph: &Graph, puzzle: &Puzzle, target: Peg) -> anyhow::Result<Vec<Self>> {
        let distances = Distances::new();
        let place = |(node, position): (Node, &Position)| {
            let board = puzzle.board_at(position);
            let outcome = |from, to| match board.clone().play_top(from, to) {
                Ok(step) => Outcome::Reaches(graph.after(node, step)),
                Err(IllegalMove::SamePeg { .. }) => Outcome::Nothing,
                Err(illegal) => Outcome::Refused(illegal.describe(puzzle.names())),
            };
            let Point { column, row } = Point::of(position);
            Ok(Self {
                stacks: position.stacks(),
                point: [column, row],
                tries: PEGS.map(|from| PEGS.map(|to| outcome(from, to))),
                to_go: distances.to_goal(puzzle, position)?.moves().try_into()?,
                hint: hint(position, target),
            })
        };
        graph.positions().iter().enumerate().map(place).collect()
    }
}

/// The largest disk that is not on the target must go there, so all smaller ones must first reach
/// the third peg. That is the same problem with fewer disks.
fn hint(position: &Position, mut target: Peg) -> Vec<(usize, usize)> {
    let mut needs = Vec::new();
    for disk in (1..=position.disks()).rev().filter_map(Disk::new) {
        if let Some(peg) = position.peg_of(disk).filter(|&peg| peg != target) {
            needs.push((disk.number(), target.index()));
            target = peg.third(target);
        }
    }
    needs
}
