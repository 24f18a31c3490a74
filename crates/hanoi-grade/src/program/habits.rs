//! What a program's longest answer shows about all its answers.

use foldhash::HashMap;

use super::wordings::{self, Wordings};
use crate::context::Context;
use crate::document::Document;
use crate::read::item::{Item, ItemKind, Why, moves};
use crate::read::learn::learn;
use crate::read::reader::{Dialect, Reader};
use crate::read::wording::Notation;
use crate::rules::breaks::split;
use crate::rules::echoes::unplay_echoes;
use crate::rules::gaps::first_word;
use crate::rules::last_resort::{Stretch, Way};
use crate::rules::list::List;
use crate::rules::titles::title_of;

/// Text is a trace if it comes so often, and at least once for every so many moves.
const FEWEST_TRACES: usize = 3;
const MOVES_A_TRACE: usize = 4;

/// What is known of a program's wording and pegs. It comes from [`settle`](super::settle).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    wordings: Wordings,
    /// The first words of the titles after which a move is only a remark.
    remarks: Vec<Vec<u8>>,
    /// The first words of the text after which a new list starts, as after a demonstration.
    openers: Vec<Vec<u8>>,
    /// Where a list starts in which two pairs of columns could be the pegs.
    ambiguous_at: Option<usize>,
    /// Where any pegs will do, the label of the goal.
    pub(super) goal: Option<String>,
}

impl Habits {
    /// The habits that this output shows.
    pub(super) fn shown_by(document: &mut Document) -> Self {
        let mut dialect = document.grader.dialect();
        let (mut items, _) = read_all(document, &dialect);
        let learnt = learn(&items, &document.window, &document.grader.pegs());
        if !learnt.patterns.is_empty() {
            dialect.patterns.extend(learnt.patterns);
            items = read_all(document, &dialect).0;
        }
        let traces = traces(&items, document.context());
        let is_title = |word: &Vec<u8>| is_title_among(word, &items, document.context());
        let remarks = traces.iter().filter(|word| is_title(word)).cloned().collect();
        let mut habits = Self { remarks, ambiguous_at: learnt.ambiguous_at, ..Self::default() };
        habits.unplay_remarks(&mut items, document.context());
        habits.wordings = wordings::choose(&items, document.context());

        let mut items = habits.played_items(document).0;
        habits.find_lists(&mut items, &traces, document.context());
        habits
    }

    pub(super) fn without_goal(&self) -> Self {
        Self { goal: None, ..self.clone() }
    }

