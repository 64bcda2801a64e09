//! Places with rules of their own. Only a game knows what its marks do.

use serde::Serialize;

// No variant may hold data, as programs may cast a kind to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum MarkKind {
    /// A snake's end that carries a piece to its far end.
    Snake,
    /// A snake's end that carries nothing under the options in play.
    SnakeTail,
    Nefer,
    Shen,
    Rounded,
    Triangle,
    Centre,
    /// Any other game's mark, which [`Mark::name`] names.
    #[serde(skip)]
    Own,
}

/// A place with a rule of its own. Every seat's track has the same marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Mark {
    pub place: u8,
    #[serde(skip)]
    pub kind: MarkKind,
    /// The kind, as a word.
    #[serde(rename = "kind")]
    #[cfg_attr(feature = "wasm", tsify(type = "MarkKind"))]
    pub name: &'static str,
    /// The place that it leads to or from, such as a snake's other end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub far: Option<u8>,
}

impl Mark {
    /// A mark that its game names.
    #[doc(hidden)]
    pub const fn new(place: u8, name: &'static str) -> Self {
        Self { place, kind: MarkKind::Own, name, far: None }
    }
}
