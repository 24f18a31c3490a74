use anstream::adapter::strip_str;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use hanoi_core::{Puzzle, Variant};
use insta::assert_snapshot;

use super::view::view;
use super::{Action, Game, keys};
use crate::draw::text;

fn game(puzzle: Puzzle, keys: &str) -> Game {
    let mut game = Game::new(puzzle.solve().unwrap());
    press(&mut game, keys);
    game
}

fn three_disks(keys: &str) -> Game {
    game(Puzzle::classic(3).unwrap(), keys)
}

fn press(game: &mut Game, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '←' => KeyCode::Left,
            '→' => KeyCode::Right,
            '⌂' => KeyCode::Home,
            _ => KeyCode::Char(key),
        };
        game.act(keys::action(code.into(), game.puzzle().names()).unwrap());
    }
}

fn screen(game: &Game, columns: usize, rows: usize) -> String {
    strip_str(&view(game, columns, rows).lines().collect::<Vec<_>>().join("\n")).to_string()
}

/// Does something with the mouse, on the last place where an 80 by 24 screen shows `text`.
fn mouse(game: &mut Game, kind: MouseEventKind, text: &str) {
    let screen = screen(game, 80, 24);
    let places =
        (0..).zip(screen.lines()).filter_map(|(row, line)| Some((row, line.rsplit_once(text)?.0)));
    let (row, before) = places.last().unwrap();
    let (column, modifiers) = (text::width(before) as u16, KeyModifiers::NONE);
    if let Some(action) = view(game, 80, 24).action(MouseEvent { kind, column, row, modifiers }) {
        game.act(action);
    }
}

fn click(game: &mut Game, text: &str) {
    mouse(game, MouseEventKind::Down(MouseButton::Left), text);
    mouse(game, MouseEventKind::Up(MouseButton::Left), text);
}

fn named(names: &str) -> Puzzle {
    Puzzle::classic(3).unwrap().with_names(names.parse().unwrap()).unwrap()
}

#[test]
fn the_opening_and_the_help() {
    assert_snapshot!(screen(&three_disks(""), 80, 24) + &screen(&three_disks("?"), 80, 24));
    assert_eq!(screen(&three_disks("?a"), 80, 24), screen(&three_disks(""), 80, 24));
}

#[test]
fn the_board_is_centred_and_grows_with_the_window() {
    let base = |columns, rows| {
        let screen = screen(&three_disks(""), columns, rows);
        let line = screen.lines().find(|line| line.contains('┴')).unwrap();
        assert!(
            (text::width(line) - text::width(line.trim())).abs_diff(columns - text::width(line))
                <= 1
        );
        text::width(line.trim())
    };
    assert!([base(40, 20), base(80, 24), base(200, 60)].is_sorted_by(|small, large| small < large));
}

#[test]
fn the_board_stays_put_whatever_is_said() {
    for columns in [50, 80, 200] {
        let base = |keys| {
            screen(&three_disks(keys), columns, 30).lines().position(|line| line.contains('┴'))
        };
        assert_eq!(["a", "h", "ac", "acac"].map(base), [base(""); 4]);
    }
}

#[test]
fn a_peg_answers_to_its_own_letter_before_any_command() {
    for (names, keys) in [
        ("A,B,C", "aC"),
        ("left,mid,right", "lr"),
        ("src,quay,help", "sh"),
        ("Ä,Б,丙", "ä丙"),
        ("0,1,2", "02"),
        ("peg1,peg2,peg3", "p13"),
    ] {
        assert_eq!(game(named(names), keys).position().to_string(), "3,2//1", "{names}");
    }
    let restarted = game(named("left,mid,right"), "lr⌂");
    assert!(restarted.moves_made() == 0 && screen(&restarted, 80, 24).contains("Home restart"));
    let all_letters = game(Puzzle::tower(1, 26).unwrap(), "az");
    assert!(all_letters.is_solved() && screen(&all_letters, 200, 24).contains("End quit"));
}

#[test]
fn the_mouse_clicks_and_drags() {
    let mut game = three_disks("");
    click(&mut game, " 1 ");
    mouse(&mut game, MouseEventKind::Moved, "B");
    assert_eq!((game.cursor().number(), game.moves_made()), (2, 0));
    click(&mut game, "┴");
    mouse(&mut game, MouseEventKind::Down(MouseButton::Left), " 2 ");
    mouse(&mut game, MouseEventKind::Up(MouseButton::Left), "B");
    assert_eq!((game.position().to_string(), game.disk_in_hand()), ("3/2/1".into(), None));
    click(&mut game, "undo");
    click(&mut game, "play");
    mouse(&mut game, MouseEventKind::Moved, "B");
    assert!(game.moves_made() == 1 && game.delay().is_some());
}

