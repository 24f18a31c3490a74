//! Which of a program's wordings are its moves, and which its boards, traces and sign-offs.

use std::cmp::Reverse;

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use crate::context::Context;
use crate::read::item::{Item, ItemKind, Why, Written, moves};
use crate::read::reader::Dialect;
use crate::read::wording::{Notation, Wording, WordingId};
use crate::rules::titles::title_of;

/// Beside so many moves, a line that stands only once before or after them is text.
const WHOLE_LIST: usize = 7;

/// Fewer legal moves can come about by chance.
const TELLING_MOVES: usize = 3;

/// So many of the commonest doubtful wordings are tried, in every combination.
const MOST_DOUBTFUL: usize = 4;

/// A wording here has no bullet or step number, since a prompt may run into those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wordings {
    pub dialect: Dialect,
    moves: Vec<Wording>,
    texts: Vec<Wording>,
}

/// A wording, and how an output uses it.
struct Use {
    wording: Wording,
    ids: Vec<WordingId>,
    count: usize,
    /// The items that are its first move and its last.
    first: usize,
    last: usize,
}

/// The wordings of this output.
pub fn choose(items: &[Item], context: Context) -> Wordings {
    let uses = uses(items, context);
    let repeated = without_sign_offs(&uses);
    let (sure, doubtful): (Vec<_>, Vec<_>) =
        repeated.into_iter().partition(|used| is_sure(&used.wording));
    let templated: Vec<_> =
        sure.iter().copied().filter(|used| used.wording.notation == Notation::Template).collect();
    let chosen = if templated.is_empty() {
        best_combination(sure, doubtful, items, context)
    } else {
        templated
    };

    let mut dialect = context.grader.dialect();
    for used in &chosen {
        if let Notation::Learnt(pattern) = &used.wording.notation {
            dialect.patterns.push(pattern.clone());
        }
    }
    let mut moves: Vec<_> = chosen.iter().map(|used| used.wording.clone()).collect();
    if moves.is_empty() && items.iter().any(|item| item.kind == ItemKind::Board) {
        dialect.reads_positions = true;
        moves.push(Wording::new(Notation::Position, Vec::new()));
    }
    let texts = uses
        .iter()
        .map(|used| used.wording.clone())
        .filter(|wording| !moves.contains(wording))
        .collect();
    Wordings { dialect, moves, texts }
}

impl Wordings {
    /// Makes text of every move that is not in the program's wordings.
    pub fn unplay_others(&self, items: &mut [Item], context: Context) {
        let uses = uses(items, context);
        let mut played: Vec<_> =
            uses.iter().filter(|used| self.moves.contains(&used.wording)).collect();
        if played.is_empty() {
            // A program may have a line of its own for one disk.
            let is_own_line =
                |used: &&Use| is_sure(&used.wording) && title_of(items, used.first).is_none();
            played = uses
                .iter()
                .filter(|used| !self.texts.contains(&used.wording))
                .filter(is_own_line)
                .collect();
        }
        for item in items {
            if item.written().is_some_and(|written| !is_in(&played, written)) {
                item.unplay(Why::NotItsWording);
            }
        }
    }
}

/// Each wording of the items, the commonest first.
fn uses(items: &[Item], context: Context) -> Vec<Use> {
    let mut by_id: IndexMap<WordingId, Vec<usize>, FixedState> = IndexMap::default();
    for (index, item) in items.iter().enumerate() {
        if let Some(written) = item.written() {
            by_id.entry(written.wording).or_default().push(index);
        }
    }
    let mut uses: IndexMap<Wording, Use, FixedState> = IndexMap::default();
    for (id, places) in by_id {
        let own = context.glossary.wordings.get(id);
        let wording =
            Wording { lead: Vec::new(), columns: Vec::new(), describes_disk: false, ..own.clone() };
        let new =
            Use { wording: wording.clone(), ids: Vec::new(), count: 0, first: places[0], last: 0 };
        let used = uses.entry(wording).or_insert(new);
        used.ids.push(id);
        used.count += places.len();
        used.last = used.last.max(places[places.len() - 1]);
    }
    let mut uses: Vec<_> = uses.into_values().collect();
    uses.sort_by_key(|used| Reverse(used.count));
    uses
}

