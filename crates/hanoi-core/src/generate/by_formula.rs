//! Puzzles of a chosen length on three classic pegs, by running the formula for distances
//! backwards.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::draft::Draft;
use crate::{BigUint, Peg};

/// A position that is exactly `moves` moves from the tower on `peg`.
///
/// Each bit of the distance says whether one disk is off the peg that it has to reach next. If it
/// is, the smaller disks have to reach the third peg first.
pub(super) fn scattered(dice: &mut Dice, disks: usize, mut peg: Peg, moves: &BigUint) -> Vec<Peg> {
    let mut places = vec![peg; disks];
    for (bit, place) in places.iter_mut().enumerate().rev() {
        *place = peg;
        if moves.bit(bit as u64) {
            *place = dice.peg_other_than(peg, 3);
            peg = peg.third(*place);
        }
    }
    places
}

/// Two positions with a way of `moves` moves between them. A shorter way may exist.
///
/// Up to `extra` more disks are in play than so many moves need. The larger ones stay put.
pub(super) fn pair(dice: &mut Dice, disks: usize, moves: &BigUint, extra: usize) -> Draft {
    let needed = moves.bits() as usize;
    let smaller = needed - 1 + dice.below(1 + extra.min(disks - needed));
    let longest = (BigUint::from(1_u8) << smaller) - 1_u8;
    let from = dice.peg(3);
    let to = dice.peg_other_than(from, 3);

    // Now and then the largest disk moves twice, while the others cross as a tower.
    let crossing = &longest + 2_u8;
    let (rest, gather_on, scatter_from) = match *moves >= crossing && dice.below(4) == 0 {
        true => (moves - crossing, to, from),
        false => (moves - 1_u8, from.third(to), from.third(to)),
    };
    let most = longest.min(rest.clone());
    let before = dice.within(&RangeInclusive::new(&rest - &most, most));
    let larger = dice.places(disks - smaller - 1, 3);
    let mut position = |largest, peg, moves| {
        [scattered(dice, smaller, peg, &moves), vec![largest], larger.clone()].concat()
    };
    Draft {
        goal: position(to, scatter_from, rest - &before),
        start: position(from, gather_on, before),
    }
}
