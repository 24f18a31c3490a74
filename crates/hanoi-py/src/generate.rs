//! Seeded sets of puzzles.

use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::mpsc;
use std::thread;

use hanoi_core::generate::{Generator, Rows};
use hanoi_core::{PuzzleError, PuzzleSpec};
use pyo3::prelude::*;

use crate::convert::{json, value_error};
use crate::interrupt::{self, Interrupt};
use crate::puzzle::Puzzle;
use crate::value;

/// Each number of disks, with how many rows were asked for and the rows as JSON.
type Sets = Vec<(usize, usize, Vec<String>)>;

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are the keywords of the Python function")]
pub fn generate(
    py: Python,
    disks: &str,
    count: usize,
    seed: u64,
    random: &str,
    moves: Option<&str>,
    pegs: &Bound<PyAny>,
    variant: Option<&str>,
    roads: Option<String>,
    exclude: Vec<PyRef<Puzzle>>,
) -> PyResult<Sets> {
    let disks = PuzzleSpec::parse_disk_list(disks).map_err(value_error)?;
    let mut generator = Generator::default();
    generator.count = count;
    generator.seed = seed;
    generator.roads = roads;
    generator.exclude = exclude.iter().map(|puzzle| puzzle.0.clone()).collect();
    generator.random = parse(random)?;
    generator.moves = moves.map(parse).transpose()?;
    generator.pegs = value::read(pegs)?;
    generator.variant = variant.map(parse).transpose()?;

    // Nothing stops the searches for one row. They run on a thread that an interrupt leaves behind.
    interrupt::detach(py, |interrupt| {
        let (sender, result) = mpsc::channel();
        let watched = interrupt.clone();
        thread::Builder::new().spawn(move || sender.send(sets(&generator, disks, &watched)))?;
        interrupt.wait_for(&result)?.map_err(value_error)
    })?
}

fn sets(
    generator: &Generator,
    disks: BTreeSet<usize>,
    interrupt: &Interrupt,
) -> Result<Sets, PuzzleError> {
    // Any size may be refused, and that should not have to wait for the rows of the others.
    let sizes = disks.into_iter().take_while(|_| !interrupt.is_raised());
    let sets = sizes.map(|disks| Ok((disks, generator.rows(disks)?)));
    let sets: Vec<_> = sets.collect::<Result<_, PuzzleError>>()?;
    let mut written = Sets::new();
    for (disks, rows) in sets {
        written.push((disks, generator.wanted(), as_json(rows, interrupt)?));
    }
    Ok(written)
}

fn as_json(mut rows: Rows, interrupt: &Interrupt) -> Result<Vec<String>, PuzzleError> {
    let mut lines = Vec::new();
    while !interrupt.is_raised() {
        let Some(row) = rows.try_next()? else { break };
        lines.push(json(&row));
    }
    Ok(lines)
}

fn parse<T: FromStr<Err = PuzzleError>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}
