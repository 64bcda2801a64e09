//! Whole numbers as people type them.

/// Plain digits with no sign and no leading zero, saturating at 255.
pub(crate) fn whole_number(text: &str) -> Option<u8> {
    let plain = !text.is_empty() && (text == "0" || !text.starts_with('0'));
    text.bytes().try_fold(plain.then_some(0_u8)?, |number, digit| {
        digit.is_ascii_digit().then(|| number.saturating_mul(10).saturating_add(digit - b'0'))
    })
}
