//! Move numbers, as people type them.

use hanoi_core::BigUint;

/// Twice the digits of the longest solution, 3^10000 − 1, and quick to compute.
const MOST_DIGITS: f64 = 10_000.0;

/// Reads `1000000`, `1_000_000`, `1,000,000` or `10^6`.
pub fn parse(text: &str) -> Result<BigUint, String> {
    let (base, exponent) = text.split_once('^').unwrap_or((text, "1"));
    let Some((base, exponent)) = digits(base).zip(digits(exponent)) else {
        return Err("a move number is a whole number, such as 1000000, 1,000,000 or 10^6".into());
    };
    let magnitude = match base.parse::<f64>() {
        Ok(base) if base.is_finite() => base.log10(),
        _ => base.len() as f64,
    };
    match (base.parse::<BigUint>(), exponent.parse::<u32>()) {
        (Ok(base), Ok(exponent)) if magnitude.max(0.0) * f64::from(exponent) <= MOST_DIGITS => {
            Ok(base.pow(exponent))
        }
        _ => Err(format!("a move number is at most 10^{MOST_DIGITS}; no solution is that long")),
    }
}

/// The digits without their separators. Commas must mark thousands: `1,5` may be a fraction.
fn digits(text: &str) -> Option<String> {
    let text = text.trim();
    let digits = text.replace([',', '_'], "");
    let is_whole = text.starts_with(|c: char| c.is_ascii_digit())
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && text.split(',').skip(1).all(|group| group.len() == 3);
    is_whole.then_some(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_million_can_be_typed_in_four_ways() {
        for text in ["1000000", "1_000_000", "1,000,000", "10^6", " 1,000 ^ 2 "] {
            assert_eq!(parse(text), Ok(1_000_000_u32.into()), "{text}");
        }
        assert_eq!(parse("0"), Ok(BigUint::ZERO));
    }

    #[test]
    fn other_text_and_absurd_sizes_are_refused() {
        for text in ["", "-1", "1.5", "1,5", "1e6", "_", "2^", "2^3^4", "10^10001", "9^99999999999"]
        {
            assert!(parse(text).is_err(), "{text}");
        }
        assert!(parse(&"9".repeat(10_001)).is_err() && parse(&"9".repeat(5000)).is_ok());
    }
}
