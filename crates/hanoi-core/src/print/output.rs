use std::io;

use super::{Lines, Sink};
use crate::Move;
use crate::notation::Layout;
use crate::plan::blocks::{Blocks, Piece};
use crate::plan::walk::Walk;
use crate::solve::{Algorithm, Tower};

/// The most text in one block: long enough to hide the cost of a system call.
const BLOCK_BYTES: usize = 500 << 10;

/// How much text of single moves is gathered for one write.
const BUFFER_BYTES: usize = 128 << 10;

/// One run of a printer. Single moves gather in a buffer, and blocks go straight to the sink.
pub(super) struct Output<'a, S, P> {
    layout: &'a Layout,
    lines: Lines<'a>,
    buffer: Vec<u8>,
    written: u64,
    has_begun: bool,
    sink: S,
    progress: P,
}

impl<'a, S: Sink, P: FnMut(u64)> Output<'a, S, P> {
    pub fn new(layout: &'a Layout, lines: Lines<'a>, sink: S, progress: P) -> Self {
        Self { layout, lines, buffer: Vec::new(), written: 0, has_begun: false, sink, progress }
    }

    pub fn write_solver(
        &mut self,
        solver: (Algorithm, Tower),
        skip: u64,
        count: u64,
    ) -> io::Result<()> {
        // Starting again for each buffer keeps errors and writes out of the solver's loop.
        let moves_in_a_buffer = BUFFER_BYTES / self.lines.typical_length() + 1;
        while self.written < count {
            let most = (count - self.written).min(moves_in_a_buffer as u64) as usize;
            let moves = self.lines.append_from(solver, skip + self.written, most, &mut self.buffer);
            self.written += moves as u64;
            self.drain()?;
        }
        Ok(())
    }

    pub fn write_plan(&mut self, walk: Walk, count: u64) -> io::Result<()> {
        let longest =
            if self.lines.repeat() { BLOCK_BYTES / self.lines.typical_length() } else { 0 };
        let mut blocks = Blocks::new(walk, longest as u64);
        while self.written < count {
            // The first move is never in a block, since it alone has no separator.
            let at_most = if self.written == 0 { 0 } else { count - self.written };
            let piece = blocks.next(at_most, |moves| {
                let mut text = Vec::new();
                moves.for_each(|step| self.lines.append(step, &mut text));
                self.sink.keep(text)
            });
            match piece?.expect("`count` is within the plan") {
                Piece::Move(step) => self.write_move(step)?,
                Piece::Block { block, moves } => {
                    self.drain()?;
                    self.sink.write_block(block)?;
                    self.written += moves;
                }
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.buffer.extend_from_slice(self.layout.footer.as_bytes());
        self.drain()?;
        self.sink.flush()
    }

    fn write_move(&mut self, step: Move) -> io::Result<()> {
        self.lines.append(step, &mut self.buffer);
        self.written += 1;
        if self.buffer.len() >= BUFFER_BYTES { self.drain() } else { Ok(()) }
    }

    fn drain(&mut self) -> io::Result<()> {
        if !std::mem::replace(&mut self.has_begun, true) {
            // The header takes the place of the first move's separator.
            let separator = if self.written > 0 { self.layout.separator.len() } else { 0 };
            self.buffer.splice(..separator, self.layout.header.bytes());
        }
        self.sink.write_all(&self.buffer)?;
        self.buffer.clear();
        (self.progress)(self.written);
        Ok(())
    }
}
