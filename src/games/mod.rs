//! The registry: the only shared code that names the games.

pub mod hounds;
pub mod patolli;

use crate::game::Game;
use crate::spec::{GameInfo, Spec};
use hounds::Hounds;
use patolli::Patolli;

pub const CATALOG: &[&GameInfo] = &[Hounds::INFO, Patolli::INFO];

/// Work that is generic over the game, for a game that is only known at run time.
pub trait Visitor {
    type Output;

    fn visit<G: Game>(self, game: G) -> Self::Output;
}

/// Hands the start of the spec's game to `visitor`.
pub fn start<V: Visitor>(spec: &Spec, visitor: V) -> V::Output {
    match spec.game().name {
        name if name == Hounds::INFO.name => visitor.visit(Hounds::start(spec)),
        name if name == Patolli::INFO.name => visitor.visit(Patolli::start(spec)),
        _ => unreachable!("a spec names a game of the catalog"),
    }
}
