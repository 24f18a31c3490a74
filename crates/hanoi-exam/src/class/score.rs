//! What runs are worth, and what a gradebook says that a student gets.

/// How Canvas writes that a student is excused.
pub const EXCUSED: &str = "EX";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Points(f64),
    Excused,
    /// Nothing was there to grade, and the teacher has given no points.
    NoProgram,
    /// The cell is empty, or holds no number.
    Missing,
    /// The teacher set it while the assignment was worth other points.
    OutOfOtherPoints,
}

/// How many runs each student has, and what they are worth together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub runs: usize,
    pub points: f64,
}

impl Scale {
    /// The score for passing so many runs, to two decimals.
    pub fn score(self, passed: usize) -> f64 {
        let score = self.points * passed as f64 / self.runs as f64;
        (score * 100.0).round() / 100.0
    }
}

pub fn is_excused(cell: &str) -> bool {
    cell.trim().eq_ignore_ascii_case(EXCUSED)
}
