//! The graph of a puzzle: a point for every position, and an edge for every legal move.

mod dot;
mod triangle;

use std::collections::HashMap;

pub use dot::write_dot;
use hanoi_core::{Move, Plan, Position, Puzzle};
pub use triangle::Point;

/// A position's index in its [`Graph`].
pub type Node = usize;

pub struct Graph {
    /// In order of their distance from the start.
    positions: Vec<Position>,
    /// For each position, its legal moves and where they lead.
    exits: Vec<Vec<(Move, Node)>>,
}

impl Graph {
    pub const START: Node = 0;

    /// Plays every legal move from the start onwards. That reaches all pegs^disks positions, so
    /// the caller must limit their number.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut positions = vec![puzzle.start().clone()];
        let mut nodes = HashMap::from([(puzzle.start().clone(), Self::START)]);
        let mut exits = Vec::new();
        while let Some(position) = positions.get(exits.len()) {
            let board = puzzle.board_at(position);
            let follow = |step: Move| {
                let mut board = board.clone();
                board.play(step).expect("the board offered this move");
                let node = nodes.entry(board.position()).or_insert_with_key(|position| {
                    positions.push(position.clone());
                    positions.len() - 1
                });
                (step, *node)
            };
            exits.push(board.legal_moves().map(follow).collect());
        }
        Self { positions, exits }
    }

    /// Every position, indexed by its node.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Every legal move, as the nodes that it leaves and reaches.
    pub fn edges(&self) -> impl Iterator<Item = (Node, Node)> {
        let exits = self.exits.iter().enumerate();
        exits.flat_map(|(from, exits)| exits.iter().map(move |&(_, to)| (from, to)))
    }

    /// Whether one move leads from the first node to the second.
    pub fn has_edge(&self, from: Node, to: Node) -> bool {
        self.exits[from].iter().any(|&(_, node)| node == to)
    }

    /// Where a move leads. It must be legal.
    pub fn after(&self, node: Node, step: Move) -> Node {
        let exit = self.exits[node].iter().find(|(legal, _)| *legal == step);
        exit.expect("the move is legal").1
    }

    /// The nodes that the solution visits, from the start to the goal.
    pub fn route(&self, plan: &Plan) -> Vec<Node> {
        let mut route = vec![Self::START];
        for step in plan {
            route.push(self.after(route[route.len() - 1], step));
        }
        route
    }
}
