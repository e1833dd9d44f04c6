//! A room's name in the clear, and the cipher that hides it.

use crate::Sector;
use itertools::Itertools;
use std::fmt;
use std::str::FromStr;

/// Lower-case words, with one space between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

impl Name {
    /// The room where North Pole objects are stored, as real inputs spell it.
    pub(crate) fn storage() -> Self {
        Self("northpole object storage".to_owned())
    }

    /// The name as the list gives it for a room in `sector`.
    pub(crate) fn encrypt(&self, sector: Sector) -> impl Iterator<Item = u8> {
        let shift = (sector % 26) as u8;
        self.0.bytes().map(move |byte| match byte {
            b' ' => b'-',
            letter => b'a' + (letter - b'a' + 26 - shift) % 26,
        })
    }

    /// Whether a room in `sector` that is listed as `encrypted` has this name.
    pub(crate) fn encrypts_to(&self, encrypted: &[u8], sector: Sector) -> bool {
        encrypted.len() == self.0.len() && self.encrypt(sector).eq(encrypted.iter().copied())
    }
}

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.split_whitespace().join(" ").to_ascii_lowercase();
        if name.is_empty() || !name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b' ')) {
            return Err("expected words of the letters a to z, with spaces between them");
        }
        Ok(Self(name))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