/// A line that stands only once, before or after a whole list, is a prompt or a sign-off.
fn without_sign_offs(uses: &[Use]) -> Vec<&Use> {
    let repeated = || uses.iter().filter(|used| used.count > 1);
    if repeated().map(|used| used.count).sum::<usize>() < WHOLE_LIST {
        return uses.iter().collect();
    }
    // Boards come before the first move and after the last, so worded moves set the bounds.
    let has_words = repeated().any(|used| !used.wording.is_numbers);
    let bounding = || repeated().filter(|used| !has_words || !used.wording.is_numbers);
    let first = bounding().map(|used| used.first).min().unwrap_or(0);
    let last = bounding().map(|used| used.last).max().unwrap_or(0);
    uses.iter().filter(|used| used.count > 1 || (first..last).contains(&used.first)).collect()
}

/// A listed notation with words or an arrow is surely a move. Anything else may be a board or a trace.
fn is_sure(wording: &Wording) -> bool {
    !wording.is_numbers && !wording.is_learnt() && !wording.is_last_resort
}

/// The sure wordings, with those doubtful ones that make the most moves legal.
fn best_combination<'a>(
    sure: Vec<&'a Use>,
    mut doubtful: Vec<&'a Use>,
    items: &[Item],
    context: Context,
) -> Vec<&'a Use> {
    doubtful.retain(|used| {
        !used.wording.is_numbers || sure.is_empty() && !are_boards(used, items, context)
    });
    doubtful.truncate(MOST_DOUBTFUL);
    let combination = |bits: usize| {
        let added = doubtful.iter().enumerate().filter(|(place, _)| bits >> place & 1 == 1);
        sure.iter().chain(added.map(|(_, used)| used)).copied().collect::<Vec<_>>()
    };
    // Between wrong programs, the right number of moves decides, and then the fewest wordings.
    let merit = |chosen: &Vec<&Use>| {
        let legal = legal_moves(chosen, items, context);
        let count = chosen.iter().map(|used| used.count).sum::<usize>();
        let has_right_count = context.grader.optimal_moves() == Some(&count.into());
        (
            if legal < TELLING_MOVES { 0 } else { legal },
            has_right_count,
            Reverse(chosen.len()),
            count,
        )
    };
    let all = (0..1 << doubtful.len()).map(combination).filter(|chosen| !chosen.is_empty());
    all.rev().max_by_key(merit).unwrap_or_default()
}

/// Rows of numbers among other such rows, or among other moves, are boards unless they are legal.
fn are_boards(rows: &Use, items: &[Item], context: Context) -> bool {
    let is_other_row = |item: &Item| match item.kind {
        ItemKind::Move(written) => !rows.ids.contains(&written.wording),
        ItemKind::Text(outline) => !outline.has_words && outline.digits > 0,
        _ => false,
    };
    let stays_on_its_peg =
        |written: Written| rows.ids.contains(&written.wording) && written.from == written.to;
    let is_drawing = items[rows.first..rows.last].iter().any(is_other_row)
        || 2 * moves(items).filter(|&row| stays_on_its_peg(row)).count() > rows.count;
    is_drawing && legal_moves(&[rows], items, context) < context.grader.at_most_needed(WHOLE_LIST)
}

fn legal_moves(chosen: &[&Use], items: &[Item], context: Context) -> usize {
    context.legal_from_start(moves(items).filter(|&written| is_in(chosen, written)))
}

fn is_in(uses: &[&Use], written: Written) -> bool {
    uses.iter().any(|used| used.ids.contains(&written.wording))
}
