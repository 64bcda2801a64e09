//! What happened and why, as codes that the locales put into words.

use crate::game::path::Path;
use crate::game::seat::Seat;
use serde::Serialize;

/// One thing that happened. Places are on the track of the event's `seat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Event {
    Threw {
        seat: Seat,
        score: u8,
        trial: bool,
    },
    /// Real beans stood on edge, or a real die on a corner.
    ThrewEdge {
        seat: Seat,
    },
    /// The trial throws were equal.
    Tied,
    /// The seat's trial throw was the lower.
    Starts {
        seat: Seat,
        score: u8,
    },
    /// A piece went from `from` (0 is the hand) and landed on `to`. Every move begins with this.
    Moved {
        seat: Seat,
        from: u8,
        to: u8,
        /// The places that it stepped on, the last of which is `to`.
        #[cfg_attr(feature = "wasm", tsify(type = "number[]"))]
        path: Path,
    },
    /// The throw took the piece beyond the last place, `at`, so it went back by the excess.
    Bounced {
        seat: Seat,
        at: u8,
        to: u8,
    },
    /// A snake carried the piece.
    Rode {
        seat: Seat,
        from: u8,
        to: u8,
    },
    /// A snake would have carried the piece, but its far end is taken.
    Stayed {
        seat: Seat,
        at: u8,
        far: u8,
    },
    /// A nefer earned a new piece, which waits for the first hole.
    Earned {
        seat: Seat,
    },
    /// A piece came from the hand without a move.
    Entered {
        seat: Seat,
        at: u8,
        waited: bool,
    },
    /// The piece on the last place left the board.
    Finished {
        seat: Seat,
        at: u8,
        to: Pile,
    },
    /// `seat` lost the piece on place `at` of its own track.
    Captured {
        seat: Seat,
        at: u8,
        by: Seat,
        to: Pile,
    },
    /// Stakes changed hands. No seat means the bank.
    Paid {
        from: Option<Seat>,
        to: Option<Seat>,
        count: u8,
        why: Payment,
    },
    /// The throw allowed no move.
    Passed {
        seat: Seat,
        score: u8,
        why: Stuck,
    },
    /// The seat earned another throw, by landing on this kind of mark.
    Again {
        seat: Seat,
        #[cfg_attr(feature = "wasm", tsify(type = "MarkKind"))]
        mark: &'static str,
    },
    /// The seat won a heat. It has now `won` and `lost` so many.
    WonHeat {
        seat: Seat,
        won: u8,
        lost: u8,
    },
    Out {
        seat: Seat,
        why: Ruin,
    },
    Won {
        seat: Seat,
        why: Ending,
    },
}

/// Where pieces lie when they are off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Pile {
    Hand,
    Home,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Payment {
    NoMove,
    /// To the bank.
    Triangle,
    /// For a triangle, to the next player.
    Toll,
    Capture,
    Wipeout,
    /// From a rival, for bringing a piece home.
    Exit,
    /// From the bank, for bringing a piece home.
    Prize,
    /// The next throw matched the one that won the prize.
    PrizeReturned,
    /// The winner takes everything.
    Winnings,
}

/// Why a throw allowed no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Stuck {
    /// The score is 0.
    Blank,
    /// No piece is on the board, and the score enters none.
    NoEntry,
    /// Every piece would pass the end of the track.
    Overshoot,
    /// Other pieces are in the way.
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Ruin {
    NoStakes,
    Wipeout,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Ending {
    AllCaptured,
    AllHome,
    /// The last rival ran out of stakes.
    Ruined,
    /// The last rival lost their last piece on the board.
    WipedOut,
    Edge,
    /// More than half of the heats, or half of them with the last.
    Heats,
}
