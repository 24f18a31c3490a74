//! A stack for every peg: `[3, 2] [] [1]`, or `A: 3 2`, `B:` and `C: 1`.

use crate::read::item::Stacks;
use crate::read::text::lines;
use crate::read::tokens::labels::{Labels, Row};
use crate::read::tokens::{LINE_END, LONGEST_ITEM, Scanner, Token, Tokens, number, words};

pub struct Board {
    pub stacks: Stacks,
    /// Its first token, and the byte after its last.
    pub first: usize,
    pub end: usize,
}

/// Looks for the first position that starts in a line.
pub struct Search<'a> {
    labels: &'a Labels<'a>,
    /// Whether the answer has drawn a board on several lines. Until it has, lines such as `1 -> 3`
    /// are moves.
    has_tall_boards: bool,
    /// Whether other numbers or other lines after it could have made the line a position.
    pub is_near_miss: bool,
}

#[derive(Clone)]
struct Cursor<'a> {
    scanner: Scanner<'a>,
    next: Option<Token>,
    /// Where the last token that was taken ends.
    end: usize,
}

struct Stack<'a> {
    label: Option<&'a [u8]>,
    /// Whether its label is a number, and whether a word such as `peg` comes before that.
    has_numeral: bool,
    has_noun: bool,
    /// The class of what parts its label from its disks.
    link: Option<u8>,
    disks: Vec<u32>,
}

impl<'a> Search<'a> {
    pub fn new(labels: &'a Labels, has_tall_boards: bool) -> Self {
        Self { labels, has_tall_boards, is_near_miss: false }
    }

    pub fn find(&mut self, tokens: &Tokens<'a>) -> Option<Board> {
        let line_start = tokens.skip(0, b"-,|#");
        (line_start..tokens.len()).find_map(|first| {
            let follows_link = first > 0 && b"tkf><r".contains(&tokens.class(first - 1));
            let rest = &tokens.classes[first..];
            let may_start = match rest {
                [b'(', ..] if tokens.classes[line_start..first].ends_with(b"),") => false,
                [b'(' | b'{', next, ..] => b"()ndr".contains(next) || next.is_ascii_uppercase(),
                [b'(' | b'{'] => true,
                _ => !follows_link && is_labelled(rest),
            };
            let at = tokens.list[first].start;
            let scanner =
                may_start.then_some(Scanner { text: tokens.text, labels: self.labels, at })?;
            let mut cursor = Cursor { scanner, next: None, end: at };
            cursor.advance();
            let (stacks, end) = (self.wrapped(cursor.clone())).or_else(|| {
                self.stacks(cursor, first == line_start)
                    .map(|(stacks, cursor)| (stacks, cursor.end))
            })?;
            (end <= LONGEST_ITEM).then_some(Board { stacks, first, end })
        })
    }

    fn wrapped(&mut self, mut cursor: Cursor<'a>) -> Option<(Stacks, usize)> {
        cursor.take(b"({")?;
        cursor.skip(b"\n");
        let (stacks, mut cursor) = self.stacks(cursor, true)?;
        cursor.skip(b",\n");
        cursor.take(b")}").map(|close| (stacks, close.end))
    }

    fn stacks(
        &mut self,
        mut cursor: Cursor<'a>,
        may_be_tall: bool,
    ) -> Option<(Stacks, Cursor<'a>)> {
        let puzzle = self.labels.puzzle;
        let (first, mut all) = (cursor.stack()?, Vec::with_capacity(puzzle.pegs()));
        all.push(first);
        while all.len() < puzzle.pegs() {
            cursor.skip(b",|-.");
            if may_be_tall && cursor.next.is_none_or(|next| next.class == LINE_END) {
                self.is_near_miss = true;
                cursor.skip(b",|-.#\n");
            }
            let style = |stack: &Stack| (stack.label.is_some(), stack.link);
            all.push(cursor.stack().filter(|next| style(next) == style(&all[0]))?);
        }
        self.is_near_miss = true;

        // Where nothing else tells it from moves, it must hold each disk once, but for one slip.
        let mut disks: Vec<_> = all.iter().flat_map(|stack| stack.disks.iter().copied()).collect();
        let count = disks.len();
        disks.sort_unstable();
        disks.dedup();
        disks.retain(|&disk| disk as usize <= puzzle.disks());
        let slips = (count - disks.len()).max(puzzle.disks() - disks.len());
        let is_board = match all[0] {
            Stack { label: None, .. } => slips <= 1,
            Stack { has_numeral: false, .. } | Stack { has_noun: true, link: Some(b':'), .. } => {
                true
            }
            Stack { link: Some(b':'), .. } => slips <= 1,
            // Each of `1 -> 3`, `2 -> 2` and `3 -> 1` is also a move.
            Stack { has_noun, .. } => {
                let is_like_moves = all.iter().all(|stack| stack.disks.len() == 1);
                slips == 0
                    && all.is_sorted_by_key(|stack| stack.label.and_then(number))
                    && (!is_like_moves || has_noun || self.has_tall_boards)
            }
        };
        (is_board && count > 0).then(|| self.in_order(all))?.map(|stacks| (stacks, cursor))
    }

