use serde::Serialize;

/// What matters most, of all that a move does better than the one it is compared with.
/// Each `place` is on the mover's own track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    /// No other move is legal.
    OnlyMove,
    /// It wins the game at once.
    Wins,
    /// It takes a rival's piece: by landing on it, or by entering the shen.
    Captures,
    /// It brings a piece home for good.
    BringsHome,
    /// It rides the snake at `place` forward.
    RidesSnake { place: u8 },
    /// It keeps clear of the snake at `place`, which would carry a piece back now or next throw.
    AvoidsSnake { place: u8 },
    /// It lands on `place`, which earns another throw.
    EarnsThrow { place: u8 },
    /// It lowers the odds that a rival's next throw takes one of the mover's pieces.
    EscapesCapture,
    /// It keeps clear of the fine at `place`, now or next throw.
    AvoidsFine { place: u8 },
    /// It brings a new piece into play, or earns one that will enter.
    BringsIn,
    /// It improves the odds of the exact throw that takes a piece off the end of the track.
    ExactThrow,
    /// It improves the odds of riding the snake at `place` forward next throw.
    LinesUpSnake { place: u8 },
    /// It improves the odds of taking a rival's piece next throw.
    Threatens,
    /// It lowers the odds that the next throw allows no move.
    KeepsMoving,
    /// It improves the odds of landing next throw on `place`, which earns another.
    LinesUpThrow { place: u8 },
    /// Nothing else sets it apart, and the other move is nearly as good.
    CloseCall,
    /// Nothing else sets it apart, and it moves the furthest piece that can move.
    PressesOn,
    /// Nothing else sets it apart, and it moves a piece that is behind the other.
    BringsUp,
    /// Nothing simple sets it apart: it just leaves the best chance to win.
    BestChance,
}
