//! Past the first 4 MiB, the last list only goes on.

use std::io;
use std::mem;

use super::gaps::is_prose;
use super::last_resort::Way;
use crate::Fault;
use crate::context::Context;
use crate::document::{Document, Place, Section};
use crate::grader::Input;
use crate::judge::Judged;
use crate::read::item::{Item, ItemKind, Why, run_length};
use crate::read::tokens::Tag;
use crate::text::Window;

/// So many items are the end of the first 4 MiB.
const LAST_ITEMS: usize = 100;

/// So many bytes are read at a time, which keeps their items in the processor's nearest cache.
const PORTION: usize = 12 << 10;

/// How the rest has gone so far.
struct Rest {
    way: Way,
    /// Whether the judged list can still take moves.
    is_open: bool,
    /// Where text stands between the moves all along, it is no break.
    is_text_usual: bool,
    has_break: bool,
    /// The first `</answer>`, and how many items have followed it.
    end: Option<Item>,
    items_after_end: usize,
}

/// Notes that a list which reaches the end of the window may go on, and so is not slight.
pub fn open_last_list(document: &mut Document) {
    if let Some(last) = document.lists.last_mut() {
        last.is_open =
            !document.window.is_last && document.items.len() - last.span.end < LAST_ITEMS;
    }
}

/// Reads the rest of the input, and gives the length of all of it. Moves in the list's wordings are
/// played, and text is passed over. Anything that could start another list puts the answer in doubt.
pub fn play_on(document: &mut Document, judged: &mut Judged, input: &mut Input) -> io::Result<u64> {
    if document.window.is_last {
        return Ok(document.window.bytes_read());
    }
    let mut rest = Rest::new(document, judged);
    let length = read_on(document, judged, input, |items, judged, context| {
        rest.add(items, judged, context)
    })?;
    rest.close_last_section(document);
    Ok(length)
}

/// Gives `take` the rest of the input, a few items at a time, and says how many bytes were read. If it
/// gives back an item that could start another list, the answer is in doubt and the reading ends.
pub fn read_on(
    document: &mut Document,
    judged: &mut Judged,
    input: &mut Input,
    mut take: impl FnMut(&mut [Item], &mut Judged, Context) -> Option<Item>,
) -> io::Result<u64> {
    let mut window = document.window.rest_from(mem::take(&mut document.reader.at));
    let mut items = Vec::new();
    input.slide(&mut window, 0)?;
    while let Some(end) = next_portion(&mut window, &mut document.reader.at, input)? {
        items.clear();
        let tag = document.reader.read_up_to(end, &window, &mut document.glossary, &mut items);
        items.extend(tag);
        let context = Context { window: &window, ..document.context() };
        if let Some(start) = take(&mut items, judged, context) {
            judged.doubt = Some(Fault::too_long(context.quote(&start)));
            break;
        }
    }
    Ok(window.bytes_read())
}

/// Where the next few items end, which start `at` this place. The window slides on if need be.
fn next_portion(
    window: &mut Window,
    at: &mut usize,
    input: &mut Input,
) -> io::Result<Option<usize>> {
    if *at >= window.readable_end() && !window.is_last {
        input.slide(window, mem::take(at))?;
    }
    let end = window.readable_end();
    Ok((*at < end).then(|| end.min(*at + PORTION)))
}

impl Rest {
    fn new(document: &Document, judged: &Judged) -> Self {
        let is_last_list = judged.list.is_some() && judged.list.as_ref() == document.lists.last();
        let after_list = &document.items[judged.list.as_ref().map_or(0, |list| list.span.end)..];
        let is_closed = after_list.iter().any(|item| item.kind == ItemKind::Close);
        Self {
            way: document.way.clone(),
            is_open: is_last_list && !is_closed && judged.section == document.sections.len() - 1,
            is_text_usual: document.items.iter().rev().take(LAST_ITEMS).any(is_prose),
            has_break: false,
            end: None,
            items_after_end: 0,
        }
    }

