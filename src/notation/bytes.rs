//! The fields of a link, in a row of bytes.

use crate::error::{Cause, Error};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// The CRC-32 of zip and PNG.
pub fn checksum(bytes: impl AsRef<[u8]>) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes.as_ref())
}

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, value: u32) {
        self.0.extend_from_slice(unsigned_varint::encode::u32(value, &mut [0; 5]));
    }

    pub fn long(&mut self, value: u64) {
        self.0.extend_from_slice(&value.to_be_bytes());
    }

    pub fn block(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u32);
        self.0.extend_from_slice(bytes);
    }

    pub fn text(&mut self, text: &str) {
        self.block(text.as_bytes());
    }
}

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn number(&mut self) -> Result<u32, Error> {
        let value;
        (value, self.0) = unsigned_varint::decode::u32(self.0).or(Err(Cause::Damaged))?;
        Ok(value)
    }

    pub fn long(&mut self) -> Result<u64, Error> {
        let bytes;
        (bytes, self.0) = self.0.split_first_chunk().ok_or(Cause::Damaged)?;
        Ok(u64::from_be_bytes(*bytes))
    }

    pub fn block(&mut self) -> Result<&'a [u8], Error> {
        let length = self.number()? as usize;
        Ok(self.0.split_off(..length).ok_or(Cause::Damaged)?)
    }

    pub fn text(&mut self) -> Result<&'a str, Error> {
        Ok(str::from_utf8(self.block()?).or(Err(Cause::Damaged))?)
    }
}
