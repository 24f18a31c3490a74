//! A board with a puzzle's names and hints.

use hanoi_core::{Board, Disk, Distances, Move, Peg, Search};
use hanoi_verify::{FaultKind, Grader, Options, Report};
use pyo3::prelude::*;

use crate::convert::{int, stacks, triple, value_error};
use crate::grade::Answer;
use crate::interrupt;
use crate::puzzle::Puzzle;

pyo3::import_exception!(hanoi_toolkit, IllegalMove);

type Triple<'a> = (usize, &'a str, &'a str);

#[pyclass]
#[derive(Debug)]
pub struct Game {
    puzzle: hanoi_core::Puzzle,
    board: Board,
    history: Vec<Move>,
}

#[pymethods]
impl Game {
    #[new]
    fn new(puzzle: &Puzzle) -> Self {
        let Puzzle(puzzle) = puzzle;
        Self { puzzle: puzzle.clone(), board: puzzle.board(), history: Vec::new() }
    }

    /// Moves the top disk, which must be `disk` if that is given.
    fn play(
        &mut self,
        py: Python,
        disk: Option<usize>,
        source: &str,
        target: &str,
    ) -> PyResult<Triple<'_>> {
        let (from, to) = (self.peg(source)?, self.peg(target)?);
        let disk = match disk {
            Some(number) => Disk::new(number).ok_or_else(|| {
                illegal(FaultKind::WrongDisk, format!("there is no disk {number}"))
            })?,
            None => self.board.top(from).unwrap_or(Disk::SMALLEST),
        };
        self.make(py, Move { disk, from, to })
    }

    /// Plays one move in any wording. The grader plays it first, and its position shows the move.
    fn play_written(&mut self, py: Python, written: &Answer) -> PyResult<Triple<'_>> {
        let report = self.judge(py, |rest, options| written.0.grade(rest, &options));
        let (1, Some(after)) = (report.moves(), report.position()) else {
            return Err(value_error(
                "that is not one move: give its two pegs, or a line such as `Move disk 1 from A to C`",
            ));
        };
        let step = self.board.legal_moves().find(|step| after.peg_of(step.disk) == Some(step.to));
        self.make(py, step.ok_or_else(|| refusal(&report))?)
    }

    fn undo(&mut self) -> Option<Triple<'_>> {
        let step = self.history.pop()?;
        self.board.undo(step).expect("the last move led here");
        Some(self.named(step))
    }

    fn history(&self) -> Vec<Triple<'_>> {
        self.history.iter().map(|&step| self.named(step)).collect()
    }

    fn position(&self) -> Vec<Vec<usize>> {
        stacks(&self.board.position())
    }

    fn is_solved(&self) -> bool {
        self.board.position() == *self.puzzle.goal()
    }

    fn legal_moves(&self) -> Vec<Triple<'_>> {
        self.board.legal_moves().map(|step| self.named(step)).collect()
    }

    fn moves_to_go<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let distance = interrupt::detach(py, |interrupt| {
            interrupt.distances().to_goal(&self.puzzle, &self.board.position())
        })?;
        distance.ok().map(|distance| int(py, distance.moves())).transpose()
    }

    fn best_moves(&self, py: Python) -> PyResult<Vec<Triple<'_>>> {
        let best = interrupt::detach(py, |interrupt| {
            interrupt.distances().best_moves(&self.puzzle, &self.board.position())
        })?;
        Ok(best.map_err(value_error)?.into_iter().map(|step| self.named(step)).collect())
    }
}

impl Game {
    fn named(&self, step: Move) -> Triple<'_> {
        triple(step, self.puzzle.names())
    }

    fn peg(&self, name: &str) -> PyResult<Peg> {
        let names = self.puzzle.names();
        names.find(name).ok_or_else(|| {
            illegal(FaultKind::NoSuchPeg, format!("there is no peg {name:?}: give one of {names}"))
        })
    }

    fn make(&mut self, py: Python, step: Move) -> PyResult<Triple<'_>> {
        if !self.board.try_play(step) {
            let grade = |rest, options| Grader::new(rest, options).grade_moves([step]);
            return Err(refusal(&self.judge(py, grade)));
        }
        self.history.push(step);
        Ok(self.named(step))
    }

    /// Grades from the present position. No distance is wanted, so no search is allowed.
    fn judge(
        &self,
        py: Python,
        grade: impl FnOnce(hanoi_core::Puzzle, Options) -> Report + Send,
    ) -> Report {
        let rest = self.puzzle.clone().with_start(self.board.position()).expect("the same disks");
        let distances = Distances::shared().with_search(|| Search::new().limit(0));
        let options = Options::new().strict(true).distances(distances);
        py.detach(|| grade(rest, options))
    }
}

fn refusal(report: &Report) -> PyErr {
    let fault = report.fault().expect("a move that was read and not played has a fault");
    illegal(fault.kind(), fault.to_string())
}

fn illegal(kind: FaultKind, message: String) -> PyErr {
    IllegalMove::new_err((message, kind.to_string()))
}