    /// Reads an output by these habits.
    pub(super) fn read<'a>(&self, document: &mut Document<'a>) -> Stretch<'a> {
        let (items, reader) = self.played_items(document);
        let lists = self.lists(&items, document.context());
        let ambiguous_at = self.ambiguous_at.filter(|&at| items.iter().any(|item| item.at() == at));
        Stretch { items, lists, end: None, ambiguous_at, way: Way::Plain, reader }
    }

    /// The output's items, with all that is no move of the program's made text.
    fn played_items<'a>(&self, document: &mut Document<'a>) -> (Vec<Item>, Reader<'a>) {
        let (mut items, reader) = read_all(document, &self.wordings.dialect);
        let context = document.context();
        self.unplay_remarks(&mut items, context);
        self.wordings.unplay_others(&mut items, context);
        unplay_echoes(&mut items, context);
        (items, reader)
    }

    fn unplay_remarks(&self, items: &mut [Item], context: Context) {
        for index in 1..items.len() {
            if title_of(items, index).is_some()
                && starts_with_any(&items[index - 1], &self.remarks, context)
            {
                items[index].unplay(Why::Titled);
            }
        }
    }

    /// Splits the longest answer as a chat's is split, and keeps what that shows.
    fn find_lists(&mut self, items: &mut [Item], traces: &[Vec<u8>], context: Context) {
        let heading = |items: &[Item], index: usize| {
            let gap = items[..index].iter().rev().take_while(|item| !item.is_move());
            gap.filter(|item| is_line(item))
                .find(|item| !starts_with_any(item, traces, context))
                .copied()
        };
        let mut lists = split(items, context, |items, index| heading(items, index).is_some());
        if lists.iter().any(|list| list.length > 1) {
            let is_remark =
                |list: &mut List| list.length == 1 && title_of(items, list.span.start).is_some();
            let remarks: Vec<_> = lists.extract_if(.., is_remark).collect();
            remarks.iter().for_each(|remark| items[remark.span.start].unplay(Why::Titled));
        }
        for index in 1..items.len() {
            if matches!(items[index].kind, ItemKind::Unplayed(Why::Titled, _)) {
                add_word(&mut self.remarks, &items[index - 1], context);
            }
        }
        for opener in lists.iter().skip(1).filter_map(|list| heading(items, list.span.start)) {
            add_word(&mut self.openers, &opener, context);
        }
    }

    /// The moves from each opener to the next.
    fn lists(&self, items: &[Item], context: Context) -> Vec<List> {
        let mut lists = Vec::new();
        let mut start = 0;
        for part in items
            .chunk_by(|_, next| !is_line(next) || !starts_with_any(next, &self.openers, context))
        {
            let first = part.iter().position(Item::is_move);
            let last = part.iter().rposition(Item::is_move);
            if let Some((first, last)) = first.zip(last) {
                let is_templated = moves(part)
                    .all(|written| context.wording(written).notation == Notation::Template);
                lists.push(List {
                    is_templated,
                    ..List::new(start + first..start + last + 1, moves(part).count())
                });
            }
            start += part.len();
        }
        lists
    }
}

/// All the items of the window. A tag means nothing here.
fn read_all<'a>(document: &mut Document<'a>, dialect: &Dialect) -> (Vec<Item>, Reader<'a>) {
    let mut reader = Reader::new(0, document.grader.pegs(), dialect.clone());
    let mut items = Vec::new();
    while let Some(tag) = reader.read(&document.window, &mut document.glossary, &mut items) {
        items.push(tag);
    }
    (items, reader)
}

/// The first words of the text that comes again and again.
fn traces(items: &[Item], context: Context) -> Vec<Vec<u8>> {
    let mut counts: HashMap<&[u8], usize> = HashMap::default();
    for item in items.iter().filter(|item| is_line(item)) {
        *counts.entry(first_word(context.text(item))).or_default() += 1;
    }
    let fewest = FEWEST_TRACES.max(moves(items).count() / MOVES_A_TRACE);
    let mut traces: Vec<_> = counts
        .into_iter()
        .filter(|&(_, count)| count >= fewest)
        .map(|(word, _)| word.to_vec())
        .collect();
    traces.sort();
    traces
}

fn is_title_among(word: &[u8], items: &[Item], context: Context) -> bool {
    let is_title = |item: &&Item| {
        matches!(item.kind, ItemKind::Title(_)) && first_word(context.text(item)) == word
    };
    items.iter().filter(is_title).count() >= FEWEST_TRACES
}

/// Whether the item starts a line of text.
fn is_line(item: &Item) -> bool {
    match item.kind {
        ItemKind::Text(_) | ItemKind::Title(_) | ItemKind::Comment(_) => true,
        ItemKind::Count { .. } | ItemKind::Header | ItemKind::Open { .. } => true,
        ItemKind::Unplayed(why, _) => why == Why::NotItsWording,
        _ => false,
    }
}

fn starts_with_any(item: &Item, words: &[Vec<u8>], context: Context) -> bool {
    words.iter().any(|word| word == first_word(context.text(item)))
}

fn add_word(words: &mut Vec<Vec<u8>>, item: &Item, context: Context) {
    const MOST_WORDS: usize = 16;
    if words.len() < MOST_WORDS && !starts_with_any(item, words, context) {
        words.push(first_word(context.text(item)).into());
    }
}
