//! Rust's values in the plain forms that the package wraps.

use std::fmt::Display;

use hanoi_core::{BigUint, Move, PegNames, Position};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyInt;
use serde::Serialize;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

pub fn stacks(position: &Position) -> Vec<Vec<usize>> {
    let numbers = |stack: Vec<_>| stack.into_iter().map(hanoi_core::Disk::number).collect();
    position.stacks().into_iter().map(numbers).collect()
}

pub fn triple(step: Move, names: &PegNames) -> (usize, &str, &str) {
    (step.disk.number(), names.name(step.from), names.name(step.to))
}

/// An `int` of any size crosses as its bytes, as Python limits how many digits it converts.
pub fn int<'py>(py: Python<'py>, number: &BigUint) -> PyResult<Bound<'py, PyAny>> {
    py.get_type::<PyInt>().call_method1("from_bytes", (number.to_bytes_le(), "little"))
}

pub fn big_uint(int: &Bound<PyAny>) -> PyResult<BigUint> {
    let bits: usize = int.call_method0("bit_length")?.extract()?;
    let bytes = int.call_method1("to_bytes", (bits.div_ceil(8), "little"))?;
    Ok(BigUint::from_bytes_le(bytes.extract()?))
}
