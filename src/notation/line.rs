//! Clean records as lines of play. These need no rules, so they work for a later release's too.

/// The number of actions.
pub fn length(record: &str) -> usize {
    record.bytes().filter(|&byte| byte == b' ').count()
}

/// The record after its first `length` actions. With 0, it is the spec.
pub fn cut(record: &str, length: usize) -> &str {
    let mut spaces = record.bytes().enumerate().filter(|&(_, byte)| byte == b' ');
    spaces.nth(length).map_or(record, |(end, _)| &record[..end])
}

/// Whether `later` is `earlier`, or the same game further on.
pub fn continues(later: &str, earlier: &str) -> bool {
    later.strip_prefix(earlier).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

/// Whether one of the two continues the other.
pub fn agree(one: &str, other: &str) -> bool {
    continues(one, other) || continues(other, one)
}

/// How many actions two records of one spec share before they part.
pub fn shared(one: &str, other: &str) -> usize {
    let pairs = one.split([' ']).zip(other.split([' '])).skip(1);
    pairs.take_while(|(a, b)| a == b).count()
}
