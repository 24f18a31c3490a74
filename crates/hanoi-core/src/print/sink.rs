use std::io::{self, Write};

/// A writer with a cheaper way to repeat itself than writing the same bytes again.
///
/// A [`Printer`](super::Printer) hands over each recurring block of text once, a few megabytes in
/// all, and from then on asks for it by its handle. This sink only measures the output:
///
/// ```
/// use std::io::{self, Write};
/// use hanoi_core::{Puzzle, print::{Printer, Sink}};
///
/// struct Length<'a>(&'a mut usize);
///
/// impl Write for Length<'_> {
///     fn write(&mut self, text: &[u8]) -> io::Result<usize> {
///         *self.0 += text.len();
///         Ok(text.len())
///     }
///     fn flush(&mut self) -> io::Result<()> { Ok(()) }
/// }
///
/// impl Sink for Length<'_> {
///     type Block = usize;
///     fn keep(&mut self, text: Vec<u8>) -> io::Result<usize> { Ok(text.len()) }
///     fn write_block(&mut self, length: &usize) -> io::Result<()> {
///         *self.0 += length;
///         Ok(())
///     }
/// }
///
/// let mut bytes = 0;
/// Printer::new(&Puzzle::classic(26)?.solve()?).write_to_sink(Length(&mut bytes), |_| ())?;
/// assert_eq!(bytes / 1_000_000, 1610);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Sink: Write {
    /// A handle on text that has been kept.
    type Block;

    /// Keeps the text for later, without writing it.
    ///
    /// # Errors
    /// If the text cannot be stored.
    fn keep(&mut self, text: Vec<u8>) -> io::Result<Self::Block>;

    /// Writes all of some kept text, after everything written so far.
    ///
    /// # Errors
    /// As for [`Write::write_all`].
    fn write_block(&mut self, block: &Self::Block) -> io::Result<()>;
}

/// The [`Sink`] for any writer on any system: it keeps a block's bytes and writes them again.
///
/// ```
/// use hanoi_core::{Puzzle, print::{Plain, Printer}};
///
/// let plan = Puzzle::classic(20)?.solve()?;
/// let mut written = 0;
/// Printer::new(&plan).write_to_sink(Plain::new(std::io::sink()), |moves| written = moves)?;
/// assert_eq!(written, 1_048_575);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Plain<W>(W);

impl<W: Write> Plain<W> {
    /// A sink that writes to `out`.
    pub fn new(out: W) -> Self {
        Self(out)
    }
}

impl<W: Write> Write for Plain<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.0.write(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl<W: Write> Sink for Plain<W> {
    type Block = Vec<u8>;

    fn keep(&mut self, text: Vec<u8>) -> io::Result<Vec<u8>> {
        Ok(text)
    }

    fn write_block(&mut self, block: &Vec<u8>) -> io::Result<()> {
        self.0.write_all(block)
    }
}
