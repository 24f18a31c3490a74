//! Printing into a pipe without copying, on Linux.
//!
//! Blocks live in a file in memory, and `splice` lends its pages to the pipe. A reader may take
//! them much later, so the file is only ever appended to.
//!
//! Looking the pages up is the writer's main cost, and the reader is locked out of a pipe
//! meanwhile. So they are first gathered in a private pipe, from which they pass on almost at once.
//!
//! Judges and sandboxes limit the size of files, or forbid `splice`. Whatever cannot be lent is
//! simply written, so only an error of plain writing ever reaches the user.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;

use hanoi_core::print::Sink;
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::io::retry_on_intr;
use rustix::pipe::{SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, splice};
use rustix::process::{Resource, getrlimit};

use crate::waiting::{Ready, Waiting};

/// The most that Linux grants an ordinary user by default.
const PIPE_BYTES: usize = 1 << 20;

pub struct Splicer {
    pipe: Waiting<File>,
    /// This is dropped at its first failure, with anything that it had gathered.
    lender: Option<Lender>,
}

pub struct Block {
    text: Vec<u8>,
    /// Where the lender's file has the same text.
    offset: Option<u64>,
}

impl Splicer {
    /// `None` if `out` is not a pipe.
    pub fn new(out: impl AsFd) -> Option<Self> {
        let size = fcntl_getpipe_size(&out).ok()?;
        // A small pipe is only slower.
        let _ = fcntl_setpipe_size(&out, size.max(PIPE_BYTES));
        let pipe = Waiting(out.as_fd().try_clone_to_owned().ok()?.into());
        Some(Self { pipe, lender: Lender::new() })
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
    type Block = Block;

    fn keep(&mut self, text: Vec<u8>) -> io::Result<Block> {
        Ok(Block { offset: self.lender.as_mut().and_then(|lender| lender.keep(&text)), text })
    }

    fn write_block(&mut self, block: &Block) -> io::Result<()> {
        let mut unsent = &block.text[..];
        if let (Some(lender), Some(offset)) = (&self.lender, block.offset)
            && lender.lend(offset, &mut unsent, &mut self.pipe).is_none()
        {
            self.lender = None;
        }
        self.pipe.write_all(unsent)
    }
}

struct Lender {
    blocks: File,
    length: u64,
    /// `ulimit -f` holds for a file in memory too, and a write beyond it would kill the process.
    longest: u64,
    staging: (PipeReader, PipeWriter),
}

impl Lender {
    fn new() -> Option<Self> {
        let staging = io::pipe().ok()?;
        let _ = fcntl_setpipe_size(&staging.1, PIPE_BYTES);
        let blocks = memfd_create("hanoi-blocks", MemfdFlags::CLOEXEC).ok()?.into();
        let longest = getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX);
        Some(Self { blocks, length: 0, longest, staging })
    }

    /// Appends the text to the file if it can, and says where it begins.
    fn keep(&mut self, text: &[u8]) -> Option<u64> {
        let end = Some(self.length + text.len() as u64).filter(|&end| end <= self.longest)?;
        self.blocks.write_all_at(text, self.length).ok()?;
        Some(std::mem::replace(&mut self.length, end))
    }

    /// Lends the file's copy of `unsent`, and cuts from `unsent` whatever has reached the pipe.
    fn lend(&self, mut offset: u64, unsent: &mut &[u8], pipe: &mut Waiting<File>) -> Option<()> {
        while !unsent.is_empty() {
            let mut staged =
                pass(&self.blocks, Some(&mut offset), &self.staging.1, unsent.len()).ok()?;
            while staged > 0 {
                let sent = pipe
                    .when(Ready::ToWrite, |pipe| pass(&self.staging.0, None, pipe, staged))
                    .ok()?;
                (staged, *unsent) = (staged - sent, &unsent[sent..]);
            }
        }
        Some(())
    }
}

/// Splices some of `most` bytes, and says how many.
fn pass(
    from: impl AsFd,
    mut at: Option<&mut u64>,
    to: impl AsFd,
    most: usize,
) -> io::Result<usize> {
    let passed =
        retry_on_intr(|| splice(&from, at.as_deref_mut(), &to, None, most, SpliceFlags::empty()));
    Some(passed?).filter(|&bytes| bytes > 0).ok_or(io::ErrorKind::WriteZero.into())
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::thread;

    use hanoi_core::Puzzle;
    use hanoi_core::print::Printer;

    use super::*;

    /// Prints into a pipe through a splicer that `hinder` has been at, and checks every line.
    fn assert_prints_every_move(hinder: impl FnOnce(&mut Splicer)) {
        let plan = Puzzle::classic(17).unwrap().solve().unwrap();
        let (mut reader, writer) = io::pipe().unwrap();
        let mut splicer = Splicer::new(writer).unwrap();
        hinder(&mut splicer);
        let mut text = String::new();
        thread::scope(|scope| {
            scope.spawn(|| Printer::new(&plan).write_to_sink(splicer, |_| ()).unwrap());
            reader.read_to_string(&mut text).unwrap();
        });
        assert!(text.lines().eq(plan.moves().map(|step| step.to_string())));
    }

    #[test]
    fn a_pipe_too_small_for_a_block_gets_it_in_pieces() {
        assert_prints_every_move(|splicer| {
            fcntl_setpipe_size(&splicer.pipe.0, 4096).unwrap();
        });
    }

    #[test]
    fn blocks_that_cannot_be_kept_or_gathered_are_written() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (read_only, write_only) = (File::open(&file), File::create(&file));
        for blocks in [read_only.unwrap(), write_only.unwrap()] {
            assert_prints_every_move(|splicer| splicer.lender.as_mut().unwrap().blocks = blocks);
        }
    }

    #[test]
    fn a_block_that_stops_halfway_is_finished_by_writing() {
        // This pipe gives the first words of any block, and then ends.
        let (first_words, mut writer) = io::pipe().unwrap();
        writer.write_all(b"Move disk ").unwrap();
        drop(writer);
        let mut real_reader = None;
        assert_prints_every_move(|splicer| {
            let staging = &mut splicer.lender.as_mut().unwrap().staging;
            real_reader = Some(std::mem::replace(&mut staging.0, first_words));
        });
    }

    #[test]
    fn a_file_is_not_spliced_into() {
        assert!(Splicer::new(tempfile::tempfile().unwrap()).is_none());
    }
}
