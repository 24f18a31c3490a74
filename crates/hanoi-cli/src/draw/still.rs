use std::iter;

use hanoi_core::words::brief;
use hanoi_core::{BigUint, Move, PegNames, Plan, Position};

use super::tree::{Content, Tree, numbered};

/// One captioned board.
pub struct Still {
    pub caption: String,
    pub position: Position,
    /// The single move that led here.
    pub last_move: Option<Move>,
}

impl Still {
    /// The position after move `number`.
    pub fn new(
        number: &BigUint,
        last_move: Option<Move>,
        position: Position,
        names: &PegNames,
    ) -> Self {
        let caption = match last_move {
            Some(step) => numbered(number, step, names),
            None if *number == BigUint::ZERO => "Start".into(),
            None => format!("After move {}", brief(number)),
        };
        Self { caption, position, last_move }
    }

    /// The board after `skip` moves, which the plan must have, then after each of `take` more.
    pub fn each_move(plan: &Plan, skip: BigUint, take: usize) -> impl Iterator<Item = Self> {
        let names = plan.puzzle().names();
        let start = plan.position_after(skip.clone()).expect("`skip` is within the plan");
        let mut board = plan.puzzle().board_at(&start);
        let first = Self::new(&skip, None, start, names);
        let mut number = skip.clone();
        iter::once(first).chain(plan.moves_after(skip).take(take).map(move |step| {
            board.play(step).expect("a plan's moves are legal");
            number += 1_u8;
            Self::new(&number, Some(step), board.position(), names)
        }))
    }

    /// The start, then the board after each step of the outermost call.
    pub fn outline(tree: &Tree) -> Vec<Self> {
        let (plan, puzzle) = (tree.plan(), tree.plan().puzzle());
        let start = Self::new(&BigUint::ZERO, None, puzzle.start().clone(), puzzle.names());
        let steps = tree.rows().filter(|row| row.depth == 1).map(|row| {
            let (made, last_move) = match &row.content {
                Content::Move(step) => (&row.moves_before + 1_u8, Some(*step)),
                Content::Call(task) => (&row.moves_before + &task.moves, None),
                Content::Rest => (plan.count().clone(), None),
            };
            let position = plan.position_after(made).expect("within the plan");
            Self { caption: tree.label(&row).join(": "), position, last_move }
        });
        iter::once(start).chain(steps).collect()
    }
}
