//! Who is connected to a room, who has been away how long, and what they have been told.

use super::table::{Sitter, Table};
use super::{ClientId, Outgoing};
use crate::protocol::{self, Code, Reply, SeatView};
use crate::secret::TokenHash;
use std::time::Duration;
use sticks_and_beans::Seat;
use tokio::sync::mpsc;
use tokio::time::Instant;

pub struct Client {
    id: ClientId,
    pub token: Option<TokenHash>,
    /// Follows from the token, at each [`Audience::update`].
    pub seat: Option<Seat>,
    /// Owed the whole room at the next update.
    needs_room: bool,
    /// Given up when it overflows, so that no client ever gets a record with a gap.
    outbox: Option<mpsc::Sender<Outgoing>>,
}

impl Client {
    fn send(&mut self, outgoing: Outgoing) {
        self.outbox.take_if(|outbox| outbox.try_send(outgoing).is_err());
    }
}

pub struct Audience {
    pub clients: Vec<Client>,
    /// For each seat, since when nobody has been connected to it.
    away_since: Vec<Option<Instant>>,
    deserted_after: Duration,
    shown: Vec<SeatView>,
}

impl Audience {
    pub fn new(seats: usize, away_since: Instant, deserted_after: Duration) -> Self {
        let away_since = vec![Some(away_since); seats];
        Self { clients: Vec::new(), away_since, deserted_after, shown: Vec::new() }
    }

    pub fn add(&mut self, id: ClientId, token: Option<TokenHash>, outbox: mpsc::Sender<Outgoing>) {
        self.clients.push(Client { id, token, seat: None, needs_room: true, outbox: Some(outbox) });
    }

    pub fn remove(&mut self, id: ClientId) {
        self.clients.retain(|client| client.id != id);
    }

    pub fn client(&mut self, id: ClientId) -> Option<&mut Client> {
        self.clients.iter_mut().find(|client| client.id == id)
    }

    pub fn count(&self, seat: Option<Seat>) -> usize {
        self.clients.iter().filter(|client| client.seat == seat).count()
    }

    pub fn tell(&mut self, id: ClientId, reply: &Reply) {
        if let Some(client) = self.client(id) {
            client.send(Outgoing::Text(reply.text()));
        }
    }

    pub fn tell_all(&mut self, reply: &Reply) {
        let text = reply.text();
        self.clients.iter_mut().for_each(|client| client.send(Outgoing::Text(text.clone())));
    }

    pub fn expel_all(&mut self, code: Code) {
        self.clients.drain(..).for_each(|mut client| client.send(Outgoing::Expelled(code.into())));
    }

    pub fn resend_room_to_all(&mut self) {
        self.clients.iter_mut().for_each(|client| client.needs_room = true);
    }

    pub fn is_deserted(&self, seat: usize) -> bool {
        self.away_since[seat].is_some_and(|since| since.elapsed() >= self.deserted_after)
    }

    /// When the next seat that is not yet shown as deserted will be.
    pub fn next_desertion(&self) -> Option<Instant> {
        (self.shown.iter().zip(&self.away_since))
            .filter(|(view, _)| matches!(view, SeatView::Person { deserted: false, .. }))
            .filter_map(|(_, &since)| Some(since? + self.deserted_after))
            .min()
    }

    /// Sends the room to those who are owed it, and the seats to the rest if they have changed.
    pub fn update(&mut self, table: &Table) {
        for client in &mut self.clients {
            let seat = client.token.as_ref().and_then(|token| table.seat_of(token));
            client.needs_room |= std::mem::replace(&mut client.seat, seat) != seat;
        }
        for (since, seat) in self.away_since.iter_mut().zip(0..) {
            let online = self.clients.iter().any(|client| client.seat == Some(seat));
            *since = (!online).then(|| since.unwrap_or_else(Instant::now));
        }
        let seats = self.seat_views(table);
        let news = (seats != self.shown).then(|| Reply::Seats { seats: &seats }.text());
        let mut record = None;
        for client in &mut self.clients {
            if std::mem::take(&mut client.needs_room) {
                let room = Reply::Room {
                    protocol: protocol::VERSION,
                    game: table.place.game,
                    record: record.get_or_insert_with(|| table.session.record()),
                    you: client.seat,
                    seats: &seats,
                };
                client.send(Outgoing::Text(room.text()));
            } else if let Some(news) = &news {
                client.send(Outgoing::Text(news.clone()));
            }
        }
        self.shown = seats;
    }

    fn seat_views(&self, table: &Table) -> Vec<SeatView> {
        let view = |(seat, sitter): (usize, &Sitter)| match sitter {
            Sitter::Open => SeatView::Open,
            &Sitter::Bot { level } | &Sitter::StandIn { level, .. } => SeatView::Bot { level },
            Sitter::Person { owner } => SeatView::Person {
                name: owner.name.clone(),
                online: self.away_since[seat].is_none(),
                deserted: self.is_deserted(seat),
            },
        };
        table.sitters.iter().enumerate().map(view).collect()
    }
}
