//! The core through its public interface. One program, so that it links once. Every test is seeded.

mod advice;
mod bots;
mod by_link;
mod conformance;
mod diagrams;
mod dice;
mod leapfrog;
mod puzzles;
mod records;
mod support;
mod third_game;
mod undo;
mod vectors;
mod weights;
