//! Rule 8: legal moves may not run straight on into a broken move.

use std::ops::Range;

use super::titles::title_of;
use crate::context::Context;
use crate::read::grammar::lead::after_lead;
use crate::read::item::{Item, ItemKind, Why, Written, moves, runs};
use crate::read::tokens::TokenKind::{Denial, Number, Word};
use crate::read::tokens::{Line, Scanner, Token, before, has};
use crate::read::wording::{Notation, WordingId};
use crate::text::number;

/// So many tokens show whether an item opens as a move does.
const TELLING_TOKENS: usize = 3;

/// An item as far as it can be told from a move.
struct Opening<'a> {
    step: Option<u64>,
    /// Its tokens after any bullet or step number.
    pieces: Vec<Piece<'a>>,
    /// It says to move something.
    is_order: bool,
    /// It starts with a word that the grammar does not know.
    is_foreign: bool,
    names_pegs: bool,
}

#[derive(Clone, Copy)]
enum Piece<'a> {
    Number,
    Label,
    Text(&'a [u8]),
}

/// The first broken move after a move of the list that has this span of a section's items.
pub fn first_broken_move(items: &[Item], span: Range<usize>, context: Context) -> Option<usize> {
    let like_moves = first_like_a_move(items, span.clone(), context);
    like_moves.into_iter().chain(first_odd_item_in_brackets(items, span)).min()
}

/// The first item that directly follows a move, and opens like it or takes its next step number.
fn first_like_a_move(items: &[Item], span: Range<usize>, context: Context) -> Option<usize> {
    let mut model: Option<(WordingId, Opening)> = None;
    for run in runs(&items[span.clone()]) {
        let index = span.start + run.end - 1;
        let written = run.last;
        for next in neighbours(items, index) {
            if model.as_ref().is_none_or(|(wording, _)| *wording != written.wording) {
                model = Some((written.wording, Opening::of(items, index, context)));
            }
            let model = &model.as_ref()?.1;
            let text = Opening::of(items, next, context);
            // A prompt that is asked again opens as the move did that it was glued to.
            let is_prompt = title_of(items, index).is_some() && !text.names_pegs;
            let is_next_step = text.is_order
                && text.step.is_some()
                && text.step == next_step(&items[span.start..=index], context);
            if is_next_step || !is_prompt && text.opens_like(model, written, context) {
                return Some(next);
            }
        }
    }
    None
}

/// The items that directly follow a move, past its gloss and any drawing, and could be a broken one.
#[inline]
fn neighbours(items: &[Item], index: usize) -> impl Iterator<Item = usize> {
    let is_passed = |item: &Item| match item.kind {
        ItemKind::Gloss(_) | ItemKind::Board => true,
        ItemKind::Unplayed(why, _) => matches!(why, Why::Echo | Why::Numbers),
        ItemKind::Text(outline) => !outline.has_words && !outline.trails_off,
        _ => false,
    };
    let could_be_broken = |item: &Item| match item.kind {
        ItemKind::Text(outline) => !outline.trails_off,
        kind => matches!(kind, ItemKind::Title(_) | ItemKind::Unplayed(Why::LastResort, _)),
    };
    let passed = items[index + 1..].iter().take_while(|item| is_passed(item)).count();
    (index + 1..items.len().min(index + passed + 2))
        .filter(move |&next| could_be_broken(&items[next]))
}

/// The first item in the list's brackets that is no move, and that a move or a bracket follows.
fn first_odd_item_in_brackets(items: &[Item], span: Range<usize>) -> Option<usize> {
    let mut depth = 0;
    let mut odd = None;
    // The text after an ellipsis only says what is left out.
    let mut is_after_ellipsis = false;
    for index in opening_bracket(items, span.start).unwrap_or(span.start)..items.len() {
        let item = &items[index];
        match item.kind {
            ItemKind::Move(_) if index >= span.end => return None,
            ItemKind::Move(_) | ItemKind::Close if odd.is_some() => return odd,
            ItemKind::Open { .. } => depth += 1,
            ItemKind::Close if depth > 0 => depth -= 1,
            ItemKind::Fence => {
                depth = 0;
                odd = None;
            }
            ItemKind::Move(_) => is_after_ellipsis = false,
            _ if item.is_ellipsis() => is_after_ellipsis = true,
            _ if depth > 0 && !is_after_ellipsis && is_odd(item) => odd = odd.or(Some(index)),
            _ => {}
        }
        if depth == 0 && index >= span.end {
            return None;
        }
    }
    None
}

