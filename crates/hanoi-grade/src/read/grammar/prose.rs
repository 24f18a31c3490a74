//! A line that starts with other words. It may lead up to a board, a list or one move.

use super::parser::{Tokens, starts_with};
use super::table::Table;
use super::whole::{Ending, whole_move};
use super::{After, Reading, board, marks, outline};
use crate::read::item::{ItemKind, Title};
use crate::read::tokens::TokenKind::*;
use crate::read::tokens::{Line, Token, has};

/// A title has at most so many tokens. A longer line is read in parts of this length.
const LONGEST_TITLE: usize = 64;

/// The words up to whatever they lead up to, or else the line as text.
pub fn read(line: &Line, after: After) -> Reading {
    let tokens = &line.tokens[..];
    let is_comment = tokens[0].kind == Comment;
    let seen = if line.is_whole() { tokens.len() - 1 } else { LONGEST_TITLE.min(tokens.len() - 1) };
    let mut depth = 0;
    let mut lone_moves = Vec::new();
    for index in 0..seen {
        let (words, rest) = tokens.split_at(index);
        let text = || ItemKind::Text(outline::of(line, words));
        depth += rest[0].kind.nesting();
        if index == 0 {
            continue;
        }
        if board::starting(line, rest).is_some() {
            return Reading::up_to(rest, ItemKind::Gloss(outline::of(line, words)), After::Mark);
        }
        if is_comment {
            continue;
        }
        // The bracket that closes a list is an item of its own.
        if rest[0].kind == CloseSquare && depth < 0 {
            return Reading::up_to(rest, text(), After::Mark);
        }
        if starts_list(line, rest) {
            return Reading::up_to(rest, text(), After::Mark);
        }
        if let Some(prompt) = prompt_before_header(line, words, rest) {
            return Reading::new(text(), prompt, After::LineEnd);
        }
        // A move that ends the line has only parts of itself after its start.
        if matches!(lone_moves.last(), Some((_, Ending::Line))) {
            continue;
        }
        match ending_of_move(line, rest) {
            Some(Ending::LikeMove(second)) if is_run(line, words, rest, second) => {
                return Reading::up_to(rest, text(), After::Mark);
            }
            Some(Ending::LikeMove(_) | Ending::OtherItem(_)) | None => {}
            // The `10):` of `Disks (1-10):` is no step number.
            Some(ending) if !is_in_brackets(words) => lone_moves.push((index, ending)),
            Some(_) => {}
        }
    }
    if after == After::LineEnd
        && let Some(title) = titled_move(line, &lone_moves)
    {
        return title;
    }
    as_text(line, seen)
}

/// So many of the line's tokens as text, or as a comment.
pub fn as_text(line: &Line, length: usize) -> Reading {
    let (words, rest) = line.tokens.split_at(length);
    let outline = outline::of(line, words);
    let is_comment = line.tokens[0].kind == Comment;
    let kind = if is_comment { ItemKind::Comment(outline) } else { ItemKind::Text(outline) };
    if line.is_whole() {
        Reading::line(line, kind)
    } else {
        Reading::up_to(rest, kind, After::Prose)
    }
}

/// Whether the tokens open a list in brackets, or a record on several lines.
fn starts_list(line: &Line, tokens: Tokens) -> bool {
    marks::opens_list(line, tokens) || starts_with(tokens, (OpenCurly, End))
}

/// Where the words end, if they are a prompt before a table's header.
fn prompt_before_header(line: &Line, words: Tokens, rest: Tokens) -> Option<usize> {
    let colon = words.last().filter(|last| last.kind == Colon)?;
    Table::of_header(line, colon.end, rest).map(|_| colon.end)
}

/// What follows the move that these tokens start with, if they do.
fn ending_of_move<'a>(line: &Line, tokens: Tokens<'a>) -> Option<Ending<'a>> {
    if !may_start_move(line, tokens) {
        return None;
    }
    let (found, ending) = whole_move(line, tokens, After::LineEnd)?;
    // A sentence may well count `1-3, 4-7, 8-15`.
    let is_counting = found.wording.is_numbers && !tokens[0].kind.opens();
    match ending {
        Ending::LikeMove(_) if is_counting => None,
        _ => Some(ending),
    }
}

