//! Printing into a pipe without copying, on Linux.
//!
//! Blocks live in a file in memory, and `splice` lends its pages to the pipe. A reader may take
//! them much later, so the file is only ever appended to.
//!
//! Looking the pages up is the writer's main cost, and the reader is locked out of a pipe
//! meanwhile. So they are first gathered in a private pipe, from which they pass on almost at once.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::ops::Range;
use std::os::fd::AsFd;

use hanoi_core::print::Sink;
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::io::retry_on_intr;
use rustix::pipe::{SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, splice};

/// The most that Linux grants an ordinary user by default.
const PIPE_BYTES: usize = 1 << 20;

pub struct Splicer {
    pipe: File,
    blocks: File,
    staging: (PipeReader, PipeWriter),
    kept: u64,
}

impl Splicer {
    /// `None` if `out` is not a pipe, or the system has no files in memory.
    pub fn new(out: impl AsFd) -> Option<Self> {
        let size = fcntl_getpipe_size(&out).ok()?;
        let staging = io::pipe().ok()?;
        // Small pipes are only slower.
        let _ = fcntl_setpipe_size(&out, size.max(PIPE_BYTES));
        let _ = fcntl_setpipe_size(&staging.1, PIPE_BYTES);
        let pipe = out.as_fd().try_clone_to_owned().ok()?.into();
        let blocks = memfd_create("hanoi-blocks", MemfdFlags::CLOEXEC).ok()?.into();
        Some(Self { pipe, blocks, staging, kept: 0 })
    }
}

impl Write for Splicer {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.pipe.write(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pipe.flush()
    }
}

impl Sink for Splicer {
    type Block = Range<u64>;

    fn keep(&mut self, text: Vec<u8>) -> io::Result<Range<u64>> {
        self.blocks.write_all(&text)?;
        let start = self.kept;
        self.kept += text.len() as u64;
        Ok(start..self.kept)
    }

    fn write_block(&mut self, block: &Range<u64>) -> io::Result<()> {
        let mut offset = block.start;
        while offset < block.end {
            let left = (block.end - offset) as usize;
            let mut staged = lend(&self.blocks, Some(&mut offset), &self.staging.1, left)?;
            while staged > 0 {
                staged -= lend(&self.staging.0, None, &self.pipe, staged)?;
            }
        }
        Ok(())
    }
}

/// Splices some of `length` bytes, and says how many.
fn lend(
    from: impl AsFd,
    mut offset: Option<&mut u64>,
    to: impl AsFd,
    length: usize,
) -> io::Result<usize> {
    match retry_on_intr(|| {
        splice(&from, offset.as_deref_mut(), &to, None, length, SpliceFlags::empty())
    })? {
        0 => Err(io::ErrorKind::WriteZero.into()),
        lent => Ok(lent),
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::thread;

    use hanoi_core::Puzzle;
    use hanoi_core::print::Printer;

    use super::*;

    #[test]
    fn a_pipe_too_small_for_a_block_gets_it_in_pieces() {
        let plan = Puzzle::classic(16).unwrap().solve().unwrap();
        let (mut reader, writer) = io::pipe().unwrap();
        let splicer = Splicer::new(writer).unwrap();
        fcntl_setpipe_size(&reader, 4096).unwrap();
        let mut text = String::new();
        thread::scope(|scope| {
            scope.spawn(|| Printer::new(&plan).write_to_sink(splicer, |_| ()).unwrap());
            reader.read_to_string(&mut text).unwrap();
        });
        assert!(text.lines().eq(plan.moves().map(|step| step.to_string())));
    }

    #[test]
    fn a_file_is_not_spliced_into() {
        assert!(Splicer::new(tempfile::tempfile().unwrap()).is_none());
    }
}
