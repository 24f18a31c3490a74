//! Printing into a pipe without copying, on Linux.
//!
//! Each block lies in a private pipe that is never read, and `tee` lends its pages to another pipe.
//! A `tee` that stops short cannot be resumed, so it goes to an empty staging pipe, and `splice`
//! passes the pages on from there as the reader makes room.
//!
//! Judges and sandboxes limit open files and pipes, or forbid these calls. Whatever cannot be lent
//! is simply written, so only an error of plain writing ever reaches the user.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::AsFd;

use hanoi_core::print::Sink;
use hanoi_core::waiting::{Ready, Waiting};
use rustix::pipe::{SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, splice, tee};

/// The most that Linux grants an ordinary user by default.
const PIPE_BYTES: usize = 1 << 20;

type Pipe = (PipeReader, PipeWriter);

pub struct Splicer {
    pipe: Waiting<File>,
    /// This is dropped at its first failure, with anything that it still holds.
    staging: Option<Pipe>,
}

pub struct Block {
    text: Vec<u8>,
    /// A pipe that holds the same text.
    pages: Option<PipeReader>,
}

impl Splicer {
    /// `None` if `out` is not a pipe.
    pub fn new(out: impl AsFd) -> Option<Self> {
        let size = fcntl_getpipe_size(&out).ok()?;
        // A small pipe is only slower.
        let _ = fcntl_setpipe_size(&out, size.max(PIPE_BYTES));
        let pipe = Waiting(out.as_fd().try_clone_to_owned().ok()?.into());
        Some(Self { pipe, staging: pipe_with_room_for(PIPE_BYTES) })
    }

    /// Lends `pages`, which hold `unsent`, and cuts from `unsent` whatever has reached the pipe.
    fn lend(&mut self, pages: &PipeReader, unsent: &mut &[u8]) -> Option<()> {
        let (exit, entrance) = self.staging.as_ref()?;
        let flags = SpliceFlags::empty();
        let mut staged = tee(pages, entrance, unsent.len(), flags).ok()?;
        while staged > 0 {
            let pass = |pipe: &mut File| Ok(splice(exit, None, pipe, None, staged, flags)?);
            let sent = self.pipe.when(Ready::ToWrite, pass).ok().filter(|&sent| sent > 0)?;
            (staged, *unsent) = (staged - sent, &unsent[sent..]);
        }
        Some(())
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
        let pages = pipe_with_room_for(text.len())
            .and_then(|(pages, mut entrance)| entrance.write_all(&text).ok().map(|()| pages));
        Ok(Block { text, pages })
    }

    fn write_block(&mut self, block: &Block) -> io::Result<()> {
        let mut unsent = &block.text[..];
        if block.pages.as_ref().is_some_and(|pages| self.lend(pages, &mut unsent).is_none()) {
            self.staging = None;
        }
        self.pipe.write_all(unsent)
    }
}

fn pipe_with_room_for(bytes: usize) -> Option<Pipe> {
    io::pipe().ok().filter(|(_, entrance)| fcntl_setpipe_size(entrance, bytes).is_ok())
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
    fn a_block_that_is_lent_only_in_part_is_finished_by_writing() {
        assert_prints_every_move(|splicer| {
            fcntl_setpipe_size(&splicer.staging.as_ref().unwrap().1, 4096).unwrap();
        });
    }

    #[test]
    fn a_block_whose_lending_fails_halfway_is_finished_by_writing() {
        // This pipe gives the first words of any block, and then ends.
        let (first_words, mut writer) = io::pipe().unwrap();
        writer.write_all(b"Move disk ").unwrap();
        drop(writer);
        let mut real_reader = None;
        assert_prints_every_move(|splicer| {
            let staging = splicer.staging.as_mut().unwrap();
            real_reader = Some(std::mem::replace(&mut staging.0, first_words));
        });
    }

    #[test]
    fn a_file_is_not_spliced_into() {
        assert!(Splicer::new(tempfile::tempfile().unwrap()).is_none());
    }
}
