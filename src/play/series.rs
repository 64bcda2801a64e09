//! A match: a series of games between the same players, at one screen, by link or in a room.
//!
//! A player's number is their seat in its first game. docs/records.md has the notation.

use super::session::Session;
use crate::error::{Cause, Error};
use crate::game::seat::PerSeat;
use crate::game::{Phase, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::str::FromStr;

/// A match as it stood when one of its games began. The default is a first game's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    wins: PerSeat<u16>,
    /// The player who has seat 0. The others follow in order.
    first: u8,
    /// Who has staked their freedom in an earlier game.
    spent: PerSeat<bool>,
    /// The player who has staked it on this game.
    wager: Option<u8>,
}

/// How a match stands, with its latest game counted if that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// By player, so the order stays while the seats change.
    pub wins: Vec<u16>,
    /// Each player's seat in this game.
    pub seats: Vec<Seat>,
    /// The seat whose freedom is staked on this game.
    pub wager: Option<Seat>,
    /// A wager was lost, which ends the match.
    pub is_over: bool,
}

impl Series {
    fn player(self, seat: Seat, seats: usize) -> u8 {
        ((usize::from(seat) + usize::from(self.first)) % seats) as u8
    }

    /// The score and the wager after a game that `winner` has won, if it is over.
    fn settled(mut self, seats: usize, winner: Option<Seat>) -> Self {
        let Some(winner) = winner.map(|seat| self.player(seat, seats)) else { return self };
        self.wins[winner] = match self.wager {
            Some(staker) if staker == winner => self.wins[0].max(self.wins[1]),
            _ => self.wins[winner].saturating_add(1),
        };
        if let Some(staker) = self.wager {
            self.spent[staker] = true;
        }
        self
    }

    /// For a game of two to four `seats`.
    pub fn score(self, seats: usize, winner: Option<Seat>) -> Score {
        let seat_of = |player| (0..seats as Seat).find(|&seat| self.player(seat, seats) == player);
        let wager = self.wager.and_then(seat_of);
        Score {
            wins: self.settled(seats, winner).wins.0[..seats].to_vec(),
            seats: (0..seats as u8).filter_map(seat_of).collect(),
            wager,
            is_over: wager.is_some() && winner.is_some() && winner != wager,
        }
    }

    /// The seat that may stake its freedom on the game after this one: one of two, who is ruined,
    /// trails, and has not done so yet.
    pub fn staker(self, game: &Session) -> Option<Seat> {
        let winner = winner_of(game).filter(|_| game.seats() == 2)?;
        let (loser, after) = (1 - winner, self.settled(2, Some(winner)));
        let (own, other) = (self.player(loser, 2), self.player(winner, 2));
        let holding = &game.state().position.seats[usize::from(loser)];
        let is_ruined = holding.out == Some(true) && holding.stakes == Some(0);
        let may = is_ruined && !after.spent[own] && after.wins[own] < after.wins[other];
        may.then_some(loser)
    }

    /// The match at the game after this one, and whether the players move a seat round for it, so
    /// that the second is first. They do where the rules say who starts, unless they `keep_seats`.
    pub fn next(self, game: &Session, staked: bool, keep_seats: bool) -> (Self, bool) {
        let (seats, winner) = (game.seats(), winner_of(game));
        let moves = !keep_seats && !matches!(game.restarted().phase(), Phase::Opening { .. });
        if self.score(seats, winner).is_over {
            return (Self::default(), moves);
        }
        let wager = self.staker(game).filter(|_| staked).map(|seat| self.player(seat, seats));
        let first = self.player(moves.into(), seats);
        (Self { first, wager, ..self.settled(seats, winner) }, moves)
    }

    /// The same, with its wager turned down.
    pub fn without_wager(self) -> Self {
        Self { wager: None, ..self }
    }

    /// Whether its game is a first one.
    pub fn is_new(&self) -> bool {
        *self == Self::default()
    }
}

fn winner_of(game: &Session) -> Option<Seat> {
    match game.phase() {
        Phase::Over { winner, .. } => Some(winner),
        _ => None,
    }
}

impl fmt::Display for Series {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.wins[0], self.wins[1])?;
        if self.wins.0[2..] != [0, 0] {
            write!(out, "-{}-{}", self.wins[2], self.wins[3])?;
        }
        let marks = [
            ('f', Some(self.first).filter(|&first| first > 0)),
            ('s', self.spent[0].then_some(0)),
            ('s', self.spent[1].then_some(1)),
            ('w', self.wager),
        ];
        for (letter, player) in marks {
            if let Some(player) = player {
                write!(out, " {letter}{player}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Series {
    type Err = Error;

    /// An empty text is a first game's.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut series, mut words) = (Self::default(), text.split_ascii_whitespace());
        for (player, wins) in words.next().unwrap_or("0").split('-').enumerate() {
            *series.wins.0.get_mut(player).ok_or(Cause::Damaged)? =
                wins.parse().or(Err(Cause::Damaged))?;
        }
        for word in words {
            match *word.as_bytes() {
                [b'f', digit @ b'1'..=b'3'] => series.first = digit - b'0',
                [b's', digit @ (b'0' | b'1')] => series.spent[digit - b'0'] = true,
                [b'w', digit @ (b'0' | b'1')] => series.wager = Some(digit - b'0'),
                _ => return Err(Cause::Newer.into()),
            }
        }
        Ok(series)
    }
}

impl Serialize for Series {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Series {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
