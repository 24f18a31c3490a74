//! Which of a program's statements print its moves, and which its boards, traces and sign-offs.
//!
//! Each combination is tried. So that a wrong answer cannot be made right by leaving lines out, a
//! statement that plainly prints moves stays in unless it is a sign-off, a trace, a board or an echo.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::merit::{Merit, is_right_count};
use super::output::Output;
use super::statements::{Lines, Statement, lines_by_statement};
use crate::read::item::{Item, ItemKind, Title, Written};
use crate::read::wording::Notation;
use crate::replay::key::LOOKAHEAD;
use crate::rules::titles::title_of;
use crate::text::lines;

/// Beside so many moves, a line that stands only once before or after them is text.
pub const WHOLE_LIST: usize = 7;

/// So many of the commonest statements are tried, in every combination.
const MOST_TRIED: usize = 6;

/// The statements that print an output's moves.
#[derive(Default)]
pub struct Choice {
    pub statements: Vec<Statement>,
    pub merit: Merit,
    /// How many moves they print.
    pub count: usize,
    /// Whether that is a quarter of what the puzzle needs, or more.
    is_sizeable: bool,
    pub has_sure_lines: bool,
    /// How many of the first moves are legal. That is often chance, and so counts for little.
    legal_moves: usize,
    /// How many whole lines of the output are in a listed notation, chosen or not.
    pub listed_lines: usize,
}

/// Some statements, as if they were the ones that print the moves.
#[derive(Clone)]
struct Trial<'a> {
    output: &'a Output<'a, 'a>,
    all: &'a [Lines],
    chosen: Vec<&'a Lines>,
}

pub fn choose(output: &Output) -> Choice {
    let mut all = lines_by_statement(&output.items, output.context());
    let listed_lines = all.iter().filter(|lines| lines.are_listed()).map(|lines| lines.count).sum();
    all.retain(|lines| lines.are_sure() || !is_caption(lines, output));
    let is_templated = |lines: &Lines| lines.wording.notation == Notation::Template;
    if all.iter().any(is_templated) {
        all.retain(is_templated);
    }
    let mut best = Choice { listed_lines, ..Choice::default() };
    for tried in combinations(&all[..all.len().min(MOST_TRIED)]) {
        let trial = Trial { output, all: &all, chosen: tried }.with_sure_lines();
        if !trial.is_fair() {
            continue;
        }
        let choice = Choice {
            statements: trial.chosen.iter().map(|lines| lines.statement.clone()).collect(),
            merit: trial.merit(),
            count: trial.count(),
            is_sizeable: output.grader.at_most_needed(4 * trial.count() + 1) <= 4 * trial.count(),
            has_sure_lines: trial.chosen.iter().any(|lines| lines.are_sure()),
            legal_moves: output.context().legal_from_start(trial.opening().into_iter()),
            listed_lines,
        };
        if choice.is_better_than(&best) {
            best = choice;
        }
    }
    best
}

/// Whether the lines name the same two pegs again and again, as `A B C` under each board does.
fn is_caption(lines: &Lines, output: &Output) -> bool {
    let route = |&place: &usize| output.items[place].written().map(|it| (it.from, it.to));
    let first = route(&lines.first());
    lines.count > 2 && lines.opening.iter().all(|place| route(place) == first)
}

/// Every way to take one or more of them.
fn combinations(all: &[Lines]) -> Vec<Vec<&Lines>> {
    let mut combinations = vec![Vec::new()];
    for lines in all {
        let with_these = combinations.iter().map(|others| [&others[..], &[lines]].concat());
        combinations.extend(with_these.collect::<Vec<_>>());
    }
    combinations.split_off(1)
}

impl Choice {
    /// Whether no learnt wording could do better. Words before a move may still name its disk.
    pub fn is_beyond_doubt(&self) -> bool {
        let is_solution = self.merit.is_telling() && self.merit.has_right_count;
        is_solution && !self.statements.iter().any(Statement::has_title)
    }

    pub fn is_better_than(&self, other: &Self) -> bool {
        // Each of these counts only where those before it are equal.
        let rank = |choice: &Self| {
            (
                choice.count > 0,
                choice.merit,
                choice.is_sizeable,
                choice.has_sure_lines,
                Reverse(choice.statements.len()),
                choice.count > 1,
                choice.legal_moves,
                choice.count,
            )
        };
        rank(self) > rank(other)
    }
}

