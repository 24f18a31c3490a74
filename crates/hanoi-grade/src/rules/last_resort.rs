//! Rule 7: learnt lists and positions are judged only if no other list has three moves.

use super::find_lists;
use super::list::List;
use crate::Grader;
use crate::context::Context;
use crate::read::glossary::Glossary;
use crate::read::item::{Item, ItemKind, Why, next_run, unplay_all};
use crate::read::learn::{Learnt, learn};
use crate::read::reader::{Dialect, Reader};
use crate::read::wording::{Notation, Wording};
use crate::text::Window;

/// A list of so many moves needs no last resort.
const ENOUGH_MOVES: usize = 3;

/// Few sections have more items.
const USUAL_ITEMS: usize = 256;

/// Which moves are read.
#[derive(Clone, PartialEq, Eq)]
pub enum Way {
    /// Those in the notations and the template.
    Plain,
    /// Also those in these learnt wordings, and those with unknown words for pegs.
    Learnt(Dialect),
    Positions,
}

/// A stretch of the text up to the next tag, as it is read in one way.
pub struct Stretch<'a> {
    pub items: Vec<Item>,
    pub lists: Vec<List>,
    /// The tag or the `Final answer` that ends it.
    pub end: Option<Item>,
    /// Where a list starts in which two pairs of columns could be the pegs.
    pub ambiguous_at: Option<usize>,
    pub way: Way,
    /// It stands where the stretch ends.
    pub reader: Reader<'a>,
}

/// Reads from this place to the next tag, in the first way that finds a list of three moves.
pub fn read_stretch<'a>(
    at: usize,
    window: &Window,
    glossary: &mut Glossary,
    grader: &'a Grader,
) -> Stretch<'a> {
    let enough = grader.at_most_needed(ENOUGH_MOVES);
    let plain = read_in(Way::Plain, at, window, glossary, grader);
    if plain.longest() >= enough {
        return plain;
    }
    let learnt = learn(&plain.items, window, &grader.pegs());
    let ambiguous_at = learnt.ambiguous_at;
    let ways = other_ways(&plain, learnt, grader);

    let mut best_way = Way::Plain;
    let mut best_length = plain.longest();
    let mut stretch = plain;
    for way in ways {
        if best_length >= enough {
            break;
        }
        // Only one reading is in memory at a time.
        drop(stretch);
        stretch = read_in(way, at, window, glossary, grader);
        if stretch.longest() > best_length {
            best_length = stretch.longest();
            best_way = stretch.way.clone();
        }
    }
    if stretch.way != best_way {
        stretch = read_in(best_way, at, window, glossary, grader);
    }
    Stretch { ambiguous_at, ..stretch }
}

/// The ways that are worth trying, after the plain one has found too little.
fn other_ways(plain: &Stretch, learnt: Learnt, grader: &Grader) -> Vec<Way> {
    let is_held_back = |item: &Item| matches!(item.kind, ItemKind::Unplayed(Why::LastResort, _));
    let has_board = plain.items.iter().any(|item| item.kind == ItemKind::Board);
    let mut ways = Vec::new();
    if !learnt.patterns.is_empty() || plain.items.iter().any(is_held_back) {
        let mut dialect = grader.dialect();
        dialect.patterns.extend(learnt.patterns);
        ways.push(Way::Learnt(dialect));
    }
    if has_board && learnt.ambiguous_at.is_none() {
        ways.push(Way::Positions);
    }
    ways
}

fn read_in<'a>(
    way: Way,
    at: usize,
    window: &Window,
    glossary: &mut Glossary,
    grader: &'a Grader,
) -> Stretch<'a> {
    let dialect = match &way {
        Way::Plain => grader.dialect(),
        Way::Learnt(dialect) => dialect.clone(),
        Way::Positions => Dialect { reads_positions: true, ..grader.dialect() },
    };
    let mut reader = Reader::new(at, grader.pegs(), dialect);
    let mut items = Vec::with_capacity(USUAL_ITEMS);
    let end = reader.read(window, glossary, &mut items);

    let context = Context { grader, window, glossary };
    let mut from = 0;
    while let Some(run) = next_run(&items, from) {
        if !way.reads(context.wording(run.first)) {
            unplay_all(&mut items[run.span()], Why::LastResort);
        }
        from = run.end;
    }
    let mut lists = find_lists(&mut items, context);
    if way == Way::Positions {
        lists.retain(|list| !only_restates_goal(list, &items));
    }
    Stretch { items, lists, end, ambiguous_at: None, way, reader }
}

/// Whether the list is one position after some text, as in `Goal: [] [] [1]`.
fn only_restates_goal(list: &List, items: &[Item]) -> bool {
    let is_text = |item: &Item| item.outline().is_some();
    list.length == 1 && items[..list.span.start].iter().any(is_text)
}

impl Way {
    /// Whether moves in this wording are played.
    #[inline]
    pub fn reads(&self, wording: &Wording) -> bool {
        match self {
            Self::Plain => !wording.is_last_resort,
            Self::Learnt(_) => true,
            Self::Positions => wording.notation == Notation::Position,
        }
    }
}

impl Stretch<'_> {
    fn longest(&self) -> usize {
        self.lists.iter().map(|list| list.length).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::{SOLUTION, grade};

    #[test]
    fn a_learnt_list_is_judged_only_without_another_of_three_moves() {
        let learnt = SOLUTION.replace("->", "nach");
        assert_eq!(grade(&format!("{}Or:\n{learnt}", &SOLUTION[..14])).moves(), 7);
        assert_eq!(grade(&format!("{}Or:\n{learnt}", &SOLUTION[..21])).moves(), 3);
    }

    #[test]
    fn so_are_positions() {
        let positions = "[3, 2] [] [1]\n[3] [2] [1]\n[3] [2, 1] []\n[] [2, 1] [3]\n";
        assert_eq!(grade(&format!("{}{positions}", &SOLUTION[..14])).moves(), 4);
        assert_eq!(grade(&format!("{}{positions}", &SOLUTION[..21])).moves(), 3);
    }
}
