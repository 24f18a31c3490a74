//! An exam under way: running one program for each puzzle.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rayon::prelude::*;

use super::process::{Ending, Limits, Process, Trace};
use super::sandbox::{Launch, Sandbox};
use super::{Exam, Grades, Outcome, Program, Run, StartError};
use hanoi_core::Puzzle;
use hanoi_grade::program::{Habits, explain, settle};
use hanoi_grade::{Grader, Options, Report};

/// A program may print this much, and [`BYTES_A_MOVE`] for each move of the shortest solution.
const SPARE_BYTES: u64 = 4 << 20;

/// Enough for a picture of the board after every move.
const BYTES_A_MOVE: u64 = 1 << 10;

/// What a person types to leave a program that has printed its moves. `n` does for Enter too.
const PARTING_WORDS: [&str; 9] = ["n", "", "no", "0", "q", "N", "-1", "exit", "quit"];

/// These will do for a number of disks, a name or three pegs.
const FURTHER_ANSWERS: &str = "3\n2\n1\n4\n";

#[derive(Clone, Debug)]
pub(crate) struct Terms {
    pub graders: Vec<Grader>,
    pub options: Options,
    pub must_be_optimal: bool,
    pub timeout: Duration,
    pub input: String,
    pub stop: Arc<AtomicBool>,
}

impl Terms {
    /// The fewest disks for which the optimum is not known.
    pub fn unknown_optimum(&self) -> Option<usize> {
        let unknown = self.graders.iter().find(|grader| grader.optimal_moves().is_none());
        unknown.map(|grader| grader.puzzle().disks())
    }
}

pub(crate) struct Runner<'a> {
    pub terms: &'a Terms,
    pub sandbox: Sandbox,
}

/// A program's grades, or `None` if the exam was stopped before they were complete.
pub(crate) type Finished = Option<Result<Grades, StartError>>;

