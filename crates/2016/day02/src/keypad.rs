//! A keypad, compiled from its drawing into a table of moves.

/// The most keys that a pad can have.
const KEYS: usize = 16;

/// Which way the finger moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The direction that starts with `letter`.
    pub(crate) fn named(letter: u8) -> Option<Self> {
        // A table, because the letters come in no order that a branch could predict.
        const BY_LETTER: [Option<Direction>; 256] = {
            let mut table = [None; 256];
            let mut byte = 0;
            while byte < table.len() {
                table[byte] = match byte as u8 {
                    b'U' | b'u' => Some(Direction::Up),
                    b'D' | b'd' => Some(Direction::Down),
                    b'L' | b'l' => Some(Direction::Left),
                    b'R' | b'r' => Some(Direction::Right),
                    _ => None,
                };
                byte += 1;
            }
            table
        };
        BY_LETTER[usize::from(letter)]
    }
}

/// A key, by the value of the hexadecimal digit on it.
#[derive(Clone, Copy)]
pub(crate) struct Key(u8);

impl Key {
    /// The finger's place before the first line, on either pad.
    pub(crate) const FIVE: Self = Self(5);

    /// The digit on the key.
    pub(crate) fn label(self) -> char {
        char::from(b"0123456789ABCDEF"[usize::from(self.0)])
    }

    /// The key drawn at a place, if there is one.
    const fn drawn_at(drawing: &[&[u8]], x: usize, y: usize) -> Option<Self> {
        if y < drawing.len()
            && x < drawing[y].len()
            && let Some(digit) = (drawing[y][x] as char).to_digit(KEYS as u32)
        {
            return Some(Self(digit as u8));
        }
        None
    }
}

/// For each direction and key, the key that the finger ends on.
pub(crate) struct Keypad([[Key; KEYS]; 4]);

impl Keypad {
    /// The pad whose rows, all of one length, are `drawing`. A space is no key.
    pub(crate) const fn new(drawing: &[&[u8]]) -> Self {
        /// In the order of [`Direction`].
        const OFFSETS: [(isize, isize); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

        let width = drawing[0].len();
        let mut table = [[Key::FIVE; KEYS]; 4];
        let mut index = 0;
        while index < 4 * width * drawing.len() {
            let (direction, x, y) = (index % 4, index / 4 % width, index / 4 / width);
            if let Some(key) = Key::drawn_at(drawing, x, y) {
                let (dx, dy) = OFFSETS[direction];
                let (x, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
                table[direction][key.0 as usize] = match Key::drawn_at(drawing, x, y) {
                    Some(neighbour) => neighbour,
                    None => key,
                };
            }
            index += 1;
        }
        Self(table)
    }

    /// Where a move from `key` ends.
    pub(crate) fn next(&self, key: Key, direction: Direction) -> Key {
        self.0[direction as usize][usize::from(key.0)]
    }
}
