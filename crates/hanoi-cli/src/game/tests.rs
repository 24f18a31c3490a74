use anstream::adapter::strip_str;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use hanoi_core::{Puzzle, Variant};
use insta::assert_snapshot;

use super::view::view;
use super::{Action, Game};
use crate::draw::text;

fn game(puzzle: Puzzle, keys: &str) -> Game {
    let mut game = Game::new(puzzle.solve().unwrap());
    press(&mut game, keys);
    game
}

fn three_disks(keys: &str) -> Game {
    game(Puzzle::classic(3).unwrap(), keys)
}

/// `<` and `>` stand for the arrow keys.
fn press(game: &mut Game, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '<' => KeyCode::Left,
            '>' => KeyCode::Right,
            _ => KeyCode::Char(key),
        };
        game.act(Action::for_key(code.into()).unwrap());
    }
}

fn screen(game: &Game, columns: usize, rows: usize) -> String {
    strip_str(&view(game, columns, rows).join("\n")).to_string()
}

#[test]
fn a_whole_game_with_number_keys() {
    assert_snapshot!(screen(&three_disks("13123213212313"), 80, 24));
}

#[test]
fn an_illegal_drop_says_why_and_leaves_the_disk_in_hand() {
    assert_snapshot!(screen(&three_disks(" < > < "), 80, 24));
}

#[test]
fn a_small_window_gets_numbers_and_a_tiny_one_a_message() {
    let game = game(Puzzle::classic(12).unwrap(), "sss1");
    assert_snapshot!(format!("{}\n\n{}", screen(&game, 60, 12), screen(&game, 20, 4)));
}

#[test]
fn the_view_never_overflows_a_window_that_can_hold_a_word() {
    let game = three_disks("13h");
    for (columns, rows) in (8..60).flat_map(|columns| (0..20).map(move |rows| (columns, rows))) {
        let lines = view(&game, columns, rows);
        assert!(lines.len() <= rows && lines.iter().all(|line| text::width(line) <= columns));
    }
}

#[test]
fn slips_change_nothing() {
    for (keys, message) in [
        ("2", "No: peg B is empty."),
        ("4", "There are only 3 pegs."),
        ("u", "There is nothing to undo."),
        ("11", ""),
        ("1u", ""),
        ("1312r", ""),
    ] {
        let game = three_disks(keys);
        assert_eq!((game.message(), game.moves_made(), game.disk_in_hand()), (message, 0, None));
        assert_eq!(game.position().to_string(), "3,2,1//");
    }
}

#[test]
fn a_hint_starts_from_wherever_the_player_is() {
    assert_eq!(three_disks("13h").message(), "Hint: Move disk 2 from A to B (6 moves to go).");
    assert_eq!(three_disks("12h").message(), "Hint: Move disk 1 from B to C (7 moves to go).");
    assert_eq!(three_disks("ssuh").message(), "Hint: Move disk 2 from A to B (6 moves to go).");
}

#[test]
fn undo_works_against_the_direction_of_a_cyclic_game() {
    let game = game(Puzzle::classic(3).unwrap().with_variant(Variant::Cyclic), "1223u21");
    assert_eq!(game.position().to_string(), "3,2/1/");
    assert_eq!(game.message(), "No: the cyclic variant allows no move from B to A.");
}

#[test]
fn it_plays_itself_on_from_a_mistake_and_then_stops() {
    let mut game = three_disks("12a+");
    assert_eq!(game.delay().unwrap().as_millis(), 250);
    while game.delay().is_some() {
        game.play_best_move();
    }
    assert!(screen(&game, 80, 24).contains("Solved in 8 moves. It can be done in 7."));
}

#[test]
fn pausing_and_stepping_both_stop_it() {
    assert_eq!(three_disks("aa").delay(), None);
    assert_eq!((three_disks("as").delay(), three_disks("as").moves_made()), (None, 1));
}

#[test]
fn a_game_too_large_to_search_has_hints_only_along_its_plan() {
    let mut game = game(Puzzle::tower(20, 4).unwrap(), "ssh");
    assert!(game.message().ends_with("(287 moves to go)."));
    press(&mut game, "ua");
    assert!(game.message().starts_with("Too many positions") && game.delay().is_none());
}

#[test]
fn control_c_quits() {
    let key = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
    assert_eq!(Action::for_key(key), Some(Action::Quit));
}
