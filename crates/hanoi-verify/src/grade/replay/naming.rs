//! Which peg each label of a list means. Where the list does not show it, nothing is guessed.

use hanoi_core::{Peg, PegNames, Puzzle};

use super::held::Held;
use crate::grade::fault::{Fault, FaultKind};
use crate::grade::options::Flags;
use crate::grade::setting::Setting;
use crate::read::{Label, Meaning, Role};

#[derive(Clone)]
pub struct Naming {
    /// The peg of each label that has been met.
    pegs: [Option<Peg>; 256],
    rule: Rule,
}

#[derive(Clone)]
enum Rule {
    /// A label means what it says. Numbers other than names count from `first_number`.
    AsWritten { first_number: Option<u8> },
    /// Each new label gets the next of these pegs.
    InTurn { free: Vec<Peg> },
}

impl Naming {
    /// The naming that a list's first moves show.
    pub fn settle(opening: &[Held], setting: Setting) -> Result<Self, Fault> {
        let first = &opening[0];
        if setting.options.takes_any_pegs() {
            return Ok(Self::new(Rule::InTurn { free: in_turn(first, setting) }));
        }
        let fault = |kind, message| Fault::new(kind, message).at(first.quote());
        let first_number = first_number(opening, setting)
            .map_err(|message| fault(FaultKind::AmbiguousPegs, message))?;
        let mut naming = Self::new(Rule::AsWritten { first_number });

        let mut labels = first.labels();
        let starts_on_peg = labels.next().is_none_or(|label| naming.meet(label, setting).is_some());
        if !starts_on_peg || labels.any(|label| setting.labels.meaning(label) == Meaning::Unknown) {
            let shown: Vec<_> = distinct_labels(opening)
                .into_iter()
                .map(|label| setting.labels.shown(label))
                .collect();
            let advice = setting.options.advice(
                Flags::Puzzle,
                "name them from left to right with `--pegs`, or use `--any-pegs`",
                "give the puzzle these names, from left to right",
            );
            let message = format!(
                "the list calls its pegs {}, but they are {}: {advice}",
                shown.join(", "),
                setting.puzzle.names()
            );
            return Err(fault(FaultKind::UnknownPegs, message));
        }
        Ok(naming)
    }

    /// The peg of a label that has been met before.
    #[inline]
    pub fn peg(&self, label: Label) -> Option<Peg> {
        self.pegs[usize::from(label.0)]
    }

    /// The peg of any label, if the puzzle has it.
    pub fn meet(&mut self, label: Label, setting: Setting) -> Option<Peg> {
        if let Some(peg) = self.peg(label) {
            return Some(peg);
        }
        let Setting { puzzle, labels, options, .. } = setting;
        let peg = match &mut self.rule {
            _ if label == Label::ABSENT || label == Label::SURPLUS => None,
            Rule::AsWritten { first_number } => match labels.meaning(label) {
                Meaning::Named(peg) | Meaning::Side(peg) => Some(peg),
                Meaning::Role(role) => peg_in_role(role, puzzle),
                Meaning::Number(number) => {
                    Peg::from_index(number.checked_sub((*first_number)?)?.into())
                }
                Meaning::Letter | Meaning::Unknown => None,
            },
            Rule::InTurn { free } => {
                let is_goal = |goal: &String| goal.eq_ignore_ascii_case(&labels.shown(label));
                let is_start_next =
                    free.last() == puzzle.start().tower_peg().as_ref() && free.len() > 1;
                if options.goal_label.as_ref().is_some_and(is_goal) && !is_start_next {
                    puzzle.goal().tower_peg()
                } else {
                    free.pop()
                }
            }
        };
        let peg = peg.filter(|peg| peg.index() < puzzle.pegs())?;
        for spelling in [label.0.to_ascii_lowercase(), label.0.to_ascii_uppercase()] {
            self.pegs[usize::from(spelling)] = Some(peg);
        }
        Some(peg)
    }

    /// A label that has been met for this peg.
    pub fn label_of(&self, peg: Peg) -> Option<Label> {
        self.labels().find(|&label| self.peg(label) == Some(peg))
    }

    /// The list's own names for the pegs, if they are fit to be names.
    pub fn own_names(&mut self, opening: &[Held], setting: Setting) -> Option<PegNames> {
        // A label that first comes after an illegal move has not been met yet.
        let labels = distinct_labels(opening).into_iter().chain(self.labels()).collect::<Vec<_>>();
        let met: Vec<_> = labels
            .into_iter()
            .filter_map(|label| Some((self.meet(label, setting)?, setting.labels.shown(label))))
            .collect();
        let goal = setting.puzzle.goal().tower_peg().zip(setting.options.goal_label.clone());
        let met: Vec<_> = met.into_iter().chain(goal).collect();

        let usual = setting.puzzle.names();
        let is_usual = met.iter().all(|(_, name)| usual.find(name).is_some());
        let mut unused = usual
            .iter()
            .filter(|&(peg, _)| met.iter().all(|(_, name)| usual.find(name) != Some(peg)));
        let name = |(peg, _): (Peg, &str)| match met.iter().find(|(own, _)| *own == peg) {
            Some((_, name)) => name.clone(),
            None => unused
                .next()
                .filter(|_| is_usual)
                .map_or_else(|| format!("other-peg-{}", peg.number()), |(_, name)| name.into()),
        };
        PegNames::new(usual.iter().map(name)).ok()
    }

