//! The wordings that are tried before any grammar: the user's template, and those that were learnt.

use std::sync::Arc;

use super::forms::wording::Wording;
use super::found::Found;
use super::label::Labels;
use super::tokens::cursor::Cursor;
use super::written::{Form, Notation};

/// How many learnt wordings are tried on a line. A further one replaces the oldest.
const MOST_LEARNT: usize = 8;

pub struct Wordings<'a> {
    template: Option<&'a Wording>,
    /// Each has the number that its moves' form carries.
    learnt: Vec<(u32, Arc<Wording>)>,
}

impl<'a> Wordings<'a> {
    pub fn new(template: Option<&'a Wording>, learnt: &[Arc<Wording>]) -> Self {
        Self { template, learnt: (0..).zip(learnt.iter().cloned()).collect() }
    }

    pub fn add(&mut self, wording: Wording) {
        let number = self.learnt.last().map_or(0, |(number, _)| number.wrapping_add(1));
        self.learnt.drain(..self.learnt.len().saturating_sub(MOST_LEARNT - 1));
        self.learnt.push((number, Arc::new(wording)));
    }

    /// The learnt wording that moves of this form are in.
    pub fn of(&self, form: &Form) -> Option<&Arc<Wording>> {
        let mut learnt = self.learnt.iter().filter(|_| form.notation() == Notation::Learnt);
        learnt.find(|(number, _)| *number == form.wording).map(|(_, wording)| wording)
    }

    /// Takes the move here if it fits the template.
    pub fn template(&self, labels: &Labels, cursor: &mut Cursor) -> Option<Found> {
        self.template?.read(Notation::Template, labels, cursor)
    }

    /// Takes the move here if it is in any of the wordings.
    pub fn any(&self, labels: &Labels, cursor: &mut Cursor) -> Option<Found> {
        self.template(labels, cursor).or_else(|| {
            self.learnt.iter().find_map(|(number, wording)| {
                let mut found = wording.read(Notation::Learnt, labels, cursor)?;
                found.form.wording = *number;
                Some(found)
            })
        })
    }
}
