//! The registry: the only shared code that names the games.

pub mod hounds;
pub mod patolli;

use crate::error::Error;
use crate::game::{Catalog, Game, Visitor};
use crate::notation::spec::{GameInfo, Spec};
use hounds::Hounds;
use patolli::Patolli;

pub const CATALOG: &[&GameInfo] = &[Hounds::INFO, Patolli::INFO];

/// The games of the day, in turn. A change would give past days other games.
pub(crate) const DAILY: [&str; 2] = ["hounds:quick", "patolli:quick"];

/// Hands the start of the spec's game to `visitor`.
pub fn start<V: Visitor>(spec: &Spec, visitor: V) -> V::Output {
    match spec.game().name {
        name if name == Hounds::INFO.name => visitor.visit(Hounds::start(spec)),
        name if name == Patolli::INFO.name => visitor.visit(Patolli::start(spec)),
        _ => unreachable!("a spec names a game of the catalog"),
    }
}

/// The games above.
pub struct Games;

impl Catalog for Games {
    const GAMES: &'static [&'static GameInfo] = CATALOG;

    fn start<V: Visitor>(spec: &Spec, visitor: V) -> V::Output {
        start(spec, visitor)
    }
}

impl Spec {
    /// Reads a spec that has no white space in it, in any letter case.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_among(CATALOG, text)
    }
}
