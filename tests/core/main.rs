//! The core through its public interface. One program, so that it links once. Every test is seeded.

mod advice;
mod bots;
mod conformance;
mod dice;
mod records;
mod support;
mod undo;
mod vectors;
mod weights;
