//! Running text: words pile up into a subject, until a route or something else ends them.

use super::bracket;
use super::cursor::Cursor;
use super::grammar::{Grammar, Mark, Phrase, Place, Statement};
use super::label::{Label, Labels};
use super::subject::Subject;
use super::token::{Kind, Token};
use super::word::Word;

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
            *cursor = before;
            let step = subject.step(route, grammar.place, cursor);
            let follows_prose = subject.follows_prose || step.is_none();
            return Statement { follows_prose, phrase: step.map_or(Phrase::Nothing, Phrase::Move) };
        }
        phrase = match token.kind {
            Kind::Word(Word::Total) if bracket::opens_named_list(token, cursor) => {
                Phrase::Mark(Mark::NamedList)
            }
            // In `Move 3 disks (1, 2, 3)` the brackets are part of the plan.
            Kind::Open(_) if !subject.is_plan() => {
                let follows_prose = subject.is_prose() || grammar.place == Place::AfterProse;
                let found =
                    cursor.attempt(|cursor| bracket::phrase(grammar, token, cursor, follows_prose));
                let Some(phrase) = found else { continue };
                phrase
            }
            Kind::Close if !subject.has_verb && !subject.has_noun => Phrase::Mark(Mark::Close),
            Kind::Comment => Phrase::Mark(Mark::Comment),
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

/// `from A to C`, `A to C` or `A -> C`.
pub(super) struct Route {
    pub start: usize,
    pub says_from: bool,
    pub has_arrow: bool,
    pub from: Label,
    pub to: Label,
    /// `A -> B -> C` is not one move.
    pub is_chain: bool,
}

impl Route {
    fn read(labels: &Labels, cursor: &mut Cursor) -> Option<Self> {
        let start = cursor.peek().start;
        let says_from = cursor.take(&[Kind::Word(Word::From)]).is_some();
        if says_from {
            cursor.take(&[Kind::Colon]);
        }
        let from = labels.peg(cursor)?;
        if says_from {
            cursor.attempt(aside);
            cursor.take(&[Kind::Separator]);
        }
        let has_arrow = cursor.take(&[Kind::Word(Word::To), Kind::Arrow])?.kind == Kind::Arrow;
        cursor.take(&[Kind::Colon]);
        let to = labels.peg(cursor)?;
        let onward = |cursor: &mut Cursor| {
            cursor.take(&[Kind::Arrow])?;
            labels.peg(cursor).filter(|peg| peg.is_known())
        };
        let is_chain = !says_from && cursor.attempt(onward).is_some();
        // In `need to move…` and `1 -> Disk 2…`, the move is still to come.
        let starts_move =
            matches!(Word::of(to.text(cursor.consumed())), Word::Verb | Word::Disk | Word::From);
        (to.is_known() || !starts_move).then_some(Self {
            start,
            says_from,
            has_arrow,
            from,
            to,
            is_chain,
        })
    }
}

/// One word in brackets: `(source)`.
fn aside(cursor: &mut Cursor) -> Option<()> {
    cursor.take(&[Kind::Open(b'(')])?;
    cursor.next().is_atom().then_some(())?;
    cursor.take(&[Kind::Close]).map(drop)
}
