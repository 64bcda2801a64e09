//! What a list shows of a saved game, so that it need not replay any.

use super::game::{Kind, SavedGame, Waits};
use crate::error::Error;
use crate::game::{Phase, Seat};
use crate::notation::line;
use crate::notation::player::{Absence, lone_person, people};
use crate::notation::turn::Turn;
use crate::play::session::Session;
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub game: String,
    pub preset: String,
    /// Options are added to the preset.
    pub changed_rules: bool,
    /// The count of actions.
    pub length: usize,
    /// None once it is over, or was left for good.
    pub turn: Option<Seat>,
    pub winner: Option<Seat>,
    /// The seat called "you", if there is just one.
    pub you: Option<Seat>,
    pub standing: Standing,
    /// A friend can't go on until this player has been.
    pub owed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    #[default]
    Playing,
    /// It has gone as far as it can here, and its link has not left yet.
    Unsent,
    /// No friend has joined its room yet.
    Inviting,
    /// It ended while this player was away.
    Ending,
    Rematch,
    Won,
    /// It was left unfinished, for good.
    Left,
}

impl Summary {
    pub(super) fn at_this_screen(session: &Session, you: Option<Seat>) -> Self {
        let (spec, turn) = (session.spec(), session.phase().turn());
        Self {
            game: spec.game().name.to_owned(),
            preset: spec.preset().name.to_owned(),
            changed_rules: spec.text.contains('='),
            length: session.actions().len(),
            turn,
            winner: match session.phase() {
                Phase::Over { winner, .. } => Some(winner),
                _ => None,
            },
            you,
            standing: if turn.is_some() { Standing::Playing } else { Standing::Won },
            owed: false,
        }
    }

    pub(super) fn of(game: &SavedGame) -> Result<Self, Error> {
        let session = game.open(game.line())?;
        let mut summary = Self::at_this_screen(&session, None);
        match &game.kind {
            Kind::Link { by_link, seat, .. } => {
                // The ending is not given away, and what is still to be watched is this player's turn.
                let watched = game.record == by_link.known;
                let next = Turn::new(&session, &game.players, &by_link.seen, *seat).to;
                let is_person = people(&game.players).contains(&next);
                summary.turn = match summary.turn {
                    Some(_) if is_person && (watched || !by_link.unsent) => Some(next),
                    None if watched => None,
                    _ => Some(*seat),
                };
                summary.winner.take_if(|_| !watched);
            }
            Kind::Room { closed: true, .. } => summary.turn = None,
            _ => {}
        }
        Ok(summary.completed(game))
    }

    /// Given the rules, the turn and the winner, works out the rest, which needs no replay.
    pub(super) fn completed(self, game: &SavedGame) -> Self {
        let Self { turn, winner, .. } = self;
        let you = match game.kind {
            Kind::Local { .. } | Kind::Day { .. } => lone_person(&game.players),
            Kind::Link { seat, .. } => Some(seat),
            Kind::Room { seat, .. } => seat,
        };
        let open = game.players.iter().filter(|one| one.absent == Some(Absence::Open)).count();
        let standing = match &game.kind {
            Kind::Link { by_link, .. } if by_link.unsent && turn != you => Standing::Unsent,
            Kind::Room { waits: Some(Waits::Ending), .. } => Standing::Ending,
            Kind::Room { waits: Some(Waits::Rematch), .. } => Standing::Rematch,
            _ if turn.is_none() && winner.is_some() => Standing::Won,
            _ if turn.is_none() => Standing::Left,
            _ if open > 0 && people(&game.players).len() <= open + 1 => Standing::Inviting,
            _ => Standing::Playing,
        };
        let has_friends = matches!(game.kind, Kind::Link { .. } | Kind::Room { .. });
        let owed = match standing {
            Standing::Unsent | Standing::Ending | Standing::Rematch => true,
            Standing::Playing => has_friends && turn == you,
            Standing::Inviting | Standing::Won | Standing::Left => false,
        };
        let (changed_rules, length) = (game.record.contains('='), line::length(&game.record));
        Self { changed_rules, length, you, standing, owed, ..self }
    }
}
