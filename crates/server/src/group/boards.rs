//! A group's games, as their rooms last stored them. A finished one is read only once.

use super::roster::{Roster, Table};
use crate::protocol::MemberId;
use crate::room;
use crate::secret::TokenHash;
use crate::store::{BoardRow, Store, StoreError};
use std::collections::HashMap;
use sticks_and_beans::view::{Dice, State};
use sticks_and_beans::{MAX_ACTIONS, Session};

pub struct Board {
    pub spec: String,
    pub dice: &'static Dice,
    pub session: Session,
    pub throws: Vec<u32>,
    pub state: State,
    /// Who holds each seat now. A bot has no token.
    holders: Vec<Option<TokenHash>>,
}

impl Board {
    /// Goes on from the board as it was last read.
    fn read(row: &BoardRow, before: Option<Self>) -> Option<Self> {
        let mut words = row.record.split(' ');
        let spec = words.next()?.to_owned();
        let (dice, mut session) = match before {
            Some(board) => (board.dice, board.session),
            None => Session::open(&spec, Some(0)).ok().map(|new| (new.setup().dice, new))?,
        };
        let known = session.actions().len();
        for word in words.skip(known) {
            session.act_word(word).ok()?;
        }
        let (state, throws) = (session.state(), session.count_throws(None).counts);
        Some(Self { spec, dice, session, throws, state, holders: room::holders(&row.seats)? })
    }

    /// `None` if they have given it up.
    pub fn seat_of(&self, table: &Table, member: MemberId) -> Option<usize> {
        table.seat_of(member).filter(|&seat| self.holders.get(seat).is_some_and(Option::is_some))
    }

    fn is_over(&self) -> bool {
        self.state.winner.is_some() || self.session.actions().len() >= MAX_ACTIONS
    }

    /// Nothing more can come of it for any member.
    fn is_settled(&self) -> bool {
        self.is_over() || self.holders.iter().all(Option::is_none)
    }
}

/// By room; `None` for one that is gone or damaged.
#[derive(Default)]
pub struct Boards(HashMap<String, Option<Board>>);

impl Boards {
    pub fn at(&self, table: &Table) -> Option<&Board> {
        self.0.get(&table.room)?.as_ref()
    }

    /// A table that has not been read yet is taken to be in play.
    fn is_settled(&self, table: &Table) -> bool {
        self.0.get(&table.room).is_some_and(|board| board.as_ref().is_none_or(Board::is_settled))
    }

    /// Whether a member has had no game yet, or it is over, or they gave their seat up.
    pub fn is_free(&self, roster: &Roster, member: MemberId) -> bool {
        let Some(table) = roster.latest_table(member) else { return true };
        self.is_settled(table)
            || self.at(table).is_some_and(|it| it.seat_of(table, member).is_none())
    }

    /// Whether the member won, for each game that they saw to its end.
    pub fn results(&self, roster: &Roster, member: MemberId) -> impl Iterator<Item = bool> {
        roster.tables.iter().filter(move |table| table.seat_of(member).is_some()).filter_map(
            move |table| {
                let board = self.at(table)?;
                Some(usize::from(board.state.winner?) == board.seat_of(table, member)?)
            },
        )
    }

    pub fn in_play<'a>(&self, roster: &'a Roster) -> Vec<&'a str> {
        let tables = roster.tables.iter().filter(|table| !self.is_settled(table));
        tables.map(|table| table.room.as_str()).collect()
    }

    pub async fn read(&mut self, store: &Store, rooms: &[&str]) -> Result<(), StoreError> {
        if rooms.is_empty() {
            return Ok(());
        }
        let rows = store.boards(rooms).await?;
        for &room in rooms {
            let before = self.0.remove(room).flatten();
            let row = rows.iter().find(|row| row.room == room);
            let is_new = before.is_none();
            self.0.insert(room.to_owned(), row.and_then(|row| Board::read(row, before)));
            if is_new {
                // Replaying a whole day's games must not hold up other rooms.
                tokio::task::yield_now().await;
            }
        }
        Ok(())
    }

    /// The seats in play that are still held by somebody who has left the group.
    pub fn forsaken<'a>(&'a self, roster: &'a Roster) -> Vec<(&'a str, &'a TokenHash)> {
        let mut seats = Vec::new();
        for table in &roster.tables {
            let Some(board) = self.at(table).filter(|board| !board.is_over()) else { continue };
            for (&member, holder) in table.seats.iter().zip(&board.holders) {
                let stays = roster.present().any(|present| Some(present.id) == member);
                seats.extend(holder.as_ref().filter(|_| !stays).map(|it| (&*table.room, it)));
            }
        }
        seats
    }
}
