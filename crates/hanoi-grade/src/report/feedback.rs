//! What feedback for a program's author needs to know, beyond the verdict.

use hanoi_core::{Move, Peg, Position};

use super::Report;

impl Report {
    /// The lines of a program's first hundred moves, from 1. Other answers have none.
    pub fn move_lines(&self) -> &[u64] {
        self.printout.as_ref().map_or(&[], |printout| &printout.move_lines)
    }

    /// Whether a program has printed no moves but a position after each, from which they were read.
    pub fn is_of_positions(&self) -> bool {
        self.printout.as_ref().is_some_and(|printout| printout.habits.are_of_positions())
    }

    /// What a program calls this peg, if it has named it.
    pub fn label_of(&self, peg: Peg) -> Option<&str> {
        self.printout.as_ref()?.labels.get(peg.index())?.as_deref()
    }

    /// Whether a program calls its smallest disk 0.
    pub fn counts_from_zero(&self) -> bool {
        self.printout.as_ref().is_some_and(|printout| printout.counts_from_zero)
    }

    /// Whether the goal is the peg on which the same program has ended a smaller tower.
    pub fn has_earlier_goal(&self) -> bool {
        self.printout.as_ref().is_some_and(|printout| printout.has_earlier_goal)
    }

    /// The position before the [first detour](Self::first_detour) or else after the legal moves, with
    /// the move that a shortest solution makes from there.
    pub fn move_due(&self) -> Option<(&Position, Option<Move>)> {
        let position = self.detour.as_ref().map(|detour| &detour.before).or(self.position())?;
        Some((position, self.best_move_from(position)))
    }
}
