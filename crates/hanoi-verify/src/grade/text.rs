//! A report for a person.

use std::fmt::{self, Display, Formatter};

use super::{Distance, Report, Verdict};

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict, self.headline())?;
        if f.alternate() {
            return self.details().iter().try_for_each(|line| write!(f, "\n  {line}"));
        }
        match &self.notes[..] {
            [] => Ok(()),
            notes => write!(f, " ({})", notes.join("; ")),
        }
    }
}

impl Report {
    fn headline(&self) -> String {
        let moves =
            |kind| format!("{} {kind}move{}", self.moves, if self.moves == 1 { "" } else { "s" });
        if let Some(fault) = &self.fault {
            return match fault.move_number().zip(fault.line()) {
                Some((number, line)) => format!("move {number} on line {line}: {fault}"),
                None => fault.to_string(),
            };
        }
        match (self.verdict, &self.optimum) {
            (Verdict::Unfinished, _) => {
                let to_go = self.moves_to_go().map(|to_go| format!(", {to_go} to go"));
                moves("legal ") + &to_go.unwrap_or_default()
            }
            (_, None) => format!("{}; the optimum is not known", moves("")),
            (Verdict::Optimal, Some(Distance { is_proven: true, .. })) => moves(""),
            (_, Some(Distance { moves: fewest, is_proven, .. })) => {
                let best = if *is_proven { "optimum" } else { "best known" };
                format!("{}; the {best} is {fewest}", moves(""))
            }
        }
    }

    fn details(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(quote) = self.fault.as_ref().and_then(|fault| fault.quote.as_ref()) {
            lines.push(format!("{} | {}", quote.line, quote.text));
        }
        if let Some(position) = self.position.as_ref().filter(|_| !self.is_solved()) {
            lines.push("the stacks at that point, from the bottom:".into());
            for ((_, name), stack) in self.names.iter().zip(position.stacks()) {
                let disks: String = stack.iter().map(|disk| format!(" {disk}")).collect();
                lines.push(format!("  {name}:{disks}"));
            }
        }
        if let Some(step) = self.best_move() {
            lines.push(format!("a best move from there: {}", step.describe(&self.names)));
        }
        if let Some((first, last)) = self.lines.filter(|_| self.verdict != Verdict::Unreadable) {
            let span = if first == last {
                format!("line {first}")
            } else {
                format!("lines {first} to {last}")
            };
            lines.push(format!("judged: the list on {span}, with the pegs {}", self.names));
        }
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
        lines
    }
}
