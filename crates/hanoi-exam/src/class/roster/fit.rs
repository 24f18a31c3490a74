//! Which rows get a score, where several fit the same one.

use crate::class::score::Score;
use crate::class::warning::Unfilled;

/// The rows that a student's score is meant for.
pub enum Fit {
    Own(Vec<usize>),
    Group(Vec<usize>),
}

impl Fit {
    /// The rows that get this score, given how `all` the gradebook's scores fit.
    pub fn rows_due(&self, score: Score, all: &[(Self, Score)]) -> Result<Vec<usize>, Unfilled> {
        let (Self::Own(rows) | Self::Group(rows)) = self;
        if rows.is_empty() {
            return Err(Unfilled::NoRow);
        }
        let mut due = Vec::new();
        for &row in rows {
            let mut rivals: Vec<_> = all.iter().filter(|(fit, _)| fit.has(row)).collect();
            // A student's own score outranks their group's.
            if self.is_own() {
                rivals.retain(|(fit, _)| fit.is_own());
            } else if rivals.iter().any(|(fit, _)| fit.is_own()) {
                continue;
            }
            if rivals.iter().any(|(_, other)| *other != score) {
                return Err(Unfilled::SharedRow);
            }
            due.push(row);
        }
        Ok(due)
    }

    fn has(&self, row: usize) -> bool {
        let (Self::Own(rows) | Self::Group(rows)) = self;
        rows.contains(&row)
    }

    fn is_own(&self) -> bool {
        matches!(self, Self::Own(_))
    }
}
