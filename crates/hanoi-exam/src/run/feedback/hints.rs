//! What a beginner may have overlooked. Each hint says what was seen, and guesses nothing.

use std::sync::LazyLock;

use hanoi_core::words::{counted, list};
use hanoi_grade::shared::shortened;
use regex::Regex;

use super::quote::{Line, with_lines};
use crate::run::{Run, pattern};

const LONGEST_NAME: usize = 80;
const FILES_NAMED: usize = 3;
const MOST_TOTALS: usize = 10;

pub const POSITIONS: &str = "It prints boards, and no moves. Each board has to follow by one move \
                             from the one before it, and the last has to show the finished tower.";

pub fn more_input(run: &Run) -> Option<String> {
    static END_OF_INPUT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"EOFError: EOF when reading|NoSuchElementException.*\s+at \S*Scanner\.")
    });
    let wants_more = run.wants_more_input || END_OF_INPUT.is_match(&run.trace.stderr);
    let hint = "It tried to read more than it was given. Nobody is there to type, so it must not \
                ask for anything else, or ask again.";
    wants_more.then(|| hint.into())
}

pub fn files(run: &Run) -> Option<String> {
    if run.written_files.is_empty() || run.report.moves() > 0 {
        return None;
    }
    let names = run.written_files.iter().take(FILES_NAMED).map(|it| shortened(it, LONGEST_NAME));
    Some(format!("It wrote to {}, but files are not graded.", list(names, "and")))
}

/// A line that still has the name of a variable where its value belongs.
pub fn placeholder(lines: &[Line]) -> Option<String> {
    static PLACEHOLDER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\$?\{[a-z_][A-Za-z0-9_]*(?: ?[-+] ?[0-9]+)?\}"));
    let (number, found) =
        lines.iter().find_map(|&(number, line)| Some((number, PLACEHOLDER.find(line)?)))?;
    let found = shortened(found.as_str(), LONGEST_NAME);
    let mend = if found.starts_with('$') {
        "In JavaScript, a value is filled in only between backticks: `…`."
    } else {
        "In Python, a value is filled in only if an f stands before the string: f\"…\"."
    };
    Some(format!("Line {number} has {found} as it is typed, and no value in its place. {mend}"))
}

/// For an output in which no move was found.
pub fn wording(lines: &[Line]) -> String {
    // A row of a board has no word, or a stack of numbers at its end.
    static ROW: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\P{L}+$|\[[0-9, ]*\]|[:|](?: *[0-9]+){2,} *$"));
    let mend = "Write each move on a line of its own, as in `Move disk 1 from A to C`.";
    if lines.iter().any(|(_, line)| ROW.is_match(line)) {
        format!("If those are pictures of the pegs, no moves could be read from them.\n{mend}")
    } else {
        mend.into()
    }
}

/// A line before or after the moves that gives another number of them, as the end of a sentence.
pub fn wrong_total(run: &Run, lines: &[Line]) -> Option<String> {
    let span = run.report.lines().filter(|_| run.stdout().is_some())?;
    let moves = run.report.moves();
    // What comes before a later solution may speak of an earlier one.
    let is_outside = |&&(number, _): &&Line| {
        number > *span.end() || number < *span.start() && run.report.lists() == 1
    };
    let is_other = |total: u64| total != moves && total != run.disks as u64;
    let is_wrong = |&&(_, line): &&Line| stated_total(line).is_some_and(is_other);
    let mut wrong = lines.iter().filter(is_outside).filter(is_wrong).take(MOST_TOTALS);
    let &line = wrong.find(|(_, line)| !is_running_count(line, lines))?;
    let sentence = format!(
        "your program made {}, but this line gives another number:",
        counted(moves, "move")
    );
    Some(with_lines(&sentence, &[line]))
}

/// The number in `Solved in 7 moves`, `Total number of steps: 7` or `Total: 7`.
fn stated_total(line: &str) -> Option<u64> {
    static TOTAL: LazyLock<Regex> = LazyLock::new(|| {
        let moves = "moves|steps|movements|movimientos|movimentos|züge|mouvements|mosse";
        // In `Disk 1 moves to C`, the number counts nothing.
        let rest = "$|[.,!)]|in |are |were |for |needed|required|taken|made|to solve";
        let before_noun = format!(r"(?:^|\s)([0-9]+) (?:total )?(?:{moves})\s*(?:{rest})");
        let noun = format!(r"\b(?:{moves}|move count)\b.*\s|^\s*(?:total|count)\s*[:=]?\s*");
        let at_end = format!(r"(?:{noun}|\b(?:{moves})[:=])([0-9]+)[.!\s]*$");
        pattern(&format!("(?i){before_noun}|{at_end}"))
    });
    let found = TOTAL.captures(line)?;
    found.get(1).or(found.get(2))?.as_str().parse().ok()
}

/// Whether another line differs only in its numbers.
fn is_running_count(line: &str, lines: &[Line]) -> bool {
    let words = |line: &str| line.replace(|letter: char| letter.is_ascii_digit(), "");
    let own = words(line);
    lines.iter().filter(|(_, other)| words(other) == own).count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_is_a_number_of_moves_and_no_other_number() {
        for line in ["Solved 3 disks in 8 moves.", "Moves for 3 disks: 8", "Total: 8", "steps=8"] {
            assert_eq!(stated_total(line), Some(8), "{line}");
        }
        for line in ["Total time: 8", "Moves for 3 disks:", "Disk 1 moves 4 times", "2^n-1 moves"] {
            assert_eq!(stated_total(line), None, "{line}");
        }
    }
}
