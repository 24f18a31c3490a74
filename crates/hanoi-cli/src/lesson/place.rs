//! All that the page needs to know about a position: how it looks, and what may be done there.

use hanoi_core::{Disk, Distances, IllegalMove, Move, Peg, PegNames, Position, Puzzle};
use serde::{Serialize, Serializer};

use crate::graph::{Graph, Node, Point};

pub const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    pub stacks: Vec<Vec<Disk>>,
    /// The column and the row in the triangle.
    point: [usize; 2],
    /// What comes of moving each disk from each peg to each peg.
    pub tries: Vec<[[Outcome; 3]; 3]>,
    /// The fewest moves from here to the goal.
    pub to_go: usize,
    /// Disks, each with the peg that it must reach before the one named earlier can move. The
    /// last is free to go, and that is the best move.
    pub hint: Vec<(usize, usize)>,
}

/// Six disks have 39,366 of these, so each is written as one number.
#[derive(Clone, Copy)]
pub enum Outcome {
    /// The index of a place, written as it is.
    Reaches(Node),
    /// The index of a reason, written as −1, −2 and so on.
    Refused(usize),
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i64(match *self {
            Self::Reaches(place) => place as i64,
            Self::Refused(reason) => -1 - reason as i64,
        })
    }
}

/// Each distinct reason for which a move is illegal.
#[derive(Default)]
pub struct Reasons(pub Vec<IllegalMove>);

impl Reasons {
    fn index_of(&mut self, reason: IllegalMove) -> usize {
        self.0.iter().position(|known| *known == reason).unwrap_or_else(|| {
            self.0.push(reason);
            self.0.len() - 1
        })
    }
}

/// The words call the pegs `peg0` to `peg2`, for the page to fill in as it shows all names.
impl Serialize for Reasons {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = PegNames::new(["peg0", "peg1", "peg2"]).expect("three valid names");
        serializer.collect_seq(self.0.iter().map(|reason| reason.describe(&names)))
    }
}

impl Place {
    /// A place for each position of a puzzle whose tower must reach `target`.
    pub fn all(puzzle: &Puzzle, target: Peg, reasons: &mut Reasons) -> anyhow::Result<Vec<Self>> {
        let (graph, distances) = (Graph::new(puzzle), Distances::new());
        let place = |(node, position): (Node, &Position)| {
            let board = puzzle.board_at(position);
            let mut outcome = |step| match board.clone().play(step) {
                Ok(()) => Outcome::Reaches(graph.after(node, step)),
                Err(reason) => Outcome::Refused(reasons.index_of(reason)),
            };
            let tries = |disk| PEGS.map(|from| PEGS.map(|to| outcome(Move { disk, from, to })));
            let Point { column, row } = Point::of(position);
            Ok(Self {
                stacks: position.stacks(),
                point: [column, row],
                tries: (1..=puzzle.disks()).filter_map(Disk::new).map(tries).collect(),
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
