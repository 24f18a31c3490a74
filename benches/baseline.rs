//! What anyone would write first. Pegs are 0, 1, 2, and nothing here uses the crates.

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

/// The fewest moves between two different positions on four pegs, by a breadth-first search from
/// both ends. A position has two bits for each disk's peg, the smallest disk's lowest.
pub fn two_way_distance(disks: usize, ends: [u32; 2], only_neighbours: bool) -> usize {
    // A byte for each position says which side has seen it. A hash map is several times slower.
    let mut seen_by = vec![0_u8; 1 << (2 * disks)];
    (seen_by[ends[0] as usize], seen_by[ends[1] as usize]) = (1, 2);
    let mut fronts = ends.map(|end| vec![end]);
    for moves in 1.. {
        let side = usize::from(fronts[1].len() < fronts[0].len());
        for here in std::mem::take(&mut fronts[side]) {
            let mut is_covered = [false; 4];
            for shift in (0..2 * disks).step_by(2) {
                let from = here >> shift & 3;
                if std::mem::replace(&mut is_covered[from as usize], true) {
                    continue;
                }
                for to in (0..4).filter(|&to| !is_covered[to as usize]) {
                    if only_neighbours && from.abs_diff(to) > 1 {
                        continue;
                    }
                    let next = here ^ (from ^ to) << shift;
                    match std::mem::replace(&mut seen_by[next as usize], side as u8 + 1) {
                        0 => fronts[side].push(next),
                        mark if mark != side as u8 + 1 => return moves,
                        _ => {}
                    }
                }
            }
        }
    }
    unreachable!("every position leads to every other")
}

/// Solves a tower, and plays each move under the rules.
pub fn replay(disks: usize) -> Stacks {
    let mut stacks = Stacks::new(disks);
    solve(disks, 0, 2, &mut |disk, from, to| stacks.play(disk, from, to));
    stacks
}
