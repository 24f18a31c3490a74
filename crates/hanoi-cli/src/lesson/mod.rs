//! The lesson: one web page on which to step through the recursion, or to play.
//!
//! The page knows no rule of the puzzle. It gets a [`Place`] for every position, and looks up there
//! each move that a player or a function makes. `page/data.js` describes the data from its side.

mod names;
mod place;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::{bail, ensure};
use hanoi_core::{Peg, Position, Puzzle};
use place::{PEGS, Place, Reasons};
use serde::Serialize;

use crate::draw::web_colour;

const MOST_DISKS: usize = 6;

/// A student's function must also solve this many disks. Many wrong ones solve fewer, but of all
/// that the blanks allow, those that solve three disks solve any number.
const TRIAL_DISKS: usize = 3;

/// How many columns a peg's name may take in a sentence, and in a table, a tree or a line of code.
const NAME_COLUMNS: usize = 12;
const TAG_COLUMNS: usize = 6;

const HTML: &str = include_str!("page/index.html");

const STYLES: [&str; 7] = [
    include_str!("page/theme.css"),
    include_str!("page/board.css"),
    include_str!("page/panels.css"),
    include_str!("page/views.css"),
    include_str!("page/controls.css"),
    include_str!("page/layout.css"),
    include_str!("page/wide.css"),
];

/// The script's modules, each after those that it imports.
const MODULES: [&str; 18] = [
    include_str!("page/dom.js"),
    include_str!("page/data.js"),
    include_str!("page/memory.js"),
    include_str!("page/address.js"),
    include_str!("page/words.js"),
    include_str!("page/trace.js"),
    include_str!("page/board.js"),
    include_str!("page/program.js"),
    include_str!("page/tree.js"),
    include_str!("page/binary.js"),
    include_str!("page/graph.js"),
    include_str!("page/player.js"),
    include_str!("page/watch.js"),
    include_str!("page/write.js"),
    include_str!("page/keys.js"),
    include_str!("page/drag.js"),
    include_str!("page/game.js"),
    include_str!("page/main.js"),
];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    full_names: [String; 3],
    names: [String; 3],
    tags: [String; 3],
    /// The source, the target and the spare of the outermost call.
    outer_pegs: [usize; 3],
    /// Each disk's colour, the smallest first.
    colours: Vec<String>,
    /// The number of disks in the lesson's own tower.
    height: usize,
    trial_height: usize,
    /// The places of those two towers, by their heights. The first place of each is its start.
    towers: BTreeMap<usize, Vec<Place>>,
    reasons: Reasons,
}

impl Lesson {
    /// Refuses any puzzle but a small classic tower on three pegs.
    pub fn new(puzzle: &Puzzle) -> anyhow::Result<Self> {
        let disks = puzzle.disks();
        ensure!(
            (1..=MOST_DISKS).contains(&disks),
            "a lesson takes 1 to {MOST_DISKS} disks, not {disks}; `hanoi explain` takes any number"
        );
        ensure!(
            puzzle.pegs() == 3 && puzzle.roads().are_complete(),
            "a lesson teaches the classic rules on 3 pegs; `hanoi explain` takes any puzzle"
        );
        let (source, target) = match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
            (Some(source), Some(target)) if source != target => (source, target),
            _ => bail!(
                "a lesson moves a whole tower to another peg: give `--from` and `--to` two \
                 different pegs"
            ),
        };
        let full_names = PEGS.map(|peg| puzzle.names().name(peg));
        let trial = Puzzle::new(
            Position::tower(TRIAL_DISKS, PEGS.len(), source)?,
            Position::tower(TRIAL_DISKS, PEGS.len(), target)?,
        )?;
        let mut reasons = Reasons::default();
        let mut towers = BTreeMap::new();
        for tower in [puzzle, &trial] {
            towers.insert(tower.disks(), Place::all(tower, target, &mut reasons)?);
        }
        Ok(Self {
            full_names: full_names.map(String::from),
            names: names::shortened(full_names, NAME_COLUMNS),
            tags: names::shortened(full_names, TAG_COLUMNS),
            outer_pegs: [source, target, source.third(target)].map(Peg::index),
            colours: (1..=disks.max(TRIAL_DISKS)).map(web_colour).collect(),
            height: disks,
            trial_height: TRIAL_DISKS,
            towers,
            reasons,
        })
    }

    /// The whole page. Its only text from users is the pegs' names, which never need escaping.
    pub fn page(&self) -> serde_json::Result<String> {
        // A page that is one file cannot import, so the modules are joined into one.
        let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
        let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
        Ok(HTML
            .replace("/* styles */", &STYLES.join("\n"))
            .replace("/* script */", &script)
            .replace("\"lesson data\"", &serde_json::to_string(self)?))
    }
}
