//! The recursive function in a student's source, and the lines of it that feedback quotes.

use std::ops::Range;
use std::sync::LazyLock;

use hanoi_grade::CauseKind;
use regex::Regex;

use super::code::{Syntax, closing, depth};
use super::pattern;
use super::source::Source;
use crate::run::feedback::quote::with_lines;

/// A call of Hanoi's function has the number of disks and two pegs at least.
const FEWEST_COMMAS: usize = 2;

/// More code than this is not searched, since the time may grow with the square of its length.
const MOST_BYTES: usize = 32 << 10;

/// A function that calls itself.
pub struct Recursion<'a> {
    source: &'a Source,
    body: Range<usize>,
    /// Each of its calls of itself, from its name to its closing bracket.
    calls: Vec<Range<usize>>,
}

impl<'a> Recursion<'a> {
    /// The one function in these files that calls itself more than once. Of several, nobody can tell
    /// which has run.
    pub fn among(sources: &[&'a Source]) -> Option<Self> {
        if sources.iter().map(|source| source.code.len()).sum::<usize>() > MOST_BYTES {
            return None;
        }
        let mut all = Vec::new();
        for &source in sources {
            for (name, body) in functions(source) {
                let calls = calls(name, body.clone(), source);
                if calls.len() > 1 {
                    all.push(Self { source, body, calls });
                }
            }
        }
        all.pop().filter(|_| all.is_empty())
    }

    /// A paragraph with the call that has this slip.
    pub fn call_to_mend(&self, cause: CauseKind) -> Option<String> {
        let (which, call) = match (cause, &self.calls[..]) {
            (CauseKind::FirstCall, [first, _]) => ("first", first),
            (CauseKind::SecondCall, [_, second]) => ("second", second),
            _ => return None,
        };
        let lines = self.line_of(call.start)..=self.line_of(call.end);
        let (place, lines) = self.source.excerpt(lines);
        Some(with_lines(&format!("The {which} call is on {place}:"), &lines))
    }

    /// A paragraph with a `return` that keeps the next line from running.
    pub fn early_return(&self) -> Option<String> {
        let first = self.line_of(self.body.start);
        let lines = (first..).zip(self.source.code[self.body.clone()].lines());
        let lines: Vec<_> = lines.filter(|(_, line)| !line.trim().is_empty()).collect();
        let syntax = self.source.language.syntax;
        let found =
            lines.windows(3).find(|at| is_early_return(at[0].1, at[1].1, at[2].1, syntax))?;
        let (place, lines) = self.source.excerpt(found[1].0..=found[2].0);
        let sentence =
            format!("The `return` on {place} ends the function, so what follows it never runs:");
        Some(with_lines(&sentence, &lines))
    }

    /// The index of the line that has this place.
    fn line_of(&self, place: usize) -> usize {
        self.source.code[..place].matches('\n').count()
    }
}

/// Whether the line is a whole `return`, and the next is in the same block.
fn is_early_return(before: &str, line: &str, next: &str, syntax: Syntax) -> bool {
    static RETURN: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*return\b(?:.*[\w);\]])?\s*$"));
    static STATEMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*[\w$]"));
    static BRANCH: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\s*(?:else|elif|fi|case|default)\b"));
    if !RETURN.is_match(line) || depth(line) != 0 {
        return false;
    }
    // Elsewhere than in Python, an `if` without braces need not indent its statement.
    if syntax != Syntax::Python && !before.trim_end().ends_with([';', '{', '}']) {
        return false;
    }
    indentation(next) == indentation(line) && STATEMENT.is_match(next) && !BRANCH.is_match(next)
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Each function's name, and what follows its parameters up to its end.
fn functions(source: &Source) -> Vec<(&str, Range<usize>)> {
    static INDENTED: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^([ \t]*)def +(\w+) *\("));
    static BRACED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"()([\w$]+)\s*(?:<[^(){};]*>|=\s*(?:function\s*)?)?\("));
    let code = &source.code;
    let is_python = source.language.syntax == Syntax::Python;
    let function = |found: regex::Captures| {
        let start = closing(code, found.get(0)?.end() - 1)? + 1;
        let length = if is_python {
            indented_length(&code[start..], found[1].len())
        } else {
            braced_length(&code[start..])?
        };
        Some((&code[found.get(2)?.range()], start..start + length))
    };
    let heads = if is_python { &INDENTED } else { &BRACED };
    heads.captures_iter(code).filter_map(function).collect()
}

/// The length of a line's rest, with the lines after it that are indented further than this.
fn indented_length(code: &str, outer: usize) -> usize {
    let mut lines = code.split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let inner = lines.take_while(|line| line.trim().is_empty() || indentation(line) > outer);
    first.len() + inner.map(str::len).sum::<usize>()
}

/// The length of a body in braces, or of an arrow's expression. After a call there is neither.
fn braced_length(code: &str) -> Option<usize> {
    static BODY: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:\s*(?:->[^{};]*|=>|throws[^{};]*|const)?\s*\{|\s*=>)"));
    let head = BODY.find(code)?.as_str();
    if head.ends_with('{') { closing(code, head.len() - 1) } else { code.find(';') }
}

fn calls(name: &str, body: Range<usize>, source: &Source) -> Vec<Range<usize>> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w$]+\s*"));
    let code = &source.code[..body.end];
    let call = |found: regex::Match| {
        let start = body.start + found.start();
        let end = body.start + found.end();
        if source.language.syntax == Syntax::Shell {
            return Some(start..start);
        }
        let close = closing(code, end).filter(|_| code[end..].starts_with('('))?;
        (code[end..close].matches(',').count() >= FEWEST_COMMAS).then_some(start..close)
    };
    let names = NAME.find_iter(&code[body.start..]);
    names.filter(|found| found.as_str().trim_end() == name).filter_map(call).collect()
}
