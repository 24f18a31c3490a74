//! A move on its line: it counts only if it is a whole item.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use foldhash::fast::FixedState;

use super::found::{Found, Joint, Number};
use super::reading::{Context, Grounds, Reading};
use super::{notations, outline, record};
use crate::read::item::{Column, Notation, Title};
use crate::read::tokens::labels::Labels;
use crate::read::tokens::{LINE_END, Scanner, Token, Tokens};
use crate::read::wording::{Part, Wording};

/// How many tokens of a gloss it takes to tell it from a part of the move.
const TELLING_TOKENS: usize = 3;

pub struct Line<'a> {
    pub tokens: Tokens<'a>,
    labels: &'a Labels<'a>,
    /// The moves that its `@` tokens stand for, in order.
    worded: Vec<Found>,
    /// The byte at which a position starts. No move but a record reaches into that.
    pub board_start: usize,
}

enum Ending {
    Line,
    /// Something else follows from this token on, which may be a like move.
    Item(usize, Option<Box<Found>>),
    Gloss,
}

impl<'a> Line<'a> {
    pub fn new(tokens: Tokens<'a>, labels: &'a Labels) -> Self {
        Self { tokens, labels, worded: Vec::new(), board_start: usize::MAX }
    }

    /// The same line with a token for each move in one of these wordings, if it has any.
    pub fn worded(&self, wordings: &[Arc<Wording>]) -> Option<Self> {
        wordings.first()?;
        let (text, labels, mut worded) = (self.tokens.text, self.labels, Vec::new());
        let mut scanner = Scanner { text, labels, at: 0 };
        let fit = |at| {
            wordings.iter().find_map(|wording| Some((wording, wording.fit(text, at, labels)?)))
        };
        let tokens = Tokens::new(text, self.tokens.most, || {
            let before = scanner.at;
            let token = scanner.next().ok_or(scanner.at)?;
            // In a script without blanks, a wording may start inside a word.
            let mut inside = (token.start + 1..token.end).filter(|&at| text[at] >= 0xE0);
            if let Some((wording, places)) = fit(before).or_else(|| fit(token.start)) {
                scanner.at = places[places.len() - 1].end;
                worded.push(found_in(wording, &places, text));
                return Ok(Token { class: b'@', start: places[0].start, end: scanner.at });
            }
            scanner.at = inside.find(|&at| fit(at).is_some()).unwrap_or(token.end);
            Ok(Token { end: scanner.at, ..token })
        });
        (!worded.is_empty()).then_some(Self { tokens, worded, ..*self })
    }

    /// The move that starts with this token, and has all before it for its title.
    pub fn read_move(&self, start: usize, context: Context) -> Option<Reading> {
        let tokens = &self.tokens;
        let ending = |found: &Found| {
            self.ending(found, context).filter(|_| start == 0 || !self.is_range(found))
        };
        let (mut found, ending) = self.find(start, ending)?;
        let title = if start == 0 { Title::None } else { outline::title(tokens, start)? };
        let is_run = matches!(ending, Ending::Item(_, Some(_)));
        let is_prose = context == Context::Prose || is_run && title == Title::RunOn;
        found.form.title = if is_run && start > 0 { Title::OfRun } else { title };
        found.form.is_last_resort |= is_prose;

        let run = if is_prose { Context::Prose } else { Context::Run };
        let (length, next, grounds) = match &ending {
            Ending::Line => {
                (tokens.line_end?, Context::Nothing, Grounds::new(tokens, None, &[&found]))
            }
            Ending::Item(next, like) => {
                let seen = like.as_ref().map_or(next + TELLING_TOKENS, |like| like.end);
                let moves: Vec<_> = [&found].into_iter().chain(like.as_deref()).collect();
                (tokens.list[*next].start, run, Grounds::new(tokens, Some(seen), &moves))
            }
            Ending::Gloss => {
                let grounds = Grounds::new(tokens, Some(found.end + TELLING_TOKENS), &[&found]);
                (tokens.list[found.end].start, Context::Move, grounds)
            }
        };
        Some(Reading { grounds, ..Reading::of_move(found, length, next) })
    }

    /// The first move that passes the test, of those that start with this token, or after a bullet or
    /// step number that does.
    pub fn find<T>(&self, start: usize, test: impl Fn(&Found) -> Option<T>) -> Option<(Found, T)> {
        let tokens = &self.tokens;
        let end = tokens.list.partition_point(|token| token.start < self.board_start);
        outline::starts(tokens, start).find_map(|first| {
            let passing = |found: Found| {
                test(&found).map(|outcome| (self.with_lead(found, start, first), outcome))
            };
            match tokens.class(first) {
                b'@' => {
                    let index =
                        tokens.classes[..first].iter().filter(|&&class| class == b'@').count();
                    passing(Found { end: first + 1, ..self.worded[index].clone() })
                }
                _ if !self.worded.is_empty() => None,
                _ => (record::find(tokens, first, self.labels).and_then(passing)).or_else(|| {
                    notations::find(tokens, first..end.max(first), self.labels, passing)
                }),
            }
        })
    }

    pub fn has_move_at(&self, start: usize) -> bool {
        self.find(start, |_| Some(())).is_some()
    }

