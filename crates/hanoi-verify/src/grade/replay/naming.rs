//! Which peg each label of a list means. Where the list does not show it, nothing is guessed.

use hanoi_core::{Peg, PegNames, words};

use crate::grade::fault::Fault;
use crate::grade::setting::Setting;
use crate::read::{Label, Row};

#[derive(Clone)]
pub struct Naming {
    /// The peg of each label that has been met.
    pegs: [Option<Peg>; 256],
    rule: Rule,
    has_numbers: bool,
}

#[derive(Clone)]
enum Rule {
    /// The labels are those of one row.
    Row(Row),
    /// Each new label gets the last of these pegs.
    InTurn(Vec<Peg>),
    /// No label is read, for this reason.
    Refused(Box<Fault>),
}

impl Naming {
    /// The naming for a list whose first moves have these labels, and may name only their targets.
    pub fn settle(
        used: impl Iterator<Item = Label> + Clone,
        has_sources: bool,
        setting: Setting,
    ) -> Self {
        let labels = setting.labels;
        let has_numbers =
            used.clone().next().is_some_and(|first| labels.text(&first)[0].is_ascii_digit());
        let rule = if labels.takes_any {
            Rule::InTurn(in_turn(has_sources, setting))
        } else {
            covering_row(used, setting)
        };
        Self { pegs: [None; 256], rule, has_numbers }
    }

    /// Why the labels cannot be read.
    pub fn fault(&self) -> Option<Fault> {
        if let Rule::Refused(fault) = &self.rule { Some(Fault::clone(fault)) } else { None }
    }

    pub fn has_numbers(&self) -> bool {
        self.has_numbers
    }

    /// Whether a fresh attempt at the same puzzle could take its first disk from this peg. Where any
    /// pegs will do, the rest of every solution would otherwise look like one.
    pub fn could_start(&self, label: Label, setting: Setting) -> bool {
        !setting.labels.takes_any
            || self.peg(label).is_none_or(|peg| Some(peg) == setting.puzzle.start().tower_peg())
    }

    /// The peg of a label that has been met before.
    #[inline]
    pub fn peg(&self, label: Label) -> Option<Peg> {
        self.pegs[usize::from(label.0)]
    }

    /// The peg of any label, if the puzzle has it.
    #[inline]
    pub fn meet(&mut self, label: Label, setting: Setting) -> Option<Peg> {
        self.peg(label).or_else(|| self.meet_anew(label, setting))
    }

    fn meet_anew(&mut self, label: Label, setting: Setting) -> Option<Peg> {
        let Setting { puzzle, labels, options, .. } = setting;
        let peg = match &mut self.rule {
            _ if label == Label::ABSENT || label == Label::SURPLUS => None,
            Rule::Refused(_) => None,
            Rule::Row(row) => labels.peg(*row, labels.text(&label)),
            Rule::InTurn(free) => {
                let is_goal = |goal: &String| goal.eq_ignore_ascii_case(&labels.shown(label));
                let is_start_next =
                    free.last() == puzzle.start().tower_peg().as_ref() && free.len() > 1;
                if options.goal_label.as_ref().is_some_and(is_goal) && !is_start_next {
                    puzzle.goal().tower_peg()
                } else {
                    free.pop()
                }
            }
        }?;
        for spelling in [label.0.to_ascii_lowercase(), label.0.to_ascii_uppercase()] {
            self.pegs[usize::from(spelling)] = Some(peg);
        }
        Some(peg)
    }

    /// The list's own label for this peg, if it has used one.
    pub fn label_of(&self, peg: Peg, setting: Setting) -> Option<String> {
        let label = (0..=u8::MAX).map(Label).find(|&label| self.peg(label) == Some(peg));
        label.map(|label| setting.labels.shown(label))
    }

