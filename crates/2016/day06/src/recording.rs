//! The recorded messages, as a rectangle of letters.

use advent_core::{Error, lines};
use std::borrow::Cow;

/// Rows of `width` letters, with one line break between them.
pub(crate) struct Recording<'a> {
    text: Cow<'a, [u8]>,
    width: usize,
}

impl<'a> Recording<'a> {
    /// Borrows the input if it has that form already, since finding short lines one by one costs
    /// more than tallying them.
    pub(crate) fn read(input: &'a str) -> Result<Self, Error> {
        let lines = lines(input)?;
        let width = lines.clone().next().map_or(0, |first| first.text().len());
        let bare = input.trim_ascii_end().as_bytes();
        if is_rectangle(bare, width) {
            return Ok(Self { text: bare.into(), width });
        }

        let mut text = Vec::with_capacity(input.len());
        for line in lines {
            let letters = line.bytes_of("a lower-case letter", |byte| byte.is_ascii_lowercase())?;
            if letters.len() != width {
                let plural = if width == 1 { "" } else { "s" };
                let what = format!("{width} letter{plural}, as on the first line");
                return Err(line.expected_at(width.min(letters.len()), &what));
            }
            text.extend_from_slice(letters);
            text.push(b'\n');
        }
        Ok(Self { text: text.into(), width })
    }

    /// The letters of each column, from the left.
    pub(crate) fn columns(&self) -> impl Iterator<Item = impl Iterator<Item = u8>> {
        (0..self.width).map(|x| self.text[x..].iter().copied().step_by(self.width + 1))
    }
}

/// Whether there is a line break after each `width` bytes but the last, and all else is letters.
fn is_rectangle(text: &[u8], width: usize) -> bool {
    // Counted in bytes, so that the compiler can count many at once.
    let letters_in = |chunk: &[u8]| {
        chunk.iter().fold(0_u8, |sum, byte| sum.wrapping_add(byte.is_ascii_lowercase().into()))
    };
    let letters: usize = text.chunks(128).map(|chunk| usize::from(letters_in(chunk))).sum();
    let breaks = text.len() / (width + 1);
    text.len() % (width + 1) == width
        && letters + breaks == text.len()
        && text.chunks_exact(width + 1).all(|row| row[width] == b'\n')
}
