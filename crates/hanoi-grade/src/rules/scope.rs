//! Rule 1: which part of the text is the answer.

use super::choice::{Choice, Original, choose};
use super::last_resort::read_stretch;
use super::list::List;
use crate::Grader;
use crate::document::{Document, Place, Section};
use crate::read::item::ItemKind;
use crate::read::tokens::Tag;
use crate::text::Window;

/// The part of a document that is its answer.
pub struct Answer {
    /// Its place among the sections.
    pub section: usize,
    pub choice: Option<Choice>,
}

/// Reads the window from tag to tag. Thinking is skipped, unless drafts are wanted.
pub fn read_sections(window: Window, grader: &Grader) -> Document<'_> {
    let mut document = Document::new(window, grader);
    let mut place = Place::Outside;
    // So many sections come before a closing tag that was never opened.
    let mut opened_by_prompt = 0;
    while let Some(end) = read_section(&mut document, place) {
        let sections = document.sections.len();
        match end {
            ItemKind::Tag(Tag::Think) => {
                let is_closed = read_thinking(&mut document);
                if !is_closed {
                    break;
                }
            }
            ItemKind::Tag(Tag::EndThink) => {
                opened_by_prompt = sections;
                place = Place::Outside;
            }
            // If `<answer>` comes again before `</answer>`, the first one only named the tag.
            ItemKind::Tag(Tag::Answer) if place == Place::Block => {
                document.sections[sections - 1].place = Place::Outside;
            }
            ItemKind::Tag(Tag::Answer) => place = Place::Block,
            ItemKind::Tag(Tag::EndAnswer) => place = Place::Outside,
            ItemKind::FinalAnswer if place == Place::Outside => place = Place::Final,
            _ => {}
        }
    }
    for section in &mut document.sections[..opened_by_prompt] {
        section.place = Place::Thinking;
    }
    document
}

/// Adds the next section, and gives the tag or the `Final answer` that ends it.
fn read_section(document: &mut Document, place: Place) -> Option<ItemKind> {
    let grader = document.grader;
    let mut at = document.reader.at;
    if place == Place::Thinking && !grader.options.keeps_drafts {
        let rest = &document.window.text()[at..];
        at += Tag::end_of_thinking(rest).unwrap_or(rest.len());
    }
    let stretch = read_stretch(at, &document.window, &mut document.glossary, grader);
    let end = stretch.end;
    document.add(place, stretch);
    end.map(|end| end.kind)
}

/// Reads to the end of the thinking, and says whether that is closed.
fn read_thinking(document: &mut Document) -> bool {
    while let Some(end) = read_section(document, Place::Thinking) {
        if end == ItemKind::Tag(Tag::EndThink) {
            return true;
        }
    }
    false
}

/// An `<answer>` block outranks all else. Then comes what follows `Final answer`, and then the rest.
pub fn find_answer(document: &Document) -> Answer {
    if let Some(section) = answer_block(document) {
        return Answer { section, choice: choice_in(&document.sections[section], document) };
    }
    let outside = document.sections_at(Place::Outside);
    let lists = outside.flat_map(|section| document.lists_in(section)).collect();
    let mut choice = choose(lists, &document.items, document.context());
    for section in document.sections_at(Place::Final) {
        let Some(later) = choice_in(section, document) else { continue };
        if let Some(earlier) = &choice
            && is_closing_remark(&later.judged, &earlier.judged, document)
        {
            continue;
        }
        choice = Some(later);
    }
    let section = match &choice {
        Some(choice) => document.section_of(&choice.judged),
        None => fullest_section(document),
    };
    Answer { section, choice }
}

/// The last block that holds a move, or else the last closed one that is not empty.
fn answer_block(document: &Document) -> Option<usize> {
    let has_moves = |section: &Section| section.place == Place::Block && !section.lists.is_empty();
    let sections = &document.sections;
    sections.iter().rposition(has_moves).or_else(|| sections.iter().rposition(is_filled_block))
}

fn is_filled_block(section: &Section) -> bool {
    let is_closed_block = section.place == Place::Block && section.ends_with(Tag::EndAnswer);
    is_closed_block && !section.items.is_empty()
}

fn choice_in(section: &Section, document: &Document) -> Option<Choice> {
    choose(document.lists_in(section).iter().collect(), &document.items, document.context())
}

/// Whether a final answer only repeats one move of an earlier list, or a part that trails off.
fn is_closing_remark(later: &List, earlier: &List, document: &Document) -> bool {
    let is_short = later.trails_off || later.length == 1;
    if !is_short || later.length >= earlier.length {
        return false;
    }
    let context = document.context();
    Original::new(earlier, &document.items, context).has_part(later, &document.items, context)
}

/// Where there is no list, the report speaks of the longest section that is no thinking.
fn fullest_section(document: &Document) -> usize {
    let fullness = |index: &usize| {
        let section = &document.sections[*index];
        (section.place != Place::Thinking, section.items.len())
    };
    (0..document.sections.len()).max_by_key(fullness).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::{SOLUTION, grade};

    const TWO_MOVES: &str = "A -> B\nA -> C\n";

    #[test]
    fn thinking_is_skipped_also_if_the_prompt_opened_it() {
        assert_eq!(grade(&format!("{TWO_MOVES}<think>{SOLUTION}</think>")).moves(), 2);
        assert_eq!(grade(&format!("<answer>{SOLUTION}</answer></think>{TWO_MOVES}")).moves(), 2);
    }

    #[test]
    fn the_last_block_that_holds_a_move_outranks_all_else() {
        let blocks = format!("<answer>{SOLUTION}</answer><answer>{TWO_MOVES}</answer>");
        assert_eq!(grade(&format!("{blocks}<answer>Done</answer>{SOLUTION}")).moves(), 2);
        assert_eq!(grade(&format!("{SOLUTION}<answer>No idea</answer>")).moves(), 0);
    }

    #[test]
    fn a_final_answer_is_read_unless_it_repeats_one_move() {
        assert_eq!(grade(&format!("{SOLUTION}Final answer:\n{TWO_MOVES}")).moves(), 2);
        assert_eq!(grade(&format!("{SOLUTION}Final answer:\nA -> C")).moves(), 7);
    }
}
