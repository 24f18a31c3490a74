//! What a program's longest answer shows about all its answers.

use std::collections::BTreeSet;

use super::choice::{Choice, WHOLE_LIST, choose};
use super::merit::is_right_count;
use super::output::{Output, Word, starts_line, word_of_text};
use super::starts::Starts;
use super::statements::{Statement, keep_only, lines_by_statement};
use crate::Grader;
use crate::context::Context;
use crate::read::item::{Item, ItemKind, Why, moves};
use crate::read::learn::learn;
use crate::read::reader::Dialect;
use crate::rules::gaps::first_word;
use crate::text::Window;

/// So many first words of a program's text are kept.
const MOST_TEXTS: usize = 100;

/// Fewer lines could be a title and a sign-off.
const FEWEST_UNREAD: usize = 3;

/// What is known of a program's wording and pegs. It comes from [`settle`](super::settle).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    dialect: Dialect,
    /// The statements that print its moves.
    statements: Vec<Statement>,
    /// Whether a line that only starts like a move is text, as `A -> C: done` is.
    has_glossed_sign_off: bool,
    pub(super) starts: Starts,
    /// The first word of moves that it prints, and that cannot be read.
    unread: Option<Word>,
    /// The first words of its other lines.
    texts: BTreeSet<Word>,
    /// Whether its moves are plainly worded, so that they are no misreading even if they are illegal.
    pub(super) are_sure: bool,
    /// Where any pegs will do, the label of the goal.
    pub(super) goal: Option<String>,
}

impl Habits {
    /// The habits that this output shows.
    pub(super) fn shown_by(window: &Window, grader: &Grader) -> Self {
        let (mut output, choice) = best_reading(window, grader);
        let dialect = output.dialect.clone();
        let are_sure = choice.has_sure_lines;
        let mut habits =
            Self { dialect, statements: choice.statements, are_sure, ..Self::default() };
        let (items, context) = output.items_mut();
        habits.keep_own_moves(items, context);
        habits.has_glossed_sign_off = has_glossed_sign_off(items, context);
        habits.keep_own_moves(items, context);

        habits.starts = Starts::shown_by(&mut output, &habits.statements);
        habits.starts.unglue(&mut output, &habits.statements);
        habits.unread = unread_moves(&output);
        for (_, word) in output.texts() {
            if habits.texts.len() < MOST_TEXTS && !habits.texts.contains(word) {
                habits.texts.insert(word.into());
            }
        }
        habits
    }

    /// Whether both find the same moves in an output that has any in their statements.
    pub(super) fn read_like(&self, other: &Self) -> bool {
        let wording = |habits: &Self| Self {
            texts: BTreeSet::new(),
            are_sure: true,
            goal: None,
            ..habits.clone()
        };
        wording(self) == wording(other)
    }

    /// The first item that is one of the program's moves, and cannot be read.
    pub(super) fn first_unread<'a>(&self, items: &'a [Item], context: Context) -> Option<&'a Item> {
        let unread = self.unread.as_deref()?;
        items.iter().find(|item| word_of_text(item, context) == Some(unread))
    }

    /// Whether the program prints a position for each move, and no moves.
    pub(crate) fn are_of_positions(&self) -> bool {
        self.dialect.reads_positions
    }

    /// The output, with all that is no move of the program's made text.
    pub(super) fn read<'a, 'text>(
        &self,
        window: &'text Window,
        grader: &'a Grader,
    ) -> Output<'a, 'text> {
        let mut output = Output::read(window, grader, &self.dialect);
        let spare_statements = self.new_statements(&output);
        let (items, context) = output.items_mut();
        self.keep_own_moves(items, context);
        self.starts.unglue(&mut output, &self.statements);

        // A program may have a line of its own for one disk.
        if !output.items.iter().any(Item::is_move) && !spare_statements.is_empty() {
            output = Output::read(window, grader, &self.dialect);
            let (items, context) = output.items_mut();
            keep_only(&spare_statements, items, context);
        }
        output
    }

    pub(super) fn keep_own_moves(&self, items: &mut [Item], context: Context) {
        keep_only(&self.statements, items, context);
        if self.has_glossed_sign_off {
            for index in glossed_moves(items, context) {
                items[index].unplay(Why::NotItsWording);
            }
        }
    }

    /// The statements that plainly print moves here, and printed nothing in the longest answer.
    fn new_statements(&self, output: &Output) -> Vec<Statement> {
        let mut all = lines_by_statement(&output.items, output.context());
        all.retain(|lines| {
            let word = first_word(output.context().text(&output.items[lines.first()]));
            lines.are_sure() && !self.texts.contains(word)
        });
        all.into_iter().map(|lines| lines.statement).collect()
    }
}

