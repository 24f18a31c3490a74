//! Small helpers for the text that people read and type. The workspace's crates share them, but they
//! are no part of the library's interface.

use std::fmt::Display;

use crate::PuzzleError;
use crate::error::Flaw;

/// As much of a user's text as a message needs.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `A`, `A or B`, `A, B or C`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// The number in full up to 40 digits, and beyond that its ends and its length.
pub fn brief(number: impl Display) -> String {
    let digits = number.to_string();
    match digits.len() {
        0..=40 => digits,
        length => format!("{}…{} ({length} digits)", &digits[..8], &digits[length - 8..]),
    }
}

/// The noun for so many: `move` or `moves`.
pub fn plural(number: impl Display, noun: &str) -> String {
    format!("{noun}{}", if number.to_string() == "1" { "" } else { "s" })
}

/// `1 move`, `7 moves`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = brief(number);
    format!("{number} {}", plural(&number, noun))
}

/// Reads the value of `--memory`.
///
/// # Errors
/// If it is not a whole number of MiB, 1 or more.
pub fn parse_mib(text: &str) -> Result<u32, PuzzleError> {
    let mib = text.trim().parse().ok().filter(|&mib| mib > 0);
    mib.ok_or_else(|| unreadable(text, "budget", "a whole number of MiB, such as 4096 for 4 GiB"))
}

/// The choice that is displayed as `text`, in any case.
pub(crate) fn choose<T: Copy + Display>(
    text: &str,
    what: &'static str,
    choices: &[T],
) -> Result<T, Flaw> {
    let chosen = choices.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim()));
    chosen.copied().ok_or_else(|| Flaw::Choice {
        what,
        text: excerpt(text),
        choices: list(choices, "or"),
    })
}

pub(crate) fn unreadable(text: &str, what: &'static str, form: &'static str) -> PuzzleError {
    Flaw::Unreadable { what, text: excerpt(text), form }.into()
}
