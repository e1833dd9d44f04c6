//! What only an enormous walk needs: one with a leg past 64 bits, or with millions of legs.
//!
//! Its end is kept in 256 bits, since it may go out past 128 and come back. Its corners are kept
//! only as far as the limits allow.

use advent_core::Error;
use advent_core::picture::Point;
use ethnum::I256;

pub(crate) const MAX_LEGS: usize = 4_000_000;

/// Where an enormous walk has got to.
#[derive(Debug)]
pub(crate) struct Enormous {
    x: I256,
    y: I256,
    is_cut_short: bool,
}

impl Enormous {
    pub(crate) fn at(Point { x, y }: Point) -> Self {
        Self { x: x.into(), y: y.into(), is_cut_short: false }
    }

    pub(crate) fn go(&mut self, heading: Point, blocks: u128, corners: &mut Vec<Point>) {
        self.x += I256::from(blocks) * heading.x;
        self.y += I256::from(blocks) * heading.y;
        self.is_cut_short |= corners.len() > MAX_LEGS;
        if !self.is_cut_short {
            // A leg that leaves the range is kept up to there, since it may cross on the way.
            let clamp = |wide: I256| wide.clamp(i128::MIN.into(), i128::MAX.into()).as_i128();
            let corner = Point { x: clamp(self.x), y: clamp(self.y) };
            corners.push(corner);
            self.is_cut_short = self.x != corner.x || self.y != corner.y;
        }
    }

    pub(crate) fn distance(&self) -> Result<u128, Error> {
        (self.x.abs() + self.y.abs()).try_into().map_err(|_| Error::overflow("the distance"))
    }

    /// Fails if some corners were not kept.
    pub(crate) fn require_whole(&self) -> Result<(), Error> {
        let why = || format!("the walk is followed for up to {MAX_LEGS} legs and 2^127 blocks out");
        if self.is_cut_short { Err(Error::limit(why())) } else { Ok(()) }
    }
}