impl Runner<'_> {
    pub fn grade(&self, program: &Program, progress: &(impl Fn() + Sync)) -> Finished {
        let grades = |runs| Grades { program: program.clone(), runs };
        match self.run_all(program, progress) {
            Ok(runs) => Some(Ok(grades(runs))),
            Err(_) if self.is_stopped() => None,
            Err(error) => {
                let why = error.to_string();
                let run = |grader: &Grader| {
                    let trace = Trace::of(Ending::NotStarted(why.clone()));
                    self.record(program, grader, grader.grade_str(""), trace)
                };
                let grades = grades(self.terms.graders.iter().map(run).collect()).into();
                Some(Err(StartError { why, grades }))
            }
        }
    }

    fn run_all(&self, program: &Program, progress: &(impl Fn() + Sync)) -> io::Result<Vec<Run>> {
        let run = |grader| self.run_to_its_end(program, grader, None).inspect(|_| progress());
        let graders = self.terms.graders.par_iter().with_max_len(1);
        let mut runs = graders.map(run).collect::<io::Result<Vec<_>>>()?;
        self.read_alike(program, &mut runs)?;
        self.explain(program, &mut runs)?;
        if self.wants_more_input(program, &runs)? {
            runs.iter_mut().for_each(|run| run.wants_more_input = true);
        }
        Ok(runs)
    }

    /// Whether a program that gets to no move does so with more to read. C gives no sign of that.
    fn wants_more_input(&self, program: &Program, runs: &[Run]) -> io::Result<bool> {
        let Some(first) = runs.first().filter(|run| run.outcome() != Outcome::Timeout) else {
            return Ok(false);
        };
        if runs.iter().any(|run| run.has_passed() || run.report.legal_moves() > 0) {
            return Ok(false);
        }
        let again = self.run(program, &self.terms.graders[0], None, FURTHER_ANSWERS)?;
        Ok(again.report.legal_moves() > 0 && again.trace.stdout != first.trace.stdout)
    }

    /// Has all the runs read by the habits of the program's longest answer.
    fn read_alike(&self, program: &Program, runs: &mut [Run]) -> io::Result<()> {
        let mut reports: Vec<_> = runs.iter().map(|run| run.report.clone()).collect();
        settle(&mut reports, |index, habits| {
            let grader = &self.terms.graders[index];
            match runs[index].stdout() {
                Some(stdout) => grader.grade_output(stdout, Some(habits)),
                // A long answer is not kept, so the program has to write it once more.
                None => {
                    runs[index] = self.run_to_its_end(program, grader, Some(habits))?;
                    Ok(runs[index].report.clone())
                }
            }
        })?;
        for (run, report) in runs.iter_mut().zip(reports) {
            run.report = report;
        }
        Ok(())
    }

    /// Gives the failed runs the cause that they show together.
    fn explain(&self, program: &Program, runs: &mut [Run]) -> io::Result<()> {
        // One size alone cannot show that the answer stays the same.
        let mut other_size = match runs {
            [only] if !only.has_passed() => self.run_with_one_more_disk(program, only)?,
            _ => None,
        };
        let ended = runs.iter_mut().chain(&mut other_size).filter(|run| run.exit_code().is_some());
        explain(&mut ended.map(|run| &mut run.report).collect::<Vec<_>>());
        Ok(())
    }

    /// Another run, if this one printed a whole solution for some other number of disks.
    fn run_with_one_more_disk(&self, program: &Program, run: &Run) -> io::Result<Option<Run>> {
        let moves = run.report.moves();
        let is_other_tower = moves >= 3
            && (moves + 1).is_power_of_two()
            && run.report.optimal_moves() != Some(&moves.into());
        let larger = Puzzle::tower(run.disks + 1, run.report.puzzle().pegs());
        let Some(larger) = larger.ok().filter(|_| is_other_tower) else { return Ok(None) };
        let grader = Grader::new(larger, self.terms.options.clone().any_pegs(true));
        self.run_to_its_end(program, &grader, None).map(Some)
    }

    /// One run, on the smallest puzzle.
    pub fn try_once(&self, program: &Program) -> io::Result<Run> {
        self.run(program, &self.terms.graders[0], None, "")
    }

    pub fn is_stopped(&self) -> bool {
        self.terms.stop.load(Ordering::Relaxed)
    }

    /// Runs the program and, if it may only have been waiting for more input, again with some.
    /// Giving that at once would break programs that read every line.
    fn run_to_its_end(
        &self,
        program: &Program,
        grader: &Grader,
        habits: Option<&Habits>,
    ) -> io::Result<Run> {
        let first = self.run(program, grader, habits, "")?;
        let has_overrun = first.outcome() == Outcome::TooMuchOutput;
        let may_be_waiting = match first.outcome() {
            Outcome::Crashed => !first.has_ended_quietly() && first.stdout() != Some(b""),
            Outcome::Timeout => first.report.is_solved(),
            _ => has_overrun,
        };
        if !may_be_waiting {
            return Ok(first);
        }
        if let Some(whole) = self.run_through_pauses(program, grader, habits, &first)? {
            return Ok(whole);
        }
        for word in PARTING_WORDS {
            let again = self.run(program, grader, habits, &format!("{word}\n").repeat(3))?;
            let has_same_moves = has_overrun || again.report.moves() == first.report.moves();
            let has_ended_well = again.exit_code() == Some(0) || again.has_passed();
            if has_same_moves && has_ended_well {
                return Ok(Run { parting_word: Some(word), ..again });
            }
            let is_unchanged = again.stdout() == first.stdout() && again.stderr() == first.stderr();
            let is_deaf = is_unchanged && !has_overrun;
            if is_deaf || again.outcome() == Outcome::Timeout {
                break;
            }
        }
        Ok(first)
    }

    /// A further run, if the `first` has broken off only because it waits for Enter between its moves.
    fn run_through_pauses(
        &self,
        program: &Program,
        grader: &Grader,
        habits: Option<&Habits>,
        first: &Run,
    ) -> io::Result<Option<Run>> {
        let has_broken_off = first.outcome() == Outcome::Crashed && !first.report.is_solved();
        if !has_broken_off || first.report.moves() == 0 {
            return Ok(None);
        }
        let empty_lines = "\n".repeat(Exam::LONGEST_INPUT.saturating_sub(first.input.len()));
        let again = self.run(program, grader, habits, &empty_lines)?;
        let has_gone_on =
            again.exit_code() == Some(0) && again.report.moves() > first.report.moves();
        Ok(has_gone_on.then_some(Run { parting_word: Some(""), ..again }))
    }

    fn run(
        &self,
        program: &Program,
        grader: &Grader,
        habits: Option<&Habits>,
        more_input: &str,
    ) -> io::Result<Run> {
        let stopped = Err(io::ErrorKind::Interrupted.into());
        if self.is_stopped() {
            return stopped;
        }
        let disks = grader.puzzle().disks();
        let origin = program.origin()?;
        let words = program.command(disks, &origin)?;
        let folder = program.folder(self.sandbox.reach())?;
        let input = self.input_for(disks) + more_input;
        let launch = Launch { words, folder: folder.path(), input };

        let moves = grader.optimal_moves().and_then(|moves| u64::try_from(moves).ok());
        let output_bytes =
            moves.unwrap_or(u64::MAX).saturating_mul(BYTES_A_MOVE).saturating_add(SPARE_BYTES);
        let limits = Limits { time: self.terms.timeout, output_bytes, stop: &self.terms.stop };
        let files_before = folder.files();
        let mut process = Process::start(&self.sandbox, &launch, limits)?;
        let (report, returned) = program.task.grade(&mut process, grader, habits)?;
        let mut trace = process.finish()?;
        if matches!(trace.ending, Ending::Stopped) {
            return stopped;
        }
        trace.stdout = program.task.graded_part(&trace.stdout).into();
        trace.stderr = trace.stderr.replace(&*origin.join("").to_string_lossy(), "");
        let files = folder.files();
        let written_files = files.difference(&files_before).map(|file| file.name.clone()).collect();
        let run = self.record(program, grader, report, trace);
        Ok(Run { returned, written_files, ..run })
    }

    fn input_for(&self, disks: usize) -> String {
        self.terms.input.replace("{n}", &disks.to_string())
    }

    fn record(&self, program: &Program, grader: &Grader, report: Report, trace: Trace) -> Run {
        let disks = grader.puzzle().disks();
        Run {
            disks,
            must_be_optimal: self.terms.must_be_optimal,
            report,
            trace,
            input: self.input_for(disks),
            parting_word: None,
            call: program.call.as_ref().map(|call| call.replace("{n}", &disks.to_string())),
            task: program.task,
            returned: None,
            written_files: Vec::new(),
            wants_more_input: false,
        }
    }
}
