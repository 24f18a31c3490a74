//! What a replay comes to: the verdict, and its grounds.

use hanoi_core::{Disk, Peg, Position, Puzzle};

use crate::grader::is_textbook;
use crate::read::labels::Labels;
use crate::replay::Replay;
use crate::replay::claim::Claim;
use crate::replay::key::Key;
use crate::replay::naming::as_names;
use crate::slips::{Line, Symptoms};
use crate::text::Quote;
use crate::{Report, Verdict};

pub struct Outcome<'a> {
    pub replay: &'a Replay<'a>,
    /// Moves that were values from the start have none.
    pub key: Option<&'a Key<'a>>,
    pub labels: &'a Labels,
    /// Where the first illegal move is written.
    pub illegal_move: Option<Quote>,
    /// Where any pegs will do, the label that is to be the goal's.
    pub goal_label: Option<&'a str>,
}

impl<'a> Outcome<'a> {
    pub fn without_key(
        replay: &'a Replay,
        labels: &'a Labels,
        illegal_move: Option<Quote>,
    ) -> Self {
        Self { replay, key: None, labels, illegal_move, goal_label: None }
    }

    pub fn report(&self) -> Report {
        let replay = self.replay;
        let grader = replay.grader;
        let position = replay.board.position();
        let mut report = Report::unreadable(grader, None);
        if let Some(puzzle) = self.own_puzzle(&position) {
            report.puzzle = puzzle.into();
        }
        let puzzle = report.puzzle.clone();

        report.verdict = replay.verdict_for(position == *puzzle.goal());
        report.lists = replay.moves.min(1);
        report.moves = replay.moves;
        report.legal_moves = replay.legal_moves;
        if let Some(objection) = replay.objection {
            let fault = objection.into_fault(&puzzle, self.labels);
            report.fault = Some(fault.in_move(replay.legal_moves + 1, self.illegal_move.clone()));
        }
        report.to_go = grader.options.searches.to_goal(&puzzle, &position).ok();
        report.position = Some(position);
        report.notes = self.notes(&report);
        report.is_clean = true;
        if report.verdict != Verdict::Optimal {
            report.detour = replay.way.first_detour(&puzzle, grader);
        }
        if !report.is_solved()
            && let Some(symptoms) = self.symptoms(&puzzle)
        {
            report.cause = symptoms.cause();
            report.other_tower = symptoms.solved_tower();
        }
        report
    }

    fn notes(&self, report: &Report) -> Vec<String> {
        let mut notes = Vec::from_iter(report.wrong_peg());
        if self.replay.is_illegal() && report.position.as_ref() == Some(report.puzzle.goal()) {
            notes.push("the moves had reached the goal, and went on".into());
        }
        if let Some(key) = self.key {
            notes.extend(key.naming.note(self.labels));
            notes.extend(key.numbering.notes());
        }
        notes
    }

    /// Where any pegs will do: the puzzle in the list's own names, and with its own goal.
    fn own_puzzle(&self, position: &Position) -> Option<Puzzle> {
        let grader = self.replay.grader;
        if !grader.options.takes_any_pegs {
            return None;
        }
        let puzzle = &grader.puzzle;
        let mut labels = self.key.map_or(Vec::new(), |key| key.naming.own_labels(self.labels));
        let start = puzzle.start().tower_peg();
        let largest = Disk::new(puzzle.disks())?;
        let largest_on = position.peg_of(largest).filter(|&peg| Some(peg) != start);
        let goal = match self.goal_label {
            Some(label) => fixed_goal(label, &mut labels, start, largest_on)?,
            None => largest_on.or(puzzle.goal().tower_peg())?,
        };
        let names = as_names(&labels).unwrap_or_else(|| puzzle.names().clone());
        let goal = Position::tower(puzzle.disks(), puzzle.pegs(), goal).ok()?;
        Puzzle::new(puzzle.start().clone(), goal).ok()?.with_names(names).ok()
    }

    /// What a textbook recursion with a slip is held against, if the puzzle is a textbook's.
    fn symptoms<'b>(&self, puzzle: &'b Puzzle) -> Option<Symptoms<'b>> {
        if !is_textbook(puzzle) {
            return None;
        }
        let start = puzzle.start().tower_peg()?;
        let goal = puzzle.goal().tower_peg()?;
        let shift = self.key.is_some_and(|key| key.numbering.counts_from_zero);
        let line = |claim: &Claim| {
            let number = claim.disk.map(|disk| disk as u64 - u64::from(shift));
            Some(Line { number, pegs: [claim.from.peg()?, claim.to.peg()?] })
        };
        Some(Symptoms {
            disks: puzzle.disks() as u32,
            pegs: [start, goal, start.third(goal)],
            names: puzzle.names(),
            first_lines: self.replay.opening.iter().map(line).collect::<Option<_>>()?,
            length: self.replay.moves,
            has_own_labels: self.replay.grader.options.takes_any_pegs,
            has_fixed_goal: self.goal_label.is_some(),
        })
    }
}

/// The peg that has this label. If the list has no such peg to end on, it is one that it does not
/// end on, which takes the label if it has none.
fn fixed_goal(
    label: &str,
    labels: &mut [Option<String>],
    start: Option<Peg>,
    reached: Option<Peg>,
) -> Option<Peg> {
    let pegs = || Peg::ALL.into_iter().take(labels.len()).filter(|&peg| Some(peg) != start);
    let is_label = |own: &String| own.eq_ignore_ascii_case(label);
    let has_label = |peg: &Peg| labels[peg.index()].as_ref().is_some_and(is_label);
    let goal = pegs().find(has_label).or_else(|| pegs().rfind(|&peg| Some(peg) != reached))?;
    labels[goal.index()].get_or_insert_with(|| label.into());
    Some(goal)
}
