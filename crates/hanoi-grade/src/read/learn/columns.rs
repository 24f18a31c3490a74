//! Which two columns of a sample hold the pegs, and the pattern that follows from that.

use std::cmp::Reverse;

use super::samples::Sample;
use crate::read::grammar::{has_hedge, lead};
use crate::read::pattern::{Origin, Part, Pattern};
use crate::read::tokens::TokenKind::{self, *};
use crate::read::tokens::{Line, Scanner, has, words};
use crate::read::wording::Column;
use crate::text::number;

/// Beside the two pegs, so many words may change from item to item.
const MOST_OTHER_LABELS: usize = 2;

pub enum Lesson {
    Pattern(Pattern),
    /// Two pairs of columns could be the pegs.
    Ambiguous,
}

/// Two columns that could be the pegs.
#[derive(Clone, Copy)]
struct Pair {
    from: usize,
    to: usize,
    merit: Merit,
}

/// How well a pair fits, the weightiest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// How many of the two follow a word such as `from`.
    cues: usize,
    has_letters: bool,
    /// In how many items the two differ.
    differing: usize,
}

pub fn lesson(sample: &Sample) -> Option<Lesson> {
    if is_never_learnt(sample) {
        return None;
    }
    let mut pairs = pairs(sample);
    pairs.sort_by_key(|pair| Reverse(pair.merit));
    match pairs[..] {
        [] => None,
        [best, second, ..] if best.merit == second.merit => Some(Lesson::Ambiguous),
        [best, ..] => pattern(sample, best).map(Lesson::Pattern),
    }
}

/// A plan, a denial, a hedge or a placeholder stays one, however often it comes.
fn is_never_learnt(sample: &Sample) -> bool {
    let model = sample.model();
    let text = &sample.text[..model[model.len() - 1].end];
    let line = Line::new(Scanner { text, pegs: sample.pegs, at: model[0].start });
    let is_placeholder = |column: usize| match model[column..] {
        [open, name, close, ..] if open.kind == OpenCurly && close.kind == CloseCurly => {
            name.kind != Number && sample.is_constant(column + 1)
        }
        _ => false,
    };
    if has(model, Plural) || has(model, Denial) {
        return true;
    }
    has_hedge(&line.tokens) || lacks_disk_number(&line) || (0..model.len()).any(is_placeholder)
}

/// Whether it opens as an English move, and has something else where its disk's number belongs.
fn lacks_disk_number(line: &Line) -> bool {
    let body = lead::after_lead(&line.tokens).iter().map(|token| token.kind);
    let words: Vec<_> = body.skip_while(|kind| kind.is_verb()).take(4).collect();
    let is_in_its_place = |kind: &TokenKind| matches!(kind, Word | Name | Mark) || kind.opens();
    let is_english = has(&line.tokens, From);
    match &words[..] {
        [Disk, next, later @ ..] => {
            is_english && is_in_its_place(next) && later.first() != Some(&Number)
        }
        _ => false,
    }
}

/// The pairs of columns that hold the same few labels, and nearly always differ.
fn pairs(sample: &Sample) -> Vec<Pair> {
    let mut columns: Vec<_> = (0..sample.model().len()).collect();
    columns.retain(|&column| holds_labels(sample, column));
    let mut pairs = Vec::new();
    for (index, &from) in columns.iter().enumerate() {
        pairs.extend(columns[index + 1..].iter().filter_map(|&to| pair(sample, from, to)));
    }
    pairs
}

fn holds_labels(sample: &Sample, column: usize) -> bool {
    let pegs = sample.pegs;
    let most = pegs.puzzle.pegs() as u64;
    let is_too_large = |text: &[u8]| number(text).is_some_and(|number| number > most);
    let could_be_peg = |text: &&[u8]| pegs.takes_any || pegs.is_known(text) || !is_too_large(text);
    let changes = sample.values(column).len() > 1;
    changes && is_mostly(sample, sample.column(column).filter(could_be_peg).count())
}

fn pair(sample: &Sample, from: usize, to: usize) -> Option<Pair> {
    let sources = sample.values(from);
    let targets = sample.values(to);
    let shared = sources.iter().filter(|source| targets.contains(source)).count();
    // One label too many is let through, to be reported as a peg that does not exist.
    if shared == 0 || sources.len() + targets.len() - shared > sample.pegs.puzzle.pegs() + 1 {
        return None;
    }
    let routes = || sample.column(from).zip(sample.column(to));
    let differing = routes().filter(|(from, to)| from != to).count();
    let has_letters = sample.model()[from].kind != Number;
    // Numbers that always fall are the disks of a stack.
    let is_stack = !has_letters && routes().all(|(from, to)| from > to);
    if is_stack || !is_mostly(sample, differing) {
        return None;
    }
    let is_cue = |kind: &TokenKind| matches!(kind, From | To | Source | Target | Arrow);
    let cues = [word_before(sample, from), word_before(sample, to)].into_iter().filter(is_cue);
    let merit = Merit { cues: cues.count(), has_letters, differing };
    // The other order is never tried, unless a word says so.
    if matches!(word_before(sample, to), From | Source | BackArrow) {
        return Some(Pair { from: to, to: from, merit });
    }
    Some(Pair { from, to, merit })
}

/// Whether so many are three items in four.
fn is_mostly(sample: &Sample, count: usize) -> bool {
    4 * count >= 3 * sample.rows.len()
}

/// The model with a slot for each column that is a peg or a number, or changes.
fn pattern(sample: &Sample, pegs: Pair) -> Option<Pattern> {
    let model = sample.model();
    let mut parts = Vec::new();
    let mut labels = Vec::new();
    let mut at = model[0].start;
    for (column, token) in model.iter().enumerate() {
        let slot = match token.kind {
            _ if column == pegs.from => Part::From,
            _ if column == pegs.to => Part::To,
            Number if is_called_disk(sample, column) => Part::Number(Column::Disk),
            Number => Part::Number(Column::Unnamed),
            _ if sample.is_constant(column) => continue,
            _ => Part::OtherLabel,
        };
        if token.kind != Number {
            labels.extend(sample.values(column).into_iter().map(Vec::from));
        }
        parts.push(Part::Text(sample.text[at..token.start].into()));
        parts.push(slot);
        at = token.end;
    }
    parts.push(Part::Text(sample.text[at..model[model.len() - 1].end].into()));
    labels.sort();
    labels.dedup();
    let other_labels = parts.iter().filter(|&part| *part == Part::OtherLabel).count();
    (other_labels <= MOST_OTHER_LABELS).then(|| Pattern::new(parts, Origin::Learnt(labels)))
}

fn is_called_disk(sample: &Sample, column: usize) -> bool {
    let number = sample.model()[column];
    let before = &sample.text[..number.start];
    let after = &sample.text[number.end..];
    word_before(sample, column) == Disk || words::is_called_disk(before, after)
}

/// The last token before this column that says more than `peg`, `the` or `:`.
fn word_before(sample: &Sample, column: usize) -> TokenKind {
    let says_little = |kind| matches!(kind, Filler | Rod | Colon | Comment | Mark);
    let mut kinds = sample.model()[..column].iter().map(|token| token.kind);
    kinds.rfind(|&kind| !says_little(kind) && !kind.opens()).unwrap_or(Word)
}
