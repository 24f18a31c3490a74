//! Grading, of one answer or of many in parallel.

use std::sync::mpsc;
use std::thread::available_parallelism;

use hanoi_core::notation::Template;
use hanoi_verify::{Grader, Options, Verdict, batch};
use pyo3::prelude::*;
use pyo3::types::PyString;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::convert::{json, value_error};
use crate::interrupt::{self, Interrupt};
use crate::puzzle::Puzzle;
use crate::value;

#[pyclass(frozen)]
#[derive(Debug)]
pub struct Answer(pub batch::Answer);

#[pymethods]
impl Answer {
    #[new]
    fn new(answer: &Bound<PyAny>) -> PyResult<Self> {
        value::read(answer).map(Option::unwrap_or_default).map(Self)
    }
}

/// A report as JSON, as one line and in full, and the names of its pegs.
type Written = (String, String, String, Vec<String>);

#[pyfunction]
pub fn grade(
    py: Python,
    rows: Vec<(Py<Puzzle>, Py<Answer>)>,
    strict: bool,
    template: Option<&str>,
    jobs: Option<usize>,
) -> PyResult<Vec<Written>> {
    let mut options = Options::new().strict(strict);
    if let Some(template) = template {
        let template: Template = template.parse().map_err(value_error)?;
        options = options.template(&template).map_err(value_error)?;
    }
    interrupt::detach(py, |interrupt| {
        let options = options.distances(interrupt.distances());
        map(&rows, jobs, interrupt, |(puzzle, answer)| {
            let (Puzzle(puzzle), Answer(answer)) = (puzzle.get(), answer.get());
            let report = answer.grade(puzzle.clone(), &options);
            let pegs = puzzle.names().iter().map(|(_, name)| name.to_owned()).collect();
            (json(&report), report.to_string(), format!("{report:#}"), pegs)
        })
    })?
}

/// The score of an answer, and whether it is legal but unfinished, without the cost of a report.
#[pyfunction]
pub fn score(py: Python, puzzle: &Puzzle, answer: &Bound<PyString>) -> PyResult<(f64, bool)> {
    let answer = answer.to_string_lossy();
    interrupt::detach(py, |interrupt| {
        let options = Options::new().distances(interrupt.distances());
        let report = Grader::new(puzzle.0.clone(), options).grade_str(&answer);
        (report.score(), report.verdict() == Verdict::Unfinished)
    })
}

/// Maps the rows in order on `jobs` threads or all cores, and stops short at an interrupt.
///
/// The threads end with the call. A pool that lived on would hang in a process forked from this
/// one, which is how `multiprocessing` and data loaders start their workers.
fn map<T: Sync, U: Send>(
    rows: &[T],
    jobs: Option<usize>,
    interrupt: &Interrupt,
    work: impl Fn(&T) -> U + Sync,
) -> PyResult<Vec<U>> {
    let work = |row| (!interrupt.is_raised()).then(|| work(row));
    let threads =
        jobs.or_else(|| Some(available_parallelism().ok()?.get())).unwrap_or(1).min(rows.len());
    if threads <= 1 {
        return Ok(rows.iter().map_while(work).collect());
    }
    let pool =
        ThreadPoolBuilder::new().num_threads(threads).build().map_err(std::io::Error::other)?;
    pool.in_place_scope(|scope| {
        let (sender, results) = mpsc::channel();
        scope.spawn(move |_| drop(sender.send(rows.par_iter().map(work).while_some().collect())));
        interrupt.wait_for(&results)
    })
}
