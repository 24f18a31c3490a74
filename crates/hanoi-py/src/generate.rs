//! Seeded sets of puzzles.

use std::str::FromStr;

use hanoi_core::generate::Generator;
use hanoi_core::{PuzzleError, PuzzleSpec};
use pyo3::prelude::*;

use crate::convert::{json, value_error};
use crate::{interrupt, value};

/// The rows as JSON, for each number of disks.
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
) -> PyResult<Vec<(usize, Vec<String>)>> {
    let disks = PuzzleSpec::parse_disk_list(disks).map_err(value_error)?;
    let mut generator = Generator::default();
    (generator.count, generator.seed, generator.roads) = (count, seed, roads);
    generator.random = parse(random)?;
    generator.moves = moves.map(parse).transpose()?;
    generator.pegs = value::read(pegs)?;
    generator.variant = variant.map(parse).transpose()?;

    interrupt::detach(py, |interrupt| {
        // Any size may be refused, and that should not have to wait for the rows of the others.
        let sizes = disks.into_iter().take_while(|_| !interrupt.is_raised());
        let sets = sizes.map(|disks| Ok((disks, generator.rows(disks)?)));
        let sets: Vec<_> = sets.collect::<Result<_, PuzzleError>>().map_err(value_error)?;
        let write = |(disks, mut rows): (_, hanoi_core::generate::Rows)| {
            let next = || if interrupt.is_raised() { None } else { rows.next() };
            (disks, std::iter::from_fn(next).map(|row| json(&row)).collect())
        };
        Ok(sets.into_iter().map(write).collect())
    })?
}

fn parse<T: FromStr<Err = PuzzleError>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}
