//! What the text at some place is. It is a move only if a whole item fits a notation, the template
//! or a learnt wording, and everything else is text.
//!
//! The grammar looks at classes, and is blind to which number or which peg a token is. Where it has
//! to look closer, as for a position, its reading has no [`Grounds`] and is not kept as a shape.

pub mod found;
mod line;
mod marks;
mod notations;
mod outline;
pub mod position;
pub mod reading;
mod record;
mod table;

use std::sync::Arc;

use line::Line;
use position::{Board, Search};
use reading::{Context, Grounds, Reading};
use table::{Row, Table};

use super::item::{Kind, Notation, Outline, Title};
use super::learn::{Learner, Lesson};
use super::tokens::labels::Labels;
use super::tokens::tag::Tag;
use super::tokens::{LINE_END, Scanner, Tokens, nesting};
use super::wording::Wording;

/// Most items are settled within so many tokens, however long their line is.
const FEW_TOKENS: usize = 48;

/// How many tokens a prompt or a title may have.
const LONGEST_TITLE: usize = 64;

/// How many learnt wordings are tried on a line. A further one replaces the oldest.
const MOST_LEARNT: usize = 8;

/// How deeply a record on several lines may be nested.
const DEEPEST: i32 = 4;

/// What the answer so far has shown about the rest. A change to it outdates every shape.
#[derive(Clone, Default, PartialEq)]
pub struct Knowledge {
    pub template: Option<Arc<Wording>>,
    pub learnt: Vec<Arc<Wording>>,
    pub table: Option<Table>,
    pub has_tall_boards: bool,
}

pub struct Grammar<'a> {
    pub scanner: Scanner<'a>,
    /// Where in the input the scanner's text starts.
    pub at: u64,
    pub context: Context,
    pub knowledge: &'a Knowledge,
    pub learner: &'a mut Learner,
    /// The knowledge from here on, if this item has added to it.
    pub news: Option<Knowledge>,
}

impl<'a> Grammar<'a> {
    pub fn read(&mut self) -> Reading {
        if let Some((tag, length)) = Tag::starting(self.scanner.text) {
            return Reading::new(Kind::Tag(tag), length, Context::Nothing);
        }
        let mut attempt = |most| {
            let mut line = Line::new(Tokens::of_line(self.scanner.clone(), most), self.labels());
            let mut reading = self.read_line(&mut line)?;
            let (tokens, length) = (&line.tokens, reading.length);
            let end = tokens.list.partition_point(|token| token.start < length);
            reading.item.outline = match &reading.item.kind {
                Kind::Board(..) => outline::of(tokens, end, self.labels()).of_first(1),
                Kind::Move(_) if reading.item.outline != Outline::default() => reading.item.outline,
                Kind::Move(_) => {
                    let joints = tokens.classes[..end]
                        .iter()
                        .rev()
                        .take_while(|class| b",.|".contains(class));
                    outline::of(tokens, end - joints.count(), self.labels())
                }
                _ => outline::of(tokens, end, self.labels()),
            };
            Some(reading)
        };
        attempt(FEW_TOKENS).or_else(|| attempt(usize::MAX)).expect("all the tokens settle any item")
    }

    /// Gives `None` if it takes more tokens to tell.
    fn read_line(&mut self, line: &mut Line<'a>) -> Option<Reading> {
        if let Some(reading) = marks::empty(&line.tokens).or_else(|| self.row(&line.tokens)) {
            return Some(reading);
        }
        let mut search = Search::new(self.labels(), self.knowledge.has_tall_boards);
        let board = search.find(&line.tokens);
        if let Some(board) = &board {
            line.board_start = line.tokens.list[board.first].start;
        }
        let is_near_board = search.is_near_miss;
        let mut reading = self.item(line, board)?;
        // Checking every move for a board's sake would be slow, so that waits until one is drawn.
        let is_move = matches!(reading.item.kind, Kind::Move(_));
        if is_near_board
            && (!is_move || self.knowledge.has_tall_boards && line.board_start == usize::MAX)
        {
            reading.grounds = None;
        }
        Some(reading)
    }

