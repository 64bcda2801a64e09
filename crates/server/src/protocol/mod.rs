//! The messages of protocol 1. Those that hold a token have no `Debug`, which keeps them from logs.
//!
//! `tests/server/typescript.rs` compiles this folder too, to write the front end's types from it.

mod error;
mod group;
mod http;
mod name;
mod socket;
mod values;

pub use error::{Code, RoomError};
pub use group::*;
pub use http::*;
pub use name::checked_name;
pub use socket::*;
pub use values::*;

use serde::de::DeserializeOwned;

pub const VERSION: u32 = 1;
/// Clients may look for a feature here before they use it. Every server has them all.
pub const EXTRAS: &[&str] = &["tokens", "bots", "pace", "offers", "phrases", "status"];

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, RoomError> {
    // Serde would also take an array of the fields.
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(Code::BadMessage.into());
    }
    serde_json::from_slice(json).map_err(|error| Code::BadMessage.because(error))
}
