//! Slow and obvious on purpose. Nothing here asks the crate for an answer.

use std::collections::{HashMap, VecDeque};

use hanoi_core::{Disk, Move, Peg, Position, Puzzle, Variant};

/// Each peg's disks, from bottom to top.
pub type Stacks = Vec<Vec<usize>>;

pub const VARIANTS: [Variant; 4] =
    [Variant::Classic, Variant::Adjacent, Variant::Cyclic, Variant::Star];

/// Which moves are allowed: a variant, or a list of one-way roads.
pub trait Rule: Copy {
    fn has_road(self, from: usize, to: usize, pegs: usize) -> bool;
    fn imposed_on(self, puzzle: Puzzle) -> Puzzle;
}

impl Rule for Variant {
    fn has_road(self, from: usize, to: usize, pegs: usize) -> bool {
        match self {
            Variant::Adjacent => from + 1 == to || to + 1 == from,
            Variant::Cyclic => (from + 1) % pegs == to,
            Variant::Star => from != to && (from == 1 || to == 1),
            _ => from != to,
        }
    }

    fn imposed_on(self, puzzle: Puzzle) -> Puzzle {
        puzzle.with_variant(self)
    }
}

impl Rule for &[(usize, usize)] {
    fn has_road(self, from: usize, to: usize, _: usize) -> bool {
        self.contains(&(from, to))
    }

    fn imposed_on(self, puzzle: Puzzle) -> Puzzle {
        puzzle.with_roads(&written(self)).unwrap()
    }
}

pub fn written(roads: &[(usize, usize)]) -> String {
    let road = |&(from, to): &(usize, usize)| format!("{}>{}", Peg::ALL[from], Peg::ALL[to]);
    roads.iter().map(road).collect::<Vec<_>>().join(",")
}

pub fn puzzle(start: &Stacks, goal: &Stacks, rule: impl Rule) -> Puzzle {
    rule.imposed_on(Puzzle::new(position(start), position(goal)).unwrap())
}

pub fn tower(disks: usize, pegs: usize, on: usize) -> Stacks {
    stacks(&vec![on; disks], pegs)
}

/// The largest disk goes from the first peg to the second, and the others are out of its way.
pub fn one_move(disks: usize, pegs: usize) -> Puzzle {
    let with_largest_on = |peg| stacks(&[vec![2; disks - 1], vec![peg]].concat(), pegs);
    puzzle(&with_largest_on(0), &with_largest_on(1), Variant::Adjacent)
}

pub fn step(disk: usize, from: usize, to: usize) -> Move {
    Move { disk: Disk::new(disk).unwrap(), from: Peg::ALL[from], to: Peg::ALL[to] }
}

pub fn classic(disks: usize, from: usize, to: usize) -> Vec<Move> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [classic(disks - 1, from, spare), vec![step(disks, from, to)], classic(disks - 1, spare, to)]
        .concat()
}

/// The stacks that put disk `d` on peg `places[d - 1]`.
pub fn stacks(places: &[usize], pegs: usize) -> Stacks {
    let on = |peg| (1..=places.len()).rev().filter(|disk| places[disk - 1] == peg).collect();
    (0..pegs).map(on).collect()
}

pub fn position(stacks: &Stacks) -> Position {
    Position::from_stacks(stacks).unwrap()
}

pub fn play(stacks: &Stacks, step: Move, rule: impl Rule) -> Option<Stacks> {
    let (from, to) = (step.from.index(), step.to.index());
    let allowed = rule.has_road(from, to, stacks.len());
    let mut after = stacks.clone();
    let disk = after.get_mut(from)?.pop()?;
    let fits = after.get(to)?.iter().all(|&below| below > disk);
    after[to].push(disk);
    (allowed && fits && disk == step.disk.number()).then_some(after)
}

pub fn replay(
    start: &Stacks,
    moves: impl IntoIterator<Item = Move>,
    rule: impl Rule,
) -> Option<Stacks> {
    moves.into_iter().try_fold(start.clone(), |stacks, step| play(&stacks, step, rule))
}

/// How far every position is from `start`.
pub fn distances(start: &Stacks, rule: impl Rule) -> HashMap<Stacks, usize> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(here) = queue.pop_front() {
        for (from, stack) in here.iter().enumerate() {
            let Some(&disk) = stack.last() else { continue };
            for next in (0..here.len()).filter_map(|to| play(&here, step(disk, from, to), rule)) {
                if !distances.contains_key(&next) {
                    distances.insert(next.clone(), distances[&here] + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    distances
}
