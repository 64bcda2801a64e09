//! Who is connected to a room, and what they have been told.

use super::handle::{ClientId, Outgoing};
use super::seating::Options;
use super::state::RoomState;
use crate::protocol::{self, Code, Reply, SeatView};
use crate::secret::TokenHash;
use sticks_and_beans::Seat;
use tokio::sync::mpsc;

pub struct Client {
    id: ClientId,
    pub token: Option<TokenHash>,
    /// Follows from the token, at each [`Clients::find_seats`].
    pub seat: Option<Seat>,
    /// Owed the whole room, and told nothing else until then.
    needs_room: bool,
    /// Given up when it overflows, so that no client ever gets a record with a gap.
    outbox: Option<mpsc::Sender<Outgoing>>,
}

impl Client {
    fn send(&mut self, outgoing: Outgoing) {
        self.outbox.take_if(|outbox| outbox.try_send(outgoing).is_err());
    }
}

#[derive(Default)]
pub struct Clients {
    connected: Vec<Client>,
    pub shown_seats: Vec<SeatView>,
    shown_options: Options,
    shown_offers: Vec<Seat>,
}

impl Clients {
    pub fn add(&mut self, id: ClientId, token: Option<TokenHash>, outbox: mpsc::Sender<Outgoing>) {
        let outbox = Some(outbox);
        self.connected.push(Client { id, token, seat: None, needs_room: true, outbox });
    }

    pub fn remove(&mut self, id: ClientId) {
        self.connected.retain(|client| client.id != id);
    }

    pub fn get(&mut self, id: ClientId) -> Option<&mut Client> {
        self.connected.iter_mut().find(|client| client.id == id)
    }

    pub fn is_empty(&self) -> bool {
        self.connected.is_empty()
    }

    pub fn count(&self, seat: Option<Seat>) -> usize {
        self.connected.iter().filter(|client| client.seat == seat).count()
    }

    pub fn send(&mut self, id: ClientId, reply: &Reply) {
        if let Some(client) = self.get(id) {
            client.send(Outgoing::Text(reply.text()));
        }
    }

    pub fn broadcast(&mut self, reply: &Reply) {
        let text = reply.text();
        for client in self.connected.iter_mut().filter(|client| !client.needs_room) {
            client.send(Outgoing::Text(text.clone()));
        }
    }

    pub fn close_all(&mut self, code: Code) {
        self.connected.drain(..).for_each(|mut client| client.send(Outgoing::Close(code.into())));
    }

    pub fn resend_room_to_all(&mut self) {
        self.connected.iter_mut().for_each(|client| client.needs_room = true);
    }

    pub fn find_seats(&mut self, state: &RoomState) {
        for client in &mut self.connected {
            let seat = client.token.as_ref().and_then(|t| state.seating.seat_of(t));
            client.needs_room |= std::mem::replace(&mut client.seat, seat) != seat;
        }
    }

    /// Sends the room to those who are owed it, and what has changed to the rest.
    pub fn tell(&mut self, state: &RoomState, seats: Vec<SeatView>) {
        let (game, options) = (state.game(), state.seating.options);
        let offers = state.seating.offers(game);
        let (shown, Options { series, wager, .. }) = (self.shown_options, options);
        if series != shown.series {
            self.resend_room_to_all();
        }
        if (options.pace, options.host) != (shown.pace, shown.host) {
            self.broadcast(&Reply::Pace { pace: options.pace, host: options.host });
        }
        if seats != self.shown_seats {
            self.broadcast(&Reply::Seats { seats: &seats });
        }
        if offers != self.shown_offers || wager != shown.wager {
            self.broadcast(&Reply::Offers { game, offers: &offers, wager });
        }
        let mut record = None;
        for client in self.connected.iter_mut().filter(|client| client.needs_room) {
            let room = Reply::Room {
                protocol: protocol::VERSION,
                game,
                record: record.get_or_insert_with(|| state.session.record()),
                you: client.seat,
                seats: &seats,
                extras: protocol::EXTRAS,
                pace: options.pace,
                host: options.host,
                offers: &offers,
                wager,
                series,
            };
            client.send(Outgoing::Text(room.text()));
            client.needs_room = false;
        }
        (self.shown_seats, self.shown_options, self.shown_offers) = (seats, options, offers);
    }
}
