//! What clients may ask of a room, and when.

use super::live::Room;
use super::table::{Owner, Sitter};
use super::{ClientId, Mail, Outgoing};
use crate::protocol::{self, Code, Refusal, Reply, Request};
use crate::secret::{self, TokenHash};
use crate::store::Change;
use sticks_and_beans::{Action, Cause, Level, Seat};

impl Room {
    pub async fn read(&mut self, mail: Mail) {
        match mail {
            Mail::Arrive { client, token, outbox } => match self.admit(token.as_ref()).await {
                Ok(()) => self.audience.add(client, token, outbox),
                Err(refusal) => drop(outbox.try_send(Outgoing::Expelled(refusal))),
            },
            Mail::Ask { client, request } => {
                if let Err(refusal) = self.answer(client, request).await {
                    tracing::debug!(code = ?refusal.code, "message refused");
                    self.audience.tell(client, &Reply::Refused(refusal));
                }
            }
            Mail::Depart { client } => self.audience.remove(client),
        }
    }

    async fn admit(&mut self, token: Option<&TokenHash>) -> Result<(), Refusal> {
        if self.life_left().is_zero() {
            return Err(Code::NoRoom.into());
        }
        let seat = token.and_then(|token| self.table.seat_of(token));
        // Each seat is counted apart from the watchers, so that no crowd keeps a player out.
        let most = self.app.settings.limits.watchers_per_room;
        if self.audience.count(seat) >= most as usize {
            return Err(Code::TooManyConnections.because("this room has too many connections"));
        }
        if let Some(seat) = seat
            && let Sitter::StandIn { owner, .. } = self.table.sitters[usize::from(seat)].clone()
        {
            self.seat(seat, Sitter::Person { owner }).await.or(Err(Code::Unavailable))?;
            self.log("seat taken back", Some(seat));
        }
        Ok(())
    }

    async fn answer(&mut self, client: ClientId, request: Request) -> Result<(), Refusal> {
        let seat = self.audience.client(client).ok_or(Code::NoRoom)?.seat;
        match (request, seat) {
            (Request::Hello { .. } | Request::Ping, _) => {
                Err(Code::BadMessage.because("hello is said only once"))
            }
            (Request::Join { name }, None) => self.join(client, name.as_deref()).await,
            (Request::Join { .. }, Some(_)) => Err(Code::Stale.because("you already have a seat")),
            (_, None) => Err(Code::NotSeated.into()),
            (Request::Name { name }, Some(seat)) => self.rename(seat, &name).await,
            (Request::Throw { game, at }, Some(seat)) => {
                self.check_turn(seat, game, at)?;
                self.play(self.table.throw()?).await
            }
            (Request::Move { game, at, from }, Some(seat)) => {
                self.check_turn(seat, game, at)?;
                self.play(Action::Move(from)).await
            }
            (Request::Bot { seat, level }, Some(_)) => self.seat_bot(seat, level).await,
            (Request::Leave, Some(seat)) => {
                self.seat(seat, Sitter::Bot { level: Level::Fair }).await?;
                self.log("seat given up", Some(seat));
                Ok(())
            }
            (Request::Rematch { game }, Some(_)) => self.rematch(game).await,
        }
    }

    fn check_turn(&self, seat: Seat, game: u32, at: u32) -> Result<(), Refusal> {
        if (game, at) != (self.table.place.game, self.table.place.actions) {
            return Err(Code::Stale.into());
        }
        match self.table.session.phase().turn() {
            Some(turn) if turn == seat => Ok(()),
            Some(_) => Err(Code::NotYourTurn.into()),
            None => Err(Code::Illegal.because(Cause::GameOver)),
        }
    }

    async fn join(&mut self, client: ClientId, name: Option<&str>) -> Result<(), Refusal> {
        let name = protocol::checked_name(name)?;
        let open = self.table.sitters.iter().position(|sitter| matches!(sitter, Sitter::Open));
        let seat = open.ok_or(Code::Full)? as Seat;
        let token = secret::token()?;
        let hash = TokenHash::of(&token);
        self.seat(seat, Sitter::Person { owner: Owner { name, hash: hash.clone() } }).await?;
        if let Some(client) = self.audience.client(client) {
            client.token = Some(hash);
        }
        self.audience.tell(client, &Reply::Seated { seat, token: &token });
        self.log("seat taken", Some(seat));
        Ok(())
    }

    async fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Refusal> {
        let name = protocol::checked_name(Some(name))?;
        let Sitter::Person { owner } = self.table.sitters[usize::from(seat)].clone() else {
            return Err(Code::NotSeated.into());
        };
        self.seat(seat, Sitter::Person { owner: Owner { name, ..owner } }).await
    }

    async fn seat_bot(&mut self, seat: Seat, level: Level) -> Result<(), Refusal> {
        let index = usize::from(seat);
        let sitter = match self.table.sitters.get(index) {
            Some(Sitter::Open) => Sitter::Bot { level },
            Some(Sitter::Person { owner }) if self.audience.is_deserted(index) => {
                Sitter::StandIn { level, owner: owner.clone() }
            }
            Some(Sitter::Bot { .. } | Sitter::StandIn { .. }) => {
                return Err(Code::Stale.because("a bot already has that seat"));
            }
            _ => return Err(Code::Illegal.because("a bot takes only an open or deserted seat")),
        };
        self.seat(seat, sitter).await?;
        self.log("bot seated", Some(seat));
        Ok(())
    }

    async fn rematch(&mut self, game: u32) -> Result<(), Refusal> {
        if game != self.table.place.game {
            return Err(Code::Stale.into());
        }
        if self.table.session.phase().turn().is_some() {
            return Err(Code::Illegal.because("the game is not over"));
        }
        self.store(Change::Rematch { spec: self.table.session.spec().to_string() }).await?;
        self.table.rewind();
        self.audience.resend_room_to_all();
        self.log("rematch", None);
        Ok(())
    }
}
