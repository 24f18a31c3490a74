//! Drawing until a puzzle is new and in range, and knowing when to give up.

use std::collections::HashSet;
use std::fmt;
use std::iter::FusedIterator;
use std::ops::RangeInclusive;

use super::by_search::Starts;
use super::dice::Dice;
use super::{Generator, MoveRange, Random, Row, by_formula};
use crate::error::Flaw;
use crate::plan::Method;
use crate::search::{self, Search};
use crate::words::excerpt;
use crate::{BigUint, Distances, Peg, Position, Puzzle, PuzzleError};

/// The puzzles of a [`Generator`] for one number of disks, made as they are asked for.
#[must_use = "iterators are lazy"]
pub struct Rows {
    /// A tower from the first peg to the last, with the names and the roads of every puzzle.
    tower: Puzzle,
    random: Random,
    range: Option<RangeInclusive<BigUint>>,
    count: usize,
    dice: Dice,
    seen: HashSet<Draft>,
    /// The row that showed that the range can be met.
    first: Option<Row>,
    starts: Starts,
    distances: Distances,
    /// The most moves that any puzzle was seen to take, among those too short for the range.
    longest: BigUint,
}

/// Each disk's peg at the start and at the goal.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Draft {
    pub start: Vec<Peg>,
    pub goal: Vec<Peg>,
}

impl Rows {
    pub(super) fn new(generator: &Generator, tower: Puzzle) -> Result<Self, PuzzleError> {
        let Generator { count, seed, random, ref moves, .. } = *generator;
        let mut rows = Self {
            random,
            range: None,
            count,
            dice: Dice::new(seed, tower.disks()),
            seen: HashSet::new(),
            first: None,
            starts: Starts::new(*tower.roads(), tower.goal().places.clone()),
            distances: Distances::new(),
            longest: BigUint::ZERO,
            tower,
        };
        match moves {
            None => rows.check_size()?,
            Some(_) if random == Random::Pegs => return Err(Flaw::RangeForTowers.into()),
            Some(moves) => rows.keep_within(moves)?,
        }
        Ok(rows)
    }

    /// Refuses at once what would be refused for most draws.
    fn check_size(&self) -> Result<(), Flaw> {
        let tower = &self.tower;
        let needs_search = match self.random {
            Random::Pegs => {
                matches!(Method::choose(tower.roads(), tower.start(), tower.goal()), Method::Search)
            }
            _ => !tower.roads().are_classic_three(),
        };
        if needs_search {
            search::positions(tower.disks(), tower.pegs(), Search::MAX_POSITIONS)
                .map_err(Flaw::TooLarge)?;
        }
        Ok(())
    }

    fn keep_within(&mut self, moves: &MoveRange) -> Result<(), PuzzleError> {
        let disks = self.tower.disks();
        let (least, mut most) = moves.0.clone().into_inner();
        let (roads, pegs) = (self.tower.roads(), self.tower.pegs());
        let in_play =
            if roads.are_classic_three() { disks } else { Starts::most_disks(disks, pegs) };
        if roads.are_complete() {
            // On three pegs no puzzle is longer than a tower's. On more, none is looked for.
            let plan = Puzzle::tower(in_play, pegs)?.solve().map_err(Flaw::TooLarge)?;
            self.longest = plan.count().clone();
            most = most.min(self.longest.clone());
        }
        if *moves.0.end() == BigUint::ZERO {
            return Err(Flaw::MoveRange(moves.to_string()).into());
        }
        let range = least.max(1_u8.into())..=most;
        if !range.is_empty() {
            self.range = Some(range);
            self.first = self.next_row();
        }
        // A caller may check many sizes before it takes a row of any.
        self.starts.forget();
        self.distances = Distances::new();
        if self.first.is_some() {
            return Ok(());
        }
        let (moves, longest) = (excerpt(&moves.to_string()), excerpt(&self.longest.to_string()));
        Err(match in_play == disks {
            true => Flaw::RangeUnmet { disks, moves, longest },
            false => Flaw::RangeUnsearched { in_play, moves, longest },
        }
        .into())
    }

