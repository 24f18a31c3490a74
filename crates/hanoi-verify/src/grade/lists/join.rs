//! Whether a piece continues the list before it. Its moves are tried both ways, and the way that
//! stays legal longer wins.

use std::slice;

use super::list::List;
use super::piece::{Border, Piece};
use crate::grade::replay::held::Held;
use crate::grade::replay::numbering::Numbering;
use crate::grade::replay::player::Player;
use crate::grade::setting::Setting;
use crate::read::Notation;

pub fn continues(list: &List, piece: &Piece, setting: Setting) -> bool {
    let is_next_step = list.last.steps_to(piece.first()) == Some(1);
    // A list that has every move in a code block of its own does not end with each of them.
    let is_bordered = match piece.gap.border {
        _ if piece.is_named => return false,
        Border::Inside => return true,
        Border::Open if is_next_step => return true,
        Border::Open => false,
        Border::Soft => list.ends_in_run,
        Border::Sealed => return false,
    };
    // One move alone starts no list, so that one move too many is still caught.
    let fewest = setting.at_most_needed(2) as usize;
    if !is_bordered && piece.moves.len() < fewest {
        return true;
    }
    let Some(mut player) = list.player(&piece.moves, setting) else {
        return legal_from_start(&piece.moves, setting) < fewest;
    };
    // Looking at the whole board is slow for a tall tower.
    let could_be_whole = list.moves >= setting.needs() || setting.optimum.is_none();
    if is_bordered && could_be_whole && has_reached_goal(&player, setting) {
        return false;
    }
    let onward = player.count_legal(&piece.moves, setting);
    if onward == piece.moves.len() {
        return true;
    }
    let anew = legal_from_start(&piece.moves, setting);
    if is_bordered { anew < onward } else { anew <= onward || anew < fewest }
}

/// Whether the first move is a title in the words of the rest, as `Three rings: A -> C` can be.
pub fn has_title(piece: &Piece, setting: Setting) -> bool {
    let [first, rest @ ..] = &piece.moves[..] else { return false };
    let is_adorned = |held: &Held| held.form.has_prefix || held.form.has_remark;
    let stands_out = rest.first().is_some_and(|second| {
        is_adorned(first) && !is_adorned(second) && second.line() > first.line()
    });
    if !stands_out || first.form.names_disk || first.form.is_numbered() {
        return false;
    }
    let Some(mut player) = at_start(rest, setting) else { return false };
    player.count_legal(rest, setting) == rest.len()
        && legal_from_start(&piece.moves, setting) < piece.moves.len()
        && states_goal(first, &mut player, setting)
}

/// Whether a lone move is the first of the piece after it. After a title, it may be part of that:
/// `Result: A -> B` starts a list, but `Goal: A -> C` on a line of its own does not.
pub fn leads(lone: &Held, piece: &Piece, setting: Setting) -> bool {
    let (next, shares_line) = (piece.first(), piece.first().line() == lone.line());
    let is_needed = || {
        let both = [slice::from_ref(lone), &piece.moves].concat();
        at_start(&both, setting).is_some_and(|mut player| {
            player.count_legal(&both, setting) > legal_from_start(&piece.moves, setting).max(1)
                && (shares_line || !states_goal(lone, &mut player, setting))
        })
    };
    // Both are in the same words, but for a title with its number, or a word before an arrow.
    let is_led_up_to = lone.form.family == next.form.family
        && (lone.form.has_prefix && lone.form.wording == next.form.wording
            || lone.form.notation() == Notation::Arrow && !lone.form.has_remark);
    let is_joined = shares_line && lone.form.ends_in_comma;
    next.form.is_worded_like(&lone.form) && lone.form.is_titled == next.form.is_titled
        || is_led_up_to && (is_joined || piece.gap.text.is_none() && is_needed())
}

/// Whether a lone move is the list's last, with a sign-off after it: `B -> C Done`. One that states
/// the goal may be a part of the sign-off.
pub fn closes(list: &List, lone: &Piece, setting: Setting) -> bool {
    let held = lone.first();
    held.form.has_remark
        && !held.form.has_prefix
        && held.form.is_worded_like(&list.last.form)
        && lone.gap.text.is_none()
        && list
            .player(&[], setting)
            .is_some_and(|mut player| !states_goal(held, &mut player, setting))
}

/// Whether the move goes from where the tower starts to where it must end.
fn states_goal(held: &Held, player: &mut Player, setting: Setting) -> bool {
    let ends = [setting.puzzle.start(), setting.puzzle.goal()].map(|tower| tower.tower_peg());
    held.labels().map(|label| player.naming.meet(label, setting)).eq(ends)
}

fn at_start(moves: &[Held], setting: Setting) -> Option<Player> {
    Player::new(moves, Numbering::of_named(moves, setting), setting).ok()
}

fn legal_from_start(moves: &[Held], setting: Setting) -> usize {
    at_start(moves, setting).map_or(0, |mut player| player.count_legal(moves, setting))
}

fn has_reached_goal(player: &Player, setting: Setting) -> bool {
    let (position, puzzle) = (player.board.position(), setting.puzzle);
    let is_other_tower = position.tower_peg().is_some() && position != *puzzle.start();
    position == *puzzle.goal() || setting.options.takes_any_pegs() && is_other_tower
}
