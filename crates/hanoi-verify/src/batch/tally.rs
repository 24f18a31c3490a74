//! The figures for one group's answers at one number of disks.

use std::collections::BTreeMap;

use crate::{Report, Verdict};

/// 95% of a normal distribution lies within so many standard deviations of its mean.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub rows: u64,
    pub solved: u64,
    pub optimal: u64,
    pub truncated: u64,
    /// How many rows had each number of legal moves: far smaller than a list of them all.
    legal_moves: BTreeMap<u64, u64>,
}

impl Tally {
    pub fn add(&mut self, report: &Report) {
        self.rows += 1;
        self.solved += u64::from(report.is_solved());
        self.optimal += u64::from(report.verdict() == Verdict::Optimal);
        self.truncated += u64::from(report.is_truncated());
        *self.legal_moves.entry(report.legal_moves()).or_default() += 1;
    }

    /// The share solved, and the ends of its Wilson interval. Unlike the textbook's interval, that
    /// keeps a width where none or all are solved, as most sizes of this puzzle are.
    pub fn rate_and_interval(&self) -> [f64; 3] {
        let (rows, solved) = (self.rows as f64, self.solved as f64);
        let centre = (solved + Z * Z / 2.0) / (rows + Z * Z);
        let reach = Z * (solved * (rows - solved) / rows + Z * Z / 4.0).sqrt() / (rows + Z * Z);
        [solved / rows, centre - reach, centre + reach].map(|share| share.clamp(0.0, 1.0))
    }

    pub fn median_legal_moves(&self) -> f64 {
        let at = |index: u64| {
            let mut seen = 0;
            let found = self.legal_moves.iter().find(|&(_, rows)| {
                seen += rows;
                seen > index
            });
            found.map_or(0.0, |(&moves, _)| moves as f64)
        };
        f64::midpoint(at((self.rows - 1) / 2), at(self.rows / 2))
    }
}
