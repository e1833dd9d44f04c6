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

/// What one occurrence adds to a rank. The bits below it settle ties, and those above have room
/// for the longest input.
const ONCE: i32 = 32;

/// The rank of each letter in a name: the higher the commoner, then the earlier in the alphabet.
pub(crate) struct Tally([i32; OTHER]);

impl Tally {
    pub(crate) fn new() -> Self {
        Self(std::array::from_fn(|place| i32::MIN + (OTHER - 1 - place) as i32))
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
            self.0[place] = self.0[place].wrapping_add(ONCE);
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
        let [a, b, c, d, e] = checksum;
        let rank = |letter: u8| self.0[usize::from(letter) - usize::from(b'a')];
        let (a, b, c, d, e) = (rank(a), rank(b), rank(c), rank(d), rank(e));
        let higher: u32 =
            self.0[..LETTERS].iter().map(|&rank| u32::from(rank > e)).fold(0, u32::wrapping_add);
        (a > b) & (b > c) & (c > d) & (d > e) & (higher == 4) & (e >= i32::MIN + ONCE)
    }
}
