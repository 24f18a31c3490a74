//! A program's two output pipes, each drained by a thread of its own.
//!
//! Nothing ever waits for these threads. A process that has left its group can hold a pipe open for
//! ever, and then it holds up only the thread.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// How many bytes are kept of the end of standard error. Java names an endless recursion on the
/// first of a thousand lines.
const STDERR_KEPT: usize = 64 << 10;

const CHUNK_BYTES: usize = 64 << 10;

/// A program that is this far ahead of the grader has to wait.
const MOST_CHUNKS_WAITING: usize = 16;

pub(super) struct Pipes {
    stdout: Receiver<Vec<u8>>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
}

impl Pipes {
    pub fn drain(
        stdout: impl Read + Send + 'static,
        stderr: impl Read + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(MOST_CHUNKS_WAITING);
        let pipes = Self { stdout: receiver, stderr: Arc::default() };
        let (kept, second_sender) = (Arc::downgrade(&pipes.stderr), sender.clone());
        pump(stdout, move |chunk| sender.send(chunk.to_vec()).is_ok())?;
        pump(stderr, move |chunk| {
            // With this held here, the channel closes only when both pipes have.
            let _ = &second_sender;
            let Some(kept) = kept.upgrade() else { return false };
            let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
            kept.extend(chunk);
            let excess = kept.len().saturating_sub(STDERR_KEPT);
            kept.drain(..excess);
            true
        })?;
        Ok(pipes)
    }

    /// The next part of standard output. It is `Disconnected` once both pipes are closed.
    pub fn next_chunk(&self, patience: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.stdout.recv_timeout(patience)
    }

    pub fn end_of_stderr(&self) -> String {
        let mut kept = self.stderr.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(kept.make_contiguous()).into_owned()
    }
}

/// Hands over what comes through a pipe, until it closes or `take` says that nobody listens.
fn pump(
    mut pipe: impl Read + Send + 'static,
    take: impl Fn(&[u8]) -> bool + Send + 'static,
) -> io::Result<()> {
    let work = move || {
        let mut chunk = vec![0; CHUNK_BYTES];
        loop {
            match pipe.read(&mut chunk) {
                Ok(length @ 1..) if take(&chunk[..length]) => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    };
    thread::Builder::new().spawn(work).map(drop)
}
