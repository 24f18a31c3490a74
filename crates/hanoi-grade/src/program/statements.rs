//! A program's print statements, as far as its output shows them.

use std::cmp::Reverse;

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::output::Word;
use crate::context::Context;
use crate::read::item::{Item, Why, run_length, unplay_all};
use crate::read::pattern::Part;
use crate::read::tokens::TokenKind::{self, Arrow, BackArrow, Disk, From, Number, On, To};
use crate::read::wording::{Column, Notation, Wording};
use crate::replay::key::LOOKAHEAD;
use crate::rules::gaps::first_word;
use crate::rules::titles::title_of;

/// What the lines of one print statement have in common. Its bullets and its indentation may change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Statement {
    /// The first of the words before the move, as in `Calling: A -> C`.
    title: Option<Word>,
    notation: Notation,
    body: Vec<TokenKind>,
    verb: Vec<u8>,
}

/// A statement whose lines could be moves, and where an output has them.
pub struct Lines {
    pub statement: Statement,
    /// The wording of the first.
    pub wording: Wording,
    pub count: usize,
    /// The places among the items of the first hundred, and of the last.
    pub opening: Vec<usize>,
    pub last: usize,
}

impl Statement {
    /// Whether it has printed the move at this place among the items.
    pub fn has_printed(&self, items: &[Item], index: usize, context: Context) -> bool {
        let Some(written) = items[index].written() else { return false };
        let wording = context.wording(written);
        let is_worded_so = self.notation == wording.notation && self.body == wording.body;
        is_worded_so
            && self.verb == wording.verb
            && self.title.as_deref() == title(items, index, context)
    }

    pub fn has_title(&self) -> bool {
        self.title.is_some()
    }

    pub fn is_of_positions(&self) -> bool {
        self.notation == Notation::Position
    }
}

impl Lines {
    /// Whether they can hardly be anything but moves. Any others may be boards or a trace.
    pub fn are_sure(&self) -> bool {
        self.statement.title.is_none() && is_plainly_a_move(&self.wording)
    }

    /// Whether they are in a listed notation, with no words before it.
    pub fn are_listed(&self) -> bool {
        self.statement.title.is_none() && !self.wording.is_learnt() && !self.wording.is_numbers
    }

    /// Whether a word or an arrow says that they lead from one peg to another.
    pub fn link_pegs(&self) -> bool {
        match &self.wording.notation {
            Notation::Listed(_) => has_link(&self.wording),
            Notation::Learnt(pattern) => {
                let is_peg = |part: &Part| matches!(part, Part::From | Part::To);
                let between = pattern.parts.split(is_peg).nth(1).unwrap_or_default();
                between.iter().any(is_link)
            }
            _ => true,
        }
    }

    pub fn name_disks(&self) -> bool {
        self.wording.place_of(Column::Disk).is_some()
    }

    pub fn first(&self) -> usize {
        self.opening[0]
    }
}

/// Whether it is the template, or a listed notation with `from`, `to` or an arrow.
fn is_plainly_a_move(wording: &Wording) -> bool {
    if wording.notation == Notation::Template {
        return true;
    }
    // `Moving 1 disk from A to C` may be how a trace tells of its smallest tower.
    if wording.is_last_resort || wording.body.windows(2).any(|pair| pair == [Number, Disk]) {
        return false;
    }
    has_link(wording)
}

fn has_link(wording: &Wording) -> bool {
    wording.body.iter().any(|kind| matches!(kind, From | To | On | Arrow | BackArrow))
}

fn is_link(part: &Part) -> bool {
    let Part::Text(text) = part else { return false };
    text.iter().any(|&byte| byte.is_ascii_alphabetic() || byte == b'>' || !byte.is_ascii())
}

/// The lines of each statement among the items, the commonest first.
pub fn lines_by_statement(items: &[Item], context: Context) -> Vec<Lines> {
    let mut all: IndexMap<_, Lines, FixedState> = IndexMap::default();
    for (index, item) in items.iter().enumerate() {
        let Some(written) = item.written() else { continue };
        let wording = context.wording(written);
        let Wording { notation, body, verb, .. } = wording;
        let title = title(items, index, context);
        let lines = all.entry((title, notation, body, verb)).or_insert_with(|| Lines {
            statement: Statement {
                title: title.map(Word::from),
                notation: notation.clone(),
                body: body.clone(),
                verb: verb.clone(),
            },
            wording: wording.clone(),
            count: 0,
            opening: Vec::new(),
            last: index,
        });
        lines.count += 1;
        lines.last = index;
        if lines.opening.len() < LOOKAHEAD {
            lines.opening.push(index);
        }
    }
    let mut all: Vec<_> = all.into_values().collect();
    all.sort_by_key(|lines| Reverse(lines.count));
    all
}

/// Turns every move into text that none of these statements has printed.
pub fn keep_only(statements: &[Statement], items: &mut [Item], context: Context) {
    let mut index = 0;
    while index < items.len() {
        // Like moves in a row have one statement, unless a title sets the first apart.
        let is_titled = title_of(items, index).is_some();
        let end = index + if is_titled { 1 } else { run_length(&items[index..]) };
        if !statements.iter().any(|statement| statement.has_printed(items, index, context)) {
            unplay_all(&mut items[index..end], Why::NotItsWording);
        }
        index = end;
    }
}

fn title<'text>(items: &[Item], index: usize, context: Context<'_, 'text>) -> Option<&'text [u8]> {
    title_of(items, index)?;
    let words = &context.window.text()[items[index - 1].at()..items[index].at()];
    Some(first_word(words))
}
