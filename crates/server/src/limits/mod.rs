//! How much one connection, one address and everybody together may ask for.

mod allowance;
mod codes;
mod counter;

use crate::protocol::{Code, Request, RoomError};
use allowance::Allowance;
use clap::builder::TypedValueParser;
use clap::{Args, value_parser};
use codes::CodeTries;
use counter::{Counter, Permit};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

/// Open files kept back from WebSockets, for the database and for pages being fetched.
const SPARE_FILES: u64 = 200;
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// Storage is counted in units of this many bytes: a throw or a move, and the bot's answer.
const UNIT: usize = 16;
/// A room's row, or a game that plays itself.
const ROOM_BYTES: usize = 1024;

#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// The largest WebSocket message, in bytes
    #[arg(long, env, default_value_t = 1024, value_parser = value_parser!(u32).range(256..=65_536))]
    pub message_bytes: u32,

    /// Messages a second on one connection; five seconds' worth may come at once
    #[arg(long, env, default_value = "50")]
    #[arg(value_parser = value_parser!(u32).range(1..).try_map(NonZeroU32::try_from))]
    pub messages_per_second: NonZeroU32,

    /// WebSockets in all
    #[arg(long, env, default_value_t = 10_000)]
    pub max_connections: u32,

    /// WebSockets from one address
    #[arg(long, env, default_value_t = 500)]
    pub connections_per_address: u32,

    /// Connections without a seat in one room, and connections to any one seat
    #[arg(long, env, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub watchers_per_room: u32,

    /// New rooms an hour from one address
    #[arg(long, env, default_value_t = 300)]
    pub rooms_per_hour: u32,

    /// New rooms from one address in the time that a room is kept
    #[arg(long, env, default_value_t = 10_000)]
    pub rooms_per_address: u32,

    /// Megabytes of rooms and games from one address in the time that a room is kept
    #[arg(long, env, default_value_t = 50)]
    pub megabytes_per_address: u32,

    /// Rooms in the database
    #[arg(long, env, default_value_t = 100_000)]
    pub max_rooms: u32,

    #[arg(skip = u32::MAX)]
    open_files: u32,
}

impl Limits {
    /// Asks the system for enough open files, and else settles for fewer connections.
    pub fn fit_open_files(&mut self) {
        let Ok(files) = rlimit::increase_nofile_limit(u64::MAX) else { return };
        self.open_files = files.try_into().unwrap_or(u32::MAX);
        let usable = files.saturating_sub(SPARE_FILES).max(files / 2);
        if usable < u64::from(self.max_connections) {
            self.max_connections = usable as u32;
            tracing::warn!(
                files,
                max_connections = usable,
                "the open-files limit caps connections"
            );
        }
    }

    /// For one connection.
    pub fn message_limiter(&self) -> DefaultDirectRateLimiter {
        let rate = self.messages_per_second;
        RateLimiter::direct(Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS)))
    }
}

/// One household holds a whole IPv6 /64, so that counts as one address.
fn address_key(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

/// Applies the limits that go by address. All of it is in memory: no address is ever stored.
pub struct Limiter {
    limits: Limits,
    sockets: Counter,
    http: Counter,
    hourly_rooms: Allowance,
    rooms: Allowance,
    storage: Allowance,
    statuses: Allowance,
    codes: CodeTries,
}

impl Limiter {
    pub fn new(limits: Limits, room_life: Duration) -> Self {
        let units = limits.megabytes_per_address.saturating_mul((1_000_000 / UNIT) as u32);
        Self {
            limits,
            sockets: Counter::default(),
            http: Counter::default(),
            hourly_rooms: Allowance::new(limits.rooms_per_hour, Duration::from_secs(3600)),
            rooms: Allowance::new(limits.rooms_per_address, room_life),
            storage: Allowance::new(units, room_life),
            statuses: Allowance::new(2000, Duration::from_secs(40)),
            codes: CodeTries::new(),
        }
    }

    pub fn open_sockets(&self) -> u32 {
        self.sockets.open()
    }

    pub fn admit_socket(&self, address: IpAddr) -> Result<Permit, RoomError> {
        let Limits { connections_per_address, max_connections, .. } = self.limits;
        self.sockets.admit(address_key(address), connections_per_address, max_connections)
    }

    /// A browser fetches a page over as many as six connections, but most files must be left for
    /// other addresses.
    pub fn admit_http(&self, address: IpAddr) -> Result<Permit, RoomError> {
        let Limits { connections_per_address, open_files, .. } = self.limits;
        let each = connections_per_address.saturating_mul(6).min(open_files / 4);
        self.http.admit(address_key(address), each, u32::MAX)
    }

    pub fn admit_room(&self, address: IpAddr, bytes: usize) -> Result<(), RoomError> {
        let address = address_key(address);
        if !self.hourly_rooms.take(address, 1) {
            let hourly = self.limits.rooms_per_hour;
            return Err(
                Code::TooManyRooms.because(format!("one address may open {hourly} rooms an hour"))
            );
        }
        if !self.rooms.take(address, 1) {
            return Err(used_up(Code::TooManyRooms, "ROOMS_PER_ADDRESS"));
        }
        self.store(address, ROOM_BYTES + bytes, Code::TooManyRooms)
    }

    /// Not by the hour, as one press pairs a whole class.
    pub fn admit_group_rooms(&self, address: IpAddr, rooms: usize) -> Result<(), RoomError> {
        let address = address_key(address);
        if rooms == 0 {
            return Ok(());
        } else if !self.rooms.take(address, rooms) {
            return Err(used_up(Code::TooManyRooms, "ROOMS_PER_ADDRESS"));
        }
        self.store(address, rooms * ROOM_BYTES, Code::TooManyRooms)
    }

    pub fn admit_code(&self, address: IpAddr, code: &str) -> Result<(), RoomError> {
        if self.codes.take(address_key(address), code) {
            Ok(())
        } else {
            Err(Code::TooManyCodes.into())
        }
    }

    pub fn remember_code(&self, address: IpAddr, code: &str) {
        self.codes.remember(address_key(address), code);
    }

    pub fn admit_request(&self, address: IpAddr, request: &Request) -> Result<(), RoomError> {
        let bytes = match request {
            Request::Throw { .. } | Request::Move { .. } => UNIT,
            Request::Offer { .. } => ROOM_BYTES,
            _ => return Ok(()),
        };
        self.store(address_key(address), bytes, Code::TooFast)
    }

    fn store(&self, address: IpAddr, bytes: usize, code: Code) -> Result<(), RoomError> {
        let fits = self.storage.take(address, bytes / UNIT);
        if fits { Ok(()) } else { Err(used_up(code, "MEGABYTES_PER_ADDRESS")) }
    }

    pub fn admit_statuses(&self, address: IpAddr, rooms: usize) -> Result<(), RoomError> {
        if self.statuses.take(address_key(address), rooms) {
            Ok(())
        } else {
            Err(Code::TooFast.into())
        }
    }

    pub fn forget_quiet_addresses(&self) {
        for allowance in [&self.hourly_rooms, &self.rooms, &self.storage, &self.statuses] {
            allowance.forget_quiet_addresses();
        }
        self.codes.forget_quiet_addresses();
    }
}

fn used_up(code: Code, limit: &str) -> RoomError {
    // A refused move may be repeated many times a second.
    if code == Code::TooManyRooms {
        tracing::warn!(limit, "an address has stored all that it may");
    }
    code.because(format!("this address has stored all that {limit} allows; try again later"))
}
