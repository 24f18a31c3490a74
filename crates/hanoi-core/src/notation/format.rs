use std::fmt;
use std::str::FromStr;

use super::Layout;
use crate::words::choose;
use crate::{BigUint, Peg, Puzzle, PuzzleError};

/// A built-in way to write a list of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// A line such as `Move disk 1 from A to B` for each move
    #[default]
    Text,
    /// The number of moves, then a line such as `1 2` for each. Pegs count from 1
    Judge,
    /// `[[1, 0, 1], [2, 0, 2]]`: disk, from, to, with pegs counted from 0
    Triples,
    /// The header `disk,from,to`, then a line such as `1,A,B` for each move
    Csv,
    /// A line such as `{"disk":1,"from":"A","to":"B"}` for each move
    Jsonl,
    /// One object with `disks`, `pegs`, `count` and `moves`
    Json,
}

impl Format {
    /// The layout for `count` moves of the puzzle. Pegs' names never need escaping.
    pub(crate) fn layout(self, puzzle: &Puzzle, count: &BigUint) -> Layout {
        const OBJECT: &str = r#"{{"disk":{disk},"from":"{from}","to":"{to}"}}"#;
        let names = puzzle.names();
        let lines = |line: &str| Layout::lines(line.parse().expect("a valid template"), names);
        let numbers = |number: fn(Peg) -> usize| {
            names.iter().map(|(peg, _)| number(peg).to_string()).collect()
        };
        match self {
            Self::Text => lines("Move disk {disk} from {from} to {to}"),
            Self::Judge => Layout {
                header: format!("{count}\n"),
                pegs: numbers(Peg::number),
                ..lines("{from} {to}")
            },
            Self::Triples => Layout {
                header: "[".into(),
                pegs: numbers(Peg::index),
                separator: ", ",
                terminator: "",
                footer: "]\n",
                ..lines("[{disk}, {from}, {to}]")
            },
            Self::Csv => Layout { header: "disk,from,to\n".into(), ..lines("{disk},{from},{to}") },
            Self::Jsonl => lines(OBJECT),
            Self::Json => Layout {
                header: format!(
                    r#"{{"disks":{},"pegs":["{}"],"count":"{count}","moves":["#,
                    puzzle.disks(),
                    names.to_string().replace(',', r#"",""#),
                ),
                separator: ",",
                terminator: "",
                footer: "]}\n",
                ..lines(OBJECT)
            },
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Text => "text",
            Self::Judge => "judge",
            Self::Triples => "triples",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
            Self::Json => "json",
        })
    }
}

/// Reads a format's name, in any case.
impl FromStr for Format {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let formats = [Self::Text, Self::Judge, Self::Triples, Self::Csv, Self::Jsonl, Self::Json];
        Ok(choose(text, "format", &formats)?)
    }
}
