//! The lasting part of a group, and the changes to it. It is stored as JSON: a new field needs a
//! default.

use super::pairing::{self, Meetings, Seats};
use crate::protocol::{self, Code, GroupView, MemberId, MemberView, NewGroup, RoomError};
use crate::room;
use crate::secret::{self, TokenHash};
use crate::store::{Row, Timestamp};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use sticks_and_beans::Session;
use sticks_and_beans::notation::name::LONGEST;

const VERSION: u32 = 1;
const MOST_MEMBERS: usize = 100;
const MOST_TABLES: usize = 2000;
/// How long to look for a new opponent, before taking an old one or a bot.
const LATECOMERS_WAIT: Duration = Duration::from_secs(5);
const FINISHERS_WAIT: Duration = Duration::from_secs(15);

#[derive(Serialize, Deserialize)]
pub struct Roster {
    version: u32,
    host: TokenHash,
    pub spec: String,
    /// The friendly names, in the host's language.
    names: Vec<String>,
    pub typed_names: bool,
    pub locked: bool,
    /// How many have ever joined, so that no id is used twice.
    joined: MemberId,
    pub members: Vec<Member>,
    pub tables: Vec<Table>,
}

#[derive(Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    /// `None` once they have left, and only their results remain.
    pub hash: Option<TokenHash>,
    /// While they wait for an opponent, the time at which any will do.
    pub waits_until: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
pub struct Table {
    pub room: String,
    pub seats: Seats,
}

impl Table {
    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.seats.iter().position(|&seat| seat == Some(member))
    }
}

impl Roster {
    pub fn new(request: &NewGroup, host: TokenHash) -> Result<Self, RoomError> {
        let checked = |name: &String| protocol::checked_name(Some(name));
        let names: Vec<_> = request.names.iter().map(checked).collect::<Result<_, _>>()?;
        if !(1..=MOST_MEMBERS).contains(&names.len()) || names.iter().any(String::is_empty) {
            return Err(Code::BadName.because(format!("give 1 to {MOST_MEMBERS} friendly names")));
        }
        Ok(Self {
            version: VERSION,
            host,
            spec: checked_spec(&request.spec)?,
            names,
            typed_names: false,
            locked: false,
            joined: 0,
            members: Vec::new(),
            tables: Vec::new(),
        })
    }

    pub fn from_json(json: &str) -> Result<Self, RoomError> {
        let roster = serde_json::from_str::<Self>(json).ok().filter(|it| it.version == VERSION);
        roster.ok_or_else(|| {
            tracing::error!("a stored group is damaged, or from a later release");
            Code::Unavailable.because("this group can't be read")
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a roster is plain data")
    }

    pub fn is_host(&self, token: Option<&TokenHash>) -> bool {
        token == Some(&self.host)
    }

    pub fn member_with(&self, token: Option<&TokenHash>) -> Option<&Member> {
        self.present().find(|member| member.hash.as_ref() == token)
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.hash.is_some())
    }

    pub fn waiting(&self) -> impl Iterator<Item = MemberId> {
        self.present().filter(|member| member.waits_until.is_some()).map(|member| member.id)
    }

    pub fn latest_table(&self, member: MemberId) -> Option<&Table> {
        self.tables.iter().rfind(|table| table.seat_of(member).is_some())
    }

    fn is_started(&self) -> bool {
        !self.tables.is_empty()
    }

    pub fn view<'a>(&'a self, code: &'a str, token: Option<&TokenHash>) -> GroupView<'a> {
        GroupView {
            code,
            spec: &self.spec,
            started: self.is_started(),
            locked: self.locked,
            full: self.members.len() >= MOST_MEMBERS,
            typed_names: self.typed_names,
            host: self.is_host(token),
            you: self.member_with(token).map(|member| MemberView {
                name: &member.name,
                room: self.latest_table(member.id).map(|table| table.room.as_str()),
                waiting: member.waits_until.is_some(),
            }),
        }
    }

    /// A repeat changes nothing.
    pub fn join(
        &mut self,
        hash: &TokenHash,
        typed: Option<&str>,
        seed: u64,
    ) -> Result<(), RoomError> {
        if self.member_with(Some(hash)).is_some() {
            return Ok(());
        } else if self.is_host(Some(hash)) {
            return Err(Code::Illegal.because("the host holds no seat"));
        } else if self.locked {
            return Err(Code::Locked.into());
        } else if self.members.len() >= MOST_MEMBERS {
            return Err(Code::Full.because(format!("a group holds up to {MOST_MEMBERS} people")));
        }
        let typed = protocol::checked_name(typed.filter(|_| self.typed_names))?;
        let name = match typed.as_str() {
            "" => self.free_name(&self.names, seed),
            _ => self.free_name(&[typed], seed),
        };
        self.joined += 1;
        let waits_until = self.is_started().then(|| Timestamp::after(LATECOMERS_WAIT));
        self.members.push(Member { id: self.joined, name, hash: Some(hash.clone()), waits_until });
        Ok(())
    }

    /// One that no member has. Once all are taken, they come again with a number.
    fn free_name(&self, names: &[String], seed: u64) -> String {
        let numbered = |number: u32, name: &String| match number {
            1 => name.clone(),
            _ => format!("{} {number}", String::from_iter(name.chars().take(LONGEST - 4)).trim()),
        };
        let (last, first) = names.split_at(seed as usize % names.len());
        (1..)
            .flat_map(|number| first.iter().chain(last).map(move |name| numbered(number, name)))
            .find(|name| self.members.iter().all(|member| member.name != *name))
            .expect("the numbers never run out")
    }

    pub fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
    }