fn is_odd(item: &Item) -> bool {
    match item.kind {
        ItemKind::Text(outline) => !outline.trails_off,
        kind => {
            matches!(kind, ItemKind::Title(_) | ItemKind::Unplayed(..) | ItemKind::Count { .. })
        }
    }
}

/// The bracket that is open where the list has its first move.
fn opening_bracket(items: &[Item], first: usize) -> Option<usize> {
    let is_edge = |item: &Item| {
        matches!(
            item.kind,
            ItemKind::Open { .. } | ItemKind::Close | ItemKind::Fence | ItemKind::Move(_)
        )
    };
    items[..first]
        .iter()
        .rposition(is_edge)
        .filter(|&edge| matches!(items[edge].kind, ItemKind::Open { .. }))
}

/// The last item, if the text ends there inside a move or its step number.
pub fn cut_move(items: &[Item], span: Range<usize>, context: Context) -> Option<usize> {
    let last = span.end - 1;
    let mut after = (span.end..items.len())
        .filter(|&index| !matches!(items[index].kind, ItemKind::Gloss(_) | ItemKind::Board));
    let (Some(end), None) = (after.next(), after.next()) else { return None };
    if items[end].is_move() || items[end].is_ellipsis() {
        return None;
    }
    let written = items[last].written()?;
    let text = Opening::of(items, end, context);
    let step = match text.pieces[..] {
        [] => text.step,
        // A bare number may be the next step's, or the start of that.
        [Piece::Number] if text.step.is_none() => first_number(context.text(&items[end])),
        _ => None,
    };
    let starts_step = step
        .zip(next_step(&items[span], context))
        .is_some_and(|(step, next)| next.to_string().starts_with(&step.to_string()));
    let is_count = matches!(items[end].kind, ItemKind::Count { .. });
    let starts_move =
        !is_count && text.is_start_of(&Opening::of(items, last, context), written, context);
    (starts_step || starts_move).then_some(end)
}

/// Whether the list's brackets are never closed.
pub fn ends_in_brackets(items: &[Item], span: Range<usize>) -> bool {
    let is_edge = |item: &&Item| {
        matches!(item.kind, ItemKind::Close | ItemKind::Fence | ItemKind::Open { .. })
    };
    let is_open = |edge: &Item| matches!(edge.kind, ItemKind::Open { .. });
    let is_closed =
        items[span.end..].iter().find(is_edge).is_some_and(|edge| edge.kind == ItemKind::Close);
    !is_closed && items[..span.end].iter().rfind(is_edge).is_some_and(is_open)
}

/// Rule 4: the move that other words run into, if the list would need it for its first.
pub fn doubtful_first_move(items: &[Item], span: Range<usize>, context: Context) -> Option<usize> {
    let index = items[..span.start]
        .iter()
        .rposition(|item| !matches!(item.kind, ItemKind::Gloss(_) | ItemKind::Board))?;
    let ItemKind::Unplayed(Why::Titled, titled) = items[index].kind else { return None };
    let list = moves(&items[span]);
    let with_it = context.legal_from_start([titled].into_iter().chain(list.clone()));
    let is_alike = context.share_body(titled, list.clone().next()?);
    (is_alike && with_it > context.legal_from_start(list) + 1).then_some(index)
}

/// The number of the step after these moves, if they are numbered one by one.
fn next_step(items: &[Item], context: Context) -> Option<u64> {
    let step = |written: Written| {
        context.wording(written).has_step_number().then(|| u64::from(written.numbers[0]))
    };
    let mut steps = moves(items).rev().map(step);
    let last = steps.next()??;
    steps
        .next()
        .is_none_or(|before| before.map(|before| before + 1) == Some(last))
        .then_some(last + 1)
}

fn first_number(text: &[u8]) -> Option<u64> {
    text.split(|byte| !byte.is_ascii_digit()).find_map(number)
}

impl<'a> Opening<'a> {
    /// The opening of the item at this place. A title is taken together with its move.
    fn of(items: &[Item], index: usize, context: Context<'_, 'a>) -> Self {
        let item = &items[index];
        let next = items.get(index + 1).filter(|_| !matches!(item.kind, ItemKind::Title(_)));
        let text = context.text(item);
        let text = &text[..next.map_or(text.len(), |next| text.len().min(next.at() - item.at()))];
        let pegs = context.grader.pegs();
        let line = Line::new(Scanner { text, pegs: &pegs, at: 0 });
        let body = after_lead(line.content());
        let step = before(line.content(), body).iter().find(|token| token.kind == Number);
        let piece = |token: &Token| match token.kind {
            Number => Piece::Number,
            _ if token.is_label => Piece::Label,
            _ => Piece::Text(&text[token.span()]),
        };
        let names_pegs = body.iter().filter(|token| token.is_label).count() > 1;
        let verb = body.iter().position(|token| token.kind.is_verb());
        Self {
            step: step.and_then(|&step| number(line.text_of(step))),
            pieces: body.iter().map(piece).collect(),
            is_order: (verb == Some(0) || verb.is_some() && names_pegs) && !has(body, Denial),
            is_foreign: body.first().is_some_and(|first| first.kind == Word),
            names_pegs,
        }
    }