    /// The rules, in the order in which they are tried.
    fn item(&mut self, line: &Line<'a>, board: Option<Board>) -> Option<Reading> {
        let (tokens, context) = (&line.tokens, self.context);
        if let Some(board) = board.as_ref().filter(|board| board.first == tokens.skip(0, b"-,|")) {
            return Some(self.board(board));
        } else if context == Context::Move {
            return marks::gloss(tokens, board.as_ref());
        }
        let tall = self.tall_line(tokens);
        let whole = tall.iter().find_map(|tall| tall.read_move(0, context));
        if let Some(reading) = whole.or_else(|| self.whole_move(line, self.knowledge, context)) {
            let is_settled =
                tokens.is_all_in_sight() || reading.length < tokens.list[FEW_TOKENS / 2].start;
            return is_settled.then_some(reading);
        }
        let mut reading = (marks::named_list(tall.as_ref().unwrap_or(line)))
            .or_else(|| marks::at_start(line, &self.scanner, context))
            .or_else(|| self.header(tokens, 0))
            .or_else(|| marks::before_list(line).filter(|_| !tokens.is_all_in_sight()))
            .or_else(|| {
                (tokens.is_all_in_sight() || board.is_some()).then(|| self.other(line, board))
            })?;
        reading.grounds.take_if(|_| tall.is_some());
        Some(reading)
    }

    /// A line that fits no notation: it may be learnt, have a title, or lead up to a board.
    fn other(&mut self, line: &Line<'a>, board: Option<Board>) -> Reading {
        let (tokens, lesson) =
            (&line.tokens, if board.is_none() { self.learn(&line.tokens) } else { Lesson::Never });
        let learnt = self.news.as_ref().and_then(|news| self.whole_move(line, news, self.context));
        let colons =
            (1..tokens.len().min(LONGEST_TITLE)).filter(|&start| tokens.class(start - 1) == b':');
        let mut reading = learnt
            .or_else(|| marks::before_list(line))
            .or_else(|| (self.context == Context::Nothing).then(|| self.titled_move(line))?)
            .or_else(|| { colons }.find_map(|start| self.header(tokens, start)))
            .or_else(|| Some(marks::before(tokens, board?.first, Kind::Gloss, Context::Run)))
            .unwrap_or_else(|| marks::text(tokens, self.knowledge.table.is_some()));
        let is_worded = reading.form().is_some_and(|form| form.notation != Notation::Plain);
        if matches!(lesson, Lesson::Ambiguous) && !is_worded {
            reading.item.kind = Kind::Ambiguous;
        }
        reading.grounds.take_if(|_| !matches!(lesson, Lesson::Never));
        reading
    }

    /// The template outranks the notations, and they outrank what was learnt, except inside a run.
    fn whole_move(&self, line: &Line, knowledge: &Knowledge, context: Context) -> Option<Reading> {
        let worded = |wordings| line.worded(wordings)?.read_move(0, context);
        let (plain, learnt) = (|| line.read_move(0, context), || worded(&knowledge.learnt));
        worded(knowledge.template.as_slice()).or_else(|| match context {
            Context::Nothing => plain().or_else(learnt),
            _ => learnt().or_else(plain),
        })
    }

    /// A move with words before it. They end where the wording of the next line begins.
    fn titled_move(&self, line: &Line<'a>) -> Option<Reading> {
        let knowledge = self.news.as_ref().unwrap_or(self.knowledge);
        let worded = [knowledge.template.as_slice(), &knowledge.learnt]
            .map(|wordings| line.worded(wordings));
        let lines = worded.iter().flatten().chain([line]);
        let mut readings = lines.flat_map(|line| {
            let starts = (line.tokens.after_plans().max(1)..line.tokens.len().min(LONGEST_TITLE))
                .filter(|&start| {
                    outline::may_follow_title(&line.tokens, start, self.labels().takes_any)
                });
            starts.filter_map(|start| line.read_move(start, self.context))
        });
        let first = readings.next()?;
        if first.form()?.title == Title::RunOn {
            return Some(first);
        }
        let later = self.scanner.text[line.tokens.line_end.unwrap_or(0)..].trim_ascii_start();
        let next = self.whole_move(&self.line_of(later), knowledge, Context::Nothing);
        let wording = |reading: &Reading| reading.form().map(|form| form.wording);
        let due = next.as_ref().and_then(wording).filter(|&due| Some(due) != wording(&first));
        let reading = due.and_then(|due| readings.find(|reading| wording(reading) == Some(due)));
        Some(Reading { grounds: None, ..reading.unwrap_or(first) })
    }

