//! Finding the first move that leaves the shortest way.
//!
//! "The first k moves lie on a shortest solution" is true up to some k, and false after it. So it
//! is tested once for each block of moves, and only the block in which it turns is bisected.

use hanoi_core::{Board, Move, Position, Puzzle};

use crate::grade::setting::Setting;

const BLOCK: usize = 1 << 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detour {
    pub number: u64,
    pub made: Move,
    /// The last position on the way.
    pub before: Position,
}

#[derive(Clone)]
pub struct Way {
    /// The last position that is known to lie on the way, and how many moves led there.
    checkpoint: Position,
    before: u64,
    /// The moves since then.
    pub log: Vec<Move>,
    /// How many of them matter, once they are known to have left the way.
    left_within: Option<usize>,
}

/// Whether a shortest solution comes to this position after so many moves, if that is known.
fn is_on_way(position: &Position, made: u64, setting: Setting) -> Option<bool> {
    let optimum = setting.optimum?;
    if made == 0 || *optimum < made.into() {
        return Some(made == 0);
    }
    let to_go = setting.options.searches.to_goal(setting.puzzle, position).ok()?;
    Some(to_go.moves() + made <= *optimum)
}

impl Way {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { checkpoint: puzzle.start().clone(), before: 0, log: Vec::new(), left_within: None }
    }

    /// Keeps the log short. The board is where the logged moves lead.
    #[inline]
    pub fn catch_up(&mut self, board: &Board, setting: Setting) {
        if let Some(moves) = self.left_within {
            self.log.truncate(moves);
        } else if self.log.len() >= BLOCK {
            let (position, made) = (board.position(), self.before + self.log.len() as u64);
            if is_on_way(&position, made, setting) == Some(true) {
                (self.checkpoint, self.before) = (position, made);
                self.log.clear();
            } else {
                self.left_within = Some(self.log.len());
            }
        }
    }

    /// Gives `None` also if the distances that it would take are not known.
    pub fn first_detour(&self, setting: Setting) -> Option<Detour> {
        // A list that was free to choose its goal may have chosen another since the checkpoint.
        is_on_way(&self.checkpoint, self.before, setting)?.then_some(())?;
        let mut board = setting.puzzle.board_at(&self.checkpoint);
        // The whole log is tried first, as most wrong lists are right as far as they are legal.
        let (mut on, mut off, mut next) = (0, None, self.log.len());
        while on < next {
            let mut there = board.clone();
            let played = there.play_all(&self.log[on..next]);
            if is_on_way(&there.position(), self.before + (on + played) as u64, setting)? {
                (board, on) = (there, next);
            } else {
                off = Some(next);
            }
            next = on.midpoint(off?);
        }
        Some(Detour {
            number: self.before + off? as u64,
            made: self.log[on],
            before: board.position(),
        })
    }
}
