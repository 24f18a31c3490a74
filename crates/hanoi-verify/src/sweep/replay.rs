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

    /// Gives the referee each move after the first `skip`, until it has had enough.
    fn feed(&self, plan: &Plan, skip: &BigUint, referee: &mut Referee);
}

impl Solver for Subject {
    fn subject(&self) -> Subject {
        *self
    }

    fn feed(&self, plan: &Plan, skip: &BigUint, referee: &mut Referee) {
        match self {
            Self::Plan => {
                let mut moves = plan.moves_after(skip.clone());
                while moves.next_block().is_some_and(|block| referee.play_all(block).is_continue())
                {
                }
            }
            Self::Solver(algorithm) => {
                let tower = plan.puzzle().try_into().expect("solvers are only given towers");
                let skip = skip.try_into().expect("a tower's moves fit 64 bits");
                let _ = algorithm.visit(tower, skip, |step| referee.play(step));
            }
        }
    }
}

/// Plays a number of moves, and stops at the one after them or at an illegal one.
pub(super) struct Referee {
    board: Board,
    left: u64,
    unplayed: Option<Move>,
}

impl Referee {
    #[inline]
    pub fn play(&mut self, step: Move) -> ControlFlow<()> {
        if self.left == 0 || !self.board.try_play(step) {
            self.unplayed = Some(step);
            return ControlFlow::Break(());
        }
        self.left -= 1;
        ControlFlow::Continue(())
    }

    fn play_all(&mut self, moves: &[Move]) -> ControlFlow<()> {
        let wanted = self.left.min(moves.len() as u64) as usize;
        let played = self.board.play_all(&moves[..wanted]);
        self.left -= played as u64;
        moves.get(played).map_or(ControlFlow::Continue(()), |&step| self.play(step))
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
    let board = puzzle.board_at(&position_after(skip.clone()));
    let mut referee = Referee { board, left: *take, unplayed: None };
    solver.feed(plan, skip, &mut referee);

    let Referee { mut board, left, unplayed } = referee;
    let made = skip + (take - left);
    let (number, reason) = match unplayed {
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
            let is_last = made == *plan.count();
            let expected =
                if is_last { puzzle.goal().clone() } else { position_after(made.clone()) };
            let reached = board.position();
            if reached == expected {
                return (*take, None);
            }
            (made, format!("the position is {reached}, but must be {expected}"))
        }
    };
    (take - left, Some(Failure { move_number: number, reason }))
}
