//! Play by link. Every player has the seed, so a game only has to travel for a real choice.

use super::game::{ByLink, Kind, SavedGame, id_from};
use crate::error::{Cause, Error};
use crate::game::{Phase, Seat, dice};
use crate::notation::date::Time;
use crate::notation::line;
use crate::notation::player::Player;
use crate::notation::record::Action;
use crate::notation::turn::Turn;
use crate::play::series::Series;
use crate::play::session::Session;
use rand::Rng;
use serde::Serialize;

/// What a link is to a player who knows its game. The best fit comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Fit {
    Current,
    Own,
    Older,
    /// It departs from moves already seen.
    Apart,
}

/// A link's game as it is known here, with whatever the link has added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Arrival {
    pub fit: Fit,
    pub game: SavedGame,
}

/// Who makes the next action at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Actor {
    /// This player, or the bot whose turn it is.
    Here,
    /// Nobody: it is already known, and only has to be watched.
    Recording,
    /// Nothing more can happen here: the game is over, or waits for a friend.
    Elsewhere,
}

/// It goes by the seed, so that it is the same on every device.
pub(super) fn origin_of(seed: &str, seat: Seat) -> String {
    format!("link-{seed}-{seat}")
}

/// A new game, whose first link is the invitation. `start` gives its rules and its dice.
pub fn begin(
    start: &Session,
    players: &[Player],
    seat: Seat,
    series: Series,
    now: Time,
) -> Result<SavedGame, Error> {
    let (record, seed) = (start.restarted().record(), start.seed().to_string());
    let by_link = ByLink { known: record.clone(), seen: vec![0; players.len()], unsent: true };
    let id = origin_of(&seed, seat);
    let game = SavedGame::new(&id, &record, players, Kind::Link { seed, by_link, seat }, now);
    SavedGame { series, ..game }.verified()
}

/// A link, taken by the player in `seat` as a row beside the other `games`. They go on from where
/// they last sent one.
pub fn adopt(turn: &Turn, seat: Seat, games: &[SavedGame], now: Time) -> Result<SavedGame, Error> {
    let mut known = Session::open_seeded(&turn.record, &turn.seed)?;
    if turn.from != seat {
        known.play_on()?;
    }
    let known = known.record();
    let unsent = known != turn.record && turn.to == seat;
    let watched = line::cut(&turn.record, turn.seen.get(usize::from(seat)).copied().unwrap_or(0));
    let by_link = ByLink { known, seen: turn.seen.clone(), unsent };
    let kind = Kind::Link { seed: turn.seed.clone(), by_link, seat };
    let mut game = SavedGame::new(&origin_of(&turn.seed, seat), watched, &turn.players, kind, now);
    game.series = turn.series;
    let is_taken = |id: &str| games.iter().any(|other| other.id == id);
    if is_taken(&game.id) {
        game.id = id_from(&game.origin, game.line(), is_taken);
    }
    game.verified()
}

/// The one of `games` that a link suits best, if any is its game. Where friends share a
/// browser, that is the copy of the one whom it is for.
pub fn receive(games: &[SavedGame], turn: &Turn, now: Time) -> Option<Arrival> {
    let arrivals = games.iter().filter_map(|game| game.receive(turn, now).ok());
    arrivals.min_by_key(|arrival| (arrival.fit, arrival.game.summary.you != Some(turn.to)))
}

impl SavedGame {
    fn by_link(&self) -> Result<(&ByLink, Seat), Error> {
        match &self.kind {
            Kind::Link { by_link, seat, .. } => Ok((by_link, *seat)),
            _ => Err(Cause::Damaged.into()),
        }
    }

    fn with(&self, record: &str, now: ByLink) -> Self {
        let mut game = Self { record: record.to_owned(), ..self.clone() };
        if let Kind::Link { by_link, .. } = &mut game.kind {
            *by_link = now;
        }
        game
    }

