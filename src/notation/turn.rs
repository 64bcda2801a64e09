//! What a link holds in a game by link.

use super::player::{Player, people};
use crate::error::{Cause, Error};
use crate::game::Seat;
use crate::play::session::Session;
use serde::Serialize;

/// A game handed on. It has no actions, or ends at a friend's real choice or at the ending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Turn {
    pub record: String,
    pub seed: String,
    pub players: Vec<Player>,
    /// For each seat, the count of actions in the last link that it sent.
    pub seen: Vec<usize>,
    pub from: Seat,
    /// Whoever has the choice, and else the next person after the sender.
    pub to: Seat,
    /// The count of actions.
    pub length: usize,
}

impl Turn {
    /// `game` as the player in seat `from` hands it on.
    pub fn new(game: &Session, players: &[Player], seen: &[usize], from: Seat) -> Self {
        let (people, length) = (people(players), game.actions().len());
        let next = people.iter().find(|&&seat| seat > from).or(people.first());
        let to = game.phase().chooser().or(next.copied()).unwrap_or(from);
        let seen = (0..).zip(seen).map(|(seat, &at)| if seat == from { length } else { at });
        let (record, seed) = (game.record(), game.seed().to_string());
        Self { record, seed, players: players.to_vec(), seen: seen.collect(), from, to, length }
    }

    /// [`new`](Self::new), if play by link can have led to it.
    pub(super) fn checked(
        game: &Session,
        players: &[Player],
        seen: &[usize],
        from: Seat,
    ) -> Result<Self, Error> {
        let (turn, people) = (Self::new(game, players, seen, from), people(players));
        let at_rest = turn.length == 0 || game.forced_action().is_none();
        let between_people = from != turn.to && people.contains(&from) && people.contains(&turn.to);
        let possible = at_rest && between_people && seen.iter().all(|&at| at <= turn.length);
        if possible { Ok(turn) } else { Err(Cause::Damaged.into()) }
    }
}
