//! The `hanoi` program as a function, and three of its pictures.
//!
//! This library is for packages that ship the command or show its pictures. To solve puzzles, use
//! [`hanoi_core`].

mod args;
mod commands;
mod draw;
mod game;
mod graph;
mod lesson;
mod number;
mod output;
mod pictures;
mod progress;
#[cfg(target_os = "linux")]
mod splice;
mod usage;

use std::ffi::OsString;
use std::io;

use hanoi_core::PuzzleError;
use output::Destination;
pub use pictures::{plan_svg, position_svg, position_text};

/// Runs the `hanoi` program and returns its exit code. The first argument is the program's name.
///
/// It uses the standard streams of the process. `hanoi play` also takes over the signals that end a
/// process, and does not give them back, so call this as the last thing that a process does.
///
/// ```
/// assert_eq!(hanoi_cli::run(["hanoi", "count", "3"]), 0); // It prints 7.
/// assert_eq!(hanoi_cli::run(["hanoi", "count", "three"]), 2);
/// ```
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    match usage::parse(&args).map(commands::Command::run) {
        Err(error) if error.use_stderr() => {
            output::tell(error.render().ansi());
            2
        }
        Err(help) => {
            let _ = Destination::STDOUT.write(|out| write!(out, "{}", help.render().ansi()));
            0
        }
        Ok(Err(error)) if !is_closed_pipe(&error) => {
            let advice = error.downcast_ref().map_or("", PuzzleError::flag_advice);
            output::tell(format_args!("error: {error:#}{advice}\n"));
            2
        }
        Ok(_) => 0,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
