//! Limits guessing at groups' codes.
//!
//! Once the tries are used up, a right code must be refused too, or guessing would go on. So that
//! one pupil can't shut out a school, a code that an address is known to have is always let in.

use super::allowance::Allowance;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const TRIES: u32 = 60;
const TRIES_GROW_BACK_IN: Duration = Duration::from_secs(180);
const REMEMBERED_FOR: Duration = Duration::from_secs(86_400);

pub struct CodeTries {
    tries: Allowance,
    known: Mutex<HashMap<(IpAddr, String), Instant>>,
}

impl CodeTries {
    pub fn new() -> Self {
        Self { tries: Allowance::new(TRIES, TRIES_GROW_BACK_IN), known: Mutex::default() }
    }

    pub fn take(&self, address: IpAddr, code: &str) -> bool {
        self.known.lock().unwrap().contains_key(&(address, code.to_owned()))
            || self.tries.take(address, 1)
    }

    pub fn remember(&self, address: IpAddr, code: &str) {
        self.known.lock().unwrap().insert((address, code.to_owned()), Instant::now());
    }

    pub fn forget_quiet_addresses(&self) {
        self.tries.forget_quiet_addresses();
        self.known.lock().unwrap().retain(|_, used| used.elapsed() < REMEMBERED_FOR);
    }
}
