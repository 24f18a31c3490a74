//! `hanoi_toolkit._native`, the private module under the Python package.
//!
//! It takes Python's values as a batch row holds them, and gives back tuples, lists and JSON. The
//! package wraps those in its classes, and `_native.pyi` has the types of everything here.
#![cfg(feature = "python")]

mod convert;
mod game;
mod generate;
mod grade;
mod interrupt;
mod plan;
mod puzzle;
mod value;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        game::{Game, Refusal},
        generate::generate,
        grade::{Answer, Reading, Scorer},
        plan::{Moves, Plan},
        puzzle::{Puzzle, position_svg, position_text},
    };

    #[pymodule_export]
    const PUZZLE_FIELDS: &[&str] = ::hanoi_verify::batch::Question::FIELDS;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn hanoi(py: Python, args: Vec<OsString>) -> u8 {
        run(py, || hanoi_cli::run(args))
    }

    #[pyfunction]
    fn hanoi_verify(py: Python, args: Vec<OsString>) -> u8 {
        run(py, || ::hanoi_verify::cli::run(args))
    }

    fn run(py: Python, program: impl FnOnce() -> u8 + Send) -> u8 {
        let exit_code = py.detach(program);
        // Rust flushes this when its own `main` returns, and here `main` is Python's.
        let _ = io::stdout().flush();
        exit_code
    }
}
