//! The core through its public interface. One program, so that it links once. Every test is seeded.

mod advice;
mod bots;
mod by_link;
mod conformance;
mod device;
mod diagrams;
mod dice;
mod leapfrog;
mod links;
mod merging;
mod progress;
mod puzzles;
mod records;
mod series;
mod support;
mod third_game;
mod undo;
mod vectors;
mod weights;
