//! The files in weights/: a mark with the format's version, a checksum, and then each weight of
//! the network as a little-endian `i16` that counts steps of 1/1024.

use super::network::{Network, ROW};

const MARK: &[u8; 4] = b"SBW1";
const STEPS: f32 = 1024.0;

pub struct WeightsFile {
    /// The file is weights/NAME.bin.
    pub name: &'static str,
    /// Empty in the wasm, which loads weights only when they are wanted.
    pub(crate) built_in: &'static [u8],
}

/// The [`WeightsFile`] of a name.
macro_rules! weights_file {
    ($name:literal) => {
        $crate::bot::weights::WeightsFile {
            name: $name,
            #[cfg(target_family = "wasm")]
            built_in: &[],
            #[cfg(not(target_family = "wasm"))]
            built_in: include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/weights/",
                $name,
                ".bin"
            )),
        }
    };
}
pub(crate) use weights_file;

impl WeightsFile {
    /// FNV-1a. It covers the name too, so that another game's file is refused.
    fn checksum(&self, weights: &[u8]) -> [u8; 4] {
        let bytes = self.name.as_bytes().iter().chain(weights);
        let mix = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        bytes.fold(0x811c_9dc5, mix).to_le_bytes()
    }

    /// The network of `rows` rows in `bytes`, if they are this file and undamaged.
    pub fn read(&self, bytes: &[u8], rows: usize) -> Option<Network> {
        let (checksum, weights) = bytes.strip_prefix(MARK)?.split_first_chunk()?;
        if weights.len() != rows * ROW * 2 || *checksum != self.checksum(weights) {
            return None;
        }
        let mut rows = vec![[0.0; ROW]; rows];
        for (weight, &pair) in rows.as_flattened_mut().iter_mut().zip(weights.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / STEPS;
        }
        Some(Network { rows })
    }

    pub fn write(&self, network: &Network) -> Vec<u8> {
        let steps = network.rows.as_flattened().iter().map(|w| (w * STEPS).round() as i16);
        let weights: Vec<u8> = steps.flat_map(i16::to_le_bytes).collect();
        [&MARK[..], &self.checksum(&weights), &weights].concat()
    }
}
