//! How much one connection, one address and everybody together may ask for.

use crate::protocol::{Code, Refusal};
use clap::{Args, value_parser};
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// Open files kept back from WebSockets, for the database and for pages being fetched.
const SPARE_FILES: u64 = 200;

#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// The largest WebSocket message, in bytes
    #[arg(long, env, default_value_t = 1024, value_parser = value_parser!(u32).range(256..=65_536))]
    pub message_bytes: u32,

    /// Messages a second on one connection; five seconds' worth may come at once
    #[arg(long, env, default_value_t = 50, value_parser = value_parser!(u32).range(1..))]
    pub messages_per_second: u32,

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

    /// Rooms in the database
    #[arg(long, env, default_value_t = 100_000)]
    pub max_rooms: u32,
}

impl Limits {
    /// Asks the system for enough open files, and else settles for fewer connections.
    pub fn fit_open_files(&mut self) {
        let Ok(files) = rlimit::increase_nofile_limit(u64::MAX) else { return };
        let room = files.saturating_sub(SPARE_FILES).max(files / 2);
        if room < u64::from(self.max_connections) {
            self.max_connections = room as u32;
            tracing::warn!(files, max_connections = room, "the open-files limit caps connections");
        }
    }

    pub fn message_allowance(&self) -> Allowance {
        let rate = f64::from(self.messages_per_second);
        Allowance::new(rate, rate * 5.0)
    }
}

/// A token bucket.
pub struct Allowance {
    per_second: f64,
    most: f64,
    left: f64,
    counted: Instant,
}

impl Allowance {
    fn new(per_second: f64, most: f64) -> Self {
        Self { per_second, most, left: most, counted: Instant::now() }
    }

    fn refill(&mut self) -> f64 {
        let then = std::mem::replace(&mut self.counted, Instant::now());
        let earned = (self.counted - then).as_secs_f64() * self.per_second;
        self.left = self.most.min(self.left + earned);
        self.left
    }

    pub fn spend(&mut self) -> bool {
        let allowed = self.refill() >= 1.0;
        if allowed {
            self.left -= 1.0;
        }
        allowed
    }
}

/// One household holds a whole IPv6 /64, so that counts as one address.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

#[derive(Default)]
struct Counts {
    all: u32,
    by_address: HashMap<IpAddr, u32>,
}

/// Counts open connections.
#[derive(Clone, Default)]
struct Tally(Arc<Mutex<Counts>>);

/// A connection's place in the count, given back when dropped.
pub struct Pass(Tally, IpAddr);

impl Tally {
    fn admit(&self, address: IpAddr, each: u32, all: u32) -> Result<Pass, Refusal> {
        let address = household(address);
        let mut counts = self.0.lock().unwrap();
        if counts.all >= all {
            return Err(Code::TooManyConnections.into());
        }
        if counts.by_address.get(&address).copied().unwrap_or(0) >= each {
            let reason = format!("one address may have {each} connections");
            return Err(Code::TooManyConnections.because(reason));
        }
        counts.all += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Ok(Pass(self.clone(), address))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let Self(tally, address) = self;
        let mut counts = tally.0.lock().unwrap();
        counts.all -= 1;
        match counts.by_address.get_mut(address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(counts.by_address.remove(address)),
        }
    }
}

/// Applies the limits that go by address.
pub struct Gate {
    limits: Limits,
    sockets: Tally,
    http: Tally,
    new_rooms: Mutex<HashMap<IpAddr, Allowance>>,
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        let (sockets, http, new_rooms) = Default::default();
        Self { limits, sockets, http, new_rooms }
    }

    pub fn admit_socket(&self, address: IpAddr) -> Result<Pass, Refusal> {
        let Limits { connections_per_address, max_connections, .. } = self.limits;
        self.sockets.admit(address, connections_per_address, max_connections)
    }

    /// A browser fetches a page over as many as six connections.
    pub fn admit_http(&self, address: IpAddr) -> Result<Pass, Refusal> {
        self.http.admit(address, self.limits.connections_per_address.saturating_mul(6), u32::MAX)
    }

    pub fn admit_room(&self, address: IpAddr) -> Result<(), Refusal> {
        let hourly = f64::from(self.limits.rooms_per_hour);
        let mut addresses = self.new_rooms.lock().unwrap();
        let fresh = || Allowance::new(hourly / 3600.0, hourly);
        if addresses.entry(household(address)).or_insert_with(fresh).spend() {
            return Ok(());
        }
        Err(Code::TooManyRooms.because(format!("one address may open {hourly} rooms an hour")))
    }

    pub fn forget_quiet_addresses(&self) {
        self.new_rooms.lock().unwrap().retain(|_, allowance| allowance.refill() < allowance.most);
    }
}
