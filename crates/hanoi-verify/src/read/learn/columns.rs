//! Which two columns of some items hold the pegs.

use std::cmp::Reverse;

use crate::read::cells::{Cell, Words};
use crate::read::tokens::token;
use crate::read::written::Likeness;

/// The two columns that hold pegs and nearly always differ. Legality plays no part.
pub fn find_pegs(rows: &[Vec<Cell>], pegs: usize, words: Words) -> Result<[usize; 2], Likeness> {
    // One label too many is let through, to be reported as a peg that does not exist.
    let most_labels = pegs + 1;

    let is_mostly = |count: usize| 4 * count >= 3 * rows.len();
    let candidates: Vec<_> = (0..rows[0].len())
        .map(|column| (column, values(rows, column, most_labels + 1)))
        .filter(|(_, values)| (2..=most_labels).contains(&values.len()))
        .filter(|&(column, _)| {
            is_mostly(rows.iter().filter(|row| could_be_peg(row[column], pegs, words)).count())
        })
        .collect();

    let mut fits = Vec::new();
    for (index, (from, sources)) in candidates.iter().enumerate() {
        for (to, targets) in &candidates[index + 1..] {
            let shared = sources.iter().filter(|source| targets.contains(source)).count();
            let differing = rows.iter().filter(|row| row[*from].text != row[*to].text).count();
            let is_numbers = rows[0][*from].is_number;
            // Numbers that always fall are the disks of a stack.
            let is_stack = is_numbers && rows.iter().all(|row| row[*from].text > row[*to].text);
            if shared > 0
                && sources.len() + targets.len() - shared <= most_labels
                && is_mostly(differing)
                && !is_stack
            {
                // Beside lettered pegs, numbers are disks or steps.
                fits.push(((!is_numbers, differing), [*from, *to]));
            }
        }
    }
    fits.sort_by_key(|&(fit, _)| Reverse(fit));
    match fits[..] {
        [] => Err(Likeness::NamesPegs),
        [(best, _), (second, _), ..] if best == second => Err(Likeness::Ambiguous),
        [(_, pegs), ..] => Ok(pegs),
    }
}

pub fn could_be_peg(cell: Cell, pegs: usize, words: Words) -> bool {
    !cell.is_number || words == Words::All || token::number(cell.text) <= Some(pegs as u64)
}

/// The different texts in a column, up to `most` of them.
pub fn values<'a>(rows: &[Vec<Cell<'a>>], column: usize, most: usize) -> Vec<&'a [u8]> {
    let mut values = Vec::new();
    for text in rows.iter().map(|row| row[column].text) {
        if values.len() < most && !values.contains(&text) {
            values.push(text);
        }
    }
    values
}