    fn receive(&self, turn: &Turn, now: Time) -> Result<Arrival, Error> {
        let (mine, seat) = self.by_link()?;
        if self.seed() != Some(&turn.seed)
            || line::cut(&self.record, 0) != line::cut(&turn.record, 0)
        {
            return Err(Cause::Damaged.into());
        }
        let theirs = adopt(turn, seat, &[], now)?;
        let sent = mine.seen.get(usize::from(seat)).copied().unwrap_or(0);
        let fit = match line::continues(theirs.line(), &mine.known) {
            false if !line::continues(&mine.known, theirs.line()) => Fit::Apart,
            true if sent <= turn.length && turn.from == seat => Fit::Own,
            true if sent <= turn.length => Fit::Current,
            _ => Fit::Older,
        };
        if fit > Fit::Own {
            return Ok(Arrival { fit, game: self.clone() });
        }
        let mut by_link = theirs.by_link()?.0.clone();
        if fit == Fit::Current && by_link.known == mine.known {
            by_link.unsent = mine.unsent;
        }
        let mut game = self.with(&theirs.record, by_link);
        game.learn_from(self);
        // The first reply to an invitation may turn its wager down.
        if turn.series == self.series.without_wager() && line::length(&mine.known) == 0 {
            game.series = turn.series;
        }
        // Each friend says what they are called.
        for (at, (player, told)) in (0..).zip(game.players.iter_mut().zip(&turn.players)) {
            if !told.name.is_empty() && (at != seat || player.name.is_empty()) {
                player.name.clone_from(&told.name);
            }
        }
        let game = if game == *self { game } else { game.following(self, now)? };
        Ok(Arrival { fit, game })
    }

    /// In a game by link, takes on what has been watched and sent in a copy that is no further on.
    pub(super) fn learn_from(&mut self, copy: &Self) {
        let (Kind::Link { by_link: own, .. }, Ok((other, _))) = (&mut self.kind, copy.by_link())
        else {
            return;
        };
        if line::continues(&copy.record, &self.record) {
            self.record.clone_from(&copy.record);
        }
        own.seen.iter_mut().zip(&other.seen).for_each(|(own, &other)| *own = other.max(*own));
        own.unsent &= other.unsent || other.known != own.known;
    }

    pub fn actor(&self) -> Result<Actor, Error> {
        let (ByLink { known, .. }, seat) = self.by_link()?;
        let phase = self.open(&self.record)?.phase();
        let Some(turn) = phase.turn().filter(|_| line::length(known) > 0) else {
            return Ok(Actor::Elsewhere);
        };
        let is_bot = self.players.get(usize::from(turn)).is_some_and(|one| one.level.is_some());
        Ok(match self.record == *known {
            true if turn == seat || is_bot => Actor::Here,
            true => Actor::Elsewhere,
            // A choice that is already known was made elsewhere, and can't be made again.
            false if turn == seat && phase.chooser().is_none() => Actor::Here,
            false => Actor::Recording,
        })
    }

    /// One action further: the next that is known, or else the `choice` that is due here.
    pub fn advance(&self, choice: Option<u8>, now: Time) -> Result<Self, Error> {
        let (by_link, _) = self.by_link()?;
        let game = match choice {
            _ if self.record != by_link.known => self
                .with(line::cut(&by_link.known, line::length(&self.record) + 1), by_link.clone()),
            Some(from) if self.actor()? == Actor::Here => {
                let mut session = self.open(&self.record)?;
                session.act(Action::Move(from))?;
                let record = session.record();
                session.play_on()?;
                let seen = by_link.seen.clone();
                self.with(&record, ByLink { known: session.record(), seen, unsent: true })
            }
            _ => return Ok(self.clone()),
        };
        game.following(self, now)
    }

    /// The link that hands the game on.
    pub fn turn(&self) -> Result<Turn, Error> {
        let (ByLink { known, seen, .. }, seat) = self.by_link()?;
        Ok(Turn { series: self.series, ..Turn::new(&self.open(known)?, &self.players, seen, seat) })
    }

    /// Its link has left.
    pub fn sent(&self, now: Time) -> Result<Self, Error> {
        let Turn { record: known, seen, .. } = self.turn()?;
        self.with(&self.record, ByLink { known, seen, unsent: false }).following(self, now)
    }
}

/// How many links these rules take in random play: the mean of `games` games, always the same
/// ones. The first of `people` starts the game. Other seats are bots, which need no link.
pub fn mean_links(rules: &Session, people: &[Seat], games: u32) -> Result<f64, Error> {
    let mut rng = dice::stream(0, 0, 0);
    let mut links = 0;
    for _ in 0..games {
        let mut game = rules.reseeded(rng.next_u64());
        let mut holder = people.get(1).copied();
        // One goes before any throw, and one with the ending.
        links += 2;
        game.play_on()?;
        while let Phase::Move { seat, mut moves, .. } = game.phase() {
            if people.contains(&seat) && holder.replace(seat) != Some(seat) {
                links += 1;
            }
            let index = rng.next_u32() as usize % moves.len();
            game.act(Action::Move(moves.nth(index).unwrap_or(0)))?;
            game.play_on()?;
        }
    }
    Ok(f64::from(links) / f64::from(games))
}
