//! What anyone would write first. Pegs are 0, 1, 2, and nothing here uses the crates.

use std::collections::{HashMap, VecDeque};

/// The textbook recursion, calling `visit(disk, from, to)`.
pub fn solve(disks: usize, from: usize, to: usize, visit: &mut impl FnMut(usize, usize, usize)) {
    if disks > 0 {
        solve(disks - 1, from, 3 - from - to, visit);
        visit(disks, from, to);
        solve(disks - 1, 3 - from - to, to, visit);
    }
}

pub struct Stacks([Vec<usize>; 3]);

impl Stacks {
    pub fn new(disks: usize) -> Self {
        Self([(1..=disks).rev().collect(), Vec::new(), Vec::new()])
    }

    /// Panics if the move is illegal.
    pub fn play(&mut self, disk: usize, from: usize, to: usize) {
        assert_eq!(self.0[from].pop(), Some(disk));
        assert!(self.0[to].last().is_none_or(|&below| below > disk));
        self.0[to].push(disk);
    }
}

/// The fewest moves from the first peg to the last, between neighbouring pegs only.
pub fn adjacent_distance(disks: usize, pegs: u8) -> usize {
    let (start, goal) = (vec![0; disks], vec![pegs - 1; disks]);
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start]);
    while !distances.contains_key(&goal) {
        let here = queue.pop_front().unwrap();
        for (disk, &from) in here.iter().enumerate() {
            for to in (0..pegs).filter(|to| to.abs_diff(from) == 1) {
                if here[..disk].iter().any(|&peg| peg == from || peg == to) {
                    continue;
                }
                let mut next = here.clone();
                next[disk] = to;
                if !distances.contains_key(&next) {
                    distances.insert(next.clone(), distances[&here] + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    distances[&goal]
}

/// Solves a tower, and plays each move under the rules.
pub fn replay(disks: usize) -> Stacks {
    let mut stacks = Stacks::new(disks);
    solve(disks, 0, 2, &mut |disk, from, to| stacks.play(disk, from, to));
    stacks
}
