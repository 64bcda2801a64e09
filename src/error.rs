//! Refusals: the word at fault, and the cause as a code with parameters.

use serde::Serialize;
use std::fmt;

/// A refused record, action or request. Whatever refused it is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Error {
    /// The index of the refused word in the record; 0 is the spec.
    pub at: usize,
    /// That word, or the part of the spec at fault, shortened if it is long.
    pub word: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    Empty,
    TooLarge,
    TooManyActions,
    UnknownGame {
        known: String,
    },
    UnknownPreset {
        known: String,
    },
    UnknownOption {
        known: String,
    },
    EmptyPart,
    PresetNotFirst,
    RepeatedOption,
    BadValue {
        known: String,
    },
    NotAnAction,
    ImpossibleThrow {
        known: String,
    },
    ThrowDue,
    MoveDue,
    IllegalMove {
        known: String,
    },
    GameOver,
    BadSeed,
    NoRandomness,
    UnknownLevel {
        known: String,
    },
    /// A link, a save or a file that is cut short or makes no sense.
    Damaged,
    /// A link, a save or a file that only a later release can read.
    Newer,
    /// The master, or advice, was asked for before its weights were loaded.
    NeedsWeights,
    BadWeights,
    /// In a diagram's places. `known` is the last place, or how many there may be.
    NoSuchPlace {
        known: String,
    },
    TooManySeats {
        known: String,
    },
    TooManyPieces {
        known: String,
    },
    PlaceTaken,
}

const LONGEST_WORD: usize = 40;

impl Error {
    pub(crate) fn new(at: usize, word: &str, cause: Cause) -> Self {
        let shown = |(index, c): (usize, char)| match c {
            _ if index == LONGEST_WORD => '…',
            // The word is quoted in terminals and logs, where control characters would act.
            _ if c.is_control() => '\u{fffd}',
            _ => c,
        };
        let word = word.chars().take(LONGEST_WORD + 1).enumerate().map(shown).collect();
        Self { at, word, cause }
    }

    /// The refusal of something that a release wrote, rather than a person: rules that are unknown
    /// here are then a later release's, and any other fault is damage.
    pub(crate) fn of_stored(self) -> Self {
        match self.cause {
            Cause::UnknownGame { .. }
            | Cause::UnknownPreset { .. }
            | Cause::UnknownOption { .. }
            | Cause::BadValue { .. }
            | Cause::Newer => Cause::Newer.into(),
            _ => Cause::Damaged.into(),
        }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { at: 0, word: String::new(), cause }
    }
}

/// The alternatives to a refused word, for a cause's `known`.
pub(crate) fn list(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (text, known): (&str, &str) = match self {
            Self::TooManyActions => ("a record holds at most 20,000 actions", ""),
            Self::NotAnAction => ("not an action; write a throw as t3 and a move as m14", ""),
            Self::ImpossibleThrow { known } => ("these dice can only score ", known),
            Self::ThrowDue => ("a throw is due, not a move", ""),
            Self::MoveDue => ("a move is due, not a throw", ""),
            Self::IllegalMove { known } => ("no piece can move from there; the moves are ", known),
            Self::GameOver => ("the game is over", ""),
            Self::Empty => ("the record is empty; it must start with a game's name", ""),
            Self::TooLarge => ("the record is larger than 256 KiB", ""),
            Self::UnknownGame { known } => ("no such game; the games are ", known),
            Self::UnknownPreset { known } => ("not key=value, nor one of the presets ", known),
            Self::UnknownOption { known } => ("no such option; this game has ", known),
            Self::EmptyPart => ("a preset or key=value must follow each ':' and ','", ""),
            Self::PresetNotFirst => ("a preset may only come first", ""),
            Self::RepeatedOption => ("this option is repeated", ""),
            Self::BadValue { known } => ("no such value; this option takes ", known),
            Self::BadSeed => ("a seed is a whole number from 0 to 18446744073709551615", ""),
            Self::NoRandomness => ("the system has no random numbers; give a seed", ""),
            Self::UnknownLevel { known } => ("no such level; the levels are ", known),
            Self::Damaged => ("it is cut short or damaged", ""),
            Self::Newer => ("it was made by a newer release", ""),
            Self::NeedsWeights => ("the master's weights must be loaded first", ""),
            Self::BadWeights => ("these weights are damaged, or not this game's", ""),
            Self::NoSuchPlace { known } => ("not a place from 1 to ", known),
            Self::TooManySeats { known } => ("too many seats; this game has ", known),
            Self::TooManyPieces { known } => ("too many pieces; each seat has ", known),
            Self::PlaceTaken => ("another piece is there already", ""),
        };
        write!(f, "{text}{known}")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { at, word, cause } = self;
        match at {
            _ if word.is_empty() => write!(f, "{cause}"),
            0 => write!(f, "\"{word}\": {cause}"),
            _ => write!(f, "\"{word}\" (action {at}): {cause}"),
        }
    }
}

impl std::error::Error for Error {}
