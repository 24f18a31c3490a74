//! Rule 8: moves that cannot follow on from an ellipsis are not played.

use super::list::{List, ellipsis};
use crate::read::item::{Item, Why, unplay_all};

/// Ends the list at an ellipsis, if the next move is its first illegal one.
pub fn end_at_hole(list: &mut List, items: &mut [Item]) {
    if list.legal_moves == 0 || list.legal_moves == list.length {
        return;
    }
    let mut places = list.span.clone().filter(|&index| items[index].is_move());
    let Some(last_legal) = places.nth(list.legal_moves - 1) else { return };
    let rest = &mut items[last_legal + 1..list.span.end];
    if ellipsis(rest).is_none() {
        return;
    }
    unplay_all(rest, Why::AfterEllipsis);
    list.span.end = last_legal + 1;
    list.length = list.legal_moves;
    list.trails_off = true;
}

#[cfg(test)]
mod tests {
    use crate::Verdict;
    use crate::rules::testing::grade;

    #[test]
    fn the_moves_after_a_hole_are_not_played() {
        let report = grade("moves = [[1, A, C], [2, A, B], ... (4 more) ..., [1, A, C]]");
        assert_eq!((report.verdict(), report.moves()), (Verdict::Unfinished, 2));
        assert!(report.is_truncated());
    }

    #[test]
    fn an_ellipsis_that_leaves_nothing_out_is_only_text() {
        assert_eq!(grade("A -> C\nA -> B\n...\nC -> B\nC -> B").verdict(), Verdict::Illegal);
    }
}
