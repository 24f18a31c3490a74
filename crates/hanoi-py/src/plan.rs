//! A solution, and its moves as a stream.

use hanoi_core::PegNames;
use pyo3::prelude::*;

use crate::convert::{big_uint, int, stacks, triple};

#[pyclass(frozen)]
#[derive(Debug)]
pub struct Plan(pub hanoi_core::Plan);

#[pymethods]
impl Plan {
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        int(py, self.0.count())
    }

    fn counted(&self) -> String {
        hanoi_core::words::counted(self.0.count(), "move")
    }

    fn is_proven_optimal(&self) -> bool {
        self.0.is_proven_optimal()
    }

    fn moves_after(&self, skip: &Bound<PyAny>) -> PyResult<Moves> {
        let names = self.0.puzzle().names().clone();
        Ok(Moves { moves: self.0.moves_after(big_uint(skip)?), names })
    }

    fn position_after(&self, moves: &Bound<PyAny>) -> PyResult<Vec<Vec<usize>>> {
        let position = self.0.position_after(big_uint(moves)?);
        Ok(stacks(position.as_ref().unwrap_or(self.0.puzzle().goal())))
    }

    fn svg(&self) -> String {
        hanoi_cli::plan_svg(&self.0)
    }
}

#[pyclass]
#[derive(Debug)]
pub struct Moves {
    moves: hanoi_core::Moves,
    names: PegNames,
}

#[pymethods]
impl Moves {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self) -> Option<(usize, &str, &str)> {
        self.moves.next().map(|step| triple(step, &self.names))
    }
}
