//! From written moves to a verdict: [`lists`] finds the list to judge, [`pegs`] settles what its
//! labels mean, [`judge`] replays it, and [`report`] says what came of it.

mod distance;
mod fault;
mod findings;
mod judge;
mod list;
mod lists;
mod notes;
mod options;
mod pegs;
mod report;
mod skipped;
mod text;

use std::io::{self, Read};

use distance::Distance;
pub use fault::{Fault, FaultKind};
use findings::Findings;
use hanoi_core::{BigUint, Puzzle};
use judge::Replay;
use lists::Lists;
pub use options::{ListChoice, Options};
pub use report::{Report, Verdict};

use crate::read::{Grammar, read};

/// Grades answers to one puzzle. It streams, so an answer may be any size.
///
/// ```
/// use hanoi_verify::{FaultKind, Grader, Options, hanoi_core::Puzzle};
///
/// let grader = Grader::new(Puzzle::classic(3)?, Options::new());
/// let report = grader.grade_str("moves = [[1, 0, 2], [2, 0, 2]]");
/// assert_eq!(report.legal_moves(), 1);
/// assert_eq!(report.fault().unwrap().kind(), FaultKind::LargerOnSmaller);
/// assert_eq!(report.best_move().unwrap().to_string(), "Move disk 2 from A to B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grader {
    puzzle: Puzzle,
    options: Options,
    optimum: Option<Distance>,
}

impl Grader {
    /// A grader for this puzzle.
    pub fn new(puzzle: Puzzle, options: Options) -> Self {
        Self { optimum: Distance::of(&puzzle), puzzle, options }
    }

    /// The length of the shortest solution, or of the best known one. `None` if finding it would
    /// take a search of over 2<sup>20</sup> positions.
    pub fn optimal_moves(&self) -> Option<&BigUint> {
        self.optimum.as_ref().map(|optimum| &optimum.moves)
    }

    /// Grades a file or a stream, in UTF-8 or, with a byte order mark, UTF-16.
    ///
    /// # Errors
    /// If reading fails. Text that makes no sense is a verdict, not an error.
    pub fn grade(&self, answer: impl Read) -> io::Result<Report> {
        let mut lists = Lists::new(&self.puzzle, self.options.list);
        read(answer, Grammar::new(&self.puzzle, self.options.template.as_deref()), &mut lists)?;
        Ok(self.report(lists.finish()))
    }

    /// Grades text in memory.
    pub fn grade_str(&self, answer: &str) -> Report {
        self.grade(answer.as_bytes()).expect("reading a slice cannot fail")
    }

    fn report(&self, mut findings: Findings) -> Report {
        let moves = findings.judged.as_ref().map_or(0, |list| list.moves);
        let replay = match &mut findings.judged {
            Some(list) => list.replay(&self.puzzle),
            None if self.puzzle.start() == self.puzzle.goal() => {
                Ok(Replay::of_nothing(&self.puzzle))
            }
            None => Err(Fault::no_moves(findings.hint)),
        };
        let replay = replay.and_then(|replay| self.vet(replay, &findings, moves));
        let mut report = Report {
            verdict: Verdict::Unreadable,
            moves,
            legal_moves: 0,
            optimum: self.optimum.clone(),
            to_go: None,
            position: None,
            lists: findings.lists,
            lines: findings.judged.as_ref().map(|list| list.lines),
            notes: notes::on_reading(&findings, self.options.list),
            fault: None,
            names: self.puzzle.names().clone(),
        };
        match replay {
            Ok(replay) => self.add_replay(&mut report, replay),
            Err(fault) => report.fault = Some(fault),
        }
        report
    }

    /// Refuses a replay that rests on text which may not be passed over.
    fn vet(&self, replay: Replay, findings: &Findings, moves: u64) -> Result<Replay, Fault> {
        let is_solved = replay.fault.is_none() && replay.position == *self.puzzle.goal();
        let broken_at = findings.judged.as_ref().and_then(|list| list.broken_at.clone());
        match (findings.stray_text(moves), broken_at) {
            (Some(quote), _) if self.options.is_strict => Err(Fault::stray_text(quote)),
            // What was read is right, but what was not may undo it.
            (_, Some(quote)) if is_solved => Err(Fault::broken_list(quote)),
            _ => Ok(replay),
        }
    }

    fn add_replay(&self, report: &mut Report, replay: Replay) {
        let Replay { position, legal_moves, fault, naming } = replay;
        report.verdict = match self.optimal_moves() {
            _ if fault.is_some() => Verdict::Illegal,
            _ if position != *self.puzzle.goal() => Verdict::Unfinished,
            Some(fewest) if *fewest >= legal_moves.into() => Verdict::Optimal,
            _ => Verdict::Solved,
        };
        report.notes.extend(naming.note(self.puzzle.names()));
        if report.verdict == Verdict::Unfinished {
            report.notes.extend(notes::on_wrong_peg(&position, &self.puzzle));
        }
        let rest = self.puzzle.clone().with_start(position.clone()).expect("the same disks");
        report.to_go = Distance::of(&rest);
        (report.position, report.legal_moves, report.fault) = (Some(position), legal_moves, fault);
    }
}
