//! An answer as bytes: the part that is in memory, its lines, and quotations from it.

pub mod lines;
mod printable;
mod quote;
mod window;

pub use printable::{printable, shortened};
pub use quote::Quote;
pub use window::{PADDING, Window, decode};

/// The value of each run of digits in the text.
pub fn numbers(text: &[u8]) -> impl Iterator<Item = u64> {
    text.split(|byte| !byte.is_ascii_digit()).filter_map(number)
}

/// The value of these digits. Huge ones saturate.
pub fn number(digits: &[u8]) -> Option<u64> {
    if digits.is_empty() {
        return None;
    }
    let mut number: u64 = 0;
    for &digit in digits {
        let digit = char::from(digit).to_digit(10)?;
        number = number.saturating_mul(10).saturating_add(digit.into());
    }
    Some(number)
}

/// How many bytes at the start of the text pass the test.
#[inline]
pub fn span_of(text: &[u8], test: impl Fn(&u8) -> bool) -> usize {
    text.iter().position(|byte| !test(byte)).unwrap_or(text.len())
}
