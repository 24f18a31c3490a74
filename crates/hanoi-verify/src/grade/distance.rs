use hanoi_core::{BigUint, Move, Puzzle, Search};

/// The most positions that grading searches, so that no answer takes long.
const SEARCH_LIMIT: u64 = 1 << 20;

/// What a report needs of a shortest solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Distance {
    pub moves: BigUint,
    pub is_proven: bool,
    pub first_move: Option<Move>,
}

impl Distance {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let plan = puzzle.solve_with(Search::new().limit(SEARCH_LIMIT)).ok()?;
        let (moves, first_move) = (plan.count().clone(), plan.move_at(1_u8));
        Some(Self { moves, is_proven: plan.is_proven_optimal(), first_move })
    }
}
