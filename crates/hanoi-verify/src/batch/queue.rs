//! The rows that are on their way: read on the caller's thread, and graded on the pool's.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::{thread, vec};

use super::graders::Graders;
use super::lines::Lines;
use super::{Layout, Row};
use crate::Options;

/// How many jobs may be on their way at once.
const MOST_PENDING: usize = 256;

/// Waking a thread costs as much as grading a short answer, so rows that have already arrived go
/// to it together.
const ROWS_A_JOB: usize = 16;

pub(super) struct Queue<R> {
    lines: Lines<R>,
    rules: Arc<(Layout, Graders)>,
    pending: VecDeque<Job>,
    /// With no more jobs than this on their way, threads may run dry unless the input is read on.
    backlog: usize,
    graded: vec::IntoIter<Row>,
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
            rules: Arc::new((layout, Graders::new(options))),
            pending: VecDeque::new(),
            graded: vec::IntoIter::default(),
            error: None,
        }
    }

    /// Waiting for input would hold back the other rows. So while there are any, only input that
    /// has arrived or is at hand is read.
    fn should_read(&self) -> bool {
        let pending = self.pending.len();
        pending == 0
            || pending <= self.backlog && self.lines.is_at_hand()
            || pending < MOST_PENDING && self.lines.has_arrived()
    }

    /// Starts on the next row, and on some that have arrived with it. Gives `None` at the end.
    fn start_job(&mut self) -> Option<()> {
        let mut rows = vec![self.read()?];
        while rows.len() < ROWS_A_JOB && self.lines.has_arrived() {
            rows.extend(self.read());
        }
        rows.retain(|(_, text)| !text.trim_ascii().is_empty());
        if !rows.is_empty() {
            let rules = Arc::clone(&self.rules);
            let grade =
                move |(line, text): (u64, Vec<u8>)| Row::grade(line, &text, &rules.0, &rules.1);
            self.pending.push_back(Job::start(|| rows.into_iter().map(grade).collect()));
        }
        Some(())
    }

    fn read(&mut self) -> Option<(u64, Vec<u8>)> {
        self.lines.next()?.map_err(|error| self.error = Some(error)).ok()
    }
}

impl<R: Read> Iterator for Queue<R> {
    type Item = io::Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.graded.len() == 0 {
            while self.should_read() && self.start_job().is_some() {}
            self.graded = self.pending.pop_front().map(Job::finish).unwrap_or_default().into_iter();
        }
        self.graded.next().map(Ok).or_else(|| self.error.take().map(Err))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.graded.len(), None)
    }
}

/// Rows that are being graded on the current thread pool.
struct Job(mpsc::Receiver<thread::Result<Vec<Row>>>);

impl Job {
    fn start(work: impl FnOnce() -> Vec<Row> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(1);
        // Sending fails only if the caller has stopped asking for rows.
        rayon::spawn_fifo(move || drop(sender.send(panic::catch_unwind(AssertUnwindSafe(work)))));
        Self(receiver)
    }

    fn finish(self) -> Vec<Row> {
        let outcome = loop {
            match self.0.try_recv() {
                Ok(outcome) => break outcome,
                // A caller on one of the pool's threads must help, as it may be the only one.
                Err(_) if rayon::yield_now() == Some(rayon::Yield::Executed) => {}
                Err(_) => break self.0.recv().expect("every job sends its outcome"),
            }
        };
        outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }
}
