//! What a game looks like from outside: plain data, the same shape for every game.

pub use crate::game::board::{Board, Mark, Point};
pub use crate::game::dice::{Dice, Outcome};
pub use crate::game::event::{Ending, Event, Payment, Pile, Ruin, Stuck};
pub use crate::game::path::Path;
pub use crate::notation::spec::{GameInfo, OptionInfo, Preset, Values};

use crate::game::seat::Seat;
use serde::Serialize;

/// One seat's pieces and stakes. What a game has no use for is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Holding {
    /// A place for each piece on the board, ascending.
    pub board: Vec<u8>,
    /// This counts the waiting pieces too.
    pub hand: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiting: Option<u8>,
    pub home: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stakes: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub out: Option<bool>,
}

/// Everything on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Position {
    pub seats: Vec<Holding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bank: Option<u8>,
}

impl Position {
    #[doc(hidden)]
    pub fn new(seats: Vec<Holding>) -> Self {
        Self { seats, bank: None }
    }
}

/// A [`Phase`](crate::Phase) without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PhaseName {
    Opening,
    Throw,
    Move,
    Over,
}

/// The state after a record, as the record format defines it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct State {
    pub phase: PhaseName,
    pub turn: Option<Seat>,
    pub throw: Option<u8>,
    pub moves: Vec<u8>,
    pub winner: Option<Seat>,
    #[serde(flatten)]
    pub position: Position,
}

/// An option, and its value in this game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Setting {
    pub key: &'static str,
    pub value: String,
}

/// What stays the same throughout a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Setup {
    pub spec: String,
    pub game: &'static str,
    pub preset: &'static str,
    /// Options are added to the preset.
    #[serde(rename = "changedRules")]
    pub changed_rules: bool,
    pub options: Vec<Setting>,
    pub seats: usize,
    #[cfg_attr(feature = "wasm", tsify(type = "Dice"))]
    pub dice: &'static Dice,
    pub odds: &'static [Outcome],
    /// Whether real dice can end the game by standing on edge.
    pub edge: bool,
    /// Whether a player ever has two moves to choose from. If not, the dice alone decide.
    #[serde(rename = "hasChoices")]
    pub has_choices: bool,
    pub board: Board,
    pub start: Position,
    /// The master and all advice need the file of this name, with `.bin` added. It is empty
    /// if no weights were trained for these rules.
    pub weights: &'static str,
    /// Without weights the master judges by a rule of thumb, so its chances and advice are rough.
    pub rough: bool,
}

/// A legal move and what would come of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Choice {
    pub from: u8,
    /// Where the piece lands, before anything carries it on.
    pub to: u8,
    /// The places that it steps on, the last of which is `to`.
    #[cfg_attr(feature = "wasm", tsify(type = "number[]"))]
    pub path: Path,
    pub events: Vec<Event>,
}

/// What is there now, and what may be done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct View {
    pub state: State,
    pub choices: Vec<Choice>,
    /// In phase `throw`, the scores that would allow a move.
    pub needs: Vec<Outcome>,
    pub ending: Option<Ending>,
}

/// An event, and the table as it left it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Beat {
    pub event: Event,
    pub position: Position,
}

/// One action and all that came of it, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    pub word: String,
    pub seat: Seat,
    /// For a move, how many there were to choose from; 0 for a throw.
    pub choices: usize,
    /// For a scored throw, what each stick or bean shows, or the die's face.
    pub faces: Vec<u8>,
    pub beats: Vec<Beat>,
}
