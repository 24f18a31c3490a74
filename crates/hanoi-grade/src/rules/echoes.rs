//! Rule 5: a move that only repeats the one before it in other words is played once.

use crate::context::Context;
use crate::read::item::{Item, ItemKind, Run, Why, Written, next_run};
use crate::read::labels::Label;
use crate::read::wording::Column;

/// The same move twice is never legal, so twice in other words it is one move.
pub fn unplay_echoes(items: &mut [Item], context: Context) {
    let Some(mut earlier) = next_run(items, 0) else { return };
    while let Some(run) = next_run(items, earlier.end) {
        if meet_in_echo(items, earlier, run, context) {
            let echo = if keeps_later(earlier, run, context) { earlier.end - 1 } else { run.start };
            items[echo].unplay(Why::Echo);
        }
        earlier = run;
    }
}

/// Whether the later run starts with the move that the earlier one ends with.
#[inline]
fn meet_in_echo(items: &[Item], earlier: Run, later: Run, context: Context) -> bool {
    // Two longer runs that meet in the same move are rather two attempts.
    if earlier.len() > 1 && later.len() > 1 {
        return false;
    }
    let is_near = items[earlier.end..later.start].iter().all(stays_beside_move);
    is_near && is_echo(earlier.last, later.first, context)
}

/// Whether the later of the two is played, and not the earlier.
fn keeps_later(earlier: Run, later: Run, context: Context) -> bool {
    // A lone move before a run of others is only their heading.
    if earlier.len() == 1 && later.len() > 1 {
        return true;
    }
    // The one that names its disk is kept, so that the disk is checked.
    disk(earlier.last, context).is_none() && disk(later.first, context).is_some()
}

fn stays_beside_move(item: &Item) -> bool {
    match item.kind {
        ItemKind::Gloss(_) | ItemKind::Board => true,
        ItemKind::Text(outline) => !outline.has_words,
        _ => false,
    }
}

#[inline]
fn is_echo(one: Written, other: Written, context: Context) -> bool {
    if one.wording == other.wording || one.to.is_none() {
        return false;
    }
    let sources_agree = agree(one.from, other.from, Label::is_like);
    let targets_agree = agree(one.to, other.to, Label::is_like);
    let disks_agree = agree(disk(one, context), disk(other, context), |one, other| one == other);
    let is_same_move = sources_agree && targets_agree && disks_agree;
    is_same_move && !context.are_alike(one, other)
}

/// What only one of two moves says cannot tell them apart.
fn agree<T>(one: Option<T>, other: Option<T>, is_same: impl Fn(T, T) -> bool) -> bool {
    one.zip(other).is_none_or(|(one, other)| is_same(one, other))
}

fn disk(written: Written, context: Context) -> Option<u16> {
    context.wording(written).place_of(Column::Disk).map(|place| written.numbers[place])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::played;

    #[test]
    fn a_move_in_other_words_is_an_echo() {
        assert_eq!(played("Move disk 1 from A to C\nA -> C", unplay_echoes), [1]);
        assert_eq!(played("Move disk 3 from A to C\nA -> C\nA -> B", unplay_echoes), [2, 3]);
    }

    #[test]
    fn of_the_two_the_one_that_names_its_disk_is_kept() {
        assert_eq!(played("A -> C\nMove disk 2 from A to C", unplay_echoes), [2]);
    }

    #[test]
    fn the_same_words_another_disk_or_text_between_make_two_moves() {
        assert_eq!(played("A -> C\nA -> C", unplay_echoes), [1, 2]);
        assert_eq!(played("Disk 1: A -> C\nMove disk 2 from A to C", unplay_echoes), [1, 2]);
        assert_eq!(played("A -> C\nOnce more:\nMove A to C", unplay_echoes), [1, 3]);
    }
}
