//! The envelope of wuzi's binary files, which tells a whole file from a cut, damaged or foreign one.
//!
//! Eight bytes name the kind. The version, the payload's length and its CRC-32 follow, each as 32
//! little-endian bits, and then the payload in the `postcard` encoding.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// One kind of file, in the version that is written. Earlier ones are read too.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    magic: [u8; 8],
    name: &'static str,
    version: u32,
}

/// Why a file could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EnvelopeError {
    /// It is some other kind of file.
    #[error("this is not a file of {0}")]
    Foreign(&'static str),
    /// It ends too early.
    #[error("the file is cut short")]
    Cut,
    /// Its bytes are not those that were written.
    #[error("the file is damaged")]
    Damaged,
    /// A later wuzi wrote it.
    #[error("the file is in version {found} of its format, and this wuzi reads version {known}")]
    Version {
        /// The file's version.
        found: u32,
        /// The latest version that can be read.
        known: u32,
    },
}

impl Format {
    /// `name` completes "this is not a file of …".
    pub const fn new(magic: [u8; 8], name: &'static str, version: u32) -> Format {
        Format { magic, name, version }
    }

    /// The bytes of a file that holds `value`.
    ///
    /// # Panics
    /// If the value cannot be serialised, or takes 4 GB.
    pub fn seal(self, value: &impl Serialize) -> Vec<u8> {
        let payload = postcard::to_allocvec(value).expect("plain data serialises");
        let length = u32::try_from(payload.len()).expect("the payload is under 4 GB");
        let header = [self.version, length, crc32fast::hash(&payload)].map(u32::to_le_bytes);
        [&self.magic, header.as_flattened(), &payload].concat()
    }

    /// The value in a file's bytes.
    pub fn open<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, EnvelopeError> {
        let ([_, length, checksum], payload) = self.header(bytes)?;
        if payload.len() < length as usize {
            Err(EnvelopeError::Cut)
        } else if crc32fast::hash(payload) != checksum {
            Err(EnvelopeError::Damaged)
        } else {
            postcard::from_bytes(payload).map_err(|_| EnvelopeError::Damaged)
        }
    }

    /// The version that a file's header names. Only [`open`](Format::open) checks the payload.
    pub fn version_of(self, bytes: &[u8]) -> Result<u32, EnvelopeError> {
        let ([version, ..], _) = self.header(bytes)?;
        Ok(version)
    }

    /// The version, the length and the checksum, and then the payload.
    fn header(self, bytes: &[u8]) -> Result<([u32; 3], &[u8]), EnvelopeError> {
        let foreign = if self.magic.starts_with(bytes) {
            EnvelopeError::Cut
        } else {
            EnvelopeError::Foreign(self.name)
        };
        let (header, payload) =
            bytes.strip_prefix(&self.magic).ok_or(foreign)?.split_at_checked(12).ok_or(EnvelopeError::Cut)?;
        let header @ [version, _, _] = std::array::from_fn(|i| u32::from_le_bytes(header.as_chunks().0[i]));
        if (1..=self.version).contains(&version) {
            Ok((header, payload))
        } else {
            Err(EnvelopeError::Version { found: version, known: self.version })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTES: Format = Format::new(*b"WUZINOTE", "notes", 1);

    #[test]
    fn a_whole_file_opens_and_no_other_does() {
        let file = NOTES.seal(&vec![3, -500, 70_000]);
        assert_eq!(NOTES.open(&file), Ok(vec![3, -500, 70_000]));
        for at in 0..file.len() {
            assert_eq!(NOTES.open::<Vec<i32>>(&file[..at]), Err(EnvelopeError::Cut));
        }
        let mut damaged = file.clone();
        *damaged.last_mut().unwrap() ^= 1;
        assert_eq!(NOTES.open::<Vec<i32>>(&damaged), Err(EnvelopeError::Damaged));
        assert_eq!(NOTES.open::<Vec<i32>>(b"(;GM[4])"), Err(EnvelopeError::Foreign("notes")));
        let later = Format { version: 2, ..NOTES };
        assert_eq!(NOTES.open::<i32>(&later.seal(&0)), Err(EnvelopeError::Version { found: 2, known: 1 }));
        assert_eq!((later.open(&NOTES.seal(&7)), later.version_of(&file)), (Ok(7), Ok(1)));
    }
}
