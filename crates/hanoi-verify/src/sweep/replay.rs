use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use hanoi_core::{BigUint, Board, Move, Plan};
use rayon::prelude::*;

use super::stretches::{Stretch, Stretches};
use super::{Failure, Run, Subject};

/// A source of moves. It is a trait so that the tests can supply broken ones.
pub(super) trait Solver: Sync {
    fn subject(&self) -> Subject;

    /// Calls `visit` with each move after the first `skip`, until it breaks.
    fn visit<B>(
        &self,
        plan: &Plan,
        skip: &BigUint,
        visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B>;
}

impl Solver for Subject {
    fn subject(&self) -> Subject {
        *self
    }

    #[inline]
    fn visit<B>(
        &self,
        plan: &Plan,
        skip: &BigUint,
        visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self {
            Self::Plan => plan.moves_after(skip.clone()).visit(visit),
            Self::Solver(algorithm) => {
                let tower = plan.puzzle().try_into().expect("solvers are only given towers");
                algorithm.visit(tower, skip.try_into().expect("a tower's moves fit 64 bits"), visit)
            }
        }
    }
}

/// Replays the stretches in parallel, up to the earliest failure.
pub(super) fn run(
    solver: &impl Solver,
    plan: &Plan,
    stretches: &Stretches,
    replayed: &(impl Fn(u64) + Sync),
) -> Run {
    let totals = Mutex::new((0, Duration::ZERO));
    let failure = (0..stretches.len()).into_par_iter().with_max_len(1).find_map_first(|index| {
        let started = Instant::now();
        let (legal_moves, failure) = replay(solver, plan, &stretches.get(index));
        replayed(legal_moves);
        let mut totals = totals.lock().expect("no thread panics with the lock");
        *totals = (totals.0 + legal_moves, totals.1 + started.elapsed());
        failure
    });
    let (moves_checked, time) = totals.into_inner().expect("no thread panics with the lock");
    let is_complete = failure.is_none() && *plan.count() == moves_checked.into();
    Run {
        disks: plan.puzzle().disks(),
        subject: solver.subject(),
        moves_checked,
        is_complete,
        time,
        failure,
    }
}

/// How many of the stretch's moves are legal, and what is wrong with it.
fn replay(
    solver: &impl Solver,
    plan: &Plan,
    Stretch { skip, take }: &Stretch,
) -> (u64, Option<Failure>) {
    let puzzle = plan.puzzle();
    let position_after =
        |moves: BigUint| plan.position_after(moves).expect("a stretch is within the plan");
    let mut board = Board::new(&position_after(skip.clone()), puzzle.variant());
    let (left, end) = play(solver, plan, skip, *take, &mut board);

    let made = skip + (take - left);
    let (number, reason) = match end {
        Some(step) if left > 0 => {
            let rule = board.play(step).expect_err("only an illegal move ends a stretch early");
            let names = puzzle.names();
            (
                made + 1_u8,
                format!("`{}` is illegal: {}", step.describe(names), rule.describe(names)),
            )
        }
        Some(_) if made == *plan.count() => {
            (made + 1_u8, "the solver goes on past the last move".into())
        }
        None if made < *plan.count() => {
            (made + 1_u8, format!("the solver stops short of {} moves", plan.count()))
        }
        _ => {
            let (reached, expected) = (board.position(), position_after(made.clone()));
            if reached == expected {
                return (*take, None);
            }
            (made, format!("the position is {reached}, but must be {expected}"))
        }
    };
    (take - left, Some(Failure { move_number: number, reason }))
}

/// The loop that a sweep spends its time in. Plays up to `take` moves, and returns how many of them
/// are left, and the first move that was not played.
#[inline(never)]
fn play(
    solver: &impl Solver,
    plan: &Plan,
    skip: &BigUint,
    take: u64,
    board: &mut Board,
) -> (u64, Option<Move>) {
    let (mut left, mut unplayed) = (take, None);
    let _ = solver.visit(plan, skip, |step| {
        if left == 0 || !board.try_play(step) {
            unplayed = Some(step);
            return ControlFlow::Break(());
        }
        left -= 1;
        ControlFlow::Continue(())
    });
    (left, unplayed)
}
