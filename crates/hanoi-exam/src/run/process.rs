//! One running program, as a stream of its output that ends whatever the program does.

use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use super::pipes::Pipes;
use super::sandbox::{Cap, Caps, Group, JAVA_NOTICE, Launch, Sandbox, Usage};

/// So many bytes are kept of an output's start.
const KEPT_OUTPUT: usize = 64 << 10;

/// How long a silent program goes without being looked at.
const TICK: Duration = Duration::from_millis(10);

/// How often it is held against its caps.
const WEIGHING: Duration = Duration::from_millis(100);

/// How many chunks or ticks to wait for the pipes to close after a program's end. This is far more
/// than can be on its way, so it is reached only if a process has left the group and holds them.
const MOST_TURNS_AFTER_END: u32 = 200;

#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    pub time: Duration,
    pub output_bytes: u64,
    pub stop: &'a AtomicBool,
}

#[derive(Clone, Debug)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OverTime(Duration),
    OverBytes(u64),
    OverCap(Cap),
    NotStarted(String),
    /// The exam was stopped.
    Stopped,
}

/// All that is known of a finished program, apart from its grade.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub ending: Ending,
    pub time: Duration,
    /// The start of its standard output, and whether that is all of it.
    pub stdout: Vec<u8>,
    pub is_stdout_whole: bool,
    pub stderr: String,
}

impl Trace {
    /// The trace of a program that has printed nothing.
    pub fn of(ending: Ending) -> Self {
        Self {
            ending,
            time: Duration::ZERO,
            stdout: Vec::new(),
            is_stdout_whole: true,
            stderr: String::new(),
        }
    }
}

pub(crate) struct Process<'a> {
    /// `None` once it has been ended.
    group: Option<Group>,
    pipes: Pipes,
    limits: Limits<'a>,
    caps: Caps,
    /// Its folder as that starts a path, which means nothing to a student.
    folder: String,
    started: Instant,
    last_weighed: Instant,
    trace: Trace,
    unread: Cursor<Vec<u8>>,
    printed: u64,
    turns_after_end: u32,
    /// The waits for a program that has closed its pipes, which grow longer.
    turns_closed: Range<u32>,
}

impl<'a> Process<'a> {
    pub fn start(sandbox: &Sandbox, launch: &Launch, limits: Limits<'a>) -> io::Result<Self> {
        let (mut group, caps) = sandbox.start(launch)?;
        let (stdout, stderr) = group.take_output().expect("both are piped");
        let started = Instant::now();
        Ok(Self {
            pipes: Pipes::drain(stdout, stderr)?,
            group: Some(group),
            limits,
            caps,
            folder: launch.folder.join("").to_string_lossy().into(),
            started,
            last_weighed: started,
            // This is how it will have ended, unless something else comes first.
            trace: Trace::of(Ending::Stopped),
            unread: Cursor::default(),
            printed: 0,
            turns_after_end: 0,
            turns_closed: 1..10,
        })
    }

    /// Waits for the program's end, and passes over any output that is left.
    pub fn finish(mut self) -> io::Result<Trace> {
        while self.next_chunk()?.is_some() {}
        let stderr = self.pipes.end_of_stderr().replace(&self.folder, "");
        let stderr =
            stderr.split_inclusive('\n').filter(|line| !line.starts_with(JAVA_NOTICE)).collect();
        Ok(Trace { stderr, ..self.trace })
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
                (Err(RecvTimeoutError::Disconnected), Some(_)) => {
                    thread::sleep(TICK / 100 * self.turns_closed.next().unwrap_or(10));
                }
                (Err(RecvTimeoutError::Disconnected), None) => break,
            }
        }
        Ok(None)
    }

    /// Ends the whole group once the program has exited, has had its time, or is over a cap.
    fn watch(&mut self) -> io::Result<()> {
        let Some(group) = &mut self.group else { return Ok(()) };
        if let Some(status) = group.exit_status()? {
            self.end(Ending::Exited(status));
            // A run must not pass for having been too quick to be weighed.
            self.hold_to_caps(&Usage::default());
        } else if self.started.elapsed() >= self.limits.time {
            self.end(Ending::OverTime(self.limits.time));
        } else if self.last_weighed.elapsed() >= WEIGHING {
            self.last_weighed = Instant::now();
            let usage = group.usage();
            self.hold_to_caps(&usage);
        }
        Ok(())
    }

    fn hold_to_caps(&mut self, usage: &Usage) {
        if let Some(cap) = self.caps.exceeded_by(usage) {
            self.end(Ending::OverCap(cap));
        }
    }

    /// Counts a chunk, and cuts it at the limit, so that the same output always gets the same report.
    fn admit(&mut self, mut chunk: Vec<u8>) -> Vec<u8> {
        let room = self.limits.output_bytes - self.printed;
        if chunk.len() as u64 > room {
            chunk.truncate(room as usize);
            self.end(Ending::OverBytes(self.limits.output_bytes));
        }
        self.printed += chunk.len() as u64;
        let kept = chunk.len().min(KEPT_OUTPUT - self.trace.stdout.len());
        self.trace.stdout.extend(&chunk[..kept]);
        self.trace.is_stdout_whole &= kept == chunk.len();
        chunk
    }

    fn end(&mut self, ending: Ending) {
        self.trace.ending = ending;
        self.trace.time = self.started.elapsed();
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
