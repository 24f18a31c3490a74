//! The manual's rules, which find the list in a chat's answer. Each is a function over a slice of
//! items, in a file of its own with its tests.
//!
//! | Rule | File | What it does |
//! |---|---|---|
//! | 1. Where | [`scope`] | Parts the text at its tags, and says which part is the answer |
//! | 2. A move | [`whole_move`](crate::read::grammar::whole::whole_move) | Has made the items before any rule here runs |
//! | 3. Text round a move | [`lead`](crate::read::grammar::lead), [`whole`](crate::read::grammar::whole) | Has taken off step numbers and glosses, too |
//! | 4. A title | [`titles`], after [`prose`](crate::read::grammar::prose) | Turns a move into text if other words come before it |
//! | 5. One list | [`echoes`], [`numbers`], [`strays`] | Turn three more kinds of move into text |
//! | 6. A break | [`gaps`], [`breaks`] | Find the breaks, and split the moves into lists there |
//! | 7. The last list | [`choice`], [`last_resort`] | Choose among the lists, and read again if there is none |
//! | 8. A broken move | [`broken`], [`cuts`], [`holes`] | Find where a list is spoilt, cut off, or left out |
//! | A huge answer | [`rest`] | Plays the list on past the first 4 MiB |
//! | `clean` | [`clean`] | Says whether an answer may earn a reward |
//!
//! [`find_lists`] runs those that make the lists, in their order. Once a list is chosen,
//! [`flaws`](crate::judge::flaws) holds it to rule 8.

pub mod breaks;
pub mod broken;
pub mod choice;
pub mod clean;
pub mod cuts;
pub mod echoes;
pub mod gaps;
mod growing;
pub mod holes;
pub mod last_resort;
mod likeness;
pub mod list;
pub mod numbers;
pub mod rest;
pub mod scope;
pub mod strays;
#[cfg(test)]
mod testing;
pub mod titles;

use list::List;

use crate::context::Context;
use crate::read::item::Item;

/// The lists among the items of one section. Moves that are in none are turned into text.
pub fn find_lists(items: &mut [Item], context: Context) -> Vec<List> {
    titles::unplay_titled_moves(items, context);
    numbers::unplay_rows_of_boards(items, context);
    echoes::unplay_echoes(items, context);
    strays::unplay_strays(items, context);
    let is_break = |items: &[Item], index| gaps::is_break(items, index, context);
    let mut lists = breaks::split(items, context, is_break);
    for list in &mut lists {
        holes::end_at_hole(list, items);
    }
    lists
}
