use hanoi_core::{Peg, Variant};

use super::{Game, keys};
use crate::draw::text::{self, Columns};
use crate::draw::{Grouping, Scene};
use crate::number::{brief, counted};

/// The whole screen. A board too big for the window is shown as numbers, and failing that not at
/// all.
pub fn view(game: &Game, columns: usize, rows: usize) -> Vec<String> {
    let wrapped = |text: &str| wrap(text.split(' '), " ", columns);
    let above = [wrapped(&task(game)), wrapped(&score(game))].concat();
    let below = [wrapped(&status(game)), wrap(keys::HELP, "   ", columns)].concat();
    let fitted = |board: Vec<String>| {
        let screen = [&above[..], &board, &[String::new()], &below].concat();
        let fits = screen.len() <= rows && screen.iter().all(|line| text::width(line) <= columns);
        fits.then_some(screen)
    };
    drawn_board(game, columns)
        .and_then(fitted)
        .or_else(|| fitted(listed_board(game, columns)))
        .unwrap_or_else(|| {
            wrapped("The window is too small. Enlarge it, or q quits.")
                .into_iter()
                .take(rows)
                .collect()
        })
}

fn task(game: &Game) -> String {
    let puzzle = game.plan().puzzle();
    let goal = match puzzle.goal().tower_peg() {
        Some(peg) => format!("move the tower to {}", puzzle.names().name(peg)),
        None => format!("reach the position {}", puzzle.goal()),
    };
    let rule = match puzzle.variant() {
        Variant::Adjacent => ", between neighbouring pegs only",
        Variant::Cyclic => ", one peg to the right at a time, wrapping round",
        _ => "",
    };
    format!("Tower of Hanoi: {goal}{rule}.")
}

fn score(game: &Game) -> String {
    let best = if game.plan().is_proven_optimal() { "Optimum" } else { "Best known" };
    let auto = if game.delay().is_some() { "playing" } else { "paused" };
    let (made, fewest, speed) =
        (game.moves_made(), brief(game.plan().count()), game.moves_a_second());
    format!("Moves: {made}   {best}: {fewest}   Auto: {auto}, {speed}/s")
}

fn status(game: &Game) -> String {
    let (made, fewest) = (game.moves_made(), game.plan().count());
    match game.disk_in_hand() {
        _ if !game.message().is_empty() => game.message().into(),
        Some(disk) => format!("Drop disk {disk} on a peg."),
        None if !game.is_solved() => String::new(),
        None if *fewest >= made.into() => {
            format!("Solved in {}: a perfect game!", counted(made, "move"))
        }
        None => format!("Solved in {}. It can be done in {fewest}.", counted(made, "move")),
    }
}

fn drawn_board(game: &Game, columns: usize) -> Option<Vec<String>> {
    let puzzle = game.plan().puzzle();
    let layout = Some(Columns::new(puzzle.disks(), puzzle.names()))
        .filter(|layout| layout.width() <= columns)?;
    let mut scene =
        Scene::new(&Grouping::singles(puzzle.disks()), &game.position(), game.disk_in_hand());
    scene.lift_marked(game.cursor());
    let mut lines = layout.board(&scene, 1);
    lines.push(layout.line(|peg| key_label(game, peg)));
    Some(lines)
}

fn listed_board(game: &Game, columns: usize) -> Vec<String> {
    let names = game.plan().puzzle().names();
    let stacks = text::stacks(&game.position(), game.disk_in_hand(), names);
    let lines = names
        .iter()
        .zip(stacks)
        .map(|((peg, _), stack)| format!("{} {stack}", key_label(game, peg)));
    let notice = "The window is too small to draw the board.".split(' ');
    wrap(notice, " ", columns).into_iter().chain(lines).collect()
}

/// The peg's number key, in brackets under the cursor.
fn key_label(game: &Game, peg: Peg) -> String {
    let key = char::from_digit(peg.number() as u32, 10).unwrap_or('·');
    if peg == game.cursor() { format!("[{key}]") } else { format!(" {key} ") }
}

fn wrap<'a>(words: impl IntoIterator<Item = &'a str>, gap: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if text::width(line) + gap.len() + text::width(word) <= columns => {
                line.extend([gap, word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