    /// Adds the step numbers between `start` and the move's `first` token, and settles its wording.
    fn with_lead(&self, mut found: Found, start: usize, first: usize) -> Found {
        let (tokens, lead) = (&self.tokens, &self.tokens.classes[start..first]);
        // Of `2.1.`, the last number counts.
        let is_step = |&index: &usize| {
            tokens.class(index) == b'n'
                && (tokens.classes[index + 1..first]).first_chunk() != Some(b".n")
        };
        let column = if lead.contains(&b's') { Column::Step } else { Column::Unnamed };
        let steps = (start..first)
            .filter(is_step)
            .map(|index| (column, Number::Digits(tokens.list[index].span())));
        if found.form.notation != Notation::Action {
            found.numbers.splice(..0, steps);
        }
        let blind = |seed: u32, classes: &[u8]| {
            let class = |&class: &u8| if class.is_ascii_uppercase() { b'W' } else { class };
            let classes = classes.iter().filter(|&&class| class != b',').map(class);
            classes.fold(seed, |hash, class| hash.wrapping_mul(0x0100_0193) ^ u32::from(class))
        };
        // `from source to target` is another wording than `from A to C`.
        let has_words = found.pegs.iter().flatten().all(|peg| peg.len() > 2)
            && !self.labels.has_long_names
            && !self.labels.takes_any;
        let body =
            blind(found.form.wording[1] + u32::from(has_words), &tokens.classes[first..found.end]);
        found.form.wording = [blind(0, lead), body];
        found
    }

    /// Whether these are the two numbers in a prompt such as `Disks (1-10):`, which a move follows.
    fn is_range(&self, found: &Found) -> bool {
        let is_number = |peg: &Range<usize>| self.tokens.text[peg.start].is_ascii_digit();
        let next = self.tokens.skip(found.end, b"):");
        next > found.end
            && found.pegs.iter().flatten().all(is_number)
            && found.numbers.is_empty()
            && self.has_move_at(next)
    }

    /// What follows the move, unless that makes it part of other text.
    fn ending(&self, found: &Found, context: Context) -> Option<Ending> {
        let tokens = &self.tokens;
        let next = tokens.skip(found.end, b".,|}");
        let (joint, class) = (&tokens.classes[found.end..next], tokens.class(next));
        if class == LINE_END {
            return Some(Ending::Line);
        }
        let is_parted = joint.iter().any(|joint| b",.".contains(joint));
        let is_numbers = |found: &Found| found.form.is_numbers;
        let is_like = |later: &Found| match found.joint {
            Joint::Line => false,
            Joint::Comma => is_parted && later.rule == found.rule,
            Joint::Blank => {
                later.rule == found.rule || is_parted && !is_numbers(found) && !is_numbers(later)
            }
        };
        // A dash starts a gloss, even before a move.
        let may_go_on = !b":-".contains(&class) && !joint.contains(&b'|');
        if let Some((like, ())) =
            may_go_on.then(|| self.find(next, |later| is_like(later).then_some(()))).flatten()
        {
            return Some(Ending::Item(next, Some(like.into())));
        }
        let has_comma = joint.contains(&b',');
        let is_bracketed = matches!(tokens.class(found.end - 1), b')' | b'}');
        let opens_gloss = matches!(class, b'(' | b'{' | b':' | b'#' | b'~' | b'>' | b'-')
            || joint.iter().any(|joint| b".|".contains(joint))
            || has_comma && tokens.classes[next..].starts_with(b"m:");
        // After bare numbers, further numbers would be a board or a longer item.
        let is_worded = || {
            tokens.classes[next..].iter().any(|class| b"#w".contains(class))
                || self.board_start < usize::MAX
        };
        match class {
            _ if outline::hedges(tokens, found.end) => None,
            b')' => Some(Ending::Item(next, None)),
            b'(' | b'{' | b'~' if has_comma && is_bracketed => Some(Ending::Item(next, None)),
            _ if opens_gloss => (found.joint == Joint::Blank || !is_numbers(found) || is_worded())
                .then_some(Ending::Gloss),
            _ if has_comma && context != Context::Nothing && found.joint != Joint::Line => {
                Some(Ending::Item(next, None))
            }
            _ => None,
        }
    }
}

fn found_in(wording: &Arc<Wording>, places: &[Range<usize>], text: &[u8]) -> Found {
    let notation =
        if wording.is_template() { Notation::Template } else { Notation::Learnt(wording.clone()) };
    let mut found = Found::new(notation, 0);
    (found.form.is_last_resort, found.form.wording[1]) =
        (!wording.is_template(), FixedState::default().hash_one(wording) as u32 / 2);
    let whole = &text[places[0].start..places[places.len() - 1].end];
    found.form.is_numbers =
        !wording.is_template() && whole.iter().all(|byte| b"0123456789 \t|,;.[]()-".contains(byte));
    for (part, place) in wording.parts().iter().zip(places.iter().cloned()) {
        match *part {
            Part::Peg(which) => found.pegs[which] = Some(place),
            Part::Number(column) => found.numbers.push((column, Number::Digits(place))),
            Part::Text(_) | Part::Other => {}
        }
    }
    found
}
