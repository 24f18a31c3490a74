//! Finding the first move that leaves the shortest way.
//!
//! "The first k moves lie on a shortest solution" is true up to some k, and false after it. So it
//! is tested once for each block of moves, and only the block in which it turns is bisected.

use hanoi_core::{Board, Move, Position, Puzzle};

use crate::Grader;

const BLOCK: usize = 1 << 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detour {
    pub number: u64,
    pub made: Move,
    /// The last position on the way.
    pub before: Position,
}

pub struct Way {
    /// The last position that is known to lie on the way, and how many moves led there.
    checkpoint: Position,
    moves_before: u64,
    /// The moves since then.
    pub log: Vec<Move>,
    /// How many of them matter, once they are known to have left the way.
    left_within: Option<usize>,
}

impl Way {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            checkpoint: puzzle.start().clone(),
            moves_before: 0,
            log: Vec::new(),
            left_within: None,
        }
    }

    /// Keeps the log short. The board is where the moves lead.
    #[inline]
    pub fn catch_up(&mut self, board: &Board, grader: &Grader) {
        if let Some(moves) = self.left_within {
            self.log.truncate(moves);
        } else if self.log.len() >= BLOCK {
            self.check_block(board.position(), grader);
        }
    }

    fn check_block(&mut self, position: Position, grader: &Grader) {
        let made = self.moves_before + self.log.len() as u64;
        if is_on_way(&position, made, &grader.puzzle, grader) == Some(true) {
            self.checkpoint = position;
            self.moves_before = made;
            self.log.clear();
        } else {
            self.left_within = Some(self.log.len());
        }
    }

    /// The first detour on the way to this puzzle's goal. It is `None` also if the distances that it
    /// would take are not known.
    pub fn first_detour(&self, puzzle: &Puzzle, grader: &Grader) -> Option<Detour> {
        let is_on_way_after = |moves: usize| {
            is_on_way(
                &self.position_after(moves, puzzle),
                self.moves_before + moves as u64,
                puzzle,
                grader,
            )
        };
        // A list that was free to choose its goal may have chosen another since the checkpoint.
        if !is_on_way_after(0)? {
            return None;
        }
        // Most wrong lists are right as far as they are legal.
        if is_on_way_after(self.log.len())? {
            return None;
        }
        let mut on = 0;
        let mut off = self.log.len();
        while on + 1 < off {
            let middle = on.midpoint(off);
            if is_on_way_after(middle)? {
                on = middle;
            } else {
                off = middle;
            }
        }
        let number = self.moves_before + off as u64;
        Some(Detour { number, made: self.log[on], before: self.position_after(on, puzzle) })
    }

    /// Where so many of the logged moves lead.
    fn position_after(&self, moves: usize, puzzle: &Puzzle) -> Position {
        let mut board = puzzle.board_at(&self.checkpoint);
        let played = board.play_all(&self.log[..moves]);
        debug_assert_eq!(played, moves);
        board.position()
    }
}

/// Whether a shortest solution comes to this position after so many moves, if that is known.
fn is_on_way(position: &Position, made: u64, puzzle: &Puzzle, grader: &Grader) -> Option<bool> {
    let optimum = grader.optimal_moves()?;
    if made == 0 || *optimum < made.into() {
        return Some(made == 0);
    }
    let to_go = grader.options.searches.to_goal(puzzle, position).ok()?;
    Some(to_go.moves() + made <= *optimum)
}
