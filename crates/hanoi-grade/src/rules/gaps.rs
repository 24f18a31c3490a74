//! Rule 6: what counts as a break between two moves.

use bstr::ByteSlice;

use crate::context::Context;
use crate::read::item::{Item, ItemKind, Why};
use crate::text::lines;

/// A longer gap between two moves is like no other.
const LONGEST_GAP: usize = 100;

/// Whether text, a fence or a change of wording comes before the move at this place.
#[inline]
pub fn is_break(items: &[Item], index: usize, context: Context) -> bool {
    let Some(gap) = gap_before(items, index) else { return true };
    let last = index - gap.len() - 1;
    is_reworded(items, last, index, context) || is_new_text(items, index, gap, context)
}

#[inline]
fn is_reworded(items: &[Item], last: usize, index: usize, context: Context) -> bool {
    let Some(earlier) = items[last].written() else { return false };
    let Some(own) = items[index].written() else { return false };
    if context.are_alike(earlier, own) {
        return false;
    }
    // A prompt may run into its move's bullet or step number, which then says nothing.
    context.window.starts_line(items[last].at()) || !context.have_same_body(earlier, own)
}

/// Whether words or a fence come before the move at this place, other than between all the moves.
pub fn follows_text(items: &[Item], index: usize, context: Context) -> bool {
    let Some(gap) = gap_before(items, index) else { return true };
    gap.iter().any(is_prose) && is_new_text(items, index, gap, context)
}

/// Whether the item is more than a board, a drawing or what belongs to a move.
pub fn is_prose(item: &Item) -> bool {
    match item.kind {
        ItemKind::Text(outline) => outline.has_words || outline.trails_off,
        ItemKind::Board | ItemKind::Unplayed(Why::Numbers, _) => false,
        _ => separates_moves(item),
    }
}

fn separates_moves(item: &Item) -> bool {
    !matches!(item.kind, ItemKind::Move(_) | ItemKind::Gloss(_) | ItemKind::Unplayed(Why::Echo, _))
}

/// Whether the gap before a move has text of another shape than the gap before the last move.
#[inline]
fn is_new_text(items: &[Item], index: usize, gap: &[Item], context: Context) -> bool {
    if !gap.iter().any(separates_moves) {
        return false;
    }
    // The second move has no such gap before it, so the one after it stands in.
    let usual = gap_before(items, index - gap.len() - 1).unwrap_or_else(|| gap_after(items, index));
    if are_only_boards(usual) && gap.iter().any(|item| matches!(item.kind, ItemKind::Text(_))) {
        return true;
    }
    !usual.iter().any(separates_moves) || !shape(gap, context).eq(shape(usual, context))
}

fn are_only_boards(gap: &[Item]) -> bool {
    gap.iter().all(|item| item.kind == ItemKind::Board || !separates_moves(item))
}

/// The items between the move at this place and the one before it, if there is one near.
#[inline]
fn gap_before(items: &[Item], index: usize) -> Option<&[Item]> {
    let length = items[..index].iter().rev().take(LONGEST_GAP).position(Item::is_move)?;
    Some(&items[index - length..index])
}

fn gap_after(items: &[Item], index: usize) -> &[Item] {
    let later = &items[index + 1..];
    let length = later.iter().take(LONGEST_GAP).position(Item::is_move);
    &later[..length.unwrap_or(0)]
}

/// The first word of each line of text. Boards and drawings have none, and so are all alike.
fn shape<'a>(gap: &[Item], context: Context<'_, 'a>) -> impl Iterator<Item = &'a [u8]> {
    gap.iter().filter(|item| is_prose(item)).map(move |item| first_word(context.text(item)))
}

/// The first run of letters in the first line.
pub fn first_word(text: &[u8]) -> &[u8] {
    let line = lines::first(text);
    let is_letter = |(_, _, character): &(usize, usize, char)| character.is_alphabetic();
    let mut letters = line.char_indices().skip_while(|c| !is_letter(c)).take_while(is_letter);
    let Some((start, first_end, _)) = letters.next() else { return &[] };
    let end = letters.last().map_or(first_end, |(_, end, _)| end);
    &line[start..end]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::with_items;

    /// Whether there is a break before the last move.
    fn ends_in_break(answer: &str) -> bool {
        with_items(answer, |items, context| is_break(items, items.len() - 1, context))
    }

    #[test]
    fn text_a_fence_or_a_change_of_wording_is_a_break() {
        assert!(ends_in_break("A -> C\nWait.\nA -> B"));
        assert!(ends_in_break("A -> C\n```\nA -> B"));
        assert!(ends_in_break("A -> C\nMove A to B"));
    }

    #[test]
    fn a_gloss_or_a_blank_line_is_none() {
        assert!(!ends_in_break("A -> C (good)\n\nA -> B"));
    }

    #[test]
    fn nor_is_text_of_the_same_shape_as_before_the_last_move() {
        assert!(!ends_in_break("A -> C\nChecked 1.\nA -> B\nChecked 2.\nC -> B"));
        assert!(ends_in_break("A -> C\nChecked 1.\nA -> B\nWait.\nC -> B"));

        let with_boards = "A -> C\n[3, 2] [] [1]\nA -> B\n[3] [2] [1]\n";
        assert!(!ends_in_break(&format!("{with_boards}C -> B")));
        assert!(ends_in_break(&format!("{with_boards}---\nC -> B")));
    }
}
