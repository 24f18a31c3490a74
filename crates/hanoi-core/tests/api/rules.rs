use hanoi_core::{Board, Peg, Variant};
use proptest::prelude::*;
use proptest::sample::select;

use crate::model::{self, VARIANTS, step};

#[test]
fn each_refusal_names_its_rule() {
    let refusal = |variant, step| {
        Board::new(&"3,2//1".parse().unwrap(), variant).play(step).unwrap_err().to_string()
    };
    assert_eq!(refusal(Variant::Classic, step(2, 0, 3)), "there is no peg D");
    assert_eq!(refusal(Variant::Classic, step(2, 0, 0)), "the move starts and ends on peg A");
    assert_eq!(refusal(Variant::Classic, step(1, 1, 0)), "peg B is empty");
    assert_eq!(refusal(Variant::Classic, step(9, 0, 1)), "the top of peg A is disk 2, not disk 9");
    assert_eq!(refusal(Variant::Classic, step(2, 0, 2)), "disk 2 cannot go on disk 1");
    assert_eq!(
        refusal(Variant::Cyclic, step(2, 0, 2)),
        "the cyclic variant allows no move from A to C"
    );
}

#[test]
fn an_empty_board_has_nothing_to_play() {
    let mut board = Board::new(&"//".parse().unwrap(), Variant::Classic);
    assert_eq!(board.play_top(Peg::A, Peg::B).unwrap_err().to_string(), "peg A is empty");
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn a_board_takes_the_moves_that_the_model_takes_and_ignores_the_rest(
        places in prop::collection::vec(0..4_usize, 0..5),
        variant in select(&VARIANTS),
        attempts in prop::collection::vec((1..6_usize, 0..5_usize, 0..5_usize), 200),
    ) {
        let mut stacks = model::stacks(&places, 4);
        let mut board = Board::new(&model::position(&stacks), variant);
        for (disk, from, to) in attempts {
            let after = model::play(&stacks, step(disk, from, to), variant);
            prop_assert_eq!(board.play(step(disk, from, to)).is_ok(), after.is_some());
            stacks = after.unwrap_or(stacks);
            prop_assert_eq!(board.position(), model::position(&stacks));
        }
    }

    #[test]
    fn a_board_offers_and_undoes_exactly_the_moves_of_the_model(
        places in prop::collection::vec(0..4_usize, 0..5),
        variant in select(&VARIANTS),
    ) {
        let stacks = model::stacks(&places, 4);
        let board = Board::new(&model::position(&stacks), variant);
        let mut legal = Vec::new();
        for step in (0..125).map(|n| step(1 + n % 5, n / 25, n / 5 % 5)) {
            legal.extend(model::play(&stacks, step, variant).map(|_| step));
            let before = model::play(&stacks, step.reversed(), Variant::Classic)
                .filter(|before| model::play(before, step, variant).is_some());
            let mut undone = board.clone();
            prop_assert_eq!(undone.undo(step).is_ok(), before.is_some());
            prop_assert_eq!(undone.position(), model::position(before.as_ref().unwrap_or(&stacks)));
        }
        prop_assert_eq!(board.legal_moves().collect::<Vec<_>>(), legal);
    }
}

#[test]
fn playing_in_bulk_stops_at_an_illegal_move_wherever_it_is() {
    let (start, solution) = (model::stacks(&[0; 5], 3), model::classic(5, 0, 2));
    for legal in 0..=solution.len() {
        let moves = [&solution[..legal], &[step(1, 1, 1)], &solution[legal..]].concat();
        let mut board = Board::new(&model::position(&start), Variant::Classic);
        assert_eq!(board.play_all(&moves), legal);
        let reached = model::replay(&start, solution[..legal].to_vec(), Variant::Classic).unwrap();
        assert_eq!(board.position(), model::position(&reached));
    }
}
