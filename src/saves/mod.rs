//! What a player keeps.

pub mod by_link;
