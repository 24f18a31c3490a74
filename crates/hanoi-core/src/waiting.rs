//! Streams that wait until they are ready, even if the caller has made them non-blocking.
//!
//! Clearing that flag would be simpler, but the caller shares it and may depend on it.

use std::io::{self, Read, Write};

#[derive(Debug)]
pub struct Waiting<S>(pub S);

impl<S: Stream + Read> Read for Waiting<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.when(Ready::ToRead, |stream| stream.read(buffer))
    }
}

impl<S: Stream + Write> Write for Waiting<S> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.when(Ready::ToWrite, |stream| stream.write(text))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.when(Ready::ToWrite, S::flush)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Ready {
    ToRead,
    ToWrite,
}

impl<S: Stream> Waiting<S> {
    /// Makes the attempt again for as long as it fails because the stream is not ready.
    pub fn when<T>(
        &mut self,
        ready: Ready,
        mut attempt: impl FnMut(&mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        loop {
            match attempt(&mut self.0) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => self.0.wait(ready)?,
                outcome => return outcome,
            }
        }
    }
}

pub trait Stream {
    fn wait(&self, ready: Ready) -> io::Result<()>;
}

#[cfg(unix)]
impl<S: std::os::fd::AsFd> Stream for S {
    fn wait(&self, ready: Ready) -> io::Result<()> {
        use rustix::event::{PollFd, PollFlags, poll};

        let event = match ready {
            Ready::ToRead => PollFlags::IN,
            Ready::ToWrite => PollFlags::OUT,
        };
        rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(self, event)], None))?;
        Ok(())
    }
}

/// Only Unix hands a program streams that do not block.
#[cfg(not(unix))]
impl<S> Stream for S {
    fn wait(&self, _: Ready) -> io::Result<()> {
        Err(io::ErrorKind::WouldBlock.into())
    }
}
