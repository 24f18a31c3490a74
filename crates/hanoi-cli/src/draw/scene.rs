//! A position as geometry, in rows and sizes: the one model behind text, SVG and the game.

use std::ops::RangeInclusive;

use hanoi_core::{Disk, Peg, Position};

/// The most rows that a slab takes, however many disks it stands for.
const SLAB_ROWS: usize = 4;

/// Which disks are drawn as one piece, smallest first.
pub struct Grouping(Vec<RangeInclusive<usize>>);

impl Grouping {
    /// Every disk for itself.
    pub fn singles(disks: usize) -> Self {
        Self((1..=disks).map(|disk| disk..=disk).collect())
    }

    /// Consecutive disks that stay together in all of these positions make one slab.
    pub fn slabs<'a>(disks: usize, positions: impl Iterator<Item = &'a Position> + Clone) -> Self {
        let numbers: Vec<usize> = (1..=disks).collect();
        let runs = numbers.chunk_by(|&upper, &lower| {
            positions.clone().all(|position| peg_of(position, upper) == peg_of(position, lower))
        });
        Self(runs.map(|run| run[0]..=run[run.len() - 1]).collect())
    }
}

pub struct Scene {
    /// The height of all the pieces in one tower, which is also the size of the widest.
    pub rows: usize,
    /// Smallest first.
    pub pieces: Vec<Piece>,
}

/// A disk, or a slab of several.
pub struct Piece {
    pub disks: RangeInclusive<usize>,
    pub peg: Peg,
    /// How many rows lie beneath it.
    pub level: usize,
    /// The size of each of its rows, from the top. The smallest size in a scene is 1.
    pub sizes: RangeInclusive<usize>,
    pub marked: bool,
}

impl Scene {
    pub fn new(grouping: &Grouping, position: &Position, marked: Option<Disk>) -> Self {
        let height = |disks: &RangeInclusive<usize>| disks.clone().count().min(SLAB_ROWS);
        let rows = grouping.0.iter().map(height).sum();
        let (mut levels, mut size) = ([0; Peg::MAX_COUNT], rows);
        let mut pieces = Vec::new();
        for disks in grouping.0.iter().rev() {
            let (peg, height) = (peg_of(position, *disks.start()), height(disks));
            pieces.push(Piece {
                disks: disks.clone(),
                peg,
                level: levels[peg.index()],
                sizes: size - height + 1..=size,
                marked: marked.is_some_and(|disk| disks.contains(&disk.number())),
            });
            levels[peg.index()] += height;
            size -= height;
        }
        pieces.reverse();
        Self { rows, pieces }
    }

    /// Holds the marked piece in the air, clear of the poles.
    pub fn lift_marked(&mut self, over: Peg) {
        for piece in self.pieces.iter_mut().filter(|piece| piece.marked) {
            (piece.peg, piece.level) = (over, self.rows + 1);
        }
    }
}

impl Piece {
    /// `3`, or `1–63` for a slab.
    pub fn label(&self) -> String {
        match (self.disks.start(), self.disks.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        }
    }

    pub fn height(&self) -> usize {
        self.sizes.clone().count()
    }
}

fn peg_of(position: &Position, disk: usize) -> Peg {
    Disk::new(disk).and_then(|disk| position.peg_of(disk)).expect("a disk of this puzzle")
}
