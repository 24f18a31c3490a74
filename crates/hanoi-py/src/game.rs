//! A board with a puzzle's names and hints.

use std::sync::{Mutex, MutexGuard};

use hanoi_core::{Board, Disk, Move, Peg};
use hanoi_verify::{FaultKind, Grader, Options, Report};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{int, stacks, triple, value_error};
use crate::grade::{Answer, without_search};
use crate::interrupt;
use crate::puzzle::Puzzle;

pyo3::create_exception!(_native, Refusal, PyValueError, "An illegal move's reason and its kind.");

type Triple<'a> = (usize, &'a str, &'a str);

#[pyclass(frozen)]
#[derive(Debug)]
pub struct Game {
    puzzle: hanoi_core::Puzzle,
    /// Whoever holds this keeps the interpreter's lock and calls no Python, so nobody waits for both.
    state: Mutex<State>,
}

#[derive(Debug)]
struct State {
    board: Board,
    history: Vec<Move>,
}

#[pymethods]
impl Game {
    #[new]
    fn new(puzzle: &Puzzle) -> Self {
        let state = State { board: puzzle.0.board(), history: Vec::new() };
        Self { puzzle: puzzle.0.clone(), state: state.into() }
    }

    /// Moves the top disk, which must be `disk` if that is given.
    fn play(&self, disk: Option<usize>, source: &str, target: &str) -> PyResult<Triple<'_>> {
        let (from, to, mut state) = (self.peg(source)?, self.peg(target)?, self.state());
        let disk = match disk {
            Some(number) => Disk::new(number).ok_or_else(|| {
                illegal(FaultKind::WrongDisk, format!("there is no disk {number}"))
            })?,
            None => state.board.top(from).unwrap_or(Disk::SMALLEST),
        };
        self.make(&mut state, Move { disk, from, to })
    }

    /// Plays one move in any wording. The grader plays it first, and its position shows the move.
    fn play_written(&self, written: &Answer) -> PyResult<Triple<'_>> {
        let mut state = self.state();
        let report = self.judge(&state.board, |rest, options| written.0.grade(rest, &options));
        let (1, Some(after)) = (report.moves(), report.position()) else {
            return Err(value_error(
                "that is not one move: give its two pegs, or a line such as `Move disk 1 from A to C`",
            ));
        };
        let step = state.board.legal_moves().find(|step| after.peg_of(step.disk) == Some(step.to));
        self.make(&mut state, step.ok_or_else(|| refusal(&report))?)
    }

    fn undo(&self) -> Option<Triple<'_>> {
        let mut state = self.state();
        let step = state.history.pop()?;
        state.board.undo(step).expect("the last move led here");
        Some(self.named(step))
    }

    fn history(&self) -> Vec<Triple<'_>> {
        self.state().history.iter().map(|&step| self.named(step)).collect()
    }

    fn position(&self) -> Vec<Vec<usize>> {
        stacks(&self.state().board.position())
    }

    fn is_solved(&self) -> bool {
        self.state().board.position() == *self.puzzle.goal()
    }

    fn legal_moves(&self) -> Vec<Triple<'_>> {
        self.state().board.legal_moves().map(|step| self.named(step)).collect()
    }

    fn moves_to_go<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let position = self.state().board.position();
        let distance = interrupt::detach(py, |interrupt| {
            interrupt.distances().to_goal(&self.puzzle, &position)
        })?;
        distance.ok().map(|distance| int(py, distance.moves())).transpose()
    }

    fn best_moves(&self, py: Python) -> PyResult<Vec<Triple<'_>>> {
        let position = self.state().board.position();
        let best = interrupt::detach(py, |interrupt| {
            interrupt.distances().best_moves(&self.puzzle, &position)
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

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("nothing panics under this lock")
    }

    fn make(&self, state: &mut State, step: Move) -> PyResult<Triple<'_>> {
        if !state.board.try_play(step) {
            let grade = |rest, options| Grader::new(rest, options).grade_moves([step]);
            return Err(refusal(&self.judge(&state.board, grade)));
        }
        state.history.push(step);
        Ok(self.named(step))
    }

    /// Grades from this board.
    fn judge(
        &self,
        board: &Board,
        grade: impl FnOnce(hanoi_core::Puzzle, Options) -> Report,
    ) -> Report {
        let rest = self.puzzle.clone().with_start(board.position()).expect("the same disks");
        grade(rest, without_search().strict(true))
    }
}

fn refusal(report: &Report) -> PyErr {
    let fault = report.fault().expect("a move that was read and not played has a fault");
    illegal(fault.kind(), fault.to_string())
}

fn illegal(kind: FaultKind, message: String) -> PyErr {
    Refusal::new_err((message, kind.to_string()))
}
