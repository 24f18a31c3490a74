//! The best move from wherever the player is.

use hanoi_core::words::counted;
use hanoi_core::{Distances, Move, Plan, Position};

use super::reasons;
use crate::draw::plan_by_recursion;

/// Follows a plan as long as the player does. Off it, the recursion gives a new plan if it can, and
/// otherwise one search serves the rest of the game.
pub struct Guide {
    plan: Plan,
    /// How many of the plan's moves have been made, unless the player has gone back past its start.
    made: Option<usize>,
    /// How many moves have been made since leaving it.
    astray: usize,
}

impl Guide {
    pub fn new(plan: Plan) -> Self {
        Self { plan, made: Some(0), astray: 0 }
    }

    pub fn advance(&mut self, step: Move) {
        if self.planned_move() == Some(step) {
            self.made = self.made.map(|made| made + 1);
        } else {
            self.astray += 1;
        }
    }

    pub fn retreat(&mut self) {
        match self.astray {
            0 => self.made = self.made.and_then(|made| made.checked_sub(1)),
            _ => self.astray -= 1,
        }
    }

    /// `None` on the goal, and where a search would be too large.
    pub fn best_move(&mut self, position: &Position) -> Option<Move> {
        if self.planned_move().is_none() {
            let rest = self.plan.puzzle().clone().with_start(position.clone()).ok()?;
            match plan_by_recursion(&rest) {
                Some(plan) => *self = Self::new(plan),
                None => {
                    return Distances::shared().best_moves(&rest, position).ok()?.first().copied();
                }
            }
        }
        self.planned_move()
    }

    /// Says how far there is to go, and why `step`, the best move, is best.
    pub fn hint(&self, step: Move, position: &Position) -> Option<String> {
        let (puzzle, made) = (self.plan.puzzle(), self.place());
        let left = match made {
            Some(made) => self.plan.count() - made,
            None => Distances::shared().to_goal(puzzle, position).ok()?.moves().clone(),
        };
        let why = match made.filter(|_| plan_by_recursion(puzzle).is_some()) {
            Some(made) => reasons::from_calls(&self.plan, made, step),
            None => reasons::from_goal(puzzle, position, step)?,
        };
        Some(format!(
            "Hint: {} ({} to go). {why}",
            step.describe(puzzle.names()),
            counted(left, "move")
        ))
    }

    fn place(&self) -> Option<usize> {
        self.made.filter(|_| self.astray == 0)
    }

    fn planned_move(&self) -> Option<Move> {
        self.plan.move_at(self.place()? + 1)
    }
}
