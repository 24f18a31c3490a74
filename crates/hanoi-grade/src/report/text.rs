//! A report for a person.

use std::fmt::{self, Display, Formatter};

use hanoi_core::{Move, words};

use super::Report;
use super::verdict::Verdict;
use crate::grader::is_textbook;
use crate::replay::detour::Detour;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict, self.headline())?;
        if f.alternate() {
            self.wrong_peg().iter().try_for_each(|note| write!(f, "; {note}"))?;
            return self.details().iter().try_for_each(|line| write!(f, "\n  {line}"));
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
        lines.extend(self.cause.iter().map(|cause| format!("cause: {cause}")));
        lines.extend(self.departure());
        if let Some(position) = self.position.as_ref().filter(|_| !self.is_solved()) {
            lines.push(match self.legal_moves {
                0 => "the stacks at the start, from the bottom:".into(),
                moves => format!("the stacks after move {moves}, from the bottom:"),
            });
            for ((_, name), stack) in self.puzzle.names().iter().zip(position.stacks()) {
                let disks: String = stack.iter().map(|disk| format!(" {disk}")).collect();
                lines.push(format!("  {name}:{disks}"));
            }
        }
        if let Some(step) = self.detour.is_none().then(|| self.best_move()).flatten() {
            lines.push(format!("a best move from there: {}", step.describe(self.puzzle.names())));
            lines.extend(
                self.call_of(self.legal_moves + 1, step)
                    .filter(|_| self.verdict == Verdict::Illegal),
            );
        }
        if let Some((first, last)) = self.lines.filter(|_| self.verdict != Verdict::Unreadable) {
            let span = if first == last {
                format!("line {first}")
            } else {
                format!("lines {first} to {last}")
            };
            let pegs = words::list(self.puzzle.names().iter().map(|(_, name)| name), "and");
            lines.push(format!("judged: the list on {span}, with the pegs {pegs}"));
        }
        lines.extend(
            self.false_board.map(|step| format!("the board stated after move {step} is wrong")),
        );
        let notes = self.notes.iter().skip(self.wrong_peg().iter().len());
        lines.extend(notes.map(|note| format!("note: {note}")));
        lines.extend(self.drafts.iter().flatten().map(|draft| {
            let (place, moves) = (
                if draft.is_in_thinking { " of thinking" } else { "" },
                words::counted(draft.moves, "move"),
            );
            format!("draft{place} at {:.0}%: {}, {moves}", 100.0 * draft.at(), draft.verdict)
        }));
        lines
    }

    /// The first note, if the moves end with the whole tower on the wrong peg.
    pub(crate) fn wrong_peg(&self) -> Option<String> {
        let position = self.position.as_ref().filter(|_| self.verdict == Verdict::Unfinished)?;
        let [reached, goal] = [position, self.puzzle.goal()]
            .map(|tower| Some(self.puzzle.names().name(tower.tower_peg()?)));
        let (reached, goal) = reached.zip(goal).filter(|_| position != self.puzzle.start())?;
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
        let (disks, own) = (is_textbook(&self.puzzle).then(|| self.puzzle.disks())?, disk.number());
        // A disk's moves are made by a first recursive call and by a second one, in turn.
        let which = match number.checked_shr(own as u32).unwrap_or(0) % 2 {
            _ if own == disks => "outermost",
            0 => "first recursive",
            _ => "second recursive",
        };
        let [from, to] = [from, to].map(|peg| self.puzzle.names().name(peg));
        let tower = words::counted(own, "disk");
        Some(format!(
            "it belongs to the {which} call, where that takes {tower} from {from} to {to}"
        ))
    }
}
