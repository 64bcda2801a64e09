//! From a game's name, known at run time, to its type.

use super::rules::Game;
use crate::notation::spec::{GameInfo, Spec};

/// A list of games. The product's is `games::Games`.
pub trait Catalog {
    const GAMES: &'static [&'static GameInfo];

    /// Hands the start of the spec's game to `visitor`. The spec was read against `GAMES`.
    fn start<V: Visitor>(spec: &Spec, visitor: V) -> V::Output;
}

/// Work that is generic over the game, for a game that is only known at run time.
pub trait Visitor {
    type Output;

    fn visit<G: Game>(self, game: G) -> Self::Output;
}
