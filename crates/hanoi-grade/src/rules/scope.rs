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
    let mut is_thinking = false;
    // So many sections come before a closing tag that was never opened.
    let mut opened_by_prompt = 0;
    loop {
        let mut at = document.reader.at;
        if is_thinking && !grader.options.keeps_drafts {
            let rest = &document.window.text()[at..];
            at += Tag::end_of_thinking(rest).unwrap_or(rest.len());
        }
        let stretch = read_stretch(at, &document.window, &mut document.glossary, grader);
        document.add(if is_thinking { Place::Thinking } else { place }, stretch);
        let last = document.sections.len() - 1;
        let Some(end) = document.sections[last].end else { break };
        match end.kind {
            ItemKind::Tag(Tag::EndThink) if is_thinking => is_thinking = false,
            _ if is_thinking => {}
            ItemKind::Tag(Tag::Think) => is_thinking = true,
            ItemKind::Tag(Tag::EndThink) => {
                opened_by_prompt = last + 1;
                place = Place::Outside;
            }
            // If `<answer>` comes again before `</answer>`, the first one only named the tag.
            ItemKind::Tag(Tag::Answer) if place == Place::Block => {
                document.sections[last].place = Place::Outside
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

/// An `<answer>` block outranks all else. Then comes what follows `Final answer`, and then the rest.
pub fn find_answer(document: &Document) -> Answer {
    if let Some(section) = answer_block(document) {
        return Answer { section, choice: choice_in(&document.sections[section], document) };
    }
    let outside =
        document.sections_at(Place::Outside).flat_map(|section| document.lists_in(section));
    let mut choice = choose(outside.collect(), &document.items, document.context());
    for section in document.sections_at(Place::Final) {
        let Some(later) = choice_in(section, document) else { continue };
        if choice
            .as_ref()
            .is_none_or(|earlier| !is_closing_remark(&later.judged, &earlier.judged, document))
        {
            choice = Some(later);
        }
    }
    match choice {
        Some(choice) => {
            Answer { section: document.section_of(&choice.judged), choice: Some(choice) }
        }
        None => Answer { section: fullest_section(document), choice: None },
    }
}

/// The last block that holds a move, or else the last closed one that is not empty.
fn answer_block(document: &Document) -> Option<usize> {
    let last_block = |test: fn(&Section) -> bool| {
        document.sections.iter().rposition(|section| section.place == Place::Block && test(section))
    };
    last_block(|block| !block.lists.is_empty())
        .or_else(|| last_block(|block| block.ends_with(Tag::EndAnswer) && !block.items.is_empty()))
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
