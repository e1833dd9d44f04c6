//! A coordinate that never overflows, so that a walk may go out past 128 bits and come back.

/// The number `laps` × 2¹²⁸ + `rest`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offset {
    laps: i64,
    rest: u128,
}

impl Offset {
    pub(crate) const ZERO: Self = Self { laps: 0, rest: 0 };

    pub(crate) fn add(&mut self, blocks: u128) {
        let (rest, carry) = self.rest.overflowing_add(blocks);
        *self = Self { laps: self.laps + i64::from(carry), rest };
    }

    pub(crate) fn subtract(&mut self, blocks: u128) {
        let (rest, borrow) = self.rest.overflowing_sub(blocks);
        *self = Self { laps: self.laps - i64::from(borrow), rest };
    }

    /// The absolute value, if it fits.
    pub(crate) fn size(self) -> Option<u128> {
        match (self.laps, self.rest) {
            (0, rest) => Some(rest),
            (-1, rest @ 1..) => Some(rest.wrapping_neg()),
            _ => None,
        }
    }

    /// The value, or else the nearest that fits.
    pub(crate) fn narrow(self) -> Result<i128, i128> {
        let value = self.rest.cast_signed();
        match self.laps {
            laps if laps == -i64::from(value < 0) => Ok(value),
            0.. => Err(i128::MAX),
            _ => Err(i128::MIN),
        }
    }
}