    /// Whether this item opens as the model does, which is that move.
    fn opens_like(&self, model: &Self, written: Written, context: Context) -> bool {
        let alike = self
            .pieces
            .iter()
            .zip(&model.pieces)
            .take_while(|(own, other)| own.is_like(other))
            .count();
        let is_cell = |place: usize| self.pieces.get(place).is_some_and(Piece::is_cell);
        match context.wording(written).notation {
            Notation::Position => {
                alike >= 1 && self.pieces.iter().any(|piece| matches!(piece, Piece::Number))
            }
            Notation::Row { .. } => alike >= 2,
            // In another language, nothing tells a filler from a word that matters.
            _ if self.is_foreign && alike >= 1 && self.names_pegs => true,
            // After `1 3`, the row `3 2 1` is a drawing.
            _ if model.pieces.len() == 2 => alike == 2 && !(is_cell(1) && is_cell(2)),
            _ => alike >= TELLING_TOKENS.min(self.pieces.len()).max(2),
        }
    }

    /// Whether it could be the start of the model, cut off anywhere.
    fn is_start_of(&self, model: &Self, written: Written, context: Context) -> bool {
        let (telling, may_be_longer) = match context.wording(written).notation {
            Notation::Position => (1, true),
            Notation::Row { .. } => (2, true),
            _ => (TELLING_TOKENS, false),
        };
        let mut pairs = self.pieces.iter().zip(&model.pieces).take(telling);
        let is_short = may_be_longer || self.pieces.len() <= model.pieces.len();
        !self.pieces.is_empty() && is_short && pairs.all(|(own, other)| own.starts(other))
    }
}

impl Piece<'_> {
    fn is_cell(&self) -> bool {
        !matches!(self, Self::Text(_))
    }

    fn is_like(&self, other: &Self) -> bool {
        self.starts(other) && other.starts(self)
    }

    fn starts(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number, Self::Number) | (Self::Label, Self::Label) => true,
            (Self::Text(own), Self::Text(other)) => {
                other.get(..own.len()).is_some_and(|start| start.eq_ignore_ascii_case(own))
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::find_lists;
    use crate::rules::testing::with_items;

    type Rule = fn(&[Item], Range<usize>, Context) -> Option<usize>;

    /// The line of the item that the rule finds for the last list.
    fn line_found(answer: &str, rule: Rule) -> Option<u64> {
        with_items(answer, |items, context| {
            let span = find_lists(items, context).pop().unwrap().span;
            rule(items, span, context).map(|index| context.window.line_of(items[index].at()))
        })
    }

    #[test]
    fn a_broken_move_opens_like_a_move_or_takes_the_next_step() {
        let broken = |answer| line_found(answer, first_broken_move);
        assert_eq!(broken("Move disk 1 from A to C\nMove disk 2 fro mA to B"), Some(2));
        assert_eq!(broken("1. A -> C\n2. Move both disks to B"), Some(2));
        assert_eq!(broken("1. A -> C\n2. That was easy."), None);
    }

    #[test]
    fn in_brackets_any_other_item_is_one() {
        assert_eq!(line_found("[\n[1, A, C],\nnull\n]", first_broken_move), Some(3));
        assert_eq!(line_found("[\n[1, A, C],\n# Good.\n]\nnull", first_broken_move), None);
    }

    #[test]
    fn the_text_may_end_inside_a_move_or_its_step_number() {
        for end in ["2. Move disk 2 fr", "2. Mo", "2.", "2"] {
            assert_eq!(
                line_found(&format!("1. Move disk 1 from A to C\n{end}"), cut_move),
                Some(2),
                "{end}"
            );
        }
        assert_eq!(line_found("1. Move disk 1 from A to C\nI give up.", cut_move), None);
    }

    #[test]
    fn a_move_that_words_run_into_is_in_doubt_only_if_the_list_needs_it() {
        let doubtful = |answer| line_found(answer, doubtful_first_move);
        assert_eq!(doubtful("Anzahl der Scheiben A -> C\nA -> B\nC -> B"), Some(1));
        assert_eq!(doubtful("It all goes A -> C\nA -> C\nA -> B"), None);
    }
}
