//! The text of a record: a spec and its actions, as people type and paste them.

use crate::error::{Cause, Error};
use crate::game::dice::Throw;
use crate::notation::number::whole_number;
use std::fmt;
use std::str::FromStr;

pub const MAX_BYTES: usize = 256 * 1024;
pub const MAX_ACTIONS: usize = 20_000;

/// One word of a record. It displays as that word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Throw(Throw),
    /// From this place of the mover's own track; 0 is the hand.
    Move(u8),
}

impl Action {
    /// A number too large for a byte reads as 255, which the rules then refuse with their reason.
    pub(crate) fn read(word: &str) -> Option<Self> {
        let (letter, rest) = word.split_at_checked(1)?;
        match letter {
            "t" | "T" if rest.eq_ignore_ascii_case("e") => Some(Self::Throw(Throw::Edge)),
            "t" | "T" => whole_number(rest).map(|score| Self::Throw(Throw::Score(score))),
            "m" | "M" => whole_number(rest).map(Self::Move),
            _ => None,
        }
    }
}

impl FromStr for Action {
    type Err = Cause;

    fn from_str(word: &str) -> Result<Self, Cause> {
        Self::read(word).ok_or(Cause::NotAnAction)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Throw(Throw::Score(score)) => write!(f, "t{score}"),
            Self::Throw(Throw::Edge) => f.write_str("te"),
            Self::Move(place) => write!(f, "m{place}"),
        }
    }
}

/// A record's text, taken apart.
pub(crate) struct Parts<'a> {
    pub spec: String,
    /// The words after the spec, each followed by a space.
    pub words: String,
    /// Each note's line, after how many actions it stands.
    notes: Vec<(usize, &'a str)>,
}

pub(crate) fn read(text: &str) -> Result<Parts<'_>, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::new(0, "", Cause::TooLarge));
    }
    let (mut spec, mut words, mut notes, mut count) = (String::new(), String::new(), Vec::new(), 0);
    for line in text.split(is_line_break) {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || is_unseen(c));
        if let Some(comment) = line.strip_prefix('#') {
            notes.extend(comment.strip_prefix('>').map(|note| (count, note.trim())));
            continue;
        }
        for word in visible(line).split_whitespace() {
            let joins = spec.is_empty() || spec.ends_with(is_joint) || word.starts_with(is_joint);
            if count == 0 && joins {
                spec.push_str(word);
            } else {
                words.push_str(word);
                words.push(' ');
                count += 1;
            }
        }
    }
    match spec.is_empty() {
        true => Err(Error::new(0, "", Cause::Empty)),
        false => Ok(Parts { spec, words, notes }),
    }
}

/// A record's `#>` notes, as far as the last one. That at index n is on the position after n
/// actions, and is empty if there is none.
pub fn notes(record: &str) -> Result<Vec<String>, Error> {
    let mut notes: Vec<String> = Vec::new();
    for (at, line) in read(record)?.notes {
        notes.resize(at + 1, String::new());
        if !notes[at].is_empty() {
            notes[at].push('\n');
        }
        notes[at].push_str(line);
    }
    Ok(notes)
}

/// Without the characters that draw nothing, which word processors and chat apps slip in.
pub(crate) fn visible(text: &str) -> String {
    text.chars().filter(|&c| !is_unseen(c)).collect()
}

/// Unicode's default ignorable code points.
pub(super) fn is_unseen(c: char) -> bool {
    matches!(u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
        | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f | 0xfeff
        | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

/// The marks that hold a spec together across white space.
fn is_joint(c: char) -> bool {
    matches!(c, ':' | ',' | '=')
}

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}
