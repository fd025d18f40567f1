//! Whole numbers as people read them.

use std::fmt::Display;

/// A number with more digits than this is rounded.
const EXACT_DIGITS: usize = 9;

/// Digits in threes: `1,048,576`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        let digits_left = digits.len() - index;
        if index > 0 && digits_left.is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A whole number of any size in a few columns: `3,674,160` or `4.33×10^19`.
pub fn magnitude(number: impl Display) -> String {
    let digits = number.to_string();
    if digits.len() <= EXACT_DIGITS {
        return grouped(digits);
    }
    // The first four digits, as thousandths of the number before the `×`. They are rounded to
    // three.
    let thousandths: u32 = digits[..4]
        .parse()
        .expect("a whole number is written in digits");
    let mut hundredths = (thousandths + 5) / 10;
    let mut exponent = digits.len() - 1;
    // From 9.995 on, rounding carries into the next power of ten.
    if hundredths == 1000 {
        hundredths = 100;
        exponent += 1;
    }
    format!("{}.{:02}×10^{exponent}", hundredths / 100, hundredths % 100)
}

/// `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// A length of time in its largest whole unit: `45 seconds`, `2 hours`.
#[cfg(feature = "app")]
pub fn in_round_terms(time: std::time::Duration) -> String {
    const MINUTE: usize = 60;
    const HOUR: usize = 60 * MINUTE;
    const DAY: usize = 24 * HOUR;
    let seconds = time.as_secs() as usize;
    match seconds {
        0..MINUTE => counted(seconds, "second"),
        MINUTE..HOUR => counted(seconds / MINUTE, "minute"),
        HOUR..DAY => counted(seconds / HOUR, "hour"),
        DAY.. => counted(seconds / DAY, "day"),
    }
}
