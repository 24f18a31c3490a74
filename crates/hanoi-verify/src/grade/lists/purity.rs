//! Whether some stretch of an answer holds one list, a right count, and nothing else.

use crate::read::{Mark, Quote};

#[derive(Clone, Default)]
pub struct Purity {
    first_text: Option<Quote>,
    first_fence: Option<Quote>,
    /// A board is text, except as the start of a list of positions.
    first_board: Option<Quote>,
    /// The first count, and the first that differs from it. One of them is wrong if any is.
    counts: Vec<(u64, Quote)>,
    /// Where the first two lists start, each with its place among all.
    lists: Vec<(u64, Quote)>,
}

/// The list that the text is held against.
#[derive(Clone, Copy, Default)]
pub struct Judged {
    pub order: Option<u64>,
    pub moves: u64,
    pub is_positions: bool,
}

impl Purity {
    pub fn add_mark(&mut self, mark: Mark, quote: impl FnOnce() -> Quote) {
        let first = match mark {
            Mark::Count(count) | Mark::NamedList { count: Some(count) } => {
                if self.counts.len() < 2 && self.counts.iter().all(|(known, _)| *known != count) {
                    self.counts.push((count, quote()));
                }
                return;
            }
            Mark::Header | Mark::Break | Mark::NamedList { .. } | Mark::Open | Mark::Close => {
                return;
            }
            Mark::Fence => &mut self.first_fence,
            Mark::Board => &mut self.first_board,
            _ => &mut self.first_text,
        };
        first.get_or_insert_with(quote);
    }

    pub fn add_list(&mut self, order: u64, quote: impl FnOnce() -> Quote) {
        if self.lists.len() < 2 || self.lists[1].0 > order {
            self.lists.push((order, quote()));
            self.lists.sort_by_key(|(order, _)| *order);
            self.lists.truncate(2);
        }
    }

    /// The first count line that does not give this number of moves.
    pub fn wrong_count(&self, moves: u64) -> Option<&(u64, Quote)> {
        self.counts.iter().find(|(count, _)| *count != moves)
    }

    /// The first text other than the judged list and its count.
    pub fn stray_text(&self, judged: Judged) -> Option<&Quote> {
        self.strays(judged).chain(&self.first_fence).min_by_key(|quote| (quote.line, quote.column))
    }

    /// Whether there is just the judged list, its count and code fences.
    pub fn is_clean(&self, judged: Judged) -> bool {
        self.strays(judged).next().is_none()
            && self.lists.len() == usize::from(judged.order.is_some())
    }

    fn strays(&self, judged: Judged) -> impl Iterator<Item = &Quote> {
        let other_list = self.lists.iter().find(|(order, _)| Some(*order) != judged.order);
        let board = self.first_board.as_ref().filter(|_| !judged.is_positions);
        let others =
            other_list.into_iter().chain(self.wrong_count(judged.moves)).map(|(_, quote)| quote);
        self.first_text.iter().chain(board).chain(others)
    }
}
