//! Finding the first move that leaves the shortest way.
//!
//! "The first k moves lie on a shortest solution" is true up to some k, and false after it. So it
//! is tested once for each block of moves, and only the block in which it turns is bisected.

use hanoi_core::{Board, Distances, Move, Position, Puzzle};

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

impl Way {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { checkpoint: puzzle.start().clone(), before: 0, log: Vec::new(), left_within: None }
    }

    /// Keeps the log short. The board is where the logged moves lead.
    pub fn catch_up(
        &mut self,
        board: &Board,
        puzzle: &Puzzle,
        distances: impl FnOnce() -> Distances,
    ) {
        match self.left_within {
            Some(moves) => self.log.truncate(moves),
            None if self.log.len() < BLOCK => {}
            None if self.is_on_way(board, self.log.len(), puzzle, &distances()) == Some(true) => {
                (self.checkpoint, self.before) =
                    (board.position(), self.before + self.log.len() as u64);
                self.log.clear();
            }
            None => self.left_within = Some(self.log.len()),
        }
    }

    /// Gives `None` also if the distances that it would take are not known.
    pub fn first_detour(&self, puzzle: &Puzzle, distances: &Distances) -> Option<Detour> {
        // A list that was free to choose its goal may have chosen another since the checkpoint.
        self.is_on_way(&puzzle.board_at(&self.checkpoint), 0, puzzle, distances)
            .filter(|&is_on| is_on)?;
        let after = |board: &Board, moves: &[Move]| {
            let mut board = board.clone();
            (board.play_all(moves) == moves.len()).then_some(board)
        };
        let mut board = puzzle.board_at(&self.checkpoint);
        let (mut on, mut off) = (0, self.log.len());
        if self.is_on_way(&after(&board, &self.log)?, off, puzzle, distances)? {
            return None;
        }
        while on + 1 < off {
            let middle = on.midpoint(off);
            let there = after(&board, &self.log[on..middle])?;
            if self.is_on_way(&there, middle, puzzle, distances)? {
                (board, on) = (there, middle);
            } else {
                off = middle;
            }
        }

        Some(Detour {
            number: self.before + off as u64,
            made: *self.log.get(on)?,
            before: board.position(),
        })
    }

    /// Whether the board, so many moves after the checkpoint, is still on the way.
    fn is_on_way(
        &self,
        board: &Board,
        moves: usize,
        puzzle: &Puzzle,
        distances: &Distances,
    ) -> Option<bool> {
        let (optimum, made) = (distances.optimum(puzzle).ok()?, self.before + moves as u64);
        if made == 0 || *optimum.moves() < made.into() {
            return Some(made == 0);
        }
        let to_go = distances.to_goal(puzzle, &board.position()).ok()?;
        Some(to_go.moves() + made <= *optimum.moves())
    }
}
