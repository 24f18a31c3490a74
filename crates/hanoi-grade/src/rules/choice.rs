//! Rule 7: the last list is judged, never the one that grades best.

use super::list::List;
use crate::ListChoice;
use crate::context::Context;
use crate::read::item::{Item, Written, moves};
use crate::replay::claim::Claim;
use crate::replay::key::Key;

/// A recap is sought among so many of the judged list's first moves.
const SEARCHED_MOVES: usize = 4096;

pub struct Choice {
    pub judged: List,
    /// A later list that is no solution, no recap and no whole attempt. It leaves the choice in doubt.
    pub rival: Option<List>,
}

/// A list's first moves, to hold later lists against.
pub struct Original<'a> {
    key: Key<'a>,
    claims: Vec<Claim>,
}

/// The list to judge, of these in the order of the text.
pub fn choose(lists: Vec<&List>, items: &[Item], context: Context) -> Option<Choice> {
    let lists = highest_ranking(lists);
    let judged = match context.grader.options.list {
        ListChoice::First => *lists.first()?,
        ListChoice::Longest => *lists.iter().max_by_key(|list| (list.is_open, list.length))?,
        ListChoice::Last => return last_whole_list(&lists, items, context),
    };
    Some(Choice { judged: judged.clone(), rival: None })
}

/// Lines that fit the template outrank other lists, and then `moves = [...]` does.
fn highest_ranking(mut lists: Vec<&List>) -> Vec<&List> {
    if lists.iter().any(|list| list.is_templated) {
        lists.retain(|list| list.is_templated);
    }
    // A few moves and an ellipsis only show what such a list looks like.
    let longest = lists.iter().map(|list| list.length).max();
    let is_sample = |list: &List| list.trails_off && Some(list.length) < longest;
    if lists.iter().any(|list| list.is_named && !is_sample(list)) {
        lists.retain(|list| list.is_named);
    }
    lists
}

/// The last list, but for recaps and for slight lists after a solution.
fn last_whole_list(lists: &[&List], items: &[Item], context: Context) -> Option<Choice> {
    let mut judged = *lists.first()?;
    let mut rival = None;
    let mut original = None;
    for &later in &lists[1..] {
        if is_slight(later, judged) {
            let original = original.get_or_insert_with(|| Original::new(judged, items, context));
            if original.has_part(later, items, context) {
                continue;
            }
            if judged.is_solution && !later.is_solution {
                rival = Some(later.clone());
                continue;
            }
        }
        judged = later;
        rival = None;
        original = None;
    }
    Some(Choice { judged: judged.clone(), rival })
}

/// Whether a later list trails off, or has under half as many moves as the judged one.
fn is_slight(later: &List, judged: &List) -> bool {
    !later.is_open && (later.trails_off || 2 * later.length < judged.length)
}

impl<'a> Original<'a> {
    pub fn new(list: &List, items: &[Item], context: Context<'a, '_>) -> Self {
        let moves = moves(list.items(items));
        let mut key = Key::settle(moves.clone(), context.glossary, context.grader);
        let searched = moves.take(SEARCHED_MOVES);
        let claims = searched.map(|written| key.claim(written, context.glossary)).collect();
        Self { key, claims }
    }

    /// Whether the later list only repeats part of this one, and so is a recap.
    pub fn has_part(&self, later: &List, items: &[Item], context: Context<'a, '_>) -> bool {
        if later.length > self.claims.len() {
            return false;
        }
        let moves: Vec<_> = moves(later.items(items)).collect();
        let mut key = self.key_for(&moves, context);
        let part: Vec<_> = moves.iter().map(|&own| key.claim(own, context.glossary)).collect();
        // Nearly any two pegs are a part, so one move that names no disk is held to its step number.
        if let [only @ Claim { disk: None, .. }] = &part[..]
            && let Some(step) = key.numbering.step(moves[0], context.wording(moves[0]))
        {
            return self.has_at_step(only, step);
        }
        self.claims.windows(part.len()).any(|own| agree(own, &part))
    }

    /// A few moves may not show how their pegs are numbered or where their disks count from. If
    /// their labels are this list's, they are read as it is.
    fn key_for(&self, moves: &[Written], context: Context<'a, '_>) -> Key<'a> {
        let mut key = Key::settle(moves.iter().copied(), context.glossary, context.grader);
        if moves.iter().all(|written| self.key.naming.peg(written.to).is_some()) {
            key.naming = self.key.naming.clone();
            key.numbering.counts_from_zero = self.key.numbering.counts_from_zero;
        }
        key
    }

    fn has_at_step(&self, claim: &Claim, step: u16) -> bool {
        let Some(index) = usize::from(step).checked_sub(1) else { return false };
        self.claims.get(index).is_some_and(|own| own.agrees_with(claim))
    }
}

fn agree(claims: &[Claim], others: &[Claim]) -> bool {
    claims.iter().zip(others).all(|(claim, other)| claim.agrees_with(other))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::find_lists;
    use crate::rules::testing::{SOLUTION, with_items};

    /// The length of the judged list, and of its rival.
    fn chosen(answer: &str) -> (usize, Option<usize>) {
        with_items(answer, |items, context| {
            let lists = find_lists(items, context);
            let choice = choose(lists.iter().collect(), items, context).unwrap();
            (choice.judged.length, choice.rival.map(|rival| rival.length))
        })
    }

    #[test]
    fn the_last_list_is_judged_although_an_earlier_one_is_right() {
        let shortened = SOLUTION.strip_suffix("A -> C\n").unwrap();
        assert_eq!(chosen(&format!("{SOLUTION}Corrected:\n{shortened}")), (6, None));
    }

    #[test]
    fn a_slight_list_that_repeats_a_part_is_a_recap() {
        assert_eq!(chosen(&format!("{SOLUTION}It ends with\nB -> A\nB -> C\nA -> C")), (7, None));
        assert_eq!(chosen(&format!("{SOLUTION}Once more:\n{}...", &SOLUTION[..35])), (7, None));
    }

    #[test]
    fn after_a_solution_any_other_slight_list_is_a_rival() {
        assert_eq!(chosen(&format!("{SOLUTION}Or:\nA -> B\nA -> C")), (7, Some(2)));
        assert_eq!(chosen(&format!("{SOLUTION}Or:\nA -> B\nA -> C\nNo:\n{SOLUTION}")), (7, None));
    }

    #[test]
    fn named_brackets_outrank_other_lists_unless_they_are_only_a_sample() {
        assert_eq!(chosen(&format!("moves = [[A, B]]\n{SOLUTION}")), (1, None));
        assert_eq!(chosen(&format!("moves = [[A, B], ...]\n{SOLUTION}")), (7, None));
    }
}
