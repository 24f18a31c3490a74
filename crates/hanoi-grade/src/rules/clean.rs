//! `clean`: whether an answer may earn a reward. No guess feeds this rule.

use crate::document::{Document, Place, Section};
use crate::judge::Judged;
use crate::read::tokens::Tag;

/// Whether the reply ends with nothing but the judged list, in a form that only fits its puzzle.
pub fn is_clean(document: &Document, judged: &Judged) -> bool {
    final_part(&document.sections) == Some(judged.section) && holds_only_moves(judged)
}

/// After any thinking, the reply has no tags, or it ends with a closed `<answer>` block. This gives
/// the place of that rest or that block among the sections.
fn final_part(sections: &[Section]) -> Option<usize> {
    let after_thinking = sections.rsplit(|section| section.place == Place::Thinking).next()?;
    match after_thinking {
        [whole] if whole.place == Place::Outside => Some(sections.len() - 1),
        [.., before, block, after] if after.items.is_empty() => {
            let is_block = before.ends_with(Tag::Answer) && block.ends_with(Tag::EndAnswer);
            is_block.then_some(sections.len() - 2)
        }
        _ => None,
    }
}

/// That part holds nothing that strict reading refuses, code fences aside. Its wording is not
/// learnt. Its pegs are not called by their roles, which would fit every puzzle alike.
pub fn holds_only_moves(judged: &Judged) -> bool {
    let is_strict = judged.first_leftover().is_none() && !judged.key.numbering.counts_from_zero;
    is_strict && !judged.is_guessed && !judged.key.naming.uses_roles()
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::{SOLUTION, grade};

    fn is_clean(answer: &str) -> bool {
        grade(&answer.replace("MOVES", SOLUTION)).is_clean()
    }

    #[test]
    fn a_reply_is_only_moves_or_ends_with_a_block_of_them() {
        assert!(is_clean("<think>Hm.</think>7\n```text\nMOVES```"));
        assert!(is_clean("<answer>A -> B</answer> No, again: <answer>MOVES</answer>\n"));
    }

    #[test]
    fn nothing_may_follow_the_block() {
        for end in
            ["No.", "<answer>", "<answer></answer>", "<think>", "<think></think>", "Final answer"]
        {
            assert!(!is_clean(&format!("<answer>MOVES</answer>\n{end}")), "{end}");
        }
        assert!(!is_clean("<answer>MOVES"));
    }

    #[test]
    fn the_block_holds_one_list_and_a_right_count_at_most() {
        for block in ["Here: MOVES", "MOVES6", "MOVES---\nMOVES", "A -> B\nA -> C\n```\nMOVES"] {
            assert!(!is_clean(&format!("<answer>{block}</answer>")), "{block}");
        }
    }

    #[test]
    fn no_word_may_follow_a_move_on_its_line() {
        for words in [", no.", " and then back", " or A"] {
            let answer = format!("{}{words}", SOLUTION.trim_end());
            assert!(!grade(&answer).is_clean(), "{answer}");
        }
    }

    #[test]
    fn a_learnt_wording_and_roles_solve_the_puzzle_but_are_not_clean() {
        let roles = SOLUTION.replace('A', "source").replace('B', "spare").replace('C', "target");
        for answer in [roles, SOLUTION.replace("->", "nach")] {
            let report = grade(&answer);
            assert!(report.is_solved() && !report.is_clean(), "{answer}");
        }
    }
}
