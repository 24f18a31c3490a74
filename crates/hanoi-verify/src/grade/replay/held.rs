//! A move that is held back, to be judged once the input has moved on.

use std::rc::Rc;

use crate::read::{Excerpt, Form, Label, Moves, Quote, Written};

/// How many of a list's first moves are held back. They settle how the whole list is read.
pub const OPENING_MOVES: usize = 100;

#[derive(Clone)]
pub struct Held {
    pub written: Written,
    pub form: Form,
    pub excerpt: Rc<Excerpt<'static>>,
}

impl Held {
    /// These moves, sharing one copy of their text.
    pub fn all<'a>(
        form: Form,
        moves: &'a [Written],
        excerpt: &Excerpt,
    ) -> impl Iterator<Item = Self> + 'a {
        let excerpt = Rc::new(excerpt.kept(moves.last().map_or(0, |last| last.at as usize)));
        moves.iter().map(move |&written| Self { written, form, excerpt: excerpt.clone() })
    }

    /// The last of these moves, with no more than its own line.
    pub fn last(moves: Moves, excerpt: &Excerpt) -> Option<Self> {
        let last = moves.written.last()?;
        let text = excerpt.rest_of_line(last.at as usize).to_vec().into();
        let excerpt = Rc::new(Excerpt { text, line: moves.last_line, columns_before: 0 });
        Some(Self { written: Written { at: 0, ..*last }, form: moves.form, excerpt })
    }

    pub fn line(&self) -> u64 {
        self.excerpt.line_of(self.written.at as usize)
    }

    pub fn text(&self) -> &[u8] {
        self.excerpt.rest_of_line(self.written.at as usize)
    }

    pub fn quote(&self) -> Quote {
        self.excerpt.quote(self.written.at as usize)
    }

    /// The labels that it has: two, or fewer where the board has to supply them.
    pub fn labels(&self) -> impl Iterator<Item = Label> + use<> {
        [self.written.from, self.written.to].into_iter().filter(|&label| label != Label::ABSENT)
    }

    pub fn named_disk(&self) -> Option<u32> {
        self.form.names_disk.then_some(self.written.numbers[Written::DISK])
    }

    /// The number that it starts with.
    pub fn step_number(&self) -> Option<u32> {
        self.form.is_numbered().then_some(self.written.numbers[0])
    }

    /// How far the step number of a later move is past this one's, if both have one.
    pub fn steps_to(&self, later: &Self) -> Option<u32> {
        later.step_number()?.checked_sub(self.step_number()?)
    }

    /// Whether both say the same, as far as each says it.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let disks = self.named_disk().zip(other.named_disk());
        self.labels().eq(other.labels()) && disks.is_none_or(|(own, other)| own == other)
    }
}
