//! A word to scramble.

use itertools::Itertools;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::str::FromStr;

/// One or more different lower-case letters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Password {
    letters: [u8; 26],
    length: u8,
}

impl Password {
    pub(crate) fn new(word: &[u8]) -> Self {
        let mut password = Self { letters: [0; 26], length: word.len() as u8 };
        password.copy_from_slice(word);
        password
    }

    /// Where `letter` is, or else the length.
    pub(crate) fn position(&self, letter: u8) -> usize {
        self.iter().take_while(|&&other| other != letter).count()
    }
}

impl Deref for Password {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.letters[..self.length.into()]
    }
}

impl DerefMut for Password {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.letters[..self.length.into()]
    }
}

impl FromStr for Password {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let is_letters = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let password =
            (is_letters && word.bytes().all_unique()).then(|| Self::new(word.as_bytes()));
        password.ok_or("expected lower-case letters, all different")
    }
}

impl fmt::Display for Password {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(self))
    }
}
