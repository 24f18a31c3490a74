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

/// The share solved, and the ends of its 95% interval.
pub(super) struct Rate {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    pub fn add(&mut self, report: &Report) {
        self.rows += 1;
        self.solved += u64::from(report.is_solved());
        self.optimal += u64::from(report.verdict() == Verdict::Optimal);
        self.truncated += u64::from(report.is_truncated());
        *self.legal_moves.entry(report.legal_moves()).or_default() += 1;
    }

    /// The interval is Wilson's. Unlike the textbook's, it keeps a width where none or all are
    /// solved, as most sizes of this puzzle are.
    pub fn rate(&self) -> Rate {
        let rows = self.rows as f64;
        let solved = self.solved as f64;
        let centre = (solved + Z * Z / 2.0) / (rows + Z * Z);
        let reach = Z * (solved * (rows - solved) / rows + Z * Z / 4.0).sqrt() / (rows + Z * Z);
        Rate {
            share: solved / rows,
            low: (centre - reach).max(0.0),
            high: (centre + reach).min(1.0),
        }
    }

    pub fn median_legal_moves(&self) -> f64 {
        let lower = self.legal_moves_at((self.rows - 1) / 2);
        let upper = self.legal_moves_at(self.rows / 2);
        f64::midpoint(lower as f64, upper as f64)
    }

    /// The legal moves of the row at this index, were the rows sorted by them.
    fn legal_moves_at(&self, index: u64) -> u64 {
        let mut seen = 0;
        for (&moves, &rows) in &self.legal_moves {
            seen += rows;
            if seen > index {
                return moves;
            }
        }
        unreachable!("the index is that of a row")
    }
}
