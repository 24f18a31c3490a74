//! Where a program's lists start: after a prompt, and after a demonstration.

use std::ops::Range;

use foldhash::HashMap;

use super::merit::{Merit, is_right_count};
use super::output::{Output, Word, starts_line, word_of_text};
use super::prompts::Glued;
use super::statements::Statement;
use crate::context::Context;
use crate::read::item::{Item, Title, Written, moves};
use crate::replay::key::{Key, LOOKAHEAD};
use crate::rules::titles::title_of;

/// Text is a trace if it comes more often than this, and more than once for every so many moves.
const MOST_HEADINGS: usize = 3;
const MOVES_A_TRACE: usize = 4;

/// So many gaps between moves are looked at, and so many of the last lines of each.
const MOST_GAPS: usize = 32;
const MOST_LINES: usize = 8;

/// The moves of two to five disks.
const DEMONSTRATIONS: [usize; 4] = [3, 7, 15, 31];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Starts {
    /// The lines that have a list's first move glued to them, in their order.
    prompts: Vec<Word>,
    /// How many lines of text it starts with, if no move is glued to any. A trace may be, and with
    /// one disk there may be no trace.
    bare_prompts: usize,
    /// The label of the peg that its last list starts from. Without that, `Enter n` would end in a
    /// move from `r` to `n`.
    source: Option<Vec<u8>>,
    /// The lines after which another list starts.
    headings: Vec<Word>,
    /// The length of a first list that no text sets off from the second.
    demonstration: Option<usize>,
}

/// Text before a move, other than a trace.
struct Gap {
    moves_before: usize,
    /// The places of its lines among the items, with their first words.
    lines: Vec<(usize, Word)>,
    /// Whether the move stands on the last of them.
    shares_line: bool,
}

impl Starts {
    /// The starts in an output that has only moves of these statements.
    pub fn shown_by(output: &mut Output, statements: &[Statement]) -> Self {
        let all: Vec<_> = moves(&output.items).collect();
        let mut starts = Self::default();
        let mut list = Vec::new();
        let mut rest = &all[..];
        let gaps = gaps(output);
        for gap in &gaps {
            let ahead = &all[gap.moves_before..];
            list.extend(&rest[..rest.len() - ahead.len()]);
            rest = ahead;

            let (prompt, first_move) = gap.prompt(ahead, output, statements).unzip();
            let first_move = Vec::from_iter(first_move.flatten());
            if !list.is_empty() {
                if !starts_anew(&list, &[&first_move, ahead].concat(), output.context()) {
                    continue;
                }
                starts.headings.extend(gap.lines.last().map(|(_, word)| word.clone()));
            }
            starts.prompts.extend(prompt);
            starts.source = source_of(first_move.first().unwrap_or(&ahead[0]), output);
            list = first_move;
        }
        if starts.prompts.is_empty() {
            starts.bare_prompts = bare_prompts(output, &gaps, statements);
        }
        if starts.headings.is_empty() {
            list.extend(rest);
            starts.demonstration = demonstration(&list, output.context());
        }
        starts
    }

    /// Gives the output the moves that are glued to its prompts.
    pub fn unglue(&self, output: &mut Output, statements: &[Statement]) {
        let mut from = 0;
        for prompt in &self.prompts {
            let lines = output.texts().filter(|&(index, word)| index >= from && word == prompt);
            let lines: Vec<_> = lines.map(|(index, _)| index).take(MOST_LINES).collect();
            if let Some(index) = self.unglue_first(&lines, output, statements) {
                from = index + 1;
            }
        }
        if !output.items.iter().any(Item::is_move) {
            let lines = output.texts().map(|(index, _)| index).take(self.bare_prompts);
            self.unglue_first(&lines.collect::<Vec<_>>(), output, statements);
        }
    }

    /// Does so for the first of these lines that has one, and gives its place among the items.
    fn unglue_first(
        &self,
        lines: &[usize],
        output: &mut Output,
        statements: &[Statement],
    ) -> Option<usize> {
        for &index in lines {
            let Some(glued) = Glued::find(output, index, statements) else { continue };
            let has_same_source = source_of(&glued.written()?, output) == self.source;
            if has_same_source || is_plain_prompt(index, output) {
                glued.put_into(&mut output.items);
                return Some(index);
            }
        }
        None
    }

    /// Whether another list starts after this item.
    pub fn is_heading(&self, item: &Item, context: Context) -> bool {
        let is_its_word = |heading: &Word| word_of_text(item, context) == Some(heading);
        self.headings.iter().any(is_its_word)
    }

    /// The items of each list, from its first move to its last.
    pub fn lists(&self, items: &[Item], context: Context) -> Vec<Range<usize>> {
        let mut lists: Vec<Range<usize>> = Vec::new();
        let mut moves_before = 0;
        let mut is_new = true;
        for (index, item) in items.iter().enumerate() {
            if !item.is_move() {
                is_new |= self.is_heading(item, context);
                continue;
            }
            is_new |= self.demonstration == Some(moves_before);
            match lists.last_mut() {
                Some(list) if !is_new => list.end = index + 1,
                _ => lists.push(index..index + 1),
            }
            moves_before += 1;
            is_new = false;
        }
        lists
    }
}

