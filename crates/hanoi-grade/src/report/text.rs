//! A report for a person.

use std::fmt::{self, Display, Formatter};

use hanoi_core::{Move, words};

use super::Report;
use super::draft::Draft;
use super::verdict::Verdict;
use crate::grader::is_textbook;
use crate::replay::detour::Detour;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict, self.headline())?;
        if f.alternate() {
            if let Some(note) = self.wrong_peg() {
                write!(f, "; {note}")?;
            }
            for line in self.details() {
                write!(f, "\n  {line}")?;
            }
            return Ok(());
        }
        if let Some(cause) = &self.cause {
            write!(f, "; {cause}")?;
        }
        match &self.notes[..] {
            [] => Ok(()),
            notes => write!(f, " ({})", notes.join("; ")),
        }
    }
}

impl Report {
    fn headline(&self) -> String {
        let moves = |kind| words::counted(self.moves, &format!("{kind}move"));
        if let Some(fault) = &self.fault {
            return match (fault.move_number(), fault.line()) {
                (Some(number), Some(line)) => format!("move {number} on line {line}: {fault}"),
                (Some(number), None) => format!("move {number}: {fault}"),
                (None, _) => fault.to_string(),
            };
        }
        match (self.verdict, &self.optimum) {
            (Verdict::Unfinished, _) => {
                let to_go = self.moves_to_go().map(|to_go| format!(", {to_go} to go"));
                moves("legal ") + &to_go.unwrap_or_default()
            }
            (_, None) => format!("{}; the optimum is not known", moves("")),
            (Verdict::Optimal, Some(optimum)) if optimum.is_proven() => moves(""),
            (_, Some(optimum)) => {
                let best = if optimum.is_proven() { "optimum" } else { "best known" };
                format!("{}; the {best} is {}", moves(""), optimum.moves())
            }
        }
    }

    fn details(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let quote = self.fault.as_ref().and_then(|fault| fault.quote.as_ref());
        if let Some(quote) = quote.filter(|quote| quote.has_text()) {
            lines.push(format!("{} | {quote}", quote.line));
        }
        if let Some(cause) = &self.cause {
            lines.push(format!("cause: {cause}"));
        }
        lines.extend(self.departure());
        lines.extend(self.stacks());
        lines.extend(self.way_on());
        lines.extend(self.judged_list());
        if let Some(step) = self.false_board {
            lines.push(format!("the board stated after move {step} is wrong"));
        }
        // The note on a wrong peg is in the headline.
        let notes = self.notes.iter().skip(self.wrong_peg().iter().len());
        lines.extend(notes.map(|note| format!("note: {note}")));
        lines.extend(self.drafts.iter().flatten().map(draft_line));
        lines
    }

    /// Where the legal moves lead, unless that is a solution.
    fn stacks(&self) -> Vec<String> {
        let Some(position) = &self.position else { return Vec::new() };
        if self.is_solved() {
            return Vec::new();
        }
        let mut lines = vec![match self.legal_moves {
            0 => "the stacks at the start, from the bottom:".into(),
            moves => format!("the stacks after move {moves}, from the bottom:"),
        }];
        for ((_, name), stack) in self.puzzle.names().iter().zip(position.stacks()) {
            let disks: String = stack.iter().map(|disk| format!(" {disk}")).collect();
            lines.push(format!("  {name}:{disks}"));
        }
        lines
    }

    /// The next move, if the list has kept to a shortest way so far.
    fn way_on(&self) -> Vec<String> {
        if self.detour.is_some() {
            return Vec::new();
        }
        let Some(step) = self.best_move() else { return Vec::new() };
        let described = step.describe(self.puzzle.names());
        let mut lines = vec![format!("a best move from there: {described}")];
        if self.verdict == Verdict::Illegal {
            lines.extend(self.call_of(self.legal_moves + 1, step));
        }
        lines
    }

    fn judged_list(&self) -> Option<String> {
        if self.verdict == Verdict::Unreadable {
            return None;
        }
        let lines = match self.lines? {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        let pegs = words::list(self.puzzle.names().iter().map(|(_, name)| name), "and");
        Some(format!("judged: the list on {lines}, with the pegs {pegs}"))
    }

    /// The first note, if the moves end with the whole tower on the wrong peg.
    pub(crate) fn wrong_peg(&self) -> Option<String> {
        let position = self.position.as_ref()?;
        if self.verdict != Verdict::Unfinished || position == self.puzzle.start() {
            return None;
        }
        let reached = self.puzzle.names().name(position.tower_peg()?);
        let goal = self.puzzle.names().name(self.puzzle.goal().tower_peg()?);
        Some(format!("the tower is complete, but on the wrong peg: {reached} instead of {goal}"))
    }

    /// Where the moves left the shortest way, and what was due there.
    fn departure(&self) -> Vec<String> {
        let Some(Detour { number, made, ref before }) = self.detour else { return Vec::new() };
        let made = made.describe(self.puzzle.names());
        let Some(due) = self.best_move_from(before) else {
            return vec![format!("move {number} went on after the goal was reached: {made}")];
        };
        let lines = [
            format!("move {number} left the shortest way: {made}"),
            format!("the move that was due: {}", due.describe(self.puzzle.names())),
        ];
        lines.into_iter().chain(self.call_of(number, due)).collect()
    }

    /// The call of the textbook recursion that makes this move of the shortest solution.
    fn call_of(&self, number: u64, Move { disk, from, to }: Move) -> Option<String> {
        if !is_textbook(&self.puzzle) {
            return None;
        }
        let own = disk.number();
        // A disk's moves are made by a first recursive call and by a second one, in turn.
        let which = match number.checked_shr(own as u32).unwrap_or(0) % 2 {
            _ if own == self.puzzle.disks() => "outermost",
            0 => "first recursive",
            _ => "second recursive",
        };
        let from = self.puzzle.names().name(from);
        let to = self.puzzle.names().name(to);
        let tower = words::counted(own, "disk");
        let task = format!("takes {tower} from {from} to {to}");
        Some(format!("it belongs to the {which} call, where that {task}"))
    }
}

fn draft_line(draft: &Draft) -> String {
    let place = if draft.is_in_thinking { " of thinking" } else { "" };
    let moves = words::counted(draft.moves, "move");
    format!("draft{place} at {:.0}%: {}, {moves}", 100.0 * draft.at(), draft.verdict)
}
