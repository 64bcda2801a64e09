//! Tests of the real binary, on loopback, with a real database.
//!
//! It is SQLite unless `TEST_DATABASE=postgres`. `cargo xtask test --system` sets that, and includes
//! the ignored tests, which need PostgreSQL, PgBouncer, nginx or Caddy.

mod backups;
mod cluster;
mod extras;
mod fuzz;
mod groups;
mod limits;
mod load;
mod matches;
mod operation;
mod origins;
mod pace;
mod pairing;
mod play;
mod pooler;
mod postgres;
mod process;
mod proxies;
mod seats;
mod site;
mod storage;
mod support;
mod typescript;
mod upgrade;

/// Short games. Seat 0 throws first in each.
const HOUNDS: &str = "hounds:pegs=1";
const PATOLLI: &str = "patolli:gentle,players=3,pieces=2";
