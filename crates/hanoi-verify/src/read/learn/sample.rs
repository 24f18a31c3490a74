//! Gathering items of one shape: the same tokens, but for their cells.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;

use crate::read::text::lines;
use crate::read::tokens::labels::Labels;
use crate::read::tokens::{LINE_END, Scanner, Token, Tokens, USUAL_TOKENS};

const FEWEST_ITEMS: usize = 3;
const MOST_ITEMS: usize = 100;
const MOST_TOKENS: usize = 64;

/// How many tokens a prompt may have before items that share its line.
const LONGEST_PROMPT: usize = 16;

/// How many other lines in a row, such as a drawing of the board, may part two items.
const WIDEST_GAP: usize = 32;

pub struct Sample<'a> {
    pub scanner: &'a Scanner<'a>,
    /// The tokens of each item.
    pub rows: Vec<Vec<Token>>,
    /// Where the line after the first starts.
    next_line: usize,
}

/// Whether the line, plans and denials aside, has two cells that could be pegs.
pub fn could_name_pegs(tokens: &Tokens, labels: &Labels) -> bool {
    let longest = labels.longest_number();
    let could_be_peg = |token: &&Token| match token.class {
        class if labels.takes_any => class.is_ascii_alphabetic(),
        b'n' => token.span().len() <= longest,
        class => token.is_label() || class == b'h' || class == b'j',
    };
    let rest = &tokens.list[tokens.after_plans()..];
    labels.takes_any && !rest.is_empty() || rest.iter().filter(could_be_peg).count() >= 2
}

/// A quick test that spares most prose the rest: whether the line ends as it goes on, or as enough
/// of the next lines do.
pub fn may_repeat(tokens: &Tokens, labels: &Labels) -> bool {
    let classes = &tokens.classes[..tokens.len().saturating_sub(2)];
    let is_periodic = |period: usize| {
        let pairs = classes.iter().rev().zip(classes.iter().rev().skip(period));
        pairs.take(period + 2).all(|(one, other)| {
            one == other || one.is_ascii_uppercase() && other.is_ascii_uppercase()
        })
    };
    let (own, rest) = tokens.text.split_at(tokens.line_end.unwrap_or(tokens.text.len()));
    if labels.takes_any
        || !own.ends_with(b"\n")
        || (2..=(classes.len() + 3) / FEWEST_ITEMS).any(is_periodic)
    {
        return true;
    }
    let own_end: Vec<_> = last_words(own, labels).collect();
    let ends_alike = |line: &[u8]| {
        line.len() <= own.len() + 32
            && last_words(line, labels).enumerate().all(|(index, word)| {
                own_end
                    .get(index)
                    .is_some_and(|own| own.ends_with(word) && own.is_empty() == word.is_empty())
            })
    };
    let mut later = lines::nonblank(rest);
    (1..FEWEST_ITEMS).all(|_| later.by_ref().take(WIDEST_GAP).any(ends_alike))
}

/// The last few runs of letters and digits in a line, the last one first. A cell is left empty.
fn last_words<'a>(line: &'a [u8], labels: &Labels) -> impl Iterator<Item = &'a [u8]> {
    let words = line.rsplit(|byte| !byte.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let is_fixed = |word: &[u8]| {
        word.len() > 1
            && word[1..].iter().all(u8::is_ascii_lowercase)
            && word.len() > 2 - usize::from(!labels.is_name(word[0]))
            && !labels.class(word).is_ascii_uppercase()
    };
    words.take(6).map(move |word| if is_fixed(word) { word } else { &[] })
}

impl<'a> Sample<'a> {
    /// The scanner's first line as one item.
    pub fn of_line(scanner: &'a Scanner) -> Self {
        let mut line = scanner.clone();
        let mut tokens = Vec::with_capacity(USUAL_TOKENS);
        tokens
            .extend(line.by_ref().take_while(|token| token.class != LINE_END).take(MOST_ITEMS * 8));
        while tokens.pop_if(|token| matches!(token.class, b'.' | b',')).is_some() {}
        Self { scanner, rows: vec![tokens], next_line: line.at }
    }

