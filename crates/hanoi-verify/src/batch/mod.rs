//! Grading JSON Lines: a puzzle and an answer a row.
//!
//! ```
//! use hanoi_verify::{Options, batch};
//!
//! let rows = r#"{"id": "a", "disks": 1, "answer": "A -> C"}
//!               {"id": "b", "disks": 1, "pegs": [1, 2, 3], "to": 2, "answer": [[1, 3]]}"#;
//! let mut solved = Vec::new();
//! for row in batch::grade(rows.as_bytes(), Options::new()) {
//!     solved.push(row?.report().is_ok_and(|report| report.is_solved()));
//! }
//! assert_eq!(solved, [true, false]);
//! # Ok::<(), std::io::Error>(())
//! ```

mod answer;
mod fields;
mod row;
mod summary;

use std::io::{self, BufRead, BufReader, Read};
use std::iter;

use rayon::prelude::*;
pub use row::{BadRow, Row};
pub use summary::Summary;

use crate::Options;
use crate::read::decode;

const LONGEST_ROW: usize = 64 << 20;

/// A round of rows is graded in parallel. It holds one buffer of input, and the row that overran
/// it.
const BUFFER_BYTES: usize = 4 << 20;
const MOST_ROWS_IN_A_ROUND: usize = 1024;

/// Grades the rows in parallel and gives them in order, each without waiting for further input.
///
/// Blank lines are passed over. An error in reading is the last item.
pub fn grade(input: impl Read, options: Options) -> impl Iterator<Item = io::Result<Row>> {
    let mut lines =
        Some(Lines { input: BufReader::with_capacity(BUFFER_BYTES, decode(input)), read: 0 });
    let round = move || {
        let mut texts = Vec::new();
        let outcome = lines.as_mut()?.read_round(&mut texts);
        if !matches!(outcome, Ok(More::Maybe)) {
            lines = None;
        }
        let grade = |(line, text): (u64, Vec<u8>)| Ok(Row::grade(line, &text, &options));
        let mut rows: Vec<_> = texts.into_par_iter().with_max_len(1).map(grade).collect();
        rows.extend(outcome.err().map(Err));
        Some(rows)
    };
    iter::from_fn(round).flatten()
}

struct Lines<R> {
    input: BufReader<R>,
    read: u64,
}

enum More {
    Maybe,
    None,
}

impl<R: Read> Lines<R> {
    /// Waits for one line, then takes those that have already arrived.
    fn read_round(&mut self, texts: &mut Vec<(u64, Vec<u8>)>) -> io::Result<More> {
        loop {
            let mut text = Vec::new();
            if (&mut self.input).take(LONGEST_ROW as u64 + 2).read_until(b'\n', &mut text)? == 0 {
                return Ok(More::None);
            }
            if text.len() > LONGEST_ROW && !text.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
            }
            self.read += 1;
            if !text.trim_ascii().is_empty() {
                texts.push((self.read, text));
            }
            if texts.len() == MOST_ROWS_IN_A_ROUND
                || memchr::memchr(b'\n', self.input.buffer()).is_none()
            {
                return Ok(More::Maybe);
            }
        }
    }
}