    fn line_of(&self, text: &'a [u8]) -> Line<'a> {
        Line::new(Tokens::of_line(Scanner { text, ..self.scanner }, FEW_TOKENS), self.labels())
    }

    fn board(&mut self, board: &Board) -> Reading {
        let is_tall = super::text::lines::first(self.scanner.text).len() < board.end;
        if is_tall && !self.knowledge.has_tall_boards {
            self.news = Some(Knowledge { has_tall_boards: true, ..self.knowledge.clone() });
        }
        Reading::new(Kind::Board(board.stacks.clone(), None), board.end, Context::Run)
    }

    /// The line with those after it, if it starts with a tuple or a record that goes on in them.
    fn tall_line(&self, tokens: &Tokens) -> Option<Line<'a>> {
        let open = tokens.skip(0, b"-,");
        let deepest = match tokens.class(open) {
            b'(' => 1,
            b'{' => DEEPEST,
            _ => return None,
        };
        tokens.line_end.filter(|_| tokens.after_group(open).is_none())?;
        let (mut scanner, mut depth, mut is_inside) = (self.scanner.clone(), 0, true);
        let tokens = Tokens::new(scanner.text, usize::MAX, || {
            let token =
                scanner.find(|token| token.class != LINE_END || !is_inside).ok_or(scanner.at)?;
            depth += nesting(token.class);
            is_inside &= depth <= deepest && (depth > 0 || nesting(token.class) == 0);
            if depth > deepest { Err(token.start) } else { Ok(token) }
        });
        Some(Line::new(tokens, self.labels()))
    }

    /// A table's header from this token on, or first the prompt before it.
    fn header(&mut self, tokens: &Tokens, start: usize) -> Option<Reading> {
        let at = start.checked_sub(1).map_or(0, |colon| tokens.list[colon].end);
        let scanner =
            outline::may_be_header(tokens, start).then_some(Scanner { at, ..self.scanner })?;
        let table = Some(Table::of_header(&scanner)?);
        if start > 0 {
            return Some(Reading::new(Kind::Text, at, Context::Nothing));
        }
        self.news = Some(Knowledge { table, ..self.knowledge.clone() });
        Some(marks::before(tokens, usize::MAX, Kind::Header, Context::Nothing))
    }

    fn row(&self, tokens: &Tokens) -> Option<Reading> {
        let table = self.knowledge.table.as_ref().filter(|_| self.context == Context::Nothing)?;
        let Row::Move(found) = table.row(&self.scanner)? else {
            return Some(Reading { grounds: None, ..marks::text(tokens, true) });
        };
        let text = self.scanner.text;
        let tail = super::text::lines::untagged_length(&text[found.end..]);
        let has_tail = text.get(found.end).is_some_and(|next| !b"\r\n".contains(next));
        let grounds = tail.map(|tail| Grounds {
            has_tail,
            ..Grounds::of_moves(found.end + if has_tail { 1 } else { tail }, &[&found])
        });
        let rest = text[found.end..].iter().take_while(|byte| !b"<\r\n".contains(byte));
        let length = found.end + tail.unwrap_or_else(|| rest.count());
        let mut reading = Reading { grounds, ..Reading::of_move(found, length, Context::Nothing) };
        reading.item.outline = outline::of(tokens, tokens.len(), self.labels()).of_first(2);
        Some(reading)
    }

    fn learn(&mut self, tokens: &Tokens) -> Lesson {
        let scanner = &self.scanner;
        let is_understood = |at| {
            let rest = Scanner { text: &scanner.text[at..], ..*scanner };
            Line::new(Tokens::of_line(rest, FEW_TOKENS), scanner.labels)
                .read_move(0, Context::Nothing)
                .is_some()
        };
        let lesson = self.learner.learn(scanner, tokens, self.at, is_understood);
        if let Lesson::Learnt(wording) = &lesson
            && !self.knowledge.learnt.iter().any(|known| **known == *wording)
        {
            let mut news = self.knowledge.clone();
            news.learnt.drain(..news.learnt.len().saturating_sub(MOST_LEARNT - 1));
            news.learnt.push(Arc::new(wording.clone()));
            self.news = Some(news);
        }
        lesson
    }

    fn labels(&self) -> &'a Labels<'a> {
        self.scanner.labels
    }
}
