//! Running text: words pile up into a clause, until a route or something else ends them.

use super::bracket;
use super::clause::Clause;
use super::cursor::Cursor;
use super::grammar::{Context, Grammar, Phrase, Statement};
use super::route::Route;
use super::token::{Kind, Token};
use super::word::Word;
use super::written::Mark;

/// The most tokens in one statement, and bytes between two, so that it stays well within sight.
const LONGEST_STATEMENT: usize = 100;
const WIDEST_GAP: usize = 1024;

pub(super) fn statement(grammar: &Grammar, cursor: &mut Cursor) -> Statement {
    let mut clause = Clause::default();
    let mut phrase = Phrase::Nothing;
    for _ in 0..LONGEST_STATEMENT {
        if cursor.peek().start - cursor.at() > WIDEST_GAP {
            cursor.skip_bytes(WIDEST_GAP);
            break;
        }
        let mut before = *cursor;
        let token = cursor.next();
        if token.is_atom()
            && leads_on(token, cursor)
            && let Some(route) = Route::read(&grammar.labels, &mut before)
        {
            let step = clause.step(&route, grammar.context, &mut before);
            // A `to` that makes no move is just a word, as in `Disk 1 has to go from…`.
            if step.is_some() || route.says_from || route.has_arrow {
                *cursor = before;
                return match step {
                    Some(step) => Statement {
                        prose: clause.follows_prose.then_some(Mark::Prose),
                        phrase: Phrase::Move(step),
                    },
                    None => Statement { prose: Some(Mark::Prose), phrase: Phrase::Nothing },
                };
            }
        }
        phrase = match token.kind {
            Kind::Word(Word::Total) if bracket::opens_named_list(token, cursor) => {
                Phrase::Mark(Mark::NamedList { count: None })
            }
            // In `Move 3 disks (1, 2, 3)` the brackets are part of the plan.
            Kind::Open(_) if !clause.is_mid_plan() => {
                match cursor.attempt(|cursor| bracketed(grammar, &clause, token, cursor)) {
                    Some(phrase) => phrase,
                    None => continue,
                }
            }
            Kind::Close if !clause.has_verb && !clause.has_noun => Phrase::Mark(Mark::Close),
            Kind::Comment | Kind::Heading => {
                Phrase::Mark(Mark::Comment { trails_off: cursor.peek().kind == Kind::Ellipsis })
            }
            Kind::Ellipsis if !clause.is_mid_plan() => Phrase::Mark(Mark::Ellipsis),
            Kind::Tag(tag) => Phrase::Mark(Mark::Tag(tag)),
            Kind::Fence => Phrase::Mark(Mark::Fence),
            Kind::EndOfLine => Phrase::EndOfLine,
            Kind::End => Phrase::Nothing,
            _ => {
                clause.add(token, cursor);
                // `Move disk 1:` goes on, but `Solution:` is over.
                let goes_on = clause.has_verb || clause.disk.is_some();
                match token.kind {
                    Kind::Stop => Phrase::Nothing,
                    Kind::Colon if !goes_on => Phrase::Nothing,
                    _ => continue,
                }
            }
        };
        break;
    }
    Statement { prose: clause.as_prose(), phrase }
}

fn bracketed(
    grammar: &Grammar,
    clause: &Clause,
    open: Token,
    cursor: &mut Cursor,
) -> Option<Phrase> {
    let follows_prose = clause.is_prose() || grammar.context == Context::AfterProse;
    match bracket::phrase(grammar, open, cursor, follows_prose)? {
        // `Move disk 1 (the smallest) from…` goes on.
        Phrase::Move(step) if step.form.is_vague && clause.is_prose() => None,
        phrase => Some(phrase),
    }
}

/// A quick test that spares most words the cost of trying a route.
fn leads_on(token: Token, cursor: &Cursor) -> bool {
    use Word::{Filler, From, Peg, Source, Spare, Target, To};
    matches!(token.kind, Kind::Word(From | Peg | Filler | Source | Spare | Target))
        || matches!(cursor.peek().kind, Kind::Word(To | Peg) | Kind::Arrow)
}
