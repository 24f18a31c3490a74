//! Which two columns of some items hold the pegs, and the wording that follows from that.

use std::cmp::Reverse;

use super::Lesson;
use super::sample::Sample;
use crate::read::item::Column;
use crate::read::tokens::{Token, number, words};
use crate::read::wording::{Part, Wording};

/// The wording of these items, in which the pegs are the two columns that hold labels and nearly
/// always differ. Legality plays no part.
pub fn wording(sample: &Sample) -> Lesson {
    // The first item may have a prompt glued to its first word.
    let model = &sample.rows[1];
    let is_constant = |column: usize| values(sample, column, 1).len() == 1;
    let is_refused = |(column, token): (usize, &Token)| match token.class {
        // A plan or a denial stays one, however often it comes.
        b'x' => true,
        b'm' => sample.text(token).ends_with(b"s"),
        // A placeholder that was never filled hides the disk.
        b'{' => {
            matches!(model[column..], [_, name, close, ..] if close.class == b'}' && name.class != b'n' && is_constant(column + 1))
        }
        _ => false,
    };
    if model.iter().enumerate().any(is_refused) {
        return Lesson::NotYet;
    }
    let mut fits = fits(sample);
    fits.sort_by_key(|&(merit, _)| Reverse(merit));
    let mut pegs = match fits[..] {
        [] => return Lesson::NotYet,
        [(best, _), (second, _), ..] if best == second => return Lesson::Ambiguous,
        [(_, pegs), ..] => pegs,
    };
    if matches!(word_before(model, pegs[1]), b'f' | b'o' | b'<') {
        pegs.reverse();
    }

    let (mut parts, mut words, mut at) = (Vec::new(), Vec::new(), model[0].start);
    for (column, token) in model.iter().enumerate() {
        let slot = match pegs.iter().position(|&peg| peg == column) {
            Some(which) => Part::Peg(which),
            None if token.class == b'n' && word_before(model, column) == b'd' => {
                Part::Number(Column::Disk)
            }
            None if token.class == b'n' => Part::Number(Column::Unnamed),
            None if is_constant(column) => continue,
            None => Part::Other,
        };
        if token.class != b'n' {
            words.extend(values(sample, column, 0).into_iter().map(Box::from));
        }
        parts.extend([Part::Text(sample.scanner.text[at..token.start].into()), slot]);
        at = token.end;
    }
    parts.push(Part::Text(sample.scanner.text[at..model[model.len() - 1].end].into()));
    words.sort();
    words.dedup();
    Lesson::Learnt(Wording::new(parts, Some(words)))
}

/// How well a pair of columns fits, the weightiest first: English says so, they are no numbers, and
/// in how many items they differ.
type Merit = (usize, bool, usize);

fn fits(sample: &Sample) -> Vec<(Merit, [usize; 2])> {
    let (rows, labels) = (&sample.rows, sample.scanner.labels);
    let pegs = labels.puzzle.pegs();
    // One label too many is let through, to be reported as a peg that does not exist.
    let most_labels = pegs + 1;
    let is_mostly = |count: usize| 4 * count >= 3 * rows.len();
    let could_be_peg = |token: &Token| {
        let text = sample.text(token);
        labels.takes_any || number(text) <= Some(pegs as u64) || labels.is_in_a_row(text)
    };
    let candidates: Vec<_> = (0..rows[0].len())
        .map(|column| (column, values(sample, column, 0)))
        .filter(|(_, values)| (2..=most_labels).contains(&values.len()))
        .filter(|&(column, _)| {
            is_mostly(rows.iter().filter(|row| could_be_peg(&row[column])).count())
        })
        .collect();

    let mut fits = Vec::new();
    for (index, (from, sources)) in candidates.iter().enumerate() {
        for (to, targets) in &candidates[index + 1..] {
            let pairs =
                || rows.iter().map(|row| [*from, *to].map(|column| sample.text(&row[column])));
            let shared = sources.iter().filter(|source| targets.contains(source)).count();
            let differing = pairs().filter(|[from, to]| from != to).count();
            let is_numbers = rows[0][*from].class == b'n';
            // Numbers that always fall are the disks of a stack.
            let is_stack = is_numbers && pairs().all(|[from, to]| from > to);
            let is_few = sources.len() + targets.len() - shared <= most_labels;
            if shared > 0 && is_few && is_mostly(differing) && !is_stack {
                let cues = [*from, *to].map(|column| word_before(&rows[1], column));
                let cues = cues.iter().filter(|cue| b"ftog>".contains(cue)).count();
                fits.push(((cues, !is_numbers, differing), [*from, *to]));
            }
        }
    }
    fits
}

/// The different texts in a column, from this row on.
fn values<'a>(sample: &Sample<'a>, column: usize, first_row: usize) -> Vec<&'a [u8]> {
    let mut values: Vec<_> =
        sample.rows[first_row..].iter().map(|row| sample.text(&row[column])).collect();
    values.sort_unstable();
    values.dedup();
    values
}

/// The class of the last token before this column that says more than `peg`, `the` or `:`.
fn word_before(row: &[Token], column: usize) -> u8 {
    let classes = row[..column].iter().map(|token| token.class.to_ascii_lowercase());
    { classes }.rfind(|&class| class != words::FILLER && !b"r:#(%".contains(&class)).unwrap_or(b'w')
}
