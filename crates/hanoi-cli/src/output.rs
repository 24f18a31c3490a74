//! Where results go.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};
use anyhow::Context;
use clap::builder::{PathBufValueParser, TypedValueParser};
use hanoi_core::waiting::{Stream, Waiting};

/// The width of text pictures in files and pipes.
const DEFAULT_COLUMNS: usize = 120;

/// The extensions of pictures and films that no command can make.
const OTHER_PICTURES: [&str; 23] = [
    "apng", "avi", "avif", "bmp", "emf", "eps", "gif", "heic", "ico", "jpeg", "jpg", "jxl", "mov",
    "mp4", "pdf", "png", "ppm", "ps", "svgz", "tif", "tiff", "webm", "webp",
];

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(no_picture))]
    output: Option<PathBuf>,
}

impl Destination {
    pub const STDOUT: Self = Self { output: None };

    /// Runs `write` on the file, or on `None` for standard output, and says where an error arose.
    ///
    /// This empties the file, so everything that can be refused must be checked first.
    pub fn open(&self, write: impl FnOnce(Option<File>) -> io::Result<()>) -> anyhow::Result<()> {
        match self.path() {
            Some(path) => File::create(path)
                .and_then(|file| write(Some(file)))
                .with_context(|| format!("cannot write to {path:?}")),
            None => write(None).context("cannot write to standard output"),
        }
    }

    /// Like [`Self::open`], with a buffer, and with colour removed wherever it is not wanted.
    pub fn write(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        self.open(|file| {
            let mut out = BufWriter::new(match file {
                Some(file) => with_suitable_colour(file),
                None => with_suitable_colour(io::stdout()),
            });
            write(&mut out)?;
            out.flush()
        })
    }

    /// Like [`Self::write`], for work that can also fail for other reasons than the writing.
    pub fn write_or_refuse(
        &self,
        write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut outcome = Ok(());
        self.write(|out| {
            if let Err(error) = write(out) {
                match error.downcast::<io::Error>() {
                    Ok(error) => return Err(error),
                    Err(refusal) => outcome = Err(refusal),
                }
            }
            Ok(())
        })?;
        outcome
    }

    pub fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.path().is_some_and(|path| has_extension(path, extension))
    }

    /// How wide a text picture may be.
    pub fn columns(&self) -> usize {
        match self.is_terminal().then(crossterm::terminal::size) {
            Some(Ok((columns @ 1.., _))) => columns.into(),
            _ => DEFAULT_COLUMNS,
        }
    }

    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }
}

/// Lets the `-o` of a command that draws name an SVG file.
pub fn allow_svg(output: clap::Arg) -> clap::Arg {
    output.value_parser(PathBufValueParser::new().try_map(no_picture_but_svg))
}

fn no_picture(path: PathBuf) -> Result<PathBuf, &'static str> {
    if has_extension(&path, "svg") || is_other_picture(&path) {
        return Err("this command draws no picture; `hanoi show`, `explain` and `graph` draw SVG");
    }
    Ok(path)
}

fn no_picture_but_svg(path: PathBuf) -> Result<PathBuf, &'static str> {
    if is_other_picture(&path) {
        return Err("pictures are drawn only as SVG: end the name in .svg, and convert that file");
    }
    Ok(path)
}

fn is_other_picture(path: &Path) -> bool {
    OTHER_PICTURES.iter().any(|extension| has_extension(path, extension))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension))
}

fn with_suitable_colour(
    stream: impl RawStream + AsLockedWrite + Stream + 'static,
) -> Box<dyn Write> {
    match AutoStream::choice(&stream) {
        // Stripping goes piece by piece, so the pieces need a buffer beneath them.
        ColorChoice::Never => {
            Box::new(AutoStream::never(Box::new(BufWriter::new(Waiting(stream))) as Box<dyn Write>))
        }
        // A console on Windows may need its colours translated.
        choice if cfg!(windows) => Box::new(AutoStream::new(stream, choice)),
        _ => Box::new(Waiting(stream)),
    }
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn tell(text: impl Display) {
    let mut out = with_suitable_colour(io::stderr());
    let _ = write!(out, "{text}").and_then(|()| out.flush());
}

pub fn note(text: impl Display) {
    tell(format_args!("note: {text}\n"));
}

/// Prints one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    let line = serde_json::to_string(value)?;
    Destination::STDOUT.write(|out| writeln!(out, "{line}"))
}
