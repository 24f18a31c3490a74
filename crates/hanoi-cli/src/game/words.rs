//! What the game says of itself.

use hanoi_core::words::{brief, counted};

use super::Game;

pub const RULES: &str = "Move one top disk at a time, and never put it on a smaller disk.";
pub const HOW_TO_MOVE: &str =
    "Click a peg or type its key to pick a disk up, and again to drop it.";

pub fn task(game: &Game) -> String {
    let puzzle = game.puzzle();
    match puzzle.goal().tower_peg() {
        Some(peg) => format!("Tower of Hanoi: move the tower to {}.", puzzle.names().name(peg)),
        None => format!("Tower of Hanoi: reach the position {}.", puzzle.goal()),
    }
}

pub fn score(game: &Game) -> String {
    let best = if game.plan().is_proven_optimal() { "Optimum" } else { "Best known" };
    let auto = if game.delay().is_some() { "playing" } else { "paused" };
    let (made, fewest, speed) =
        (game.moves_made(), brief(game.plan().count()), game.moves_a_second());
    format!("Moves: {made}   {best}: {fewest}   Auto: {auto}, {speed}/s")
}

/// The answer to the last key, or else how the game stands, if that needs saying.
pub fn status(game: &Game) -> Option<String> {
    match game.disk_in_hand() {
        _ if !game.message().is_empty() => Some(game.message().into()),
        Some(disk) => Some(format!("Drop disk {disk} on a peg.")),
        None => game.is_solved().then(|| verdict(game)),
    }
}

fn verdict(game: &Game) -> String {
    let (made, fewest) = (game.moves_made(), game.plan().count());
    let solved = format!("Solved in {}", counted(made, "move"));
    if *fewest < made.into() {
        format!("{solved}. It can be done in {fewest}.")
    } else if made == 0 {
        "The disks already stand on the goal.".into()
    } else if game.was_aided() {
        format!("{solved}, with help. Now try it alone.")
    } else {
        format!("{solved}: a perfect game!")
    }
}
