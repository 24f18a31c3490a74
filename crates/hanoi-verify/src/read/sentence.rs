//! Running text: words pile up into a subject, until a route or something else ends them.

use super::bracket;
use super::cursor::Cursor;
use super::grammar::{Grammar, Phrase, Place, Statement};
use super::route::Route;
use super::subject::Subject;
use super::token::{Kind, Token};
use super::word::Word;
use super::written::Mark;

/// The most tokens in one statement, so that it stays well within sight.
const LONGEST_STATEMENT: usize = 100;

pub(super) fn statement(grammar: &Grammar, cursor: &mut Cursor) -> Statement {
    let mut subject = Subject::default();
    let mut phrase = Phrase::Nothing;
    for _ in 0..LONGEST_STATEMENT {
        let mut before = *cursor;
        let token = cursor.next();
        if token.is_atom()
            && leads_on(token, cursor)
            && let Some(route) = Route::read(&grammar.labels, &mut before)
        {
            let step = subject.step(&route, grammar.place, &mut before);
            // A `to` that makes no move is just a word, as in `Disk 1 has to go from…`.
            if step.is_some() || route.says_from || route.has_arrow {
                *cursor = before;
                let follows_prose = subject.follows_prose || step.is_none();
                return Statement {
                    follows_prose,
                    phrase: step.map_or(Phrase::Nothing, Phrase::Move),
                };
            }
        }
        phrase = match token.kind {
            Kind::Word(Word::Total) if bracket::opens_named_list(token, cursor) => {
                Phrase::Mark(Mark::NamedList)
            }
            // In `Move 3 disks (1, 2, 3)` the brackets are part of the plan.
            Kind::Open(_) if !subject.is_plan() => {
                let follows_prose = subject.is_prose() || grammar.place == Place::AfterProse;
                // `Move disk 1 (the smallest) from…` goes on.
                let is_aside = |phrase: &Phrase| {
                    matches!(phrase, Phrase::Move(step) if step.form.is_vague) && subject.is_prose()
                };
                let rule = |cursor: &mut Cursor| {
                    bracket::phrase(grammar, token, cursor, follows_prose)
                        .filter(|phrase| !is_aside(phrase))
                };
                let Some(phrase) = cursor.attempt(rule) else { continue };
                phrase
            }
            Kind::Close if !subject.has_verb && !subject.has_noun => Phrase::Mark(Mark::Close),
            Kind::Comment => {
                Phrase::Mark(Mark::Comment { trails_off: cursor.peek().kind == Kind::Ellipsis })
            }
            Kind::Ellipsis if !subject.is_plan() => Phrase::Mark(Mark::Ellipsis),
            Kind::Tag(tag) => Phrase::Mark(Mark::Tag(tag)),
            Kind::Fence => Phrase::Mark(Mark::Fence),
            Kind::EndOfLine => Phrase::EndOfLine,
            Kind::End => Phrase::Nothing,
            _ => {
                subject.add(token, cursor);
                // `Move disk 1:` goes on, but `Solution:` is over.
                let goes_on = subject.has_verb || subject.disk.is_some();
                match token.kind {
                    Kind::Stop => Phrase::Nothing,
                    Kind::Colon if !goes_on => Phrase::Nothing,
                    _ => continue,
                }
            }
        };
        break;
    }
    Statement { follows_prose: subject.is_prose(), phrase }
}

/// A quick test that spares most words the cost of trying a route.
fn leads_on(token: Token, cursor: &Cursor) -> bool {
    use Word::{Filler, From, Peg, Source, Spare, Target, To};
    matches!(token.kind, Kind::Word(From | Peg | Filler | Source | Spare | Target))
        || matches!(cursor.peek().kind, Kind::Word(To | Peg) | Kind::Arrow)
}