impl<'a> Trial<'a> {
    /// Adds the statements that plainly print moves, and have no reason to be left out.
    fn with_sure_lines(self) -> Self {
        let is_telling = self.merit().is_telling();
        let mut whole = self.clone();
        for lines in self.all.iter().filter(|lines| lines.are_sure() && !self.has(lines)) {
            let is_beside_moves = is_telling && (self.is_trace(lines) || self.is_board(lines));
            if !(is_beside_moves || whole.is_sign_off(lines) || self.is_echo(lines)) {
                whole.chosen.push(lines);
            }
        }
        whole.chosen.sort_by_key(|lines| lines.first());
        whole
    }

    /// Whether it plays no text, and leaves out nothing that could show a slip.
    fn is_fair(&self) -> bool {
        let is_text = self.is_remark() || self.is_only_trace();
        let plays_text = is_text || self.has_sign_off() || self.has_boards();
        let says_more = |lines| !self.has(lines) && self.repeats(lines) && !self.is_echo(lines);
        let is_lacking = |lines| self.lacks_unprompted_move(lines);
        !plays_text && !self.all.iter().any(says_more) && !self.all.iter().any(is_lacking)
    }

    fn has(&self, lines: &Lines) -> bool {
        self.chosen.iter().any(|own| own.first() == lines.first())
    }

    fn only(&self, chosen: Vec<&'a Lines>) -> Self {
        Self { chosen, ..*self }
    }

    fn count(&self) -> usize {
        self.chosen.iter().map(|lines| lines.count).sum()
    }

    /// The places among the items of the first moves.
    fn places(&self) -> Vec<usize> {
        let mut places: Vec<_> =
            self.chosen.iter().flat_map(|lines| &lines.opening).copied().collect();
        places.sort_unstable();
        places.truncate(LOOKAHEAD);
        places
    }

    fn opening(&self) -> Vec<Written> {
        self.places().into_iter().filter_map(|place| self.output.items[place].written()).collect()
    }

    /// A prompt makes the first move look like a statement of its own, so one such line may help.
    fn merit(&self) -> Merit {
        let merit =
            |trial: &Self| Merit::of(&trial.opening(), trial.count(), self.output.context());
        let start = self.places()[0];
        let before = self.all.iter().filter(|lines| lines.count == 1 && lines.first() < start);
        match before.max_by_key(|lines| lines.first()) {
            Some(first) if self.count() > 1 => {
                let with_first = self.only([&self.chosen[..], &[first]].concat());
                merit(self).max(merit(&with_first))
            }
            _ => merit(self),
        }
    }

    /// Whether the lines stand once beside every seven moves or more, and before or after them all.
    fn is_sign_off(&self, lines: &Lines) -> bool {
        let is_before = self.chosen.iter().all(|own| lines.first() < own.first());
        let is_after = self.chosen.iter().all(|own| lines.last > own.last);
        if lines.count * WHOLE_LIST > self.count() {
            return false;
        }
        if self.lacks_unprompted_move(lines) {
            return false;
        }
        // After a demonstration, it may be the title of the answer.
        let earlier = self.places().partition_point(|&place| place < lines.last);
        is_before || is_after || is_right_count(self.count() - earlier, self.output.context())
    }

    /// Whether the line is the one move that is missing, and the next is the same with words before it.
    /// A program that waits for Enter has that prompt before every move but the first.
    fn lacks_unprompted_move(&self, line: &Lines) -> bool {
        let Some(&next) = self.places().first() else { return false };
        let lacks_one = is_right_count(self.count() + 1, self.output.context());
        if !lacks_one || line.count > 1 || line.first() > next {
            return false;
        }
        let may_change = |byte: &&u8| byte.is_ascii_digit() || byte.is_ascii_uppercase();
        let wording = |text: &[u8]| -> Vec<u8> {
            text.iter().filter(|byte| !may_change(byte)).copied().collect()
        };
        let item = &self.output.items[line.first()];
        let own = wording(lines::first(self.output.context().text(item)));
        let next = wording(self.output.whole_line(next));
        next.len() > own.len() && next.ends_with(&own)
    }

    fn has_sign_off(&self) -> bool {
        self.chosen.iter().any(|lines| {
            let commoner = self.chosen.iter().filter(|other| other.count > lines.count);
            self.only(commoner.copied().collect()).is_sign_off(lines)
        })
    }

