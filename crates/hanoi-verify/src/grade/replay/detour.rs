//! Finding the first move that leaves the shortest way.
//!
//! "The first k moves lie on a shortest solution" is true up to some k, and false after it. So it
//! is tested once for each block of moves, and only the block in which it turns is bisected.

use hanoi_core::{Board, Distance, Distances, Move, Position, Puzzle};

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
    before: u64,
    /// The moves since then.
    pub log: Vec<Move>,
    /// How many of them matter, once they are known to have left the way.
    left_within: Option<usize>,
}

/// The shortest solutions of one puzzle.
pub struct Shortest<'a> {
    puzzle: &'a Puzzle,
    distances: &'a Distances,
    optimum: Distance,
}

impl<'a> Shortest<'a> {
    pub fn of(puzzle: &'a Puzzle, distances: &'a Distances) -> Option<Self> {
        Some(Self { puzzle, optimum: distances.optimum(puzzle).ok()?, distances })
    }

    /// Whether one of them comes to this position after so many moves, if that is known.
    fn passes(&self, position: &Position, made: u64) -> Option<bool> {
        if made == 0 || *self.optimum.moves() < made.into() {
            return Some(made == 0);
        }
        Some(
            self.distances.to_goal(self.puzzle, position).ok()?.moves() + made
                <= *self.optimum.moves(),
        )
    }
}

impl Way {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { checkpoint: puzzle.start().clone(), before: 0, log: Vec::new(), left_within: None }
    }

    /// Keeps the log short. The board is where the logged moves lead.
    pub fn catch_up<'a>(&mut self, board: &Board, shortest: impl FnOnce() -> Option<Shortest<'a>>) {
        if let Some(moves) = self.left_within {
            self.log.truncate(moves);
        } else if self.log.len() >= BLOCK {
            let (position, made) = (board.position(), self.before + self.log.len() as u64);
            if shortest().and_then(|shortest| shortest.passes(&position, made)) == Some(true) {
                (self.checkpoint, self.before) = (position, made);
                self.log.clear();
            } else {
                self.left_within = Some(self.log.len());
            }
        }
    }

    /// Gives `None` also if the distances that it would take are not known.
    pub fn first_detour(&self, shortest: &Shortest) -> Option<Detour> {
        // A list that was free to choose its goal may have chosen another since the checkpoint.
        shortest.passes(&self.checkpoint, self.before).filter(|&passes| passes)?;
        let mut board = shortest.puzzle.board_at(&self.checkpoint);
        // The whole log is tried first, as most wrong lists are right as far as they are legal.
        let (mut on, mut off, mut next) = (0, None, self.log.len());
        while on < next {
            let mut there = board.clone();
            let played = there.play_all(&self.log[on..next]);
            if shortest.passes(&there.position(), self.before + (on + played) as u64)? {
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
