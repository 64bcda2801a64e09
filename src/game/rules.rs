//! What a game must say about its rules.

use super::evaluation::Evaluation;
use crate::game::dice::{Dice, Throw};
use crate::game::event::Event;
use crate::game::phase::Phase;
use crate::game::places::Places;
use crate::game::seat::Seat;
use crate::game::view::{Board, Position};
use crate::notation::spec::{GameInfo, Spec};
use std::hash::Hash;

/// Hears what happens while an action is applied. Search passes `()`, which costs nothing.
pub trait Sink<G> {
    /// `game` is as the event left it, which may be halfway through an action.
    fn emit(&mut self, game: &G, event: impl FnOnce() -> Event);
}

impl<G> Sink<G> for () {
    #[inline(always)]
    fn emit(&mut self, _: &G, _: impl FnOnce() -> Event) {}
}

/// A game in progress, its options included. Chance is explicit, so every method is deterministic.
pub trait Game: Evaluation + Copy + Eq + Hash + Send + Sync + 'static {
    /// The game's name, options and presets.
    const INFO: &'static GameInfo;

    fn start(spec: &Spec) -> Self;

    fn seats(&self) -> usize;

    /// The chance outcomes of a throw.
    fn dice(&self) -> &'static Dice;

    /// Whether these rules can ever offer two moves. If not, the dice alone decide.
    fn has_choices(&self) -> bool {
        true
    }

    /// Whether the rules say what [`Throw::Edge`] does. If not, it is refused.
    fn allows_edge(&self) -> bool {
        false
    }

    /// Whether a piece may rest on `place` beside one of its own, or beside a `rival` one.
    fn may_share(&self, _place: u8, _rival: bool) -> bool {
        false
    }

    fn phase(&self) -> Phase;

    /// The places from which `seat` could move by `score`.
    fn moves(&self, seat: Seat, score: u8) -> Places;

    /// Applies a throw. The caller has checked that one is due and that it is possible.
    fn throw(&mut self, throw: Throw, sink: &mut impl Sink<Self>);

    /// Moves the piece on `from`, which the caller has taken from [`Phase::Move`]. The first
    /// event must be [`Event::Moved`], which tells everything else the way that the piece takes.
    fn play(&mut self, from: u8, sink: &mut impl Sink<Self>);

    fn position(&self) -> Position;

    fn board(&self) -> Board;
}