impl Gap {
    /// The line that holds the first move of a list which starts here, and that move if it has been
    /// overlooked. A line such as `Goal: A -> C` only ends like a move, and the list is better without it.
    fn prompt(
        &self,
        ahead: &[Written],
        output: &mut Output,
        statements: &[Statement],
    ) -> Option<(Word, Option<Written>)> {
        let opening = &ahead[..ahead.len().min(LOOKAHEAD)];
        let without = Merit::of(opening, ahead.len(), output.context());
        for (index, word) in self.lines.iter().rev().take(MOST_LINES) {
            let Some(glued) = Glued::find(output, *index, statements) else { continue };
            let first = glued.written()?;
            if follows_prompt(*index, output) && !states_task(first, ahead, output.context()) {
                return Some((word.clone(), Some(first)));
            }
            if !opening.iter().any(|later| later.from == first.from) {
                continue;
            }
            let with_it = [&[first], opening].concat();
            if Merit::of(&with_it, ahead.len() + 1, output.context()) >= without {
                return Some((word.clone(), Some(first)));
            }
        }
        // Where many moves share the line, a single one may still be overlooked.
        let (_, word) = self.lines.last().filter(|_| self.shares_line)?;
        Some((word.clone(), None))
    }
}

/// Whether the line at this place is a plain prompt and a move, and the other moves come next. Then
/// that move counts even if it is wrong.
fn follows_prompt(index: usize, output: &Output) -> bool {
    is_plain_prompt(index, output) && output.items.get(index + 2).is_some_and(Item::is_move)
}

/// Whether the words at this place are clearly set off from a move that follows them.
fn is_plain_prompt(index: usize, output: &Output) -> bool {
    matches!(title_of(&output.items, index + 1), Some(Title::Prompt | Title::SetOff))
}

/// Whether the move goes from where those ahead start to where they end, with the whole tower.
fn states_task(first: Written, ahead: &[Written], context: Context) -> bool {
    let mut key = Key::settle(ahead.iter().copied(), context.glossary, context.grader);
    let disk = key.claim(first, context.glossary).disk;
    let is_tower = disk.is_none_or(|disk| disk == context.grader.puzzle.disks());
    is_tower && first.from == ahead[0].from && first.to == ahead[ahead.len() - 1].to
}

fn source_of(written: &Written, output: &Output) -> Option<Vec<u8>> {
    Some(output.glossary.labels.text(written.from?))
}

/// How many lines come before the first move, and before any title that ends like one.
fn bare_prompts(output: &mut Output, gaps: &[Gap], statements: &[Statement]) -> usize {
    let first_move = output.items.iter().position(Item::is_move).unwrap_or(0);
    let lines = output.texts().map(|(index, _)| index).take_while(|&index| index < first_move);
    let lines: Vec<_> = lines.take(MOST_LINES).collect();
    // Of a trace, only the line that a prompt is glued to counts.
    let is_rare =
        |index: &usize| gaps.iter().flat_map(|gap| &gap.lines).any(|(own, _)| own == index);
    let is_bare = |&index: &usize| Glued::find(output, index, statements).is_none();
    lines.into_iter().take_while(is_rare).take_while(is_bare).count()
}

fn gaps(output: &Output) -> Vec<Gap> {
    let mut counts: HashMap<&[u8], usize> = HashMap::default();
    for (_, word) in output.texts() {
        *counts.entry(word).or_default() += 1;
    }
    let most = MOST_HEADINGS.max(moves(&output.items).count() / MOVES_A_TRACE);

    let mut gaps = Vec::new();
    let mut lines = Vec::new();
    let mut moves_before = 0;
    for (index, item) in output.items.iter().enumerate() {
        let word = word_of_text(item, output.context()).filter(|word| counts[word] <= most);
        lines.extend(word.map(|word| (index, word.into())));
        if !item.is_move() {
            continue;
        }
        if !lines.is_empty() && gaps.len() < MOST_GAPS {
            let shares_line = !starts_line(item, output.window);
            gaps.push(Gap { moves_before, lines: std::mem::take(&mut lines), shares_line });
        }
        moves_before += 1;
    }
    gaps
}

/// Whether the moves ahead are a list of their own, rather than the rest of this one.
fn starts_anew(list: &[Written], ahead: &[Written], context: Context) -> bool {
    if is_right_count(list.len() + ahead.len(), context) {
        return false;
    }
    let opening = &ahead[..ahead.len().min(LOOKAHEAD)];
    let all = list.iter().chain(opening).copied();
    let mut player = context.player(all.clone());
    let legal = all.map_while(|written| player.play(written, context.glossary)).count();
    let onward = legal.saturating_sub(list.len());
    onward < opening.len() && context.legal_from_start(opening.iter().copied()) >= onward
}

/// The length of a small solution that comes straight before as many moves as the puzzle needs.
fn demonstration(all: &[Written], context: Context) -> Option<usize> {
    let is_demonstration = |&length: &usize| {
        let Some((first, second)) = all.split_at_checked(length) else { return false };
        let is_small = 2 * length < second.len();
        let is_legal = context.legal_from_start(first.iter().copied()) == length;
        is_small && is_legal && is_right_count(second.len(), context)
    };
    let length = DEMONSTRATIONS.into_iter().find(is_demonstration)?;
    starts_anew(&all[..length], &all[length..], context).then_some(length)
}
