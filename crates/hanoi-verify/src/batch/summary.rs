use std::collections::BTreeMap;
use std::fmt;

use super::Row;
use crate::Verdict;

/// Totals by number of disks. It displays as a table.
///
/// ```
/// use hanoi_verify::{Options, batch};
///
/// let mut summary = batch::Summary::default();
/// for row in batch::grade(&br#"{"disks": 1, "answer": "A -> C"}"#[..], Options::new()) {
///     summary.add(&row?);
/// }
/// assert_eq!(summary.malformed(), 0);
/// assert!(summary.to_string().starts_with("disks   rows  solved  optimal"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    by_disks: BTreeMap<usize, Tally>,
    malformed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Tally {
    rows: u64,
    solved: u64,
    optimal: u64,
    /// How many rows had each number of legal moves: far smaller than a list of them all.
    legal_moves: BTreeMap<u64, u64>,
}

impl Summary {
    /// Counts one more row.
    pub fn add(&mut self, row: &Row) {
        let (Some(disks), Ok(report)) = (row.disks(), row.report()) else {
            self.malformed += 1;
            return;
        };
        let tally = self.by_disks.entry(disks).or_default();
        tally.rows += 1;
        tally.solved += u64::from(report.is_solved());
        tally.optimal += u64::from(report.verdict() == Verdict::Optimal);
        *tally.legal_moves.entry(report.legal_moves()).or_default() += 1;
    }

    /// How many rows were malformed.
    pub fn malformed(&self) -> u64 {
        self.malformed
    }
}

impl Tally {
    fn median_legal_moves(&self) -> f64 {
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

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "disks   rows  solved  optimal  median legal moves")?;
        for (disks, tally @ Tally { rows, solved, optimal, .. }) in &self.by_disks {
            write!(
                f,
                "\n{disks:5} {rows:6} {solved:7} {optimal:8} {:19}",
                tally.median_legal_moves()
            )?;
        }
        match self.malformed {
            0 => Ok(()),
            rows => write!(f, "\nmalformed rows: {rows} (see `bad-row` in the results)"),
        }
    }
}
