//! The lesson: one web page on which to step through the recursion, or to play.
//!
//! The page knows no rule of the puzzle. It gets a [`Trace`] of the textbook function and a
//! [`Place`] for every position, and only walks them. `page/data.js` describes them from its side.

mod place;
#[cfg(test)]
mod tests;
mod trace;

use anyhow::{bail, ensure};
use hanoi_core::Puzzle;
use place::Place;
use serde::Serialize;
use trace::Trace;

use crate::draw::web_colour;
use crate::graph::Graph;

const MOST_DISKS: usize = 6;

const HTML: &str = include_str!("page/index.html");

const STYLES: [&str; 6] = [
    include_str!("page/theme.css"),
    include_str!("page/layout.css"),
    include_str!("page/board.css"),
    include_str!("page/panels.css"),
    include_str!("page/views.css"),
    include_str!("page/wide.css"),
];

/// The script's modules, each after those that it imports.
const MODULES: [&str; 12] = [
    include_str!("page/dom.js"),
    include_str!("page/data.js"),
    include_str!("page/words.js"),
    include_str!("page/board.js"),
    include_str!("page/program.js"),
    include_str!("page/tree.js"),
    include_str!("page/binary.js"),
    include_str!("page/graph.js"),
    include_str!("page/watch.js"),
    include_str!("page/game.js"),
    include_str!("page/keys.js"),
    include_str!("page/main.js"),
];

#[derive(Serialize)]
pub struct Lesson {
    names: Vec<String>,
    /// Each disk's colour, the smallest first.
    colours: Vec<String>,
    /// Indexed by the nodes of the graph.
    places: Vec<Place>,
    #[serde(flatten)]
    trace: Trace,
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
        let graph = Graph::new(puzzle);
        Ok(Self {
            names: puzzle.names().iter().map(|(_, name)| name.to_owned()).collect(),
            colours: (1..=disks).map(web_colour).collect(),
            places: Place::all(&graph, puzzle, target)?,
            trace: Trace::new(&graph, disks, source, target),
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