    /// A recursion enters several calls, or leaves several, between one move and the next. So lines
    /// that come in bunches among the moves are a trace.
    fn is_trace(&self, lines: &Lines) -> bool {
        let moves = self.places();
        let moves_before = |&place: &usize| moves.partition_point(|&own| own < place);
        let gaps: Vec<_> = lines.opening.iter().map(moves_before).collect();
        let inner: Vec<_> = gaps.into_iter().filter(|gap| (1..moves.len()).contains(gap)).collect();
        let has_bunch = inner.windows(2).any(|pair| pair[0] == pair[1]);
        let is_spread = inner.first() != inner.last();
        has_bunch && is_spread
    }

    /// Whether each line names three pegs as a call does, and nothing shows that they are moves.
    fn is_only_trace(&self) -> bool {
        if self.chosen.iter().any(|lines| lines.are_sure()) || self.merit().is_telling() {
            return false;
        }
        let labels = self.opening().into_iter().flat_map(|written| [written.from, written.to]);
        let pegs: HashSet<_> =
            labels.flatten().map(|it| self.output.glossary.labels.text(it)).collect();
        let names_three = |&place: &usize| {
            let line = self.output.whole_line(place);
            let words: HashSet<_> = line.split(|byte| !byte.is_ascii_alphanumeric()).collect();
            pegs.iter().filter(|peg| words.contains(&peg[..])).count() >= 3
        };
        self.places().iter().all(names_three)
    }

    /// Whether the lines have numbers where the moves have names, as the stack `3 -> 2` does.
    fn is_board(&self, lines: &Lines) -> bool {
        let row = self.output.items[lines.first()].written();
        row.is_some_and(|row| row.has_numbers()) && !self.opening().iter().any(Written::has_numbers)
    }

    /// Whether the lines say each move once more, and nothing else that could be checked.
    fn is_echo(&self, lines: &'a Lines) -> bool {
        let hides_disks = lines.name_disks() && !self.chosen.iter().all(|own| own.name_disks());
        self.repeats(lines) && !hides_disks
    }

    fn repeats(&self, lines: &'a Lines) -> bool {
        let targets = |trial: &Self| trial.opening().into_iter().map(|written| written.to);
        lines.count == self.count() && targets(self).eq(targets(&self.only(vec![lines])))
    }

    /// Whether all that it has is the end of one line, as in `Move all disks from A to C` or in a
    /// prompt with the first row of a board.
    fn is_remark(&self) -> bool {
        if self.count() > 1 || self.merit().is_telling() {
            return false;
        }
        let line = self.chosen[0];
        match title_of(&self.output.items, line.first()) {
            Some(Title::RunOn) => true,
            Some(Title::Prompt | Title::SetOff) => !line.link_pegs(),
            None => false,
        }
    }

    /// Whether it would play rows of a board, such as `2 0 1`.
    fn has_boards(&self) -> bool {
        let has_numbers = self.chosen.iter().any(|lines| lines.wording.is_numbers);
        if has_numbers && self.chosen.iter().any(|lines| !lines.wording.is_numbers) {
            return true;
        }
        if self.merit().is_telling() {
            return false;
        }
        let has_words = self.all.iter().any(|lines| lines.count > 1 && lines.link_pegs());
        if has_numbers && has_words {
            return true;
        }
        self.chosen.iter().any(|lines| !lines.link_pegs() && self.is_drawing(lines))
    }

    /// Whether rows of other numbers stand among these, or their pegs make no sense.
    fn is_drawing(&self, rows: &Lines) -> bool {
        let is_row = |item: &&Item| match item.kind {
            ItemKind::Move(written) => self.output.context().wording(written).is_numbers,
            ItemKind::Text(outline) => !outline.has_words && outline.digits > 0,
            _ => false,
        };
        let span = &self.output.items[rows.first()..=rows.last];
        let has_other_rows =
            rows.wording.is_numbers && span.iter().filter(is_row).count() > self.count();

        let opening = self.opening();
        let labels: HashSet<_> =
            opening.iter().flat_map(|row| [row.from, row.to]).flatten().collect();
        let has_too_many_pegs = labels.len() > self.output.grader.puzzle.pegs();
        let staying = opening.iter().filter(|row| row.from == row.to).count();
        has_other_rows || has_too_many_pegs || 4 * staying > opening.len()
    }
}