/// A quick test that spares most prose the search for a move. That would be known words with two
/// pegs among them, and then a mark or the line's end.
fn may_start_move(line: &Line, tokens: Tokens) -> bool {
    let is_known = |token: &&Token| match token.kind {
        Word => line.pegs.takes_any,
        Plural | State | Denial | Total | Question | Or => token.is_label,
        _ => true,
    };
    let is_mark = |token: &Token| !token.kind.is_word() && !matches!(token.kind, Number | Arrow);
    let is_cell = |token: &&Token| token.is_label || matches!(token.kind, Number | Size | Word);
    if matches!(tokens[0].kind, Colon | Stop | Comma) {
        return false;
    }
    let known = &tokens[..tokens.iter().take_while(is_known).count()];
    let item = &known[..known.iter().rposition(is_mark).unwrap_or(0)];
    has(item, Worded) || item.iter().filter(is_cell).count() >= 2
}

/// Three like moves in a row are a list wherever they stand, and two are one after a title.
fn is_run(line: &Line, words: Tokens, first: Tokens, second: Tokens) -> bool {
    let second_move = whole_move(line, second, After::OneMove);
    let has_third = matches!(second_move, Some((_, Ending::LikeMove(_))));
    has_third || title(line, words, first[0]) != Title::RunOn
}

/// The title before one of these moves. The best ends its line, so that the `1 to 8` in
/// `Disks, from 1 to 8: A -> C` is not taken for a move with a gloss.
fn titled_move(line: &Line, lone_moves: &[(usize, Ending)]) -> Option<Reading> {
    let ends_line = lone_moves.iter().find(|(_, ending)| matches!(ending, Ending::Line));
    let &(index, _) = ends_line.or(lone_moves.first())?;
    if index >= LONGEST_TITLE {
        return None;
    }
    let (words, rest) = line.tokens.split_at(index);
    Some(Reading::up_to(rest, ItemKind::Title(title(line, words, rest[0])), After::Title))
}

/// How the words stand to a move that starts with this token.
fn title(line: &Line, words: Tokens, first: Token) -> Title {
    let last = words[words.len() - 1];
    let is_set_off = is_set_off(line, last, first);
    // `Please do not move A to C` has a question's word too.
    if has(words, Question) && (is_set_off || !has(words, Denial)) {
        return Title::Prompt;
    }
    let is_remark = words[0].kind.is_verb() || has(words, Denial) || names_pegs(line, words);
    let has_word = words.iter().any(|word| word.kind.is_word());
    if is_remark || is_in_brackets(words) || !has_word {
        return Title::RunOn;
    }
    if matches!(last.mark, Some('?' | '？')) {
        return Title::Prompt;
    }
    if is_set_off { Title::SetOff } else { Title::RunOn }
}

/// Whether the words open a round or a square bracket, and do not close it.
fn is_in_brackets(words: Tokens) -> bool {
    let brackets = words.iter().filter(|word| !matches!(word.kind, OpenCurly | CloseCurly));
    brackets.map(|word| word.kind.nesting()).sum::<i32>() > 0
}

/// Whether the words name two pegs, or end on one as `Goal:` does.
fn names_pegs(line: &Line, words: Tokens) -> bool {
    // In many languages a small letter on its own is a word.
    let is_small_letter = |word: Token| matches!(line.text_of(word), [b'a'..=b'z']);
    let is_peg = |word: &&Token| word.is_worded_label() && !is_small_letter(**word);
    let last_word = words.iter().rfind(|word| word.kind.is_word());
    if last_word.as_ref().is_some_and(is_peg) {
        return true;
    }
    let numbered = words.windows(2).filter(|pair| pair[0].kind == Rod && pair[1].kind == Number);
    words.iter().filter(is_peg).count() + numbered.count() > 1
}

/// Whether a mark, a missing blank or a capital letter sets a move off from the word before it.
fn is_set_off(line: &Line, last: Token, first: Token) -> bool {
    if matches!(last.kind, Colon | Stop | Dash) || first.kind == Dash {
        return true;
    }
    if last.end == first.start && (last.kind.is_word() || last.kind == Number) {
        return true;
    }
    // A move that a sentence quotes has its capital letter too.
    let earlier = &line.text[..first.start];
    if ["\"", "`", "“"].iter().any(|mark| earlier.ends_with(mark.as_bytes())) {
        return false;
    }
    matches!(first.kind, Verb | Disk | Worded) && is_capitalised(line.text_of(first))
}

fn is_capitalised(word: &[u8]) -> bool {
    let [initial, next, ..] = word else { return false };
    let goes_on_small = next.is_ascii_lowercase() || !next.is_ascii();
    !initial.is_ascii_lowercase() && goes_on_small
}
