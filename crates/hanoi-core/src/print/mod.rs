//! Writing solutions out, fast.
//!
//! The quickest way to print a move is not to. Each low sub-tower is rendered once, and its text is
//! written again whenever it recurs.

mod lines;
mod output;
mod sink;

use std::io::{self, Write};

use lines::Lines;
use output::Output;
pub use sink::{Plain, Sink};

use crate::notation::{Format, Layout, Template};
use crate::solve::{Algorithm, NotATower, Tower};
use crate::{BigUint, Plan};

/// Writes a plan's moves, or a stretch of them, in a few megabytes of memory at any size.
///
/// ```
/// use hanoi_core::{Puzzle, notation::Format, print::Printer};
///
/// let plan = Puzzle::classic(3)?.solve()?;
/// let mut csv = Vec::new();
/// Printer::new(&plan).format(Format::Csv).skip(3_u8).take(2_u8).write(&mut csv)?;
/// assert_eq!(csv, b"disk,from,to\n3,A,C\n1,B,A\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Printer<'a> {
    plan: &'a Plan,
    style: Style,
    solver: Option<(Algorithm, Tower)>,
    skip: BigUint,
    take: BigUint,
}

#[derive(Clone, Debug)]
enum Style {
    Format(Format),
    Template(Template),
}

impl<'a> Printer<'a> {
    /// A printer of every move, as [`Format::Text`].
    pub fn new(plan: &'a Plan) -> Self {
        let (skip, take) = (BigUint::ZERO, plan.count().clone());
        Self { plan, style: Style::Format(Format::Text), solver: None, skip, take }
    }

    /// Writes in this format, in place of any earlier format or template.
    pub fn format(self, format: Format) -> Self {
        Self { style: Style::Format(format), ..self }
    }

    /// Writes one such line a move, in place of any earlier format or template.
    pub fn template(self, template: Template) -> Self {
        Self { style: Style::Template(template), ..self }
    }

    /// Leaves out the first so many moves, without generating them.
    pub fn skip(self, moves: impl Into<BigUint>) -> Self {
        Self { skip: moves.into().min(self.plan.count().clone()), ..self }
    }

    /// Stops after writing so many moves.
    pub fn take(self, moves: impl Into<BigUint>) -> Self {
        Self { take: moves.into(), ..self }
    }

    /// Gets every move from this solver. The bytes are the same, but they come more slowly.
    ///
    /// # Errors
    /// If the plan's puzzle is not a [`Tower`].
    pub fn algorithm(self, algorithm: Algorithm) -> Result<Self, NotATower> {
        Ok(Self { solver: Some((algorithm, self.plan.puzzle().try_into()?)), ..self })
    }

    /// Writes the moves and flushes. `out` needs no buffer of its own.
    ///
    /// # Errors
    /// The first error that `out` returns.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.write_to_sink(Plain::new(out), |_| ())
    }

    /// Like [`Self::write`], to a [`Sink`]. Now and then `progress` gets the moves written so far.
    ///
    /// # Errors
    /// The first error that `sink` returns.
    pub fn write_to_sink(&self, sink: impl Sink, progress: impl FnMut(u64)) -> io::Result<()> {
        let count = (self.plan.count() - &self.skip).min(self.take.clone());
        let layout = match &self.style {
            Style::Format(format) => format.layout(self.plan.puzzle(), &count),
            Style::Template(line) => Layout::lines(line.clone(), self.plan.puzzle().names()),
        };
        let lines = Lines::new(&layout, &self.skip);
        // Nobody outlives 2^64 moves.
        let count = count.try_into().unwrap_or(u64::MAX);
        let mut output = Output::new(&layout, lines, sink, progress);
        match self.solver {
            Some(solver) => {
                let skip = (&self.skip).try_into().expect("a tower's moves fit in 64 bits");
                output.write_solver(solver, skip, count)?;
            }
            None => output.write_plan(self.plan.walk_after(self.skip.clone()), count)?,
        }
        output.finish()
    }
}
