//! A move holds its wording and its labels as small numbers. The glossary says what they stand for.

use hanoi_core::Peg;

use super::grammar::found::Found;
use super::item::{ItemKind, Outline, Written};
use super::labels::{Label, Labels};
use super::pegs::Pegs;
use super::trail::Change;
use super::wording::{Column, Notation, Wording, Wordings};

/// The wordings and the labels that an answer's moves refer to.
#[derive(Clone, Debug, Default)]
pub struct Glossary {
    pub wordings: Wordings,
    pub labels: Labels,
}

impl Glossary {
    /// The item for a move that was found in this text.
    pub fn kind_of(&mut self, found: &Found, text: &[u8], pegs: &Pegs) -> ItemKind {
        let Some(wording) = self.wordings.add(&found.wording) else {
            return ItemKind::Text(Outline { labels: 2, has_words: true, ..Outline::default() });
        };
        let mut numbers = [0; 3];
        for (value, number) in numbers.iter_mut().zip(&found.numbers) {
            *value = number.value(text);
        }
        let from = found.from.clone().map(|label| self.label(&text[label], pegs));
        let to = found.to.clone().map(|label| self.label(&text[label], pegs));
        ItemKind::Move(Written { wording, from, to, numbers })
    }

    /// The move that makes this change between two positions, if there is any change.
    pub fn step(&mut self, change: Change, pegs: &Pegs) -> Option<Written> {
        let wording = self.wordings.add(&Wording::new(Notation::Position, vec![Column::Disk]))?;
        let mut label = |peg: Peg| Some(self.label(pegs.puzzle.names().name(peg).as_bytes(), pegs));
        match change {
            Change::Nothing => None,
            Change::NotAMove => Some(Written { wording, from: None, to: None, numbers: [1, 0, 0] }),
            Change::Move { disk, from, to } => {
                let numbers = [Written::number(disk), 0, 0];
                Some(Written { wording, from: label(from), to: label(to), numbers })
            }
        }
    }

    pub fn label(&mut self, text: &[u8], pegs: &Pegs) -> Label {
        self.labels.add(text, || !pegs.is_known(text))
    }
}
