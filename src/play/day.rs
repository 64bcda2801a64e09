//! The game of the day: the same rules and dice for everyone on one date.

use crate::game::dice;
use crate::games::DAILY;
use crate::play::session::Session;
use rand::Rng;

impl Session {
    /// The game of a date, given as days since 1 January 1970. Links and results that people have
    /// sent rely on this never changing.
    pub fn of_day(day: u32) -> Self {
        let seed = dice::stream(u64::from(day), u64::MAX, 0).next_u64();
        Self::open(DAILY[day as usize % DAILY.len()], Some(seed)).expect("it names a preset")
    }
}
