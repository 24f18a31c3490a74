//! A puzzle, and pictures of its positions.

use hanoi_core::{PegNames, Position, Search};
use hanoi_verify::batch::Question;
use pyo3::prelude::*;

use crate::convert::{json, value_error};
use crate::plan::Plan;
use crate::{interrupt, value};

#[pyclass(frozen)]
#[derive(Debug)]
pub struct Puzzle(pub hanoi_core::Puzzle);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(row: &Bound<PyAny>) -> PyResult<Self> {
        value::read(row).map(Question::into_puzzle).map(Self)
    }

    fn json(&self) -> String {
        json(&self.0)
    }

    fn solve(&self, py: Python) -> PyResult<Plan> {
        interrupt::detach(py, |interrupt| {
            self.0.solve_until(Search::new(), || interrupt.is_raised())
        })?
        .map(Plan)
        .map_err(value_error)
    }
}

#[pyfunction]
pub fn position_text(stacks: Vec<Vec<usize>>, pegs: Option<Vec<String>>) -> PyResult<String> {
    named(&stacks, pegs).map(|(position, names)| hanoi_cli::position_text(&position, &names))
}

#[pyfunction]
pub fn position_svg(
    stacks: Vec<Vec<usize>>,
    pegs: Option<Vec<String>>,
) -> PyResult<Option<String>> {
    named(&stacks, pegs).map(|(position, names)| hanoi_cli::position_svg(&position, &names))
}

fn named(stacks: &[Vec<usize>], pegs: Option<Vec<String>>) -> PyResult<(Position, PegNames)> {
    let position = Position::from_stacks(stacks).map_err(value_error)?;
    let names = match pegs {
        Some(names) if names.len() == position.pegs() => PegNames::new(names),
        Some(_) => return Err(value_error("a position needs one stack for each peg's name")),
        None => PegNames::letters(position.pegs()),
    };
    Ok((position, names.map_err(value_error)?))
}
