//! How much some lines look like the moves of an answer, be it right or wrong.

use crate::context::Context;
use crate::read::item::Written;
use crate::replay::key::LOOKAHEAD;

/// No trace or board makes so many legal moves by chance, and moves this disk.
const TELLING_MOVES: usize = 7;
const TELLING_DISK: usize = 3;

/// The weightiest reason comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    /// The largest disk that moves legally, if that tells anything. The number of legal moves would
    /// tell less, since the smallest disk's moves are all legal on their own.
    telling_disk: Option<usize>,
    /// Most slips keep the number of moves.
    pub has_right_count: bool,
}

impl Merit {
    /// The merit of so many moves, which start with these.
    pub fn of(opening: &[Written], count: usize, context: Context) -> Self {
        let mut player = context.player(opening.iter().copied());
        let play = |&written: &Written| player.play(written, context.glossary);
        let legal: Vec<_> = opening.iter().take(LOOKAHEAD).map_while(play).collect();
        let largest = legal.iter().map(|step| step.disk.number()).max();
        let has_enough = legal.len() >= context.grader.at_most_needed(TELLING_MOVES);
        let telling = TELLING_DISK.min(context.grader.puzzle.disks());
        Self {
            telling_disk: largest.filter(|&disk| has_enough && disk >= telling),
            has_right_count: is_right_count(count, context),
        }
    }

    /// Whether the lines are surely moves.
    pub fn is_telling(self) -> bool {
        self.telling_disk.is_some()
    }
}

pub fn is_right_count(count: usize, context: Context) -> bool {
    context.grader.optimal_moves() == Some(&count.into())
}
