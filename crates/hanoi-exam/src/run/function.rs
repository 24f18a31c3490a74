//! A function's answer. Its driver lets it print, and then writes what it has returned:
//!
//! ```text
//! what it prints ␞ list 3 ⏎ its three items, a line each
//! what it prints ␞ text ⏎ the string
//! what it prints ␞ nested ⏎
//! what it prints ␞ value 7 ⏎
//! ```

use std::io::{self, BufRead, BufReader, Read};

use hanoi_core::BigUint;
use hanoi_grade::program::Habits;
use hanoi_grade::{Grader, Report};

/// ASCII's record separator, which parts what a function prints from what it returns.
const SEPARATOR: u8 = 0x1E;

/// So many bytes of the line after it are read.
const LONGEST_VALUE: u64 = 1000;

/// Below this, a floating-point number holds every whole one.
const EXACT_FLOATS: u64 = 1 << 53;

/// What is graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Print,
    /// The moves that are returned in place of being printed. Text may stand among them.
    ReturnInstead,
    ReturnMoves,
    ReturnCount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Returned {
    List {
        items: u64,
    },
    /// A list that holds lists other than moves.
    Nested,
    Text,
    /// Anything else, as its language shows it.
    Value(String),
}

impl Task {
    /// Whether the moves are sought in what is returned.
    pub fn takes_returned_moves(self) -> bool {
        matches!(self, Self::ReturnInstead | Self::ReturnMoves)
    }

    /// Grades the part of the output that holds the moves.
    pub fn grade(
        self,
        output: impl Read,
        grader: &Grader,
        habits: Option<&Habits>,
    ) -> io::Result<(Report, Option<Returned>)> {
        if self == Self::Print {
            return Ok((grader.grade_output(output, habits)?, None));
        }
        let mut output = BufReader::new(output);
        let mut printed_report = None;
        if self == Self::ReturnCount {
            printed_report = Some(grader.grade_output(Printed(&mut output), habits)?);
        }
        output.skip_until(SEPARATOR)?;
        let returned = Returned::read(&mut output)?;
        match printed_report {
            Some(report) => Ok((report, returned)),
            None => Ok((grader.grade_output(output, habits)?, returned)),
        }
    }

    /// That part, in the start of an output.
    pub fn graded_part(self, output: &[u8]) -> &[u8] {
        let end = memchr::memchr(SEPARATOR, output).unwrap_or(output.len());
        let (printed, returned) = output.split_at(end);
        match self {
            Self::Print => output,
            Self::ReturnCount => printed,
            Self::ReturnInstead | Self::ReturnMoves => {
                memchr::memchr(b'\n', returned).map_or(&[], |end| &returned[end + 1..])
            }
        }
    }
}

impl Returned {
    /// Gives `None` if the call has not come back.
    fn read(output: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut line = Vec::new();
        output.take(LONGEST_VALUE).read_until(b'\n', &mut line)?;
        let line = String::from_utf8_lossy(&line);
        let (kind, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        Ok(match kind {
            "list" => rest.parse().ok().map(|items| Self::List { items }),
            "nested" => Some(Self::Nested),
            "text" => Some(Self::Text),
            "value" => Some(Self::Value(rest.into())),
            _ => None,
        })
    }

    /// Whether it is this number. `7.0` is 7, as `pow` gives it.
    pub fn is_number(&self, number: &BigUint) -> bool {
        let Self::Value(value) = self else { return false };
        match u64::try_from(number) {
            Ok(small) if small < EXACT_FLOATS => value.parse() == Ok(small as f64),
            _ => *value == number.to_string(),
        }
    }
}

/// An output up to its separator.
struct Printed<R>(R);

impl<R: BufRead> Read for Printed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let ready = self.0.fill_buf()?;
        let end = memchr::memchr(SEPARATOR, ready).unwrap_or(ready.len());
        let length = (&ready[..end]).read(buffer)?;
        self.0.consume(length);
        Ok(length)
    }
}