    /// How the pegs were read, unless simply by their names.
    pub fn note(&self, setting: Setting) -> Option<String> {
        let names = setting.puzzle.names();
        let words = || setting.labels.long().filter(|&label| self.peg(label).is_some());
        let meanings = || words().map(|label| setting.labels.meaning(label));
        let name_of = |role| Some(names.name(peg_in_role(role, setting.puzzle)?));
        match self.rule {
            Rule::InTurn { .. } => None,
            Rule::AsWritten { first_number: Some(first) } => Some(format!(
                "the pegs were read as numbers from {first}, so {first} is {}",
                names.name(Peg::A)
            )),
            _ if meanings().any(|meaning| matches!(meaning, Meaning::Side(_))) => {
                Some(format!("left, middle and right were read as {names}"))
            }
            _ if meanings().any(|meaning| matches!(meaning, Meaning::Role(_))) => Some(format!(
                "the source was read as {}, and the destination as {}",
                name_of(Role::Source)?,
                name_of(Role::Target)?
            )),
            _ => None,
        }
    }

    fn new(rule: Rule) -> Self {
        Self { pegs: [None; 256], rule }
    }

    fn labels(&self) -> impl Iterator<Item = Label> {
        (0..=u8::MAX).map(Label).filter(|&label| self.peg(label).is_some())
    }
}

/// The different labels in these moves, in order of appearance: at most one more than a puzzle has.
pub fn distinct_labels(moves: &[Held]) -> Vec<Label> {
    let mut labels: Vec<Label> = Vec::new();
    for label in moves.iter().flat_map(Held::labels) {
        if labels.len() <= Peg::MAX_COUNT
            && !labels.iter().any(|known| known.0.eq_ignore_ascii_case(&label.0))
        {
            labels.push(label);
        }
    }
    labels
}

/// The first peg's number, if numbers other than names mean pegs.
fn first_number(opening: &[Held], setting: Setting) -> Result<Option<u8>, String> {
    let pegs = setting.puzzle.pegs();
    let first: Vec<_> = opening[0].labels().map(|label| setting.labels.meaning(label)).collect();
    let is_numbered = matches!(first[..], [Meaning::Number(number), ..] if usize::from(number) <= pegs)
        && first.iter().all(|meaning| meaning.is_number());
    // Beside the names 1, 2 and 3, a 0 is a mistake and not the first peg.
    if !is_numbered || setting.labels.has_numeric_names() {
        return Ok(None);
    }
    let labels = distinct_labels(opening);
    let has = |number: usize| {
        labels.iter().any(|&label| setting.labels.meaning(label) == Meaning::Number(number as u8))
    };
    match (has(0), has(pegs)) {
        (true, _) => Ok(Some(0)),
        (false, true) => Ok(Some(1)),
        (false, false) => {
            let [from_0, from_1] = [0, 1].map(|first| {
                (first..first + pegs).map(|number| number.to_string()).collect::<Vec<_>>().join(",")
            });
            let (names, flag) = (
                setting.options.advice(Flags::Puzzle, "", "the names "),
                setting.options.advice(Flags::Puzzle, "--pegs ", ""),
            );
            Err(format!(
                "the pegs could count from 0 or from 1: \
                 say which with {names}`{flag}{from_0}` or `{flag}{from_1}`"
            ))
        }
    }
}

fn peg_in_role(role: Role, puzzle: &Puzzle) -> Option<Peg> {
    let ends = [puzzle.start().tower_peg()?, puzzle.goal().tower_peg()?];
    match role {
        _ if ends[0] == ends[1] => None,
        Role::Source => Some(ends[0]),
        Role::Target => Some(ends[1]),
        Role::Spare => Some(ends[0].third(ends[1])),
    }
}

/// The pegs in the order in which a shortest solution first uses them, the last one first.
fn in_turn(first: &Held, setting: Setting) -> Vec<Peg> {
    let puzzle = setting.puzzle;
    let [start, goal] = [puzzle.start(), puzzle.goal()].map(|tower| tower.tower_peg());
    let pegs = puzzle.names().iter().map(|(peg, _)| peg);
    let mut order: Vec<_> = pegs.filter(|&peg| Some(peg) != start && Some(peg) != goal).collect();
    let goes_to_goal_first = puzzle.disks() == 1 || puzzle.pegs() == 3 && puzzle.disks() % 2 == 1;
    let goal = goal.filter(|_| setting.options.goal_label.is_none());
    order.splice(if goes_to_goal_first { 0..0 } else { order.len()..order.len() }, goal);
    // A list that gives only targets names the start last.
    order.splice(
        if first.written.from == Label::ABSENT { order.len()..order.len() } else { 0..0 },
        start,
    );
    order.reverse();
    order
}
