//! The letters of an encrypted name, counted as it is read.

use advent_core::grammar::Parsed;
use winnow::Parser;
use winnow::combinator::fail;

/// The five lower-case letters in a room's brackets.
pub(crate) type Checksum = [u8; 5];

const LETTERS: usize = 26;
const DASH: usize = LETTERS;
const OTHER: usize = 32;

/// Where each byte is counted. With a table, telling a dash from a letter takes no branch.
const PLACES: [u8; 256] = {
    let mut places = [OTHER as u8; 256];
    places[b'-' as usize] = DASH as u8;
    let mut letter = 0;
    while letter < LETTERS {
        places[b'a' as usize + letter] = letter as u8;
        letter += 1;
    }
    places
};

/// How often each letter occurs in a name.
pub(crate) struct Tally([u32; OTHER]);

impl Tally {
    pub(crate) fn new() -> Self {
        Self([0; OTHER])
    }

    /// Counts the words that start `text`, each with a dash after it, and gives them without the
    /// last dash.
    #[inline]
    pub(crate) fn read_name<'a>(&mut self, text: &mut &'a str) -> Parsed<&'a [u8]> {
        let (mut length, mut previous) = (0, DASH);
        for byte in text.bytes() {
            let place = usize::from(PLACES[usize::from(byte)]);
            if place >= OTHER || place + previous == 2 * DASH {
                break;
            }
            self.0[place] = self.0[place].wrapping_add(1);
            (length, previous) = (length + 1, place);
        }
        let name;
        (name, *text) = text.split_at(length);
        match name.as_bytes() {
            [words @ .., b'-'] => Ok(words),
            [] => fail.context("a room's name, in lower-case letters").parse_next(text),
            _ => fail.context("a lower-case letter or `-`").parse_next(text),
        }
    }

    /// Whether `checksum` is the five commonest letters, with ties in alphabetical order.
    #[inline]
    pub(crate) fn has_checksum(&self, checksum: Checksum) -> bool {
        // The count in the high bits, and the place from the end of the alphabet in the low ones.
        let rank = |place: usize| self.0[place] << 5 | (LETTERS - place) as u32;
        let ranks = checksum.map(|letter| rank(usize::from(letter - b'a')));
        let [.., fifth] = ranks;
        let falling = ranks.array_windows().fold(true, |all, [high, low]| all & (high > low));
        let as_high = (0..LETTERS).fold(0, |sum: u32, place| sum + u32::from(rank(place) >= fifth));
        falling & (fifth >> 5 > 0) & (as_high == 5)
    }
}
