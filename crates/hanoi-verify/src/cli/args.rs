//! The arguments that several commands share.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::ensure;
use hanoi_core::notation::Template;
use hanoi_core::waiting::Waiting;
use hanoi_core::{Distances, PegNames, PuzzleSpec, Variant};

use super::output;
use crate::{ListChoice, Options};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct Reading {
    /// Allow only moves, and perhaps a line that rightly says how many there are
    #[arg(long)]
    strict: bool,
    /// Which list to judge when an answer has several
    #[arg(long, default_value = "last")]
    list: WhichList,
    /// Also read moves in this wording, as in '{to} gets {disk} off {from}'
    ///
    /// It must have {from} and {to}. It may have {disk} and {step}.
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    template: Option<Template>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum WhichList {
    /// The one that starts first
    First,
    /// The one that starts last, unless it only repeats a small part of an earlier one
    Last,
    /// The one with the most moves, or the later of two as long
    Longest,
}

impl Reading {
    pub fn options(&self) -> anyhow::Result<Options> {
        let distances = Distances::shared().with_search(output::search);
        let list = match self.list {
            WhichList::First => ListChoice::First,
            WhichList::Last => ListChoice::Last,
            WhichList::Longest => ListChoice::Longest,
        };
        let options = Options::new().strict(self.strict).list(list).distances(distances);
        Ok(self.template.iter().try_fold(options, Options::template)?)
    }
}

/// The flags of the commands that pass or fail an answer.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Judging {
    /// Fail a solution that is longer than it need be
    #[arg(long)]
    pub optimal: bool,
    /// Accept any names for the pegs, and let the tower end on any other peg
    #[arg(long, conflicts_with_all = ["from", "to", "roads"])]
    pub any_pegs: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Judging {
    pub fn options(&self, spec: &PuzzleSpec) -> anyhow::Result<Options> {
        let has_names = |names: &PegNames| {
            PegNames::letters(names.count()).is_ok_and(|letters| letters != *names)
        };
        ensure!(
            !self.any_pegs || !spec.pegs.as_ref().is_some_and(has_names),
            "`--any-pegs` lets the moves name the pegs: give `--pegs` only their number"
        );
        ensure!(
            !self.any_pegs || spec.variant.is_none_or(|variant| variant == Variant::Classic),
            "in this variant it matters which peg is which: leave out `--any-pegs`"
        );
        Ok(self.reading.options()?.any_pegs(self.any_pegs))
    }
}

/// The help of `--from` in a command that takes no position.
pub fn start_peg(arg: clap::Arg) -> clap::Arg {
    arg.value_name("PEG").help("Where the tower starts. The first peg if left out").long_help(None)
}

/// The help of `--to` in a command that takes no position.
pub fn goal_peg(arg: clap::Arg) -> clap::Arg {
    arg.value_name("PEG").help("Where the tower must end. The last peg if left out")
}

/// The path that stands for standard input.
pub const STDIN: &str = "-";

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new(STDIN) {
        Box::new(Waiting(io::stdin()))
    } else {
        Box::new(File::open(path)?)
    })
}
