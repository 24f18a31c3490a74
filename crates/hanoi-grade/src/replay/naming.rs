//! Which peg each label of a list means. Where the list does not show it, nothing is guessed.

use hanoi_core::{Peg, PegNames, Puzzle, words};

use crate::Fault;
use crate::read::item::Written;
use crate::read::labels::{Label, Labels};
use crate::read::pegs::{LabelSet, Pegs};

#[derive(Clone)]
pub struct Naming<'a> {
    pegs: Pegs<'a>,
    rule: Rule,
    /// For each label's code, its peg if it has been met.
    met: [Option<Peg>; 256],
    /// Each peg's label, as it was first met.
    labels: [Option<Label>; Peg::MAX_COUNT],
    /// Whether its pegs are called by numbers.
    pub has_numbers: bool,
}

#[derive(Clone)]
enum Rule {
    /// The labels are those of one set.
    Set(LabelSet),
    /// Each new label gets the last of these pegs.
    InTurn(Vec<Peg>),
    /// No label is read, for this reason.
    Refused(Box<Fault>),
}

impl<'a> Naming<'a> {
    /// The naming that a list's first moves show.
    pub fn settle(opening: &[Written], labels: &Labels, pegs: Pegs<'a>) -> Self {
        let used = opening.iter().flat_map(|written| [written.from, written.to]).flatten();
        let rule = if pegs.takes_any {
            let has_sources = opening.first().is_none_or(|first| first.from.is_some());
            Rule::InTurn(in_turn(pegs.puzzle, has_sources))
        } else {
            covering_set(used, labels, pegs)
        };
        let has_numbers = opening.first().is_some_and(Written::has_numbers);
        Self { pegs, rule, met: [None; 256], labels: [None; Peg::MAX_COUNT], has_numbers }
    }

    /// Why the labels cannot be read.
    pub fn fault(&self) -> Option<Fault> {
        if let Rule::Refused(fault) = &self.rule { Some(Fault::clone(fault)) } else { None }
    }

    pub fn uses_roles(&self) -> bool {
        matches!(self.rule, Rule::Set(LabelSet::Roles(_)))
    }

    /// The peg of a label that has been met before.
    #[inline]
    pub fn peg(&self, label: Option<Label>) -> Option<Peg> {
        self.met[usize::from(label.map_or(0, Label::code))]
    }

    /// The peg of any label, if the puzzle has it.
    #[inline]
    pub fn meet(&mut self, label: Label, labels: &Labels) -> Option<Peg> {
        self.peg(Some(label)).or_else(|| self.meet_anew(label, labels))
    }

    fn meet_anew(&mut self, label: Label, labels: &Labels) -> Option<Peg> {
        let peg = match &mut self.rule {
            _ if label == Label::SURPLUS => return None,
            Rule::Refused(_) => return None,
            Rule::Set(set) => self.pegs.peg(*set, &labels.text(label))?,
            Rule::InTurn(free) => free.pop()?,
        };
        self.met[usize::from(label.code().to_ascii_lowercase())] = Some(peg);
        self.met[usize::from(label.code().to_ascii_uppercase())] = Some(peg);
        self.labels[peg.index()].get_or_insert(label);
        Some(peg)
    }

    /// The list's own label for each peg that it has used.
    pub fn own_labels(&self, labels: &Labels) -> Vec<Option<String>> {
        let own = &self.labels[..self.pegs.puzzle.pegs()];
        own.iter().map(|label| Some(labels.shown((*label)?))).collect()
    }

    /// How the pegs were read, unless simply by their names.
    pub fn note(&self, labels: &Labels) -> Option<String> {
        let names = self.pegs.puzzle.names();
        match self.rule {
            Rule::Set(LabelSet::Numbers(first)) => {
                let name = names.name(Peg::A);
                Some(format!("the pegs were read as numbers from {first}, so {first} is {name}"))
            }
            Rule::Set(LabelSet::Sides(_) | LabelSet::Roles(_)) => {
                let mut readings = Vec::new();
                for (label, (_, name)) in self.own_labels(labels).into_iter().zip(names.iter()) {
                    readings.extend(label.map(|label| format!("{label} as {name}")));
                }
                Some(format!("the pegs were read by the table: {}", words::list(readings, "and")))
            }
            _ => None,
        }
    }
}

/// The set that covers the most labels from the first on. The puzzle's names need only the first.
fn covering_set(used: impl Iterator<Item = Label> + Clone, labels: &Labels, pegs: Pegs) -> Rule {
    let has = |set, label| pegs.peg(set, &labels.text(label)).is_some();
    if used.clone().next().is_none_or(|first| has(LabelSet::Names, first)) {
        return Rule::Set(LabelSet::Names);
    }
    let mut distinct: Vec<Label> = Vec::new();
    for label in used {
        let is_new = distinct.iter().all(|known| !known.is_like(label));
        if is_new && distinct.len() <= Peg::MAX_COUNT {
            distinct.push(label);
        }
    }
    let covered = |set| distinct.iter().take_while(|&&label| has(set, label)).count();
    let most = LabelSet::ALL.into_iter().map(covered).max().unwrap_or(0);
    let best: Vec<_> = LabelSet::ALL.into_iter().filter(|&set| covered(set) == most).collect();
    match best[..] {
        [LabelSet::Numbers(0), LabelSet::Numbers(1), ..] if most == distinct.len() => {
            Rule::Refused(Fault::ambiguous_numbers(pegs.puzzle.pegs()).into())
        }
        [set, ..] if most > 0 => Rule::Set(set),
        _ => {
            let shown = distinct.into_iter().map(|label| labels.shown(label));
            Rule::Refused(Fault::unknown_pegs(shown, pegs.puzzle.names()).into())
        }
    }
}

/// The pegs in the order in which a shortest solution first uses them, the last one first.
fn in_turn(puzzle: &Puzzle, has_sources: bool) -> Vec<Peg> {
    let start = puzzle.start().tower_peg();
    let goal = puzzle.goal().tower_peg();
    let is_odd_classic = puzzle.pegs() == 3 && puzzle.disks() % 2 == 1;
    let goes_to_goal_first = puzzle.disks() == 1 || is_odd_classic;
    let turn = |peg: &Peg| match Some(*peg) {
        peg if peg == start && has_sources => 0,
        peg if peg == goal && goes_to_goal_first => 1,
        peg if peg == goal => 3,
        // A list that gives only targets names the start last.
        peg if peg == start => 4,
        _ => 2,
    };
    let mut order: Vec<_> = puzzle.names().iter().map(|(peg, _)| peg).collect();
    order.sort_by_key(turn);
    order.reverse();
    order
}

/// A list's own labels as names, if they are fit for that. A peg that it never uses gets the letter
/// or the number that is left over.
pub fn as_names(own: &[Option<String>]) -> Option<PegNames> {
    let letters = |first: char| (first..).take(own.len()).map(String::from).collect();
    let numbers = |first: usize| (first..).take(own.len()).map(|n| n.to_string()).collect();
    let sets: [Vec<String>; 4] = [letters('A'), numbers(1), numbers(0), letters('X')];
    let used: Vec<_> = own.iter().flatten().collect();
    let set = sets.into_iter().find(|set| used.iter().all(|name| set.contains(name)));

    let unused = (2..).map(|number| format!("unused-{number}"));
    let spares = set.into_iter().flatten().chain(["unused".into()]).chain(unused);
    let mut spares = spares.filter(|name| !used.contains(&name));
    PegNames::new(own.iter().filter_map(|name| name.clone().or_else(|| spares.next()))).ok()
}
