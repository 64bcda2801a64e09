//! A file of weights: a mark with the format's version, a checksum, and then each weight of
//! the network in steps of 1/256. A weight is an `i8`, or else `WIDE` and a little-endian `i16`.

use super::network::{Network, ROW};
use crate::game::WeightsFile;

const MARK: &[u8; 4] = b"SBW1";
/// Finer steps make a larger download, and hardly a better player.
pub const STEPS: f32 = 256.0;
const WIDE: u8 = i8::MIN as u8;

/// FNV-1a. It covers the name too, so that another game's file is refused.
fn checksum(file: &WeightsFile, weights: &[u8]) -> [u8; 4] {
    let bytes = file.name.as_bytes().iter().chain(weights);
    let mix = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.fold(0x811c_9dc5, mix).to_le_bytes()
}

impl Network {
    /// The network of `rows` rows in `bytes`, if they are this file and undamaged.
    pub fn read(file: &WeightsFile, bytes: &[u8], rows: usize) -> Option<Self> {
        let (sum, mut weights) = bytes.strip_prefix(MARK)?.split_first_chunk()?;
        if *sum != checksum(file, weights) {
            return None;
        }
        let mut rows = vec![[0.0; ROW]; rows];
        for weight in rows.as_flattened_mut() {
            let steps;
            (steps, weights) = match *weights {
                [WIDE, low, high, ref rest @ ..] => (i16::from_le_bytes([low, high]), rest),
                [] | [WIDE, ..] => return None,
                [narrow, ref rest @ ..] => (narrow.cast_signed().into(), rest),
            };
            *weight = f32::from(steps) / STEPS;
        }
        weights.is_empty().then_some(Self { rows, layout: file.layout })
    }

    pub fn write(&self, file: &WeightsFile) -> Vec<u8> {
        let mut weights = Vec::new();
        for weight in self.rows.as_flattened() {
            let steps = (weight * STEPS).round() as i16;
            let [low, high] = steps.to_le_bytes();
            match steps {
                -127..=127 => weights.push(low),
                _ => weights.extend([WIDE, low, high]),
            }
        }
        [&MARK[..], &checksum(file, &weights), &weights].concat()
    }
}
