//! Which peg each label of a list means. Where the list does not show it, nothing is guessed.

use hanoi_core::{Peg, PegNames};

use super::{Fault, FaultKind};
use crate::read::{Kept, Meaning};

/// How many of a list's moves may show whether its pegs count from 0 or from 1.
pub(super) const OPENING_MOVES: usize = 100;

#[derive(Clone, Copy, Default)]
pub(super) struct Naming {
    /// The first peg's number, if numbers other than names mean pegs.
    first_number: Option<u8>,
    uses_sides: bool,
}

impl Naming {
    pub fn settle(opening: &[Kept], names: &PegNames) -> Result<Self, Fault> {
        let meanings =
            || opening.iter().flat_map(|kept| [kept.step.from.meaning, kept.step.to.meaning]);
        let has =
            |number: usize| meanings().any(|meaning| meaning == Meaning::Number(number as u8));
        // Beside the names 1, 2 and 3, a 0 is a mistake and not the first peg.
        let has_numeric_names =
            names.iter().any(|(_, name)| name.bytes().all(|byte| byte.is_ascii_digit()));
        // Only a list that starts with two numbers can be numbering its pegs.
        let Kept { step: first, .. } = &opening[0];
        let could_be_peg = |number| usize::from(number) <= names.count();
        let is_numbered = matches!(first.from.meaning, Meaning::Number(from) if could_be_peg(from))
            && first.to.is_number();
        let fault = |kind, message| {
            Fault::new(kind, message).at(opening[0].line().quote(first.start.into()))
        };
        let first_number = match (has(0), has(names.count())) {
            _ if has_numeric_names || !is_numbered => None,
            (true, _) => Some(0),
            (false, true) => Some(1),
            (false, false) => {
                return Err(fault(FaultKind::AmbiguousPegs, ambiguity(names.count())));
            }
        };
        let uses_sides = meanings().any(|meaning| matches!(meaning, Meaning::Side(_)));
        let naming = Self { first_number, uses_sides };

        if !naming.is_peg(first.from.meaning, names.count()) || !first.to.is_known() {
            let message = format!(
                "the list calls its pegs {}, but they are {names}: name them from left to right with `--pegs`",
                labels(opening).join(", "),
            );
            return Err(fault(FaultKind::UnknownPegs, message));
        }
        Ok(naming)
    }

    #[inline]
    pub fn peg(self, meaning: Meaning) -> Option<Peg> {
        match meaning {
            Meaning::Named(peg) | Meaning::Side(peg) => Some(peg),
            Meaning::Number(number) => {
                Peg::from_index(number.checked_sub(self.first_number?)?.into())
            }
            Meaning::Letter | Meaning::Unknown => None,
        }
    }

    pub fn is_peg(self, meaning: Meaning, pegs: usize) -> bool {
        self.peg(meaning).is_some_and(|peg| peg.index() < pegs)
    }

    /// How the pegs were read, unless simply by their names.
    pub fn note(self, names: &PegNames) -> Option<String> {
        match self.first_number {
            Some(first) => Some(format!(
                "the pegs were read as numbers from {first}, so {first} is {}",
                names.name(Peg::A)
            )),
            None => self.uses_sides.then(|| format!("left, middle and right were read as {names}")),
        }
    }
}

fn ambiguity(pegs: usize) -> String {
    let [from_0, from_1] = [0, 1].map(|first| {
        (first..first + pegs).map(|number| number.to_string()).collect::<Vec<_>>().join(",")
    });
    format!(
        "the pegs could count from 0 or from 1: say which with `--pegs {from_0}` or `--pegs {from_1}`"
    )
}

/// The different labels in these moves, in order of appearance: at most one more than a puzzle has.
pub(super) fn labels(moves: &[Kept]) -> Vec<String> {
    let mut labels: Vec<String> = Vec::new();
    for label in moves
        .iter()
        .flat_map(|kept| [kept.step.from, kept.step.to].map(|label| label.shown(kept.line())))
    {
        if labels.len() <= Peg::MAX_COUNT
            && !labels.iter().any(|known| known.eq_ignore_ascii_case(&label))
        {
            labels.push(label);
        }
    }
    labels
}
