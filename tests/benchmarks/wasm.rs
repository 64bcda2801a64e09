//! Random play as a wasm module of its own, so that the one that ships need not carry it.
//! wasm.ts builds and times it.

use std::cell::RefCell;
use sticks_and_beans::play::playout::Playouts;
use sticks_and_beans::{Spec, games};

thread_local!(static SPEC: RefCell<String> = const { RefCell::new(String::new()) });

/// Adds a letter to the spec. A bare module takes only numbers.
#[unsafe(no_mangle)]
pub extern "C" fn spell(letter: u8) {
    SPEC.with_borrow_mut(|spec| spec.push(letter.into()));
}

/// Plays random games of the spec that was spelt, forgets it, and returns the number of throws.
#[unsafe(no_mangle)]
pub extern "C" fn play(games: u32) -> u32 {
    games::start(&Spec::parse(&SPEC.take()).expect("a valid spec"), Playouts(games))
}
