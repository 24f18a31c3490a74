//! Breadth-first search from both ends.
//!
//! One wave spreads forwards from the start and another backwards from the goal, a whole level at a
//! time, and each marks how it reached every position. The first move that joins them lies on a
//! shortest solution. Two half-depth waves cover far fewer positions than one of full depth.

use std::{iter, mem};

use super::space::{self, Code, NONE, Space};
use super::{SearchError, Watch};
use crate::{Disk, Move, Peg, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Start,
    Goal,
}

/// A wave from `end` came here by moving a disk between these pegs. At the end itself they are
/// equal.
#[derive(Clone, Copy)]
struct Mark {
    end: End,
    from: Peg,
    to: Peg,
}

struct Wave {
    end: End,
    front: Vec<Code>,
    /// For each peg, where this wave can take its top disk.
    roads: Vec<Vec<Peg>>,
}

struct Map {
    space: Space,
    marks: Vec<Option<Mark>>,
}

/// The puzzle's start must differ from its goal, and only in the `disks` smallest disks.
pub(super) fn shortest(
    puzzle: &Puzzle,
    disks: usize,
    watch: &mut Watch,
) -> Result<Vec<Move>, SearchError> {
    let space = Space::new(disks, puzzle.pegs());
    let mut map = Map { marks: vec![None; space.positions()], space };
    let mut waves = [End::Start, End::Goal].map(|end| map.launch(end, puzzle, disks));
    loop {
        let wave = waves.iter_mut().min_by_key(|wave| wave.front.len()).expect("there are two");
        assert!(!wave.front.is_empty(), "every position leads to every other");
        for here in mem::take(&mut wave.front) {
            if let Some((link, there)) = map.spread(wave, here) {
                let mut moves: Vec<_> = map.way_back(here).collect();
                reverse(&mut moves);
                moves.extend(iter::once(link).chain(map.way_back(there)));
                if wave.end == End::Goal {
                    reverse(&mut moves);
                }
                return Ok(moves);
            }
            watch.add(1)?;
        }
    }
}

impl Map {
    fn launch(&mut self, end: End, puzzle: &Puzzle, disks: usize) -> Wave {
        let (origin, roads) = match end {
            End::Start => (puzzle.start(), *puzzle.roads()),
            End::Goal => (puzzle.goal(), puzzle.roads().reversed()),
        };
        let pegs = puzzle.pegs();
        let origin = space::code(origin.places[..disks].iter().copied(), pegs);
        self.marks[origin as usize] = Some(Mark { end, from: Peg::A, to: Peg::A });
        let roads = Peg::first(pegs)
            .map(|from| Peg::first(pegs).filter(|&to| roads.allows(from, to)).collect());
        Wave { end, front: vec![origin], roads: roads.collect() }
    }

    /// Marks the new positions next to `here`, unless one belongs to the other wave: that is
    /// returned.
    fn spread(&mut self, wave: &mut Wave, here: Code) -> Option<(Move, Code)> {
        let tops = self.space.tops(here);
        for (from, roads) in Peg::ALL.into_iter().zip(&wave.roads) {
            let disk = tops[from.index()];
            if disk == NONE {
                continue;
            }
            for &to in roads.iter().filter(|to| tops[to.index()] > disk) {
                let there = self.space.moved(here, disk, from, to);
                match self.marks[there as usize] {
                    None => {
                        self.marks[there as usize] = Some(Mark { end: wave.end, from, to });
                        wave.front.push(there);
                    }
                    Some(mark) if mark.end != wave.end => {
                        return Some((
                            Move { disk: Disk::from_index(disk.into()), from, to },
                            there,
                        ));
                    }
                    Some(_) => {}
                }
            }
        }
        None
    }

    /// The moves that retrace the marks from `here` to the end that its wave came from.
    fn way_back(&self, mut here: Code) -> impl Iterator<Item = Move> {
        iter::from_fn(move || {
            let mark = self.marks[here as usize].filter(|mark| mark.from != mark.to)?;
            let disk = self.space.tops(here)[mark.to.index()];
            here = self.space.moved(here, disk, mark.to, mark.from);
            Some(Move { disk: Disk::from_index(disk.into()), from: mark.to, to: mark.from })
        })
    }
}

/// Makes the moves lead the other way.
fn reverse(moves: &mut [Move]) {
    moves.reverse();
    moves.iter_mut().for_each(|step| *step = step.reversed());
}
