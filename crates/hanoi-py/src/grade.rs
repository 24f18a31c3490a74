//! Grading, of one answer or of many in parallel.

use std::sync::mpsc;
use std::thread::available_parallelism;

use hanoi_core::notation::Template;
use hanoi_core::{Distances, Search};
use hanoi_verify::batch::{self, List, Summary};
use hanoi_verify::{Grader, ListChoice, Options, Report, Verdict};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyString};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::de::DeserializeSeed;

use crate::convert::{json, value_error};
use crate::interrupt::{self, Interrupt};
use crate::puzzle::Puzzle;
use crate::value::{self, Kind, Value};

/// Taking the interpreter's lock may take milliseconds, so each time so many items are read.
const ITEMS_AT_ONCE: usize = 16 << 10;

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

type Rows = Vec<(Py<Puzzle>, Py<Answer>)>;

/// How answers are read.
#[pyclass(frozen)]
#[derive(Debug)]
pub struct Reading(Options);

#[pymethods]
impl Reading {
    #[new]
    fn new(strict: bool, template: Option<&str>, list: &str, drafts: bool) -> PyResult<Self> {
        let list = match list {
            "first" => ListChoice::First,
            "last" => ListChoice::Last,
            "longest" => ListChoice::Longest,
            _ => Err(value_error(format!(
                "`list` must be 'first', 'last' or 'longest', not '{list}'"
            )))?,
        };
        let options = Options::new().strict(strict).list(list).drafts(drafts);
        let template = template.map(str::parse::<Template>).transpose().map_err(value_error)?;
        template.iter().try_fold(options, Options::template).map(Self).map_err(value_error)
    }

    /// Grades one answer. A list is graded as it is read.
    fn grade(&self, py: Python, puzzle: Py<Puzzle>, answer: &Bound<PyAny>) -> PyResult<Written> {
        let Kind::List(list) = Kind::of(answer)? else {
            let row = (puzzle, Py::new(py, Answer::new(answer)?)?);
            return Ok(self.grade_batch(py, vec![row], Some(1))?.remove(0));
        };
        let (items, Puzzle(puzzle)) = (list.try_iter()?.unbind(), puzzle.get());
        let report = interrupt::detach(py, |interrupt| {
            let options = self.0.clone().distances(interrupt.distances());
            List::grade(puzzle.clone(), &options, |list| {
                Python::attach(|py| read_on(items.bind(py).clone(), list))
            })
        })??;
        Ok(write(puzzle, report))
    }

    fn grade_batch(&self, py: Python, rows: Rows, jobs: Option<usize>) -> PyResult<Vec<Written>> {
        self.reports(py, &rows, jobs, write)
    }

    /// The table of these rows as text, CSV and SVG. `kept` has each row's values for the fields.
    fn summarize(
        &self,
        rows: Rows,
        fields: Vec<String>,
        kept: &Bound<PyAny>,
        jobs: Option<usize>,
    ) -> PyResult<(String, String, String)> {
        let (values, mut summary): (Vec<serde_json::Value>, _) =
            (value::read(kept)?, Summary::by(fields));
        let reports = self.reports(kept.py(), &rows, jobs, |_, report| report)?;
        for (report, values) in reports.iter().zip(values) {
            summary.add_report(report, |field| values[field].clone());
        }
        Ok((summary.to_string(), summary.csv(), summary.svg()))
    }
}

impl Reading {
    fn reports<T: Send>(
        &self,
        py: Python,
        rows: &Rows,
        jobs: Option<usize>,
        finish: impl Fn(&hanoi_core::Puzzle, Report) -> T + Sync,
    ) -> PyResult<Vec<T>> {
        interrupt::detach(py, |interrupt| {
            let options = self.0.clone().distances(interrupt.distances());
            map(rows, jobs, interrupt, |(puzzle, answer)| {
                let (Puzzle(puzzle), Answer(answer)) = (puzzle.get(), answer.get());
                let report = answer.grade_until(puzzle.clone(), &options, || interrupt.is_raised());
                Some(finish(puzzle, report?))
            })
        })?
    }
}

/// Adds some items to the list, and says whether more may follow.
fn read_on(items: Bound<PyIterator>, list: &mut List) -> Result<bool, value::Error> {
    let (py, mut count) = (items.py(), 0);
    for item in items.take(ITEMS_AT_ONCE) {
        py.check_signals()?;
        list.deserialize(Value::item(item?))?;
        count += 1;
    }
    Ok(count == ITEMS_AT_ONCE)
}

fn write(puzzle: &hanoi_core::Puzzle, report: Report) -> Written {
    let pegs = puzzle.names().iter().map(|(_, name)| name.to_owned()).collect();
    (json(&report), report.to_string(), format!("{report:#}"), pegs)
}

/// Options for where no distance is wanted, under which grading never waits for a search.
pub fn without_search() -> Options {
    Options::new().distances(Distances::new().with_search(|| Search::new().limit(0)))
}

/// Scores answers to a classic tower, without the cost of a report or of a new grader.
#[pyclass(frozen)]
#[derive(Debug)]
pub struct Scorer(Grader);

#[pymethods]
impl Scorer {
    #[new]
    fn new(py: Python, puzzle: &Puzzle) -> Self {
        Self(py.detach(|| Grader::new(puzzle.0.clone(), without_search())))
    }

    /// The score, and whether the answer is legal but unfinished.
    fn score(&self, answer: &Bound<PyString>) -> (f64, bool) {
        let text = answer.to_string_lossy();
        let report = answer.py().detach(|| self.0.grade_str(&text));
        (report.score(), report.verdict() == Verdict::Unfinished)
    }
}

/// Maps the rows in order on `jobs` threads or all cores, and stops short at an interrupt.
///
/// The threads end with the call. A pool that lived on would hang in a process forked from this
/// one, which is how `multiprocessing` and data loaders start their workers.
fn map<T: Sync, U: Send>(
    rows: &[T],
    jobs: Option<usize>,
    interrupt: &Interrupt,
    work: impl Fn(&T) -> Option<U> + Sync,
) -> PyResult<Vec<U>> {
    let work = |row| if interrupt.is_raised() { None } else { work(row) };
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
