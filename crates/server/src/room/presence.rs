//! Which seats have somebody at them, and how long the others have been empty.

use super::state::RoomState;
use crate::protocol::{SeatHolder, SeatView};
use crate::settings::RoomSettings;
use crate::store::Sighting;
use std::time::Duration;
use sticks_and_beans::Seat;
use tokio::time::Instant;

#[derive(Clone)]
struct Attendance {
    /// Connected to this server.
    here: bool,
    elsewhere: bool,
    /// Since when it has been neither.
    away_since: Option<Instant>,
}

pub struct Presence {
    seats: Vec<Attendance>,
    was_slow: bool,
    settings: RoomSettings,
}

impl Presence {
    pub fn new(state: &RoomState, away_since: Instant, settings: RoomSettings) -> Self {
        let empty = Attendance { here: false, elsewhere: false, away_since: Some(away_since) };
        let seats = vec![empty; state.seating.occupants.len()];
        Self { seats, was_slow: state.is_slow(), settings }
    }

    /// Gives the seats that have come to this server or left it, and whether each is here.
    pub fn update(
        &mut self,
        state: &RoomState,
        is_here: impl Fn(Seat) -> bool,
    ) -> Vec<(Seat, bool)> {
        // Time away from a slow game doesn't count once it becomes a quick one.
        let same_pace = std::mem::replace(&mut self.was_slow, state.is_slow()) == state.is_slow();
        let mut changes = Vec::new();
        for (at, seat) in self.seats.iter_mut().zip(0..) {
            if std::mem::replace(&mut at.here, is_here(seat)) != at.here {
                changes.push((seat, at.here));
            }
            let away = || at.away_since.filter(|_| same_pace).unwrap_or_else(Instant::now);
            at.away_since = (!at.here && !at.elsewhere).then(away);
        }
        changes
    }

    pub fn note(&mut self, sightings: &[Sighting]) {
        for (at, seat) in self.seats.iter_mut().zip(0..) {
            let ago = sightings.iter().find(|seen| seen.seat == seat).map(|seen| seen.ago);
            at.elsewhere = ago == Some(None);
            if let (Some(since), Some(Some(ago))) = (&mut at.away_since, ago) {
                *since = later_of(*since, ago);
            }
        }
    }

    /// A bit for each seat.
    pub fn online_elsewhere(&self) -> u8 {
        self.seats.iter().rev().fold(0, |bits, at| bits << 1 | u8::from(at.elsewhere))
    }

    /// Zero once the seat is deserted, and `None` if waiting would not make it so.
    pub fn until_deserted(&self, state: &RoomState, seat: Seat) -> Option<Duration> {
        let away_since = self.seats[usize::from(seat)].away_since?;
        let turn = state.turn().or_else(|| state.holds_up_rematch(seat).then_some(seat))?;
        if state.is_slow() {
            let waited = state.head.waiting_since.elapsed();
            (turn == seat).then(|| self.settings.slow_deserted_after.saturating_sub(waited))
        } else {
            Some(self.settings.deserted_after.saturating_sub(away_since.elapsed()))
        }
    }

    pub fn is_deserted(&self, state: &RoomState, seat: Seat) -> bool {
        self.until_deserted(state, seat).is_some_and(|time| time.is_zero())
    }

    pub fn seat_views(&self, state: &RoomState) -> Vec<SeatView> {
        let view = |(holder, seat): (SeatHolder, Seat)| match holder {
            SeatHolder::Open => SeatView::Open,
            SeatHolder::Bot { level, name } => SeatView::Bot { level, name },
            SeatHolder::Person { name } => SeatView::Person {
                name,
                online: self.seats[usize::from(seat)].away_since.is_none(),
                deserted: self.is_deserted(state, seat),
            },
        };
        state.seating.holders().into_iter().zip(0..).map(view).collect()
    }
}

/// The later of a time, and so long ago.
pub fn later_of(time: Instant, ago: Duration) -> Instant {
    time + time.elapsed().saturating_sub(ago)
}
