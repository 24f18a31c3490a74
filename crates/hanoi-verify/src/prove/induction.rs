//! The proof.
//!
//! The solution is played from the start, call by call, and all that a call says of itself is held
//! against what its steps do. Once a call has been seen to take a tower from one peg to another, it
//! need never be entered again, for it will do the same wherever these two things hold:
//!
//! - Its tower is on top of the peg that it starts from.
//! - No smaller disk lies on any peg that its moves touch.
//!
//! The call moves no disk but its own, so those stand as they did the first time after each of its
//! moves. Larger disks lie beneath them and hinder nothing, and smaller ones are out of the way. So
//! a proven call is played in one step, like a move of one thick disk.

use std::hash::Hash;
use std::ops::RangeInclusive;

use foldhash::HashMap;
use hanoi_core::{BigUint, Move, Peg, Puzzle};

use super::Failure;
use super::stacks::{PegSet, Stacks};

/// A call of a plan. It is a trait so that the tests can supply broken ones.
pub(super) trait Call: Copy + Eq + Hash {
    fn claim(&self) -> Claim<'_>;
    fn steps(self) -> impl Iterator<Item = Step<Self>>;
}

/// What a call says of itself. A peg is `None` where the disks are apart.
pub(super) struct Claim<'a> {
    pub disks: RangeInclusive<usize>,
    pub from: Option<Peg>,
    pub to: Option<Peg>,
    pub moves: &'a BigUint,
}

#[derive(Clone, Copy)]
pub(super) enum Step<C> {
    Move(Move),
    Call(C),
}

/// A call under way, with what its steps have done so far.
struct Open<C, S> {
    call: C,
    steps: S,
    moves: BigUint,
    touched: PegSet,
}

/// How many calls were entered, and whether `root` solves the puzzle.
pub(super) fn check<C: Call>(puzzle: &Puzzle, root: C) -> (u64, Result<(), Failure>) {
    let mut entered = 0;
    let outcome = play(puzzle, root, &mut entered);
    (
        entered,
        outcome.map_err(|(call, reason)| Failure { call: describe(&call.claim(), puzzle), reason }),
    )
}

fn play<C: Call>(puzzle: &Puzzle, root: C, entered: &mut u64) -> Result<(), (C, String)> {
    let mut stacks = Stacks::new(puzzle);
    // For each call that is proven to move a tower, the pegs that it touches.
    let mut proven: HashMap<C, PegSet> = HashMap::default();
    let mut enter = |call: C, stacks: &Stacks| {
        *entered += 1;
        let Claim { disks, from, .. } = call.claim();
        stacks
            .expect_on_top(&disks, from)
            .map_err(|flaw| (call, format!("at its start, {flaw}")))?;
        Ok(Open { call, steps: call.steps(), moves: BigUint::ZERO, touched: PegSet::default() })
    };
    // Calls nest 10,000 deep, which is too deep for the thread's own stack.
    let mut open = vec![enter(root, &stacks)?];
    while let Some(this) = open.last_mut() {
        let call = this.call;
        let own = |disks: &RangeInclusive<usize>| {
            let own = call.claim().disks;
            let stranger =
                [disks.start(), disks.end()].into_iter().find(|disk| !own.contains(disk));
            stranger.map_or(Ok(()), |disk| {
                Err((call, format!("it moves disk {disk}, which is not its own")))
            })
        };
        match this.steps.next() {
            Some(Step::Move(step)) => {
                own(&(step.disk.number()..=step.disk.number()))?;
                stacks.play(step).map_err(|flaw| (call, flaw))?;
                this.touched |= PegSet::from([step.from, step.to]);
                this.moves += 1_u8;
            }
            Some(Step::Call(inner)) => {
                let Claim { disks, from, to, moves } = inner.claim();
                own(&disks)?;
                let (Some(&touched), Some(from), Some(to)) = (proven.get(&inner), from, to) else {
                    open.push(enter(inner, &stacks)?);
                    continue;
                };
                stacks.carry(disks, from, to, touched).map_err(|flaw| (inner, flaw))?;
                this.touched |= touched;
                this.moves += moves;
            }
            None => {
                let Open { moves, touched, .. } = open.pop().expect("this call is open");
                let claim = call.claim();
                stacks
                    .expect_on_top(&claim.disks, claim.to)
                    .map_err(|flaw| (call, format!("at its end, {flaw}")))?;
                if moves != *claim.moves {
                    return Err((
                        call,
                        format!("it makes {moves} moves, but says {}", claim.moves),
                    ));
                }
                if claim.from.is_some() && claim.to.is_some() {
                    proven.insert(call, touched);
                }
                if let Some(outer) = open.last_mut() {
                    outer.touched |= touched;
                    outer.moves += moves;
                }
            }
        }
    }
    if stacks.are_on_the_goal() {
        Ok(())
    } else {
        Err((root, "it does not end on the goal".into()))
    }
}

fn describe(claim: &Claim, puzzle: &Puzzle) -> String {
    let place = |peg: Option<Peg>| peg.map_or("a position", |peg| puzzle.names().name(peg));
    let (first, last) = (claim.disks.start(), claim.disks.end());
    format!("disks {first} to {last} from {} to {}", place(claim.from), place(claim.to))
}

impl Call for hanoi_core::Call<'_> {
    fn claim(&self) -> Claim<'_> {
        Claim { disks: self.disks(), from: (*self).from(), to: self.to(), moves: self.count() }
    }

    fn steps(self) -> impl Iterator<Item = Step<Self>> {
        hanoi_core::Call::steps(self).map(|step| match step {
            hanoi_core::Step::Move(step) => Step::Move(step),
            hanoi_core::Step::Call(call) => Step::Call(call),
        })
    }
}
