//! Who sits where, and on what terms. All of it is stored as JSON: a new field needs a default.

use crate::protocol::{self, Code, NewRoom, Pace, RoomError, SeatHolder};
use crate::secret::TokenHash;
use serde::{Deserialize, Serialize};
use sticks_and_beans::play::series::Series;
use sticks_and_beans::{Level, Seat, Session};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Occupant {
    Open,
    Bot {
        #[serde(deserialize_with = "protocol::level")]
        level: Level,
    },
    Person {
        #[serde(flatten)]
        owner: Owner,
    },
    /// A bot that plays until the seat's owner comes back.
    StandIn {
        #[serde(deserialize_with = "protocol::level")]
        level: Level,
        #[serde(flatten)]
        owner: Owner,
    },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    pub name: String,
    pub hash: TokenHash,
    /// The game after which this player wants a rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offered: Option<u32>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Made by a group.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub grouped: bool,
    pub pace: Pace,
    /// Who chooses the pace. With no host, any player may.
    pub host: Option<Seat>,
    /// The match, as it stood when this game began.
    #[serde(skip_serializing_if = "Series::is_new")]
    pub series: Series,
    /// The ruined seat that offers to stake its freedom on the next game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wager: Option<Seat>,
}

#[derive(Clone, PartialEq)]
pub struct Seating {
    pub occupants: Vec<Occupant>,
    pub options: Options,
}

impl Seating {
    pub fn new(request: &NewRoom, seats: usize, hash: TokenHash) -> Result<Self, RoomError> {
        let name = protocol::checked_name(request.name.as_deref())?;
        let host = request.seat.unwrap_or(0);
        if usize::from(host) >= seats || request.bots.len() > seats {
            let reason = format!("this game's seats are 0 to {}", seats - 1);
            return Err(Code::BadMessage.because(reason));
        }
        let bot = |seat| request.bots.get(seat).copied().flatten();
        if bot(usize::from(host)).is_some() {
            return Err(Code::BadMessage.because("a bot can't have the host's seat"));
        }
        let occupant = |seat| bot(seat).map_or(Occupant::Open, |level| Occupant::Bot { level });
        let mut occupants: Vec<_> = (0..seats).map(occupant).collect();
        let owner = Owner { name, hash, offered: None };
        occupants[usize::from(host)] = Occupant::Person { owner };
        let options = Options {
            pace: request.pace.unwrap_or_default(),
            host: Some(host),
            ..Options::default()
        };
        Ok(Self { occupants, options })
    }

    pub fn from_json(seats: &str, options: &str) -> Option<Self> {
        let occupants = serde_json::from_str(seats).ok()?;
        Some(Self { occupants, options: serde_json::from_str(options).ok()? })
    }

    /// The seats, and the options.
    pub fn to_json(&self) -> (String, String) {
        let seats = serde_json::to_string(&self.occupants).expect("seats are plain data");
        (seats, serde_json::to_string(&self.options).expect("options are plain data"))
    }

    pub fn seat_of(&self, token: &TokenHash) -> Option<Seat> {
        let holds = |occupant: &Occupant| match occupant {
            Occupant::Person { owner } | Occupant::StandIn { owner, .. } => owner.hash == *token,
            _ => false,
        };
        self.occupants.iter().position(holds).map(|seat| seat as Seat)
    }

    pub fn open_seat(&self) -> Option<Seat> {
        self.occupants.iter().position(|seat| *seat == Occupant::Open).map(|seat| seat as Seat)
    }

    pub fn put(&mut self, seat: Seat, occupant: Occupant) {
        self.occupants[usize::from(seat)] = occupant;
    }

    /// The people who play for themselves.
    pub fn people(&self) -> impl Iterator<Item = (Seat, &Owner)> {
        (0..).zip(&self.occupants).filter_map(|(seat, occupant)| match occupant {
            Occupant::Person { owner } => Some((seat, owner)),
            _ => None,
        })
    }

    /// The seat's owner, who takes it back from any stand-in.
    pub fn claim(&mut self, seat: Seat) -> Result<&mut Owner, RoomError> {
        let occupant = &mut self.occupants[usize::from(seat)];
        if let Occupant::StandIn { owner, .. } = occupant {
            *occupant = Occupant::Person { owner: owner.clone() };
        }
        match occupant {
            Occupant::Person { owner } => Ok(owner),
            _ => Err(Code::NotSeated.into()),
        }
    }

    /// Who wants a rematch after this game.
    pub fn offers(&self, game: u32) -> Vec<Seat> {
        self.people().filter(|(_, owner)| owner.offered == Some(game)).map(|(s, _)| s).collect()
    }

    pub fn agrees_to_rematch(&self, game: u32) -> bool {
        let offers = self.offers(game).len();
        offers > 0 && offers == self.people().count()
    }

    /// `staker` is the seat that may stake its freedom. An offer with no `wager` turns one down.
    pub fn offer(
        &mut self,
        seat: Seat,
        game: u32,
        wager: bool,
        staker: Option<Seat>,
    ) -> Result<(), RoomError> {
        if !wager {
            self.options.wager = None;
        } else if self.options.wager.is_none() {
            if staker != Some(seat) {
                return Err(Code::Illegal.because("this seat has no wager to make or to accept"));
            }
            // What the other has offered so far was a plain game.
            self.clear_offers();
            self.options.wager = staker;
        }
        self.claim(seat)?.offered = Some(game);
        Ok(())
    }

    /// The seating for the match's next game.
    pub fn after(&self, game: &Session) -> Self {
        let Options { host, series, wager, .. } = self.options;
        let (series, moves) = series.next(game, wager.is_some(), false);
        let (mut occupants, by) = (self.occupants.clone(), Seat::from(moves));
        let seats = occupants.len() as Seat;
        occupants.rotate_left(by.into());
        let host = host.map(|seat| (seat + seats - by) % seats);
        Self { occupants, options: Options { host, series, wager: None, ..self.options } }
    }

    pub fn clear_offers(&mut self) {
        self.options.wager = None;
        for occupant in &mut self.occupants {
            if let Occupant::Person { owner } | Occupant::StandIn { owner, .. } = occupant {
                owner.offered = None;
            }
        }
    }

    pub fn holders(&self) -> Vec<SeatHolder> {
        let holder = |occupant: &Occupant| match occupant {
            Occupant::Open => SeatHolder::Open,
            &Occupant::Bot { level } => SeatHolder::Bot { level, name: None },
            Occupant::StandIn { level, owner } => {
                SeatHolder::Bot { level: *level, name: Some(owner.name.clone()) }
            }
            Occupant::Person { owner } => SeatHolder::Person { name: owner.name.clone() },
        };
        self.occupants.iter().map(holder).collect()
    }
}