    /// Whoever has played stays in the standings.
    pub fn leave(&mut self, id: MemberId, has_played: bool) {
        match self.members.iter_mut().find(|member| member.id == id) {
            Some(member) if has_played => (member.hash, member.waits_until) = (None, None),
            _ => self.remove(id),
        }
    }

    pub fn set_rules(&mut self, spec: &str) -> Result<(), RoomError> {
        self.spec = checked_spec(spec)?;
        Ok(())
    }

    pub fn wait_for_opponent(&mut self, id: MemberId) {
        for member in self.members.iter_mut().filter(|member| member.id == id) {
            member.waits_until.get_or_insert(Timestamp::after(FINISHERS_WAIT));
        }
    }

    /// Those who are free take any opponent at once.
    pub fn start_round(&mut self, is_free: impl Fn(&Self, MemberId) -> bool) {
        let free: Vec<_> = self.present().map(|it| it.id).filter(|&id| is_free(self, id)).collect();
        for member in self.members.iter_mut().filter(|member| free.contains(&member.id)) {
            member.waits_until = Some(Timestamp::default());
        }
    }

    /// How long until somebody has waited long enough.
    pub fn next_pairing(&self) -> Option<Duration> {
        self.members.iter().filter_map(|member| Some(member.waits_until?.remaining())).min()
    }

    /// Seats those who are waiting, and gives their rooms. A table with a bot or an old opponent
    /// is put off while somebody better may yet come.
    pub fn seat_waiting(&mut self, seed: u64) -> Result<Vec<(String, Row)>, RoomError> {
        let waiting: Vec<_> = self.waiting().collect();
        if waiting.is_empty() {
            return Ok(Vec::new());
        }
        let meetings = Meetings::at(self.tables.iter().map(|table| &table.seats));
        let seats = open(&self.spec)?.setup().seats;
        let all_wait = waiting.len() == self.present().count();
        let is_due = |&id: &MemberId| {
            self.member(id).and_then(|it| it.waits_until).is_some_and(|t| t.remaining().is_zero())
        };
        let mut tables = pairing::pair(&waiting, seats, &meetings, seed);
        tables.retain(|table| {
            let is_ideal = !table.contains(&None) && meetings.repeats(table) == 0;
            is_ideal || all_wait || table.iter().flatten().any(is_due)
        });
        if self.tables.len() + tables.len() > MOST_TABLES {
            let reason = format!("a group may play {MOST_TABLES} games; open another");
            return Err(Code::TooManyRooms.because(reason));
        }
        tables.into_iter().map(|seats| self.add_table(seats)).collect()
    }

    fn add_table(&mut self, seats: Seats) -> Result<(String, Row), RoomError> {
        let person = |member: &Member| Some((member.name.clone(), member.hash.clone()?));
        let people = seats.iter().map(|&seat| person(self.member(seat?)?));
        let row = room::group_room(&self.spec, people);
        for member in self.members.iter_mut().filter(|member| seats.contains(&Some(member.id))) {
            member.waits_until = None;
        }
        let room = secret::room_id(&secret::token(None)?);
        self.tables.push(Table { room: room.clone(), seats });
        Ok((room, row))
    }
}

fn open(spec: &str) -> Result<Session, RoomError> {
    Session::open(spec, Some(0)).map_err(|error| Code::BadRecord.because(error))
}

fn checked_spec(spec: &str) -> Result<String, RoomError> {
    if spec.split_whitespace().nth(1).is_some() {
        return Err(Code::BadRecord.because("a group's games start from the rules alone"));
    }
    Ok(open(spec)?.spec().to_string())
}
