//! What a line may be that the grammar does not understand. It takes the lines after it to tell.

use super::cells::Words;
use super::context::{After, Context};
use super::english::ending::has_negation;
use super::forms::table::Table;
use super::forms::wording::Wording;
use super::found::Said;
use super::grammar::Grammar;
use super::learn::Learner;
use super::text::lines;
use super::tokens::cursor::Cursor;
use super::tokens::tag::Tag;
use super::written::{Likeness, Mark, Notation};

pub enum Insight {
    /// The line is the header of this table.
    Header(Table),
    /// The line starts a list in this wording, after any prompt.
    Wording(Wording),
    /// The line is a prompt, with a bare move glued to it.
    Prompt,
}

pub struct SecondLook<'a> {
    pub grammar: &'a Grammar<'a>,
    /// The text in sight, from the start of the line.
    pub text: &'a [u8],
    pub line: u64,
    /// A prompt comes at the start of a program's output, before any move.
    pub may_have_prompt: bool,
    pub takes_any_label: bool,
}

/// Whether a line that starts with this statement needs a second look.
pub fn is_needed(said: &Said, after: Context) -> bool {
    match said {
        Said::Move(found) => found.is_doubtful(),
        Said::Mark(mark) => matches!(
            mark,
            Mark::Text(_) | Mark::Break | Mark::Open | Mark::Close | Mark::Comment { .. }
        ),
        Said::Nothing => after != Context::LINE_START,
        Said::Position(_) => false,
    }
}

impl SecondLook<'_> {
    /// What the line is and how many of its bytes that explains, or else how like a move it is.
    pub fn take(&self, said: &Said, learner: &mut Learner) -> Result<(Insight, usize), Likeness> {
        let line = lines::first(self.text);
        if let Some(table) = Table::from_header(&self.grammar.labels, self.text) {
            return Ok((Insight::Header(table), Tag::untagged_length(line)));
        }
        // A comment or a plan is never learnt, and a bracket mostly opens a list that is understood.
        if matches!(said, Said::Mark(Mark::Comment { .. } | Mark::Text(Likeness::Plan)))
            || matches!(said, Said::Mark(Mark::Open)) && self.grammar.understands(line)
        {
            return Err(Likeness::Prose);
        }
        let tries_all_words = self.takes_any_label && !matches!(said, Said::Move(_));
        self.learn(learner, Words::Labels).or_else(|likeness| {
            let with_all_words = tries_all_words.then(|| self.learn(learner, Words::All).ok());
            with_all_words
                .flatten()
                .or_else(|| Some((Insight::Prompt, self.prompt(line)?)))
                .ok_or(likeness)
        })
    }

    fn learn(&self, learner: &mut Learner, words: Words) -> Result<(Insight, usize), Likeness> {
        let labels = &self.grammar.labels;
        let is_understood = |line: &[u8]| self.grammar.understands(line) || has_negation(line);
        let lesson = learner.learn(
            self.text,
            self.line,
            self.may_have_prompt,
            labels,
            words,
            is_understood,
        )?;
        // A wording that cannot read its own first item would be learnt again for ever.
        let first = &mut Cursor::new(&self.text[lesson.start..]);
        lesson.wording.read(Notation::Learnt, labels, first).ok_or(Likeness::NamesPegs)?;
        Ok((Insight::Wording(lesson.wording), lesson.start))
    }

    /// Where the prompt in `Disks: 1 3` ends, if the next line is a bare move like its end.
    fn prompt(&self, line: &[u8]) -> Option<usize> {
        let end = line
            .iter()
            .rposition(|byte| b":?=>".contains(byte))
            .filter(|&last| self.may_have_prompt && last + 1 < line.len())?
            + 1;
        let bare_move = |text, after| match self
            .grammar
            .statement(&mut Cursor::new(text), Context { after, ..Context::LINE_START })
        {
            (Said::Move(found), _) if !found.is_doubtful() => Some(found.form.notation())
                .filter(|notation| matches!(notation, Notation::Pair | Notation::Triple)),
            _ => None,
        };
        let first = bare_move(&line[end..], After::Prompt)?;
        (bare_move(lines::following(self.text).next()?, After::Nothing) == Some(first)
            && !self.grammar.understands(line))
        .then_some(end)
    }
}
