//! The real server on loopback, and clients for it. The benchmark uses these too.

mod client;
mod server;

pub use client::Client;
pub use server::{Room, Server, command};

use std::time::Duration;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