    /// The list's own names for the pegs, if they are fit to be names. A peg that it never uses gets
    /// the letter or the number that is left over.
    pub fn own_names(&self, setting: Setting) -> Option<PegNames> {
        let Setting { puzzle, options, .. } = setting;
        let goal =
            |peg| options.goal_label.clone().filter(|_| Some(peg) == puzzle.goal().tower_peg());
        let own: Vec<_> = puzzle
            .names()
            .iter()
            .map(|(peg, _)| self.label_of(peg, setting).or_else(|| goal(peg)))
            .collect();
        let letters = |first: u8| {
            (first..).take(own.len()).map(|letter| char::from(letter).to_string()).collect()
        };
        let numbers =
            |first: usize| (first..).take(own.len()).map(|number| number.to_string()).collect();
        let sets: [Vec<String>; 4] = [letters(b'A'), numbers(1), numbers(0), letters(b'X')];
        let set = sets.into_iter().find(|set| own.iter().flatten().all(|name| set.contains(name)));
        let unused =
            ["unused".into()].into_iter().chain((2..).map(|number| format!("unused-{number}")));
        let mut left = set
            .into_iter()
            .flatten()
            .chain(unused)
            .filter(|name| !own.iter().flatten().any(|own| own == name));
        PegNames::new(own.iter().filter_map(|name| name.clone().or_else(|| left.next()))).ok()
    }

    /// How the pegs were read, unless simply by their names.
    pub fn note(&self, setting: Setting) -> Option<String> {
        let Rule::Row(row @ (Row::Numbers(_) | Row::Sides(_) | Row::Roles(_))) = self.rule else {
            return None;
        };
        let names = setting.puzzle.names();
        if let Row::Numbers(first) = row {
            return Some(format!(
                "the pegs were read as numbers from {first}, so {first} is {}",
                names.name(Peg::A)
            ));
        }
        let read = names
            .iter()
            .filter_map(|(peg, name)| Some(format!("{} as {name}", self.label_of(peg, setting)?)));
        Some(format!("the pegs were read by the table: {}", words::list(read, "and")))
    }
}

/// The row that covers the most labels from the first on. The puzzle's names need only the first.
fn covering_row(used: impl Iterator<Item = Label> + Clone, setting: Setting) -> Rule {
    let labels = setting.labels;
    let has = |row, label: Label| labels.peg(row, labels.text(&label)).is_some();
    if used.clone().next().is_none_or(|first| has(Row::Names, first)) {
        return Rule::Row(Row::Names);
    }
    let mut distinct: Vec<Label> = Vec::new();
    for label in used {
        if distinct.len() <= Peg::MAX_COUNT
            && !distinct.iter().any(|known| known.0.eq_ignore_ascii_case(&label.0))
        {
            distinct.push(label);
        }
    }
    let covered = |row| distinct.iter().take_while(|&&label| has(row, label)).count();
    let most = Row::ALL.into_iter().map(covered).max().unwrap_or(0);
    let mut rows = Row::ALL.into_iter().filter(|&row| covered(row) == most);
    match (rows.next(), rows.next()) {
        (Some(Row::Numbers(0)), Some(Row::Numbers(1))) if most == distinct.len() => {
            Rule::Refused(Fault::ambiguous_numbers(setting.puzzle.pegs()).into())
        }
        (Some(row), _) if most > 0 => Rule::Row(row),
        _ => {
            let shown = distinct.into_iter().map(|label| labels.shown(label));
            Rule::Refused(Fault::unknown_pegs(shown, setting.puzzle.names()).into())
        }
    }
}

/// The pegs in the order in which a shortest solution first uses them, the last one first.
fn in_turn(has_sources: bool, setting: Setting) -> Vec<Peg> {
    let puzzle = setting.puzzle;
    let [start, goal] = [puzzle.start(), puzzle.goal()].map(|tower| tower.tower_peg());
    let pegs = puzzle.names().iter().map(|(peg, _)| peg);
    let mut order: Vec<_> = pegs.filter(|&peg| Some(peg) != start && Some(peg) != goal).collect();
    let goes_to_goal_first = puzzle.disks() == 1 || puzzle.pegs() == 3 && puzzle.disks() % 2 == 1;
    let goal = goal.filter(|_| setting.options.goal_label.is_none());
    order.splice(if goes_to_goal_first { 0..0 } else { order.len()..order.len() }, goal);
    // A list that gives only targets names the start last.
    order.splice(if has_sources { 0..0 } else { order.len()..order.len() }, start);
    order.reverse();
    order
}
