//! Running text: words pile up into a clause, until a route or something else ends them.

use hanoi_core::Puzzle;

use super::clause::Clause;
use super::ending;
use crate::read::context::After;
use crate::read::forms::{action, position, record, tuple};
use crate::read::found::{Found, Said};
use crate::read::label::Labels;
use crate::read::phrases::peg;
use crate::read::phrases::route::{self, Link};
use crate::read::text::window::SIGHT;
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token};
use crate::read::tokens::word::Word;
use crate::read::written::{Likeness, Mark, Notation};

/// The most tokens in one statement, and the most bytes, so that it stays well within sight.
const MOST_TOKENS: usize = 100;
const MOST_BYTES: usize = SIGHT / 2;

pub struct Sentence<'a, 't> {
    pub puzzle: &'a Puzzle,
    pub labels: &'a Labels<'a>,
    pub after: After,
    pub cursor: &'a mut Cursor<'t>,
}

impl Sentence<'_, '_> {
    /// Reads one thing: a move, a position, a mark, or the text up to the next of those.
    pub fn read(&mut self) -> Said {
        let (mut clause, mut depth) = (Clause::default(), 0_u32);
        for _ in 0..MOST_TOKENS {
            let (before, token) = (self.cursor.bookmark(), self.cursor.peek());
            if token.start > MOST_BYTES {
                self.cursor.jump_to(self.cursor.at().max(MOST_BYTES));
                break;
            }
            if let Some(said) = self.routed(&clause).or_else(|| self.bracketed(&clause)) {
                if matches!(said, Said::Move(_) | Said::Mark(Mark::Text(_))) || !clause.is_prefix()
                {
                    return said;
                }
                self.cursor.return_to(before);
                break;
            }
            self.cursor.next();
            if let Some(mark) = self.mark(token, &clause, depth) {
                if !clause.is_prose() {
                    return Said::Mark(mark);
                }
                self.cursor.return_to(before);
                break;
            }
            match token.kind {
                Kind::Stop if clause.is_title() => {}
                Kind::EndOfLine | Kind::End | Kind::Stop => break,
                Kind::Open(_) => depth += 1,
                Kind::Close => depth = depth.saturating_sub(1),
                // A correction, as in `Move disk ~~2~~ 1`, leaves the rest to be read.
                Kind::Strike => _ = self.cursor.take_up_to(Kind::Strike),
                _ => {}
            }
            clause.add(token, self.cursor);
            // A board may follow, as in `State 1: A: 3 2`, and it has to start a statement.
            if token.kind == Kind::Colon && clause.is_prefix() && self.sees_position() {
                break;
            }
        }
        if clause.is_prose() {
            Said::Mark(Mark::Text(clause.likeness(false)))
        } else {
            Said::Nothing
        }
    }

    /// The move that ends the clause here, or the plan.
    fn routed(&mut self, clause: &Clause) -> Option<Said> {
        let (labels, follows_prose) = (self.labels, self.after == After::Prose);
        let along_route = |cursor: &mut Cursor| {
            let route = route::may_start(cursor).then(|| route::read(labels, cursor))??;
            match clause.along(&route, follows_prose, cursor) {
                Some(_) if ending::denial(cursor) => Some(Said::Mark(Mark::Text(Likeness::Plan))),
                Some(found) => Some(Said::Move(found)),
                // A `to` that makes no move is just a word, as in `Disk 1 has to go from A to C`.
                None if route.link == Link::To => None,
                None => Some(Said::Mark(Mark::Text(clause.likeness(true)))),
            }
        };
        let to_target = |cursor: &mut Cursor| {
            let (start, disk) = clause.disk_for_target(cursor.next().kind)?;
            let target = peg::phrase(labels, cursor)?;
            let goes_on = cursor.look_ahead(|ahead| {
                ahead.take(&[Kind::Separator]);
                matches!(
                    ahead.peek().kind,
                    Kind::Word(Word::To | Word::Spare | Word::Target) | Kind::Arrow
                )
            });
            let is_peg = !goes_on && (target.is_known() || cursor.is_at_end_of_line());
            let found = Found::of_disk(Notation::Target, start, disk, Some(target));
            is_peg.then(|| Said::Move(clause.finish(found)))
        };
        self.cursor.attempt(along_route).or_else(|| self.cursor.attempt(to_target))
    }

