//! The tracks: where each place lies, and which have rules of their own.

use serde::Serialize;

/// `[x, y]` in a square from `[0, 0]` at the top left to `[1, 1]`.
pub type Point = [f64; 2];

/// A place with a rule of its own. Every seat's track has the same marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Mark {
    pub place: u8,
    /// Its game's word for it, such as `nefer` or `triangle`.
    #[cfg_attr(feature = "wasm", tsify(type = "MarkKind"))]
    pub kind: &'static str,
    /// The place that it leads to or from, such as a snake's other end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub far: Option<u8>,
}

impl Mark {
    #[doc(hidden)]
    pub const fn new(place: u8, kind: &'static str) -> Self {
        Self { place, kind, far: None }
    }
}

/// All that it takes to draw the tracks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Board {
    /// The place where pieces leave the track.
    pub exit: u8,
    pub marks: Vec<Mark>,
    /// `points[seat][place]` is where a place lies, from the hand (0) to the exit: `[x, y]` in a
    /// square from `[0, 0]` at the top left to `[1, 1]`. Places that are one cell have equal points.
    #[cfg_attr(feature = "wasm", tsify(type = "[number, number][][]"))]
    pub points: Vec<Vec<Point>>,
    /// The usual distance between neighbouring points.
    pub spacing: f64,
    /// Whether tracks meet before the exit, so that one cell has a number for each seat.
    pub shared: bool,
}

impl Board {
    /// Each seat's `points` run from the hand to the exit.
    #[doc(hidden)]
    pub fn new(points: Vec<Vec<Point>>, spacing: f64, marks: Vec<Mark>) -> Self {
        let exit = points[0].len() - 1;
        let meets_first = |track: &Vec<Point>| track[1..exit].iter().any(|p| points[0].contains(p));
        let shared = points[1..].iter().any(meets_first);
        Self { exit: exit as u8, marks, points, spacing, shared }
    }
}
