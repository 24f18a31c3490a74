//! What was passed over in finding the list, so that nothing is guessed in silence.

use super::{End, Judged};
use crate::document::{Document, Place};
use crate::read::item::{ItemKind, Title};
use crate::rules::list::List;
use crate::rules::titles::title_of;
use crate::text::{Quote, printable};
use crate::{Fault, FaultKind, ListChoice, Report};

const MEND: &str = "write each as `Move disk 1 from A to C` or `A -> C`";

pub fn notes(judged: &Judged, report: &Report, document: &Document) -> Vec<String> {
    let place = document.sections[judged.section].place;
    let mut notes = Vec::new();
    let (Some(list), Some((first_line, _))) = (&judged.list, judged.lines) else {
        if place == Place::Block && report.lists > 0 {
            notes.push("the <answer> block is the answer, whatever stands outside it".into());
        }
        return notes;
    };
    let fault = report.fault.as_ref().map(Fault::kind);
    if report.lists > 1 && fault != Some(FaultKind::AmbiguousLists) {
        let which = which_list(list, place, document.grader.options.list);
        notes.push(format!("{} lists were found, and the {which} was judged", report.lists));
    }
    let unplayed = &judged.leftovers.unplayed;
    if unplayed.is_one_line() {
        notes.push(format!("{unplayed} names two pegs, but was not played"));
    } else if !unplayed.is_empty() {
        notes.push(format!("{unplayed} name two pegs, but were not played"));
    }
    if report.moves == 1 && title_of(&document.items, list.span.start) == Some(Title::SetOff) {
        let note = format!("the words before the move on line {first_line} were taken for a title");
        notes.push(note);
    }
    if let Some(line) = judged.described_on {
        notes.push(format!("line {line} describes its disk in words, which were not checked"));
    }
    if let Some((count, quote)) = judged.leftovers.wrong_count(report.moves) {
        let line = quote.line;
        let moves = report.moves;
        notes.push(format!(
            "line {line} gives a count of {count}, but the list's length is {moves}"
        ));
    }
    if let End::TrailsOff(line) = judged.end {
        notes.push(format!("the list trails off in `...` on line {line}"));
    }
    if let Some(wording) = &report.wording {
        notes.push(format!("the wording was learnt as `{}`", printable(wording)));
    }
    notes
}

/// `last whole one in the <answer> block`
fn which_list(list: &List, place: Place, choice: ListChoice) -> String {
    let mut which = String::from(match choice {
        ListChoice::First => "first",
        ListChoice::Last => "last whole one",
        ListChoice::Longest => "longest",
    });
    if list.is_named {
        which += " written as `moves = [...]`";
    }
    if list.is_templated {
        which += " in the template's form";
    }
    match place {
        Place::Block => which + " in the <answer> block",
        Place::Final => which + " after `Final answer`",
        _ => which,
    }
}

/// Why nothing was read in this section. It quotes the line that comes nearest to being a move.
pub fn no_moves(document: &Document, section: usize, has_own_thinking: bool) -> Fault {
    let context = document.context();
    let section = &document.sections[section];
    let items = if section.place == Place::Thinking { &[] } else { document.items_in(section) };
    let first = items.iter().find(|item| item.kind != ItemKind::Fence);
    let first = first.map(|item| context.quote(item));
    if let Some(quote) = first.clone().filter(Quote::is_binary) {
        let why = "this is not text in UTF-8, or in UTF-16 with a byte order mark";
        return Fault::no_moves(why).at(quote);
    }
    if let Some(at) = section.ambiguous_at {
        return Fault::ambiguous_columns(document.window.quote(at));
    }
    if let Some(item) = items.iter().find(|item| item.names_pegs(true)) {
        let quote = context.quote(item);
        let why = "is not one disk's move in a known wording, and it takes three lines alike to learn one";
        return Fault::no_moves(format_args!("line {} {why}: {MEND}", quote.line)).at(quote);
    }
    let only_thinks = has_own_thinking && first.is_none();
    if only_thinks || document.last_section().place == Place::Thinking {
        return Fault::no_moves("the text ends inside its thinking, which does not count");
    }
    if has_own_thinking || document.sections_at(Place::Thinking).next().is_some() {
        return Fault::no_moves("any in the thinking do not count");
    }
    match first {
        Some(quote) => Fault::no_moves(MEND).at(quote),
        None => Fault::no_moves("the answer is empty"),
    }
}