    fn next_row(&mut self) -> Option<Row> {
        // Among equally likely puzzles, this overlooks the last one once in 10^13 times. Those in a
        // range are not equally likely.
        let patience = 32 * self.seen.len() + if self.range.is_some() { 4096 } else { 64 };
        let mut searched = 0;
        for failures in 0..patience {
            if let Some(row) = self.draft(failures).and_then(|draft| self.accept(draft)) {
                return Some(row);
            }
            // The tables for a fixed goal are built once, and after that only scanned.
            searched += self.starts.positions() / if self.random == Random::Both { 1 } else { 16 };
            if searched > Search::MAX_POSITIONS && failures > self.towers_to_try() {
                break;
            }
        }
        None
    }

    /// The more draws in a row have failed, the more widely this looks.
    fn draft(&mut self, failures: usize) -> Option<Draft> {
        let (disks, pegs, dice) = (self.tower.disks(), self.tower.pegs(), &mut self.dice);
        let last = Peg::ALL[pegs - 1];
        let Some(range) = &self.range else {
            return Some(match self.random {
                Random::Both => {
                    Draft { start: dice.places(disks, pegs), goal: dice.places(disks, pegs) }
                }
                Random::Start => Draft { start: dice.places(disks, pegs), goal: vec![last; disks] },
                Random::Pegs => {
                    let from = dice.peg(pegs);
                    Draft {
                        start: vec![from; disks],
                        goal: vec![dice.peg_other_than(from, pegs); disks],
                    }
                }
            });
        };
        if self.tower.roads().are_classic_three() {
            let moves = dice.within(range);
            return Some(match self.random {
                Random::Both => by_formula::pair(dice, disks, &moves, 1 + failures / 8),
                _ => Draft {
                    start: by_formula::scattered(dice, disks, last, &moves),
                    goal: vec![last; disks],
                },
            });
        }
        let range = range.clone();
        if self.random == Random::Both {
            self.starts = Starts::new(*self.tower.roads(), self.goal(failures));
        }
        match self.starts.draw(&mut self.dice, &range, failures / 8) {
            Ok(start) => Some(Draft { start, goal: self.starts.goal.clone() }),
            Err(farthest) => {
                self.longest = self.longest.clone().max(farthest.into());
                None
            }
        }
    }

    /// The longest puzzles end on or near a tower, so after a failure some of the goal is stacked.
    fn goal(&mut self, failures: usize) -> Vec<Peg> {
        let (disks, pegs) = (self.tower.disks(), self.tower.pegs());
        let in_play = Starts::most_disks(disks, pegs);
        let mut goal = self.dice.places(disks, pegs);
        let (loose, peg) = match failures {
            0 => return goal,
            1 => (in_play / 2, self.dice.peg(pegs)),
            _ if failures < 2 + self.towers_to_try() => {
                (0, Peg::ALL[(failures + self.seen.len()) % pegs])
            }
            _ => (self.dice.below(in_play + 1), self.dice.peg(pegs)),
        };
        goal[loose..in_play].fill(peg);
        goal
    }

    /// Where every move is allowed, one tower stands for all.
    fn towers_to_try(&self) -> usize {
        if self.tower.roads().are_complete() { 1 } else { self.tower.pegs() }
    }

    fn accept(&mut self, draft: Draft) -> Option<Row> {
        if draft.start == draft.goal || self.seen.contains(&draft) {
            return None;
        }
        let position =
            |places: &[Peg]| Position { pegs: self.tower.pegs(), places: places.to_vec() };
        let puzzle = self.tower.between(position(&draft.start), position(&draft.goal));
        if self.random == Random::Both {
            // A search for one goal is of no use for the next.
            self.distances = Distances::new();
        }
        let optimum = self.distances.optimum(&puzzle).expect("the size has been checked");
        if self.range.as_ref().is_some_and(|range| !range.contains(optimum.moves())) {
            return None;
        }
        let row = Row { index: self.seen.len(), puzzle, optimum };
        self.seen.insert(draft);
        Some(row)
    }
}

impl Iterator for Rows {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let left = std::mem::take(&mut self.count).checked_sub(1)?;
        let row = self.first.take().or_else(|| self.next_row())?;
        self.count = left;
        Some(row)
    }
}

impl FusedIterator for Rows {}

impl fmt::Debug for Rows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Rows").field("disks", &self.tower.disks()).finish_non_exhaustive()
    }
}
