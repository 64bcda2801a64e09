//! What a player may be called. The page cleans what is typed, and the server refuses the rest.

use super::record::is_unseen;

/// In characters.
pub const LONGEST: usize = 24;

/// Leaves out what would disturb the text around a name. One that can't be seen becomes empty.
pub fn clean(typed: &str) -> String {
    let safe = typed.chars().filter(|&c| !disturbs(c)).skip_while(|&c| is_space(c));
    let name: String = safe.take(LONGEST).collect();
    if name.chars().all(is_blank) { String::new() } else { name.trim_end_matches(is_space).into() }
}

/// Whether cleaning would change nothing but the spaces around it. An empty name is valid.
pub fn is_valid(name: &str) -> bool {
    clean(name) == name.trim_matches(is_space)
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// Controls, line separators and direction overrides.
fn disturbs(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// What draws nothing by itself: spaces, blank symbols, and accents with no letter under them.
fn is_blank(c: char) -> bool {
    is_space(c)
        || is_unseen(c)
        || matches!(u32::from(c),
            0x300..=0x36f | 0x1ab0..=0x1aff | 0x1dc0..=0x1dff | 0x20d0..=0x20ff | 0x2800
            | 0xfe20..=0xfe2f | 0xfff9..=0xfffc | 0x13430..=0x13442 | 0x1d159)
}