    /// Labels that are in no row are taken in the order of the text.
    fn in_order(&self, mut all: Vec<Stack>) -> Option<Stacks> {
        let is_doubled = |(index, stack): (usize, &Stack)| {
            stack.label.is_some() && all[..index].iter().any(|other| other.label == stack.label)
        };
        if all.iter().enumerate().any(is_doubled) {
            return None;
        }
        let peg = |row, stack: &Stack| self.labels.peg(row, stack.label?);
        let covers = |&row: &Row| all.iter().all(|stack| peg(row, stack).is_some());
        if let Some(row) = Row::ALL.into_iter().find(covers) {
            all.sort_by_key(|stack| peg(row, stack));
        }
        Some(all.into_iter().map(|stack| stack.disks).collect())
    }
}

/// A quick test of whether these classes could start with a stack that has a label.
fn is_labelled(classes: &[u8]) -> bool {
    let classes = classes.strip_prefix(b"r").or(classes.strip_prefix(b"w")).unwrap_or(classes);
    matches!(
        classes,
        [b'n', b':' | b'>' | b'|' | b'-' | b'(', ..]
            | [b'A'..=b'Z']
            | [b'A'..=b'Z', b':' | b'>' | b'|' | b'-' | b'(' | b'n' | b'r' | b'w', ..]
    )
}

impl<'a> Cursor<'a> {
    fn stack(&mut self) -> Option<Stack<'a>> {
        let mut stack = Stack {
            label: None,
            has_numeral: false,
            has_noun: false,
            link: None,
            disks: Vec::new(),
        };
        if self.next?.class != b'(' {
            let noun = self.take(b"rw");
            let label = self.next.filter(|label| label.is_label() || label.class == b'n')?;
            self.advance();
            self.take(b"r");
            self.attempt(|role| role.take(b"(").and(role.take(b"OGYogy")).and(role.take(b")")));
            let colon = self.take(if label.is_label() { b":>|-w" } else { b":>|-" });
            let is_apart = self.next.is_none_or(|next| !next.is_label());
            (colon.is_some() || is_apart && label.is_label()).then_some(())?;
            stack.label = Some(&self.scanner.text[label.span()]);
            stack.link = colon.map(|colon| colon.class);
            stack.has_numeral = label.class == b'n';
            stack.has_noun = noun.is_some_and(|noun| noun.class == b'r');
        }
        let is_bracketed = self.take(b"(").is_some();
        let between: &[u8] = if is_bracketed { b",d\n" } else { b",d" };
        while let Some(disk) = self.attempt(|cursor| cursor.disk(between)) {
            stack.disks.push(disk.try_into().ok().filter(|&disk| disk > 0)?);
        }
        if is_bracketed {
            self.skip(between);
            self.take(b")")?;
        }
        let runs_on = self.next.is_some_and(|next| next.class.is_ascii_alphabetic());
        (is_bracketed || !runs_on || stack.link != Some(b'>') || !stack.disks.is_empty())
            .then_some(stack)
    }

    /// A number, unless it is the next stack's label.
    fn disk(&mut self, between: &[u8]) -> Option<u64> {
        self.skip(between);
        let digits = self.take(b"n")?;
        let is_label = self.next.is_some_and(|next| matches!(next.class, b':' | b'>'));
        (!is_label && digits.end <= LONGEST_ITEM)
            .then(|| number(&self.scanner.text[digits.span()]))?
    }

    /// Goes on only if the step succeeds.
    fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = self.clone();
        step(&mut ahead).inspect(|_| *self = ahead)
    }

    fn take(&mut self, classes: &[u8]) -> Option<Token> {
        let token = self.next.filter(|token| classes.contains(&token.class))?;
        self.advance();
        Some(token)
    }

    fn skip(&mut self, classes: &[u8]) {
        while self.take(classes).is_some() {}
    }

    fn advance(&mut self) {
        self.end = self.next.map_or(self.end, |taken| taken.end);
        self.next = self.scanner.find(|token| token.class != words::FILLER);
    }
}

/// The position that the rest of a row or a record states. A row may have a cell for each peg.
pub fn board_in(text: &[u8], labels: &Labels) -> Option<Stacks> {
    let line = lines::first(text).trim_ascii_end();
    let (&separator, cells) = line.strip_suffix(b"|").unwrap_or(line).split_first()?;
    let is_plain = |byte: &u8| byte.is_ascii_digit() || b" ,;|\t-[]\"".contains(byte);
    if b",;|\t".contains(&separator) && cells.iter().all(is_plain) {
        let stack = |cell: &[u8]| {
            let disks = cell.split(|byte| !byte.is_ascii_digit()).filter_map(number);
            disks.map(|disk| disk as u32).collect()
        };
        let stacks: Stacks = cells.split(|&byte| byte == separator).map(stack).collect();
        if stacks.len() == labels.puzzle.pegs() {
            return Some(stacks);
        }
    }
    let tokens = Tokens::of_line(Scanner { text, labels, at: 0 }, LONGEST_ITEM);
    Search::new(labels, false).find(&tokens).map(|board| board.stacks)
}
