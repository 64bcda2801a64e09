//! What a link holds in a game by link.

use super::player::{Player, people};
use crate::error::{Cause, Error};
use crate::game::Seat;
use crate::play::series::Series;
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
    /// The match that it belongs to, as that stood when it began.
    #[serde(skip_serializing_if = "Series::is_new")]
    #[cfg_attr(feature = "wasm", tsify(type = "string", optional))]
    pub series: Series,
}

impl Turn {
    /// `game` as the player in seat `from` hands it on.
    pub fn new(game: &Session, players: &[Player], seen: &[usize], from: Seat) -> Self {
        let (people, length) = (people(players), game.actions().len());
        let next = people.iter().find(|&&seat| seat > from).or(people.first());
        let to = game.phase().chooser().or(next.copied()).unwrap_or(from);
        let seen = (0..).zip(seen).map(|(seat, &at)| if seat == from { length } else { at });
        let (record, seed) = (game.record(), game.seed().to_string());
        let (players, seen) = (players.to_vec(), seen.collect());
        Self { record, seed, players, seen, from, to, length, series: Series::default() }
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