/// The places of the moves that start a line, and have more after them.
fn glossed_moves(items: &[Item], context: Context) -> Vec<usize> {
    let is_glossed = |&index: &usize| match &items[index..] {
        [item, next, ..] if matches!(next.kind, ItemKind::Gloss(_)) => {
            let has_line = starts_line(item, context.window) && !starts_line(next, context.window);
            item.is_move() && has_line
        }
        _ => false,
    };
    (0..items.len()).filter(is_glossed).collect()
}

/// Whether only the first of many moves has a gloss, or only the last, or only both.
fn has_glossed_sign_off(items: &[Item], context: Context) -> bool {
    let glossed = glossed_moves(items, context);
    let ends = [items.iter().position(Item::is_move), items.iter().rposition(Item::is_move)];
    let are_at_ends = glossed.iter().all(|&index| ends.contains(&Some(index)));
    !glossed.is_empty() && are_at_ends && moves(items).count() >= glossed.len() + WHOLE_LIST
}

/// The first word of lines of text that start as the moves do, and are just as many as are missing.
fn unread_moves(output: &Output) -> Option<Word> {
    let context = output.context();
    let word = first_word(context.text(output.items.iter().find(|item| item.is_move())?));
    let unread = output.texts().filter(|&(_, own)| own == word).count();
    let are_missing = is_right_count(moves(&output.items).count() + unread, context);
    (unread >= FEWEST_UNREAD && are_missing).then(|| word.into())
}

/// Reads the output in the notations, then with learnt wordings too, and at last by its positions.
fn best_reading<'a, 'text>(
    window: &'text Window,
    grader: &'a Grader,
) -> (Output<'a, 'text>, Choice) {
    let read = |dialect: Dialect| {
        let choice = choose(&Output::read(window, grader, &dialect));
        (dialect, choice)
    };
    let plain = Output::read(window, grader, &grader.dialect());
    let choice = choose(&plain);
    if choice.is_beyond_doubt() {
        return (plain, choice);
    }
    let mut best = (grader.dialect(), choice);
    let has_boards = plain.items.iter().any(|item| item.kind == ItemKind::Board);
    let patterns = learn(&plain.items, window, &grader.pegs()).patterns;
    // Only one reading is in memory at a time.
    drop(plain);

    if !patterns.is_empty() {
        let mut dialect = grader.dialect();
        dialect.patterns.extend(patterns);
        let (dialect, choice) = read(dialect);
        // A learnt wording is read whole, with its disk. But that of a trace may be so loose that it
        // also fits the moves.
        let keeps_listed_lines = choice.listed_lines >= best.1.listed_lines;
        let is_better = choice.merit.has_right_count && choice.is_better_than(&best.1);
        if keeps_listed_lines || is_better {
            best = (dialect, choice);
        }
    }
    if has_boards && best.1.count <= 1 {
        let (dialect, choice) = read(Dialect { reads_positions: true, ..grader.dialect() });
        let are_positions = choice.statements.iter().all(Statement::is_of_positions);
        if are_positions && choice.is_better_than(&best.1) && choice.merit.is_telling() {
            best = (dialect, choice);
        }
    }
    let (dialect, choice) = best;
    (Output::read(window, grader, &dialect), choice)
}
