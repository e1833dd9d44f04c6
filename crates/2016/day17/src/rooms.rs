//! The four by four rooms, and the doors between them.

use advent_md5::Digest;

const SIDE: u8 = 4;

/// A door is open if its digit of the hash is this or more.
const LEAST_OPEN: u8 = 0xb;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Door {
    Up,
    Down,
    Left,
    Right,
}

impl Door {
    /// In the order of their digits.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn letter(self) -> u8 {
        b"UDLR"[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    x: u8,
    y: u8,
}

impl Room {
    pub(crate) const START: Self = Self { x: 0, y: 0 };
    pub(crate) const VAULT: Self = Self { x: SIDE - 1, y: SIDE - 1 };

    /// Whether `hash` opens `door`, and it is not in an outer wall.
    pub(crate) fn is_open(self, door: Door, hash: Digest) -> bool {
        let inner = [self.y > 0, self.y < SIDE - 1, self.x > 0, self.x < SIDE - 1];
        inner[door as usize] & (hash.digit(door as u32) >= LEAST_OPEN)
    }

    /// The room on the other side of an open door.
    pub(crate) fn beyond(self, door: Door) -> Self {
        const OFFSETS: [(i8, i8); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
        let (right, down) = OFFSETS[door as usize];
        Self { x: self.x.wrapping_add_signed(right), y: self.y.wrapping_add_signed(down) }
    }
}