    /// Takes a window's items, up to one that could start another list. That one is given back.
    fn add(&mut self, mut items: &[Item], judged: &mut Judged, context: Context) -> Option<Item> {
        while let Some(first) = items.first() {
            // A title takes its move with it.
            let length = if first.is_title() { 2 } else { run_length(items) };
            let (run, later) = items.split_at(length.min(items.len()));
            items = later;
            if self.takes(first, judged, context) {
                judged.play(run, context);
                if self.has_break && judged.replay.is_illegal() {
                    return Some(*first);
                }
            } else if self.could_start_list(first, context) {
                return Some(*first);
            } else {
                self.pass_over(run, judged, context);
            }
        }
        None
    }

    /// Whether the item is a further move of the list.
    fn takes(&self, item: &Item, judged: &Judged, context: Context) -> bool {
        let Some(written) = item.written() else { return false };
        self.is_open && judged.has_wording_of(written, context)
    }

    fn could_start_list(&self, item: &Item, context: Context) -> bool {
        match item.kind {
            ItemKind::Move(written) => self.way.reads(context.wording(written)),
            ItemKind::Tag(tag) => tag != Tag::EndAnswer,
            _ => false,
        }
    }

    fn pass_over(&mut self, items: &[Item], judged: &mut Judged, context: Context) {
        for mut item in items.iter().copied() {
            item.unplay(Why::NotItsWording);
            if self.end.is_some() {
                self.items_after_end += 1;
            } else if item.kind == ItemKind::Tag(Tag::EndAnswer) {
                self.end = Some(item);
            } else {
                judged.pass_over(&item, context);
            }
            if matches!(item.kind, ItemKind::Close | ItemKind::Tag(_) | ItemKind::FinalAnswer) {
                self.is_open = false;
            }
            if is_prose(&item) && !self.is_text_usual {
                self.has_break = true;
            }
        }
    }

    /// Gives the document the `</answer>`, and a section that stands for what has followed it.
    fn close_last_section(&self, document: &mut Document) {
        let (Some(end), Some(last)) = (self.end, document.sections.last_mut()) else { return };
        last.end = Some(Item::new(0, end.kind));
        let items = 0..self.items_after_end.min(document.items.len());
        document.sections.push(Section {
            place: Place::Outside,
            items,
            lists: 0..0,
            end: None,
            ambiguous_at: None,
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::{SOLUTION, grade};
    use crate::{FaultKind, Report, Verdict};

    /// Grades 4.4 MB of moves that lead back to the start, with text before them and after them.
    fn grade_long(before: &str, after: &str) -> Report {
        let there_and_back = format!("A -> B{0}\nB -> A{0}\n", " ".repeat(103));
        grade(&format!("{before}{}{after}", there_and_back.repeat(20_000)))
    }

    #[test]
    fn the_list_goes_on_past_text_until_its_block_closes() {
        let report = grade_long("<answer>", &format!("{SOLUTION}</answer>\n"));
        assert_eq!((report.verdict(), report.moves()), (Verdict::Solved, 40_007));
        assert_eq!((report.lines(), report.is_clean()), (Some(1..=40_007), true));

        let report = grade_long("", &format!("Now from A to C, at last.\n{SOLUTION}"));
        assert_eq!(report.notes(), ["line 40001 names two pegs, but was not played"]);
        assert!(report.is_solved() && !report.is_clean());
    }

    #[test]
    fn a_false_move_is_found_on_its_line() {
        let report = grade_long("", "B -> C\n");
        assert_eq!(
            (report.verdict(), report.fault().unwrap().line()),
            (Verdict::Illegal, Some(40_001))
        );
    }

    #[test]
    fn what_could_start_another_list_is_too_long() {
        for after in ["Move A to B\n", "<answer>", "</think>", "]\nA -> B\n", "Again:\nA -> C\n"] {
            let report = grade_long("", &format!("{SOLUTION}{after}"));
            assert_eq!(
                report.fault().map(|fault| fault.kind()),
                Some(FaultKind::TooLong),
                "{after}"
            );
        }
    }
}