    pub fn text(&self, token: &Token) -> &'a [u8] {
        &self.scanner.text[token.span()]
    }

    pub fn is_letter(&self, token: &Token) -> bool {
        token.is_label() || matches!(self.text(token), [letter] if letter.is_ascii_alphabetic())
    }

    pub fn end(&self) -> usize {
        self.rows.iter().flatten().last().map_or(0, |token| token.end)
    }

    /// A hash that is the same for all lines of this one's shape.
    pub fn shape(&self) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        for token in &self.rows[0] {
            let is_cell = token.class == b'n' || self.is_letter(token);
            hasher.write(if is_cell {
                if token.class == b'n' { b"0" } else { b"A" }
            } else {
                self.text(token)
            });
        }
        hasher.finish()
    }

    /// This line as several items, perhaps after a prompt.
    pub fn within_line(&self, takes_words: bool) -> Option<Self> {
        let line = &self.rows[0];
        let ways = (0..LONGEST_PROMPT)
            .flat_map(|start| (1..MOST_TOKENS).map(move |period| (start, period)));
        let mut ways =
            ways.filter(|(start, period)| start + FEWEST_ITEMS * period <= line.len() + 1);
        let (start, period) = ways.find(|&(start, period)| {
            let pairs = line[start..].iter().zip(&line[start + period..]);
            // The last may close a bracket that the list has opened.
            let closes = line[line.len() - 1].class == b')';
            pairs
                .take(line.len() - start - period - usize::from(closes))
                .all(|(one, other)| self.is_alike(one, other, takes_words))
        })?;
        let is_joint = |token: &&Token| matches!(token.class, b',' | b'.' | b'|');
        let length = period - line[start..start + period].iter().rev().take_while(is_joint).count();
        let items = line[start..].chunks(period).filter_map(|item| item.get(..length));
        let rows: Vec<_> = items.take(MOST_ITEMS).map(Vec::from).collect();
        (length > 1 && rows.len() >= FEWEST_ITEMS).then_some(Self { rows, ..*self })
    }

    /// This line, or what follows a prompt on it, with the later lines of that shape.
    pub fn across_lines(&self, takes_words: bool) -> Option<Self> {
        let line = &self.rows[0];
        let (mut start, mut rows) = (line.len().checked_sub(2)?, Vec::new());
        let (mut later, mut gap) = (Scanner { at: self.next_line, ..*self.scanner }, 0);
        while gap < WIDEST_GAP && rows.len() + 1 < MOST_ITEMS {
            let Some(first) = later.find(|token| token.class != LINE_END) else { break };
            let mut starts = line.len().saturating_sub(MOST_TOKENS)..=start;
            let like = starts.find_map(|own| {
                Some((own, self.row_like(&line[own..], first, &later, takes_words)?))
            });
            if let Some((own, (row, end))) = like {
                // A line that has more of this one is a better model.
                if own < start {
                    rows.clear();
                }
                rows.push(row);
                (start, later.at, gap) = (own, end, 0);
            } else {
                later.at += lines::first(&later.text[later.at..]).len();
                gap += 1;
            }
        }
        rows.insert(0, line[start..].to_vec());
        (rows.len() >= FEWEST_ITEMS).then_some(Self { rows, ..*self })
    }

    /// The tokens of a later line and its end, if they are like the model's.
    fn row_like(
        &self,
        model: &[Token],
        first: Token,
        rest: &Scanner,
        takes_words: bool,
    ) -> Option<(Vec<Token>, usize)> {
        // In a script without blanks, a prompt runs into the first word.
        let is_glued = || {
            !self.scanner.text[first.start].is_ascii()
                && self.text(&model[0]).ends_with(self.text(&first))
        };
        (self.is_alike(&model[0], &first, takes_words) || is_glued()).then_some(())?;
        let (mut rest, mut row) = (rest.clone(), Vec::with_capacity(USUAL_TOKENS));
        row.push(first);
        for own in &model[1..] {
            row.push(rest.next().filter(|token| self.is_alike(own, token, takes_words))?);
        }
        let changed =
            model.iter().zip(&row).filter(|(own, token)| !self.is_alike(own, token, false));
        let end = rest.find(|token| !matches!(token.class, b'.' | b','));
        let is_like = end.is_none_or(|end| end.class == LINE_END) && changed.count() <= 2;
        is_like.then_some((row, rest.at))
    }

    #[inline]
    fn is_alike(&self, one: &Token, other: &Token, takes_words: bool) -> bool {
        match (one.class, other.class) {
            (b'n' | b'h' | b'j', _) | (_, b'n' | b'h' | b'j') => one.class == other.class,
            classes
                if takes_words
                    && [classes.0, classes.1]
                        .iter()
                        .all(|&class| class == b' ' || class.is_ascii_alphabetic()) =>
            {
                true
            }
            _ if self.is_letter(one) => self.is_letter(other),
            _ => one.class == other.class && self.text(one) == self.text(other),
        }
    }
}
