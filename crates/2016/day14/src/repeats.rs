//! Runs of one digit in a hash, found for all 32 places at once.

use advent_md5::Digest;

/// The top bit of every digit. A set of places in a hash is some of these bits.
const ALL_PLACES: u128 = u128::MAX / 0xf * 8;

pub(crate) struct Repeats {
    hash: Digest,
    /// The places where three equal digits start.
    triples: u128,
}

impl Repeats {
    pub(crate) fn of(hash: Digest) -> Self {
        let changes = hash.value() ^ hash.value() << 4;
        let changed = changes | changes << 1 | changes << 2 | changes << 3;
        // The last digit has none after it to be equal to.
        let pairs = !changed & ALL_PLACES << 4;
        Self { hash, triples: pairs & pairs << 4 }
    }

    /// The digit of the leftmost run of three.
    pub(crate) fn first_triple(&self) -> Option<u8> {
        self.digits_at(self.triples).next()
    }

    /// The digits of all the runs of five.
    pub(crate) fn fives(&self) -> impl Iterator<Item = u8> {
        self.digits_at(self.triples & self.triples << 8)
    }

    /// From left to right.
    fn digits_at(&self, mut places: u128) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let bit = places.checked_ilog2()?;
            places ^= 1 << bit;
            Some(self.hash.digit(Digest::DIGITS - 1 - bit / 4))
        })
    }
}
