//! The game of the day: which attempt counts at each date, and the streak. It is kept apart from
//! the games, so that deleting one gives no second attempt.

use super::game::{Kind, SavedGame};
use super::progress::Context;
use crate::bot::Level;
use crate::error::Error;
use crate::notation::date::{Date, Time};
use crate::notation::line;
use crate::notation::player::Player;
use crate::play::session::Session;
use serde::{Deserialize, Serialize};

/// An older attempt can't matter to anyone's result, so only its place in the streak is kept.
const DAYS_A_RECORD_IS_KEPT: i64 = 14;

/// By date, ascending.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Days(Vec<(Date, Day)>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Day {
    over: bool,
    /// It was open on its own date.
    on_time: bool,
    /// The first begun first. Each device may have begun its own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attempts: Vec<Attempt>,
    /// Version 1's only attempt. Merging moves it to `attempts`.
    #[serde(skip_serializing)]
    record: Option<String>,
}

/// Among those begun at the same or an unknown time, a finished one is first, then the smaller record.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Attempt {
    begun: Time,
    unfinished: bool,
    record: String,
}

/// Every tab and device gives a day's game this id.
pub(super) fn id_of(date: Date) -> String {
    format!("day-{date}")
}

pub(super) fn date_of(id: &str) -> Option<Date> {
    id.strip_prefix("day-")?.parse().ok()
}

impl Day {
    fn add(&mut self, attempt: Attempt) {
        let covers =
            |a: &Attempt, b: &Attempt| a.begun <= b.begun && line::continues(&a.record, &b.record);
        if !self.attempts.iter().any(|known| covers(known, &attempt)) {
            self.attempts.retain(|known| !covers(&attempt, known));
            self.attempts.insert(self.attempts.partition_point(|known| *known < attempt), attempt);
        }
    }

    /// The first begun, as far as any later one went the same way.
    fn counted(&self) -> Option<&Attempt> {
        self.attempts.iter().reduce(|best, later| {
            match line::continues(&later.record, &best.record) {
                true => later,
                false => best,
            }
        })
    }
}

impl Days {
    fn get(&self, date: Date) -> Option<&Day> {
        self.0.binary_search_by_key(&date, |day| day.0).ok().map(|at| &self.0[at].1)
    }

    fn entry(&mut self, date: Date) -> &mut Day {
        let at = self.0.partition_point(|day| day.0 < date);
        if self.get(date).is_none() {
            self.0.insert(at, (date, Day::default()));
        }
        &mut self.0[at].1
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (date, Day { over, on_time, attempts, record }) in other.0 {
            let day = self.entry(date);
            day.over |= over;
            day.on_time |= on_time;
            let released = record.map(|record| Attempt { begun: 0, unfinished: !over, record });
            attempts.into_iter().chain(released).for_each(|attempt| day.add(attempt));
        }
    }

    /// Notes the attempts among a game's `copies`. Of its `rows`, the one that counts is then the
    /// day's game, and any other an ordinary one.
    pub(super) fn settle(&mut self, copies: &[&SavedGame], rows: &mut [SavedGame], now: &Context) {
        let mut attempts = Vec::new();
        for copy in copies {
            let Kind::Day { day: date, .. } = copy.kind else { continue };
            let (day, over) = (self.entry(date), copy.summary.winner.is_some());
            day.over |= over;
            day.on_time |= over && now.date_at(copy.changed) == Some(date);
            let begun = copy.history.begun;
            day.add(Attempt { begun, unfinished: !over, record: copy.record.clone() });
            attempts.push((date, &copy.record));
        }
        let Some(&(date, _)) = attempts.first() else { return };
        let mut counted = self.entry(date).counted().cloned();
        for row in rows {
            let seed = row.seed().unwrap_or_default().to_owned();
            let is_attempt =
                attempts.iter().any(|(_, record)| line::continues(&row.record, record));
            match counted.take_if(|one| is_attempt && line::agree(&row.record, &one.record)) {
                Some(_) => row.kind = Kind::Day { seed, day: date },
                None if matches!(row.kind, Kind::Day { .. }) => {
                    row.kind = Kind::Local { seed, undone: Vec::new(), challenge: None };
                }
                None => {}
            }
        }
    }

    pub(super) fn forget_old_records(&mut self, today: Date) {
        let is_old = |date: Date| date.plus(DAYS_A_RECORD_IS_KEPT).is_some_and(|last| last < today);
        self.0.iter_mut().filter(|day| is_old(day.0)).for_each(|day| day.1.attempts.clear());
    }

    /// Notes that a date's game was open on that date, whenever it is finished.
    pub fn note_on_time(&mut self, date: Date) {
        self.entry(date).on_time = true;
    }

    /// Whether a date's game was played on that date, and finished.
    pub fn counts(&self, date: Date) -> bool {
        self.get(date).is_some_and(|day| day.on_time && day.over)
    }

    /// The days in a row up to `today`, or up to yesterday while today's game is still to be played.
    pub fn streak(&self, today: Date) -> usize {
        let back = i64::from(!self.counts(today))..;
        back.take_while(|days| today.plus(-days).is_some_and(|date| self.counts(date))).count()
    }

    /// The attempt at a date as it stands, whether or not the library still `listed` it.
    pub fn game(
        &self,
        date: Date,
        listed: Option<SavedGame>,
        now: Time,
    ) -> Result<SavedGame, Error> {
        let counted = self.get(date).and_then(Day::counted);
        let is_current = |game: &SavedGame| {
            matches!(game.kind, Kind::Day { .. })
                && counted.is_none_or(|counted| line::continues(&game.record, &counted.record))
        };
        if let Some(game) = listed.filter(is_current) {
            return Ok(game);
        }
        let start = Session::of_day(date.number());
        let players = [Player::default(), Player::new("", Some(Level::Master))];
        let at = |record: &str, begun| {
            let kind = Kind::Day { seed: start.seed().to_string(), day: date };
            let mut game = SavedGame::new(&id_of(date), record, &players, kind, now);
            game.history.begun = begun;
            game.verified()
        };
        let resumed = counted.and_then(|counted| at(&counted.record, counted.begun).ok());
        resumed.map_or_else(|| at(&start.record(), 0), Ok)
    }
}
