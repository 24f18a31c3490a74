//! Grading moves that need no reader: values, and the tokens of one exact format.

use std::io::{self, Read};

use hanoi_core::{Disk, Move, Peg};

use super::exact::{self, Exact, Stop};
use super::judge::add_replay;
use super::replay::Replay;
use super::setting::Setting;
use super::{Grader, Report};
use crate::read::{Column, Form, Label, Labels, Notation, Written};

/// How many moves go to the replay at once.
const BLOCK: usize = 1024;

impl Grader {
    /// Grades moves that are already values. The report has no lines.
    ///
    /// ```
    /// use hanoi_verify::{Grader, Options, hanoi_core::Puzzle};
    ///
    /// let puzzle = Puzzle::classic(10)?;
    /// let plan = puzzle.solve()?;
    /// let report = Grader::new(puzzle, Options::new()).grade_moves(plan.moves().take(1000));
    /// assert_eq!(report.to_string(), "unfinished: 1000 legal moves, 23 to go");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade_moves(&self, moves: impl IntoIterator<Item = Move>) -> Report {
        let values = Values::new(self);
        let (mut replay, mut moves) = (values.replay(), moves.into_iter());
        loop {
            let block: Vec<_> = moves
                .by_ref()
                .take(BLOCK)
                .map(|step| values.written(Some(step.disk), [step.from, step.to]))
                .collect();
            if block.is_empty() {
                return values.report(&replay);
            }
            replay.play(&form(true), &block, values.setting(), |_| None);
        }
    }

    pub(super) fn grade_exactly(
        &self,
        format: Exact,
        text: &mut dyn Read,
        length: Option<usize>,
    ) -> io::Result<Report> {
        let (values, mut moves) =
            (Values::new(self), exact::Moves::new(format, &self.puzzle, text, length));
        let (mut replay, form) = (values.replay(), form(format == Exact::Text));
        loop {
            match moves.next() {
                Ok(Some((disk, pegs))) => {
                    replay.play(&form, &[values.written(disk, pegs)], values.setting(), |_| {
                        Some(moves.quote())
                    });
                }
                Ok(None) => return Ok(values.report(&replay)),
                Err(Stop::Fault(fault)) => {
                    return Ok(Report { fault: Some(fault), ..self.unreadable() });
                }
                Err(Stop::Input(error)) => return Err(error),
            }
        }
    }
}

/// Replays moves whose pegs are already known.
struct Values<'a> {
    grader: &'a Grader,
    labels: Labels<'a>,
    pegs: [Label; Peg::MAX_COUNT],
}

impl<'a> Values<'a> {
    fn new(grader: &'a Grader) -> Self {
        let mut labels = Labels::new(&grader.puzzle, grader.options.takes_any_pegs());
        Self { grader, pegs: Peg::ALL.map(|peg| labels.of_peg(peg)), labels }
    }

    fn setting(&self) -> Setting<'_> {
        self.grader.setting(&self.labels)
    }

    fn replay(&self) -> Replay {
        Replay::of_names(self.setting())
    }

    fn written(&self, disk: Option<Disk>, pegs: [Peg; 2]) -> Written {
        let [from, to] = pegs.map(|peg| self.pegs[peg.index()]);
        Written {
            numbers: [0, 0, disk.map_or(0, |disk| disk.number() as u32)],
            offset: 0,
            from,
            to,
        }
    }

    fn report(&self, replay: &Replay) -> Report {
        let mut report = Report { lists: replay.moves.min(1), ..self.grader.unreadable() };
        add_replay(&mut report, replay, self.setting());
        report
    }
}

fn form(names_disk: bool) -> Form {
    let mut form = Form::new(Notation::Plain);
    form.columns[Form::DISK] = if names_disk { Column::Disk } else { Column::Absent };
    form
}
