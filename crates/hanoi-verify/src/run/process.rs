//! One running program, as a stream of its output that ends whatever the program does.

use std::io::{self, Cursor, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use super::group::Group;
use super::pipes::Pipes;

/// An output of up to this many bytes is kept whole.
const SHORT_OUTPUT: u64 = 64 << 10;

/// How long a silent program goes without being looked at.
const TICK: Duration = Duration::from_millis(10);

/// How many chunks or ticks to wait for the pipes to close after a program's end. This is far more
/// than can be on its way, so it is reached only if a process has left the group and holds them.
const MOST_TURNS_AFTER_END: u32 = 200;

#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    pub time: Duration,
    pub output_bytes: u64,
    pub stop: &'a AtomicBool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OverTime(Duration),
    OverBytes(u64),
}

/// All that is known of a finished program, apart from its grade.
#[derive(Clone, Debug)]
pub(super) struct Trace {
    pub ending: Ending,
    pub time: Duration,
    /// Its standard output, if that is short.
    pub stdout: Option<Vec<u8>>,
    pub stderr: String,
}

pub(super) struct Process<'a> {
    /// `None` once it has been ended.
    group: Option<Group>,
    pipes: Pipes,
    limits: Limits<'a>,
    started: Instant,
    trace: Trace,
    unread: Cursor<Vec<u8>>,
    printed: u64,
    turns_after_end: u32,
}

impl<'a> Process<'a> {
    pub fn start(command: Command, input: &str, limits: Limits<'a>) -> io::Result<Self> {
        let (group, mut stdin, stdout, stderr) = Group::spawn(command)?;
        let started = Instant::now();
        // So short an input never fills the pipe, and a program is free to exit without reading it.
        let _ = stdin.write_all(input.as_bytes());
        let pipes = Pipes::drain(stdout, stderr)?;
        // This is how it will have ended, unless something else comes first.
        let (ending, time) = (Ending::OverTime(limits.time), limits.time);
        let trace = Trace { ending, time, stdout: Some(Vec::new()), stderr: String::new() };
        let (group, unread) = (Some(group), Cursor::default());
        Ok(Self { group, pipes, limits, started, trace, unread, printed: 0, turns_after_end: 0 })
    }

    /// Waits for the program's end, and passes over any output that is left.
    pub fn finish(mut self) -> io::Result<Trace> {
        while self.next_chunk()?.is_some() {}
        Ok(Trace { stderr: self.pipes.end_of_stderr(), ..self.trace })
    }

    fn next_chunk(&mut self) -> io::Result<Option<Vec<u8>>> {
        while !matches!(self.trace.ending, Ending::OverBytes(_))
            && self.turns_after_end < MOST_TURNS_AFTER_END
            && !self.limits.stop.load(Ordering::Relaxed)
        {
            self.watch()?;
            self.turns_after_end += u32::from(self.group.is_none());
            match (self.pipes.next_chunk(TICK), &self.group) {
                (Ok(chunk), _) => return Ok(Some(self.admit(chunk))),
                (Err(RecvTimeoutError::Timeout), _) => {}
                // A program that has closed its pipes is usually about to exit.
                (Err(RecvTimeoutError::Disconnected), Some(_)) => thread::sleep(TICK / 10),
                (Err(RecvTimeoutError::Disconnected), None) => break,
            }
        }
        Ok(None)
    }

    /// Ends the whole group once the program has exited, or has had its time.
    fn watch(&mut self) -> io::Result<()> {
        let Some(group) = &mut self.group else { return Ok(()) };
        if let Some(status) = group.exit_status()? {
            self.end(Ending::Exited(status));
        } else if self.started.elapsed() >= self.limits.time {
            self.end(Ending::OverTime(self.limits.time));
        }
        Ok(())
    }

    /// Counts a chunk, and cuts it at the limit, so that the same output always gets the same report.
    fn admit(&mut self, mut chunk: Vec<u8>) -> Vec<u8> {
        let room = self.limits.output_bytes - self.printed;
        if chunk.len() as u64 > room {
            chunk.truncate(room as usize);
            self.end(Ending::OverBytes(self.limits.output_bytes));
        }
        self.printed += chunk.len() as u64;
        match &mut self.trace.stdout {
            Some(kept) if self.printed <= SHORT_OUTPUT => kept.extend(&chunk),
            kept => *kept = None,
        }
        chunk
    }

    fn end(&mut self, ending: Ending) {
        (self.trace.ending, self.trace.time) = (ending, self.started.elapsed());
        self.group = None;
    }
}

impl Read for Process<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            self.unread = Cursor::new(self.next_chunk()?.unwrap_or_default());
        }
        self.unread.read(buffer)
    }
}
