//! The rows that are on their way: read on the caller's thread, and graded on the pool's.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::{thread, vec};

use super::graders::Graders;
use super::lines::{InputLine, Lines};
use super::{GradedRow, Layout};
use crate::Options;

/// How many jobs may be on their way at once.
const MOST_PENDING: usize = 256;

/// Waking a thread costs as much as grading a short answer, so rows that have already arrived go
/// to it together.
const ROWS_A_JOB: usize = 16;

pub(super) struct Queue<R> {
    lines: Lines<R>,
    layout: Arc<Layout>,
    graders: Arc<Graders>,
    pending: VecDeque<Job>,
    /// With no more jobs than this on their way, threads may run dry unless the input is read on.
    backlog: usize,
    graded: vec::IntoIter<GradedRow>,
    /// An error in reading waits until the rows before it have been given.
    error: Option<io::Error>,
}

impl<R: Read> Queue<R> {
    pub fn new(input: R, layout: Layout, options: Options) -> Self {
        // A lone thread has nobody to read ahead for.
        let backlog = 2 * (rayon::current_num_threads() - 1);
        Self {
            lines: Lines::new(input, backlog > 0),
            backlog,
            layout: Arc::new(layout),
            graders: Arc::new(Graders::new(options)),
            pending: VecDeque::new(),
            graded: vec::IntoIter::default(),
            error: None,
        }
    }

    /// Waiting for input would hold back the other rows. So while there are any, only input that
    /// has arrived or is at hand is read.
    fn should_read(&self) -> bool {
        let pending = self.pending.len();
        if pending == 0 {
            return true;
        }
        if pending <= self.backlog && self.lines.is_at_hand() {
            return true;
        }
        pending < MOST_PENDING && self.lines.has_arrived()
    }

    fn start_jobs(&mut self) {
        while self.should_read() {
            let Some(line) = self.read() else { return };
            self.start_job(line);
        }
    }

    /// Starts on this line, and on some that have arrived with it.
    fn start_job(&mut self, first: InputLine) {
        let mut rows = vec![first];
        while rows.len() < ROWS_A_JOB && self.lines.has_arrived() {
            rows.extend(self.read());
        }
        rows.retain(|line| !line.is_blank());
        if rows.is_empty() {
            return;
        }
        let layout = Arc::clone(&self.layout);
        let graders = Arc::clone(&self.graders);
        let grade = move |row| GradedRow::new(&row, &layout, &graders);
        self.pending.push_back(Job::start(|| rows.into_iter().map(grade).collect()));
    }

    /// The next line, or `None` at the end and after an error.
    fn read(&mut self) -> Option<InputLine> {
        match self.lines.read() {
            Ok(line) => line,
            Err(error) => {
                self.error = Some(error);
                None
            }
        }
    }
}

impl<R: Read> Iterator for Queue<R> {
    type Item = io::Result<GradedRow>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.graded.len() == 0 {
            self.start_jobs();
            if let Some(job) = self.pending.pop_front() {
                self.graded = job.finish().into_iter();
            }
        }
        match self.graded.next() {
            Some(row) => Some(Ok(row)),
            None => self.error.take().map(Err),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.graded.len(), None)
    }
}

/// Rows that are being graded on the current thread pool.
struct Job(mpsc::Receiver<thread::Result<Vec<GradedRow>>>);

impl Job {
    fn start(work: impl FnOnce() -> Vec<GradedRow> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(1);
        rayon::spawn_fifo(move || {
            let outcome = panic::catch_unwind(AssertUnwindSafe(work));
            // Sending fails only if the caller has stopped asking for rows.
            let _ = sender.send(outcome);
        });
        Self(receiver)
    }

    /// Waits for the rows. A panic in grading them goes on in the caller's thread.
    fn finish(self) -> Vec<GradedRow> {
        match self.wait() {
            Ok(rows) => rows,
            Err(panic) => panic::resume_unwind(panic),
        }
    }

    fn wait(self) -> thread::Result<Vec<GradedRow>> {
        loop {
            if let Ok(outcome) = self.0.try_recv() {
                return outcome;
            }
            // A caller on one of the pool's threads must help, as it may be the only one.
            let help = rayon::yield_now();
            if help != Some(rayon::Yield::Executed) {
                return self.0.recv().expect("every job sends its outcome");
            }
        }
    }
}