#[test]
fn only_a_game_played_unaided_is_perfect() {
    let is_perfect = |keys: &str| {
        let game = three_disks(&format!("{keys}abcbacbabcac"));
        assert!(game.is_solved());
        screen(&game, 80, 24).contains("perfect")
    };
    assert_eq!(["ac", "??ac", "shrac"].map(is_perfect), [true; 3]);
    assert_eq!(["hac", "s", "ppac", "abuac", "abbc"].map(is_perfect), [false; 5]);
}

#[test]
fn a_whole_game_with_number_keys() {
    assert_snapshot!(screen(&three_disks("13123213212313"), 80, 24));
}

#[test]
fn an_illegal_drop_says_why_and_leaves_the_disk_in_hand() {
    assert_snapshot!(screen(&three_disks(" ← → ← "), 80, 24));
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
        assert!(view(&game, columns, rows).fits(rows), "{columns} by {rows}");
    }
}

#[test]
fn slips_change_nothing() {
    for (keys, message) in [
        ("2", "No: peg B is empty."),
        ("4", "'4' is no peg and no command; ? lists the keys."),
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
fn a_hint_gives_its_reason_from_wherever_the_player_is() {
    let tower = |disks, pegs| Puzzle::tower(disks, pegs).unwrap();
    let hints = [
        three_disks("h"),
        three_disks("ach"),
        three_disks("abh"),
        three_disks("ssuh"),
        three_disks("sssh"),
        three_disks("ssssh"),
        three_disks("abhuh"),
        game(tower(8, 3), "h"),
        game(tower(6, 4), "h"),
        game(tower(2, 3).with_variant(Variant::Adjacent), "h"),
        game(tower(2, 4).with_variant(Variant::Cyclic), "h"),
        game(tower(2, 4).with_variant(Variant::Cyclic), "abbccdh"),
        game(tower(3, 4), "adabdch"),
        game(tower(2, 3).with_roads("A<>B,B>C,C>A").unwrap(), "abbcabh"),
        game(Puzzle::new("3//2,1".parse().unwrap(), "2,1//3".parse().unwrap()).unwrap(), "sh"),
    ];
    let hints = hints.map(|game| format!("{}\n  {}", game.position(), game.message()));
    assert_snapshot!(hints.join("\n"));
}

#[test]
fn it_finishes_any_game_in_as_many_moves_as_its_hint_says() {
    let variants = [Variant::Classic, Variant::Adjacent, Variant::Cyclic, Variant::Star];
    for (pegs, variant) in [3, 4].into_iter().flat_map(|pegs| variants.map(|it| (pegs, it))) {
        let puzzle = Puzzle::tower(3, pegs).unwrap().with_variant(variant);
        let mut game = game(puzzle.clone(), "abbcsuab1ssu");
        let left = puzzle.with_start(game.position()).unwrap().solve().unwrap().moves().count();
        for left in (1..=left).rev() {
            press(&mut game, "h");
            assert!(game.message().contains(&format!("({left} move")), "{}", game.message());
            press(&mut game, "s");
        }
        assert!(game.is_solved(), "{variant} on {pegs} pegs");
    }
}

#[test]
fn undo_works_against_the_direction_of_a_cyclic_game() {
    let game = game(Puzzle::classic(3).unwrap().with_variant(Variant::Cyclic), "1223u21");
    assert_eq!(game.position().to_string(), "3,2/1/");
    assert_eq!(game.message(), "No: the cyclic variant allows no move from B to A.");
}

#[test]
fn it_plays_itself_on_from_a_mistake_and_then_stops() {
    let mut game = three_disks("12p+");
    assert_eq!(game.delay().unwrap().as_millis(), 250);
    while game.delay().is_some() {
        game.play_best_move();
    }
    assert!(screen(&game, 80, 24).contains("Solved in 8 moves. It can be done in 7."));
}

#[test]
fn pausing_and_stepping_both_stop_it() {
    assert_eq!(three_disks("pp").delay(), None);
    assert_eq!((three_disks("ps").delay(), three_disks("ps").moves_made()), (None, 1));
}

#[test]
fn a_game_too_large_to_search_has_hints_only_along_its_plan() {
    let mut game = game(Puzzle::tower(20, 4).unwrap(), "ssh");
    assert!(game.message().contains("(287 moves to go)"));
    press(&mut game, "rabbcp");
    assert!(game.message().starts_with("Too many positions") && game.delay().is_none());
    press(&mut game, "uuh");
    assert!(game.message().contains("(289 moves to go)"));
}

#[test]
fn control_c_quits() {
    let key = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
    assert_eq!(keys::action(key, &Default::default()), Some(Action::Quit));
}