    /// What the brackets that open here hold.
    fn bracketed(&mut self, clause: &Clause) -> Option<Said> {
        // In `Move 3 disks (1, 2, 3)` the brackets are part of the plan.
        if !matches!(self.cursor.peek().kind, Kind::Open(_)) || clause.is_mid_plan() {
            return None;
        }
        let (puzzle, labels, cursor) = (self.puzzle, self.labels, &mut *self.cursor);
        let is_nested = cursor.look_ahead(|ahead| {
            ahead.next();
            matches!(ahead.next().kind, Kind::Open(_) | Kind::EndOfLine)
        });
        if is_nested || self.after != After::Move(Notation::Bracketed) {
            if let Some(stacks) = cursor.attempt(|cursor| position::read(puzzle, labels, cursor)) {
                return Some(Said::Position(stacks));
            }
            let follows_prose = clause.is_prefix() || self.after == After::Prose;
            if follows_prose && cursor.attempt(position::lone_stack).is_some() {
                return Some(Said::Mark(Mark::Board));
            }
        }
        cursor.attempt(|cursor| {
            let found = cursor
                .attempt(|cursor| action::read(labels, cursor))
                .or_else(|| cursor.attempt(|cursor| tuple::read(labels, cursor)));
            match found.map(Said::Move).or_else(|| record::read(labels, cursor))? {
                // `Move disk 1 (the smallest) from A to C` goes on.
                Said::Move(found) if found.is_vague() && clause.is_prefix() => None,
                Said::Move(found) => Some(Said::Move(clause.lead_up_to(found))),
                said => Some(said),
            }
        })
    }

    /// The mark that this token starts. It has been taken.
    fn mark(&mut self, token: Token, clause: &Clause, depth: u32) -> Option<Mark> {
        let cursor = &mut *self.cursor;
        Some(match token.kind {
            Kind::Word(Word::Total) if record::opens_named_list(token, cursor) => {
                Mark::NamedList { count: None }
            }
            Kind::Open(_) if clause.is_mid_plan() => return None,
            Kind::Open(b'{') if !matches!(cursor.peek().kind, Kind::Open(_)) => Mark::Break,
            Kind::Open(_) if opens_list(token, cursor) => Mark::Open,
            Kind::Close if depth == 0 || !clause.is_prose() => Mark::Close,
            Kind::Comment | Kind::Heading => {
                Mark::Comment { trails_off: cursor.sees(&[Kind::Ellipsis]) }
            }
            Kind::Ellipsis if !clause.is_mid_plan() => Mark::Ellipsis,
            Kind::Strike if !clause.has_begun() => {
                cursor.take_up_to(Kind::Strike)?;
                Mark::Text(Likeness::StruckOut)
            }
            Kind::Tag(tag) => Mark::Tag(tag),
            Kind::Fence => Mark::Fence,
            _ => return None,
        })
    }

    fn sees_position(&mut self) -> bool {
        self.cursor.look_ahead(|ahead| position::read(self.puzzle, self.labels, ahead)).is_some()
    }
}

/// Whether this bracket starts a list of items, and not a remark: another one or a quote follows.
fn opens_list(open: Token, cursor: &mut Cursor) -> bool {
    let next = cursor.peek();
    let is_quoted = cursor.text()[open.end()..next.start].iter().any(|byte| b"\"'".contains(byte));
    matches!(next.kind, Kind::Open(_) | Kind::EndOfLine | Kind::Comment)
        || is_quoted && open.text == b"["
}
