//! Drafts whose optimum is likely to lie in a range.

use std::ops::RangeInclusive;

use super::by_formula;
use super::by_search::{Drawn, Starts};
use super::dice::Dice;
use super::draft::Draft;
use super::settings::{MoveRange, Random};
use crate::error::Flaw;
use crate::words::brief;
use crate::{BigUint, Peg, Puzzle, PuzzleError, Roads, Search, SearchTooLarge};

pub(super) struct InRange {
    asked: MoveRange,
    /// The part of that range which a puzzle may be able to meet.
    range: RangeInclusive<BigUint>,
    /// The most moves that any puzzle is known to take, for when the range cannot be met.
    longest: BigUint,
    roads: Roads,
    disks: usize,
    /// How many of the smallest disks can be made to move.
    in_play: usize,
    is_goal_fixed: bool,
    starts: Starts,
    /// How many positions have been searched since the last draft that was accepted.
    searched: u64,
}

impl InRange {
    pub fn new(asked: &MoveRange, random: Random, tower: &Puzzle) -> Result<Self, PuzzleError> {
        let (roads, disks, pegs) = (*tower.roads(), tower.disks(), tower.pegs());
        let (least, mut most) = asked.0.clone().into_inner();
        if matches!(random, Random::Pegs | Random::None) {
            return Err(Flaw::RangeForTowers.into());
        } else if most == BigUint::ZERO {
            return Err(Flaw::MoveRange(asked.to_string()).into());
        }
        let in_play =
            if roads.are_classic_three() { disks } else { Starts::most_disks(disks, pegs) };
        let mut longest = BigUint::ZERO;
        if roads.are_complete() {
            // On three pegs no puzzle is longer than a tower's. On more, none is looked for.
            longest
                .clone_from(Puzzle::tower(in_play, pegs)?.solve().map_err(Flaw::TooLarge)?.count());
            most = most.min(longest.clone());
        }
        let this = Self {
            asked: asked.clone(),
            range: least.max(1_u8.into())..=most,
            longest,
            roads,
            disks,
            in_play,
            is_goal_fixed: random == Random::Start,
            starts: Starts::new(roads, tower.goal().places.clone()),
            searched: 0,
        };
        if this.range.is_empty() { Err(this.unmet()) } else { Ok(this) }
    }

    pub fn contains(&self, moves: &BigUint) -> bool {
        self.range.contains(moves)
    }

    /// The refusal for when no puzzle has been found.
    pub fn unmet(&self) -> PuzzleError {
        let Self { disks, in_play, .. } = *self;
        let moves = self.asked.to_string().split('-').map(brief).collect::<Vec<_>>().join("-");
        let longest = brief(&self.longest);
        match in_play == disks {
            true => Flaw::RangeUnmet { disks, moves, longest }.into(),
            false => Flaw::RangeUnsearched { in_play, moves, longest }.into(),
        }
    }

    /// Frees what has been searched, which changes no later draft.
    pub fn forget(&mut self) {
        self.starts.forget();
    }

    /// Whether the drafts that have just failed cost so much that it is time to give up.
    pub fn is_spent(&self, failures: usize) -> bool {
        self.searched > Search::MAX_POSITIONS && failures > 1 + self.towers_to_try()
    }

    /// The more drafts in a row have failed, the more widely this looks.
    pub fn draft(
        &mut self,
        dice: &mut Dice,
        failures: usize,
        found: usize,
    ) -> Result<Option<Draft>, SearchTooLarge> {
        let extra_disks = failures / 8;
        if self.roads.are_classic_three() {
            let moves = dice.within(&self.range);
            return Ok(Some(match self.is_goal_fixed {
                true => Draft {
                    start: by_formula::scattered(dice, self.disks, Peg::C, &moves),
                    goal: vec![Peg::C; self.disks],
                },
                false => by_formula::pair(dice, self.disks, &moves, 1 + extra_disks),
            }));
        }
        if !self.is_goal_fixed {
            self.starts = Starts::new(self.roads, self.goal(dice, failures, found));
        }
        let drawn = self.starts.draw(dice, &self.range, extra_disks)?;
        // The tables for a fixed goal are built once, and after that only scanned.
        let cost = self.starts.positions() / if self.is_goal_fixed { 16 } else { 1 };
        self.searched = if failures == 0 { cost } else { self.searched + cost };
        match drawn {
            Drawn::Start(start) => Ok(Some(Draft { start, goal: self.starts.goal.clone() })),
            Drawn::TooNear(farthest) => {
                self.longest = self.longest.clone().max(farthest.into());
                Ok(None)
            }
        }
    }

    /// The longest puzzles end on or near a tower, so after a failure some of the goal is stacked.
    fn goal(&self, dice: &mut Dice, failures: usize, found: usize) -> Vec<Peg> {
        let pegs = self.roads.pegs();
        let mut goal = dice.places(self.disks, pegs);
        let (loose, peg) = match failures {
            0 => return goal,
            1 => (self.in_play / 2, dice.peg(pegs)),
            _ if failures < 2 + self.towers_to_try() => (0, Peg::ALL[(failures + found) % pegs]),
            _ => (dice.below(self.in_play + 1), dice.peg(pegs)),
        };
        goal[loose..self.in_play].fill(peg);
        goal
    }

    /// Where every move is allowed, one tower stands for all.
    fn towers_to_try(&self) -> usize {
        if self.roads.are_complete() { 1 } else { self.roads.pegs() }
    }
}
