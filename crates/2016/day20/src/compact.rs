//! A shortcut past the grammar, for lists written as the site serves them.
//!
//! With no blanks to skip there is no search for the end of a line, and with no address past
//! 32 bits the ranges are small enough to sort quickly.

use crate::Range;

/// The ranges in `text`, or `None` if it is not legal or is written in some other way.
pub(crate) fn ranges(text: &str, max: u128) -> Option<Vec<Range<u32>>> {
    let mut rest = text.trim_ascii_end().as_bytes();
    let mut ranges = Vec::new();
    loop {
        let (first, [b'-', after_dash @ ..]) = address(rest)? else { return None };
        let (last, after_range) = address(after_dash)?;
        if first > last || u128::from(last) > max {
            return None;
        }
        ranges.push(Range { first, last });
        match after_range {
            [] => return Some(ranges),
            [b'\n', next_line @ ..] => rest = next_line,
            _ => return None,
        }
    }
}

/// The number that starts `text`, and what follows it.
#[inline(always)]
fn address(text: &[u8]) -> Option<(u32, &[u8])> {
    let head = text.split_first_chunk().and_then(|(&head, rest)| Some((eight_digits(head)?, rest)));
    let (mut value, mut rest) = head.unwrap_or((0, text));
    while let [digit @ b'0'..=b'9', later @ ..] = rest {
        (value, rest) = (value.checked_mul(10)?.checked_add((digit - b'0').into())?, later);
    }
    (rest.len() < text.len()).then_some((value, rest))
}

/// Nearly every address has eight digits or more, so that many are read at once.
#[inline(always)]
fn eight_digits(bytes: [u8; 8]) -> Option<u32> {
    let in_each_byte = |byte| u64::from_le_bytes([byte; 8]);
    // A digit becomes its value, and any other byte 10 or more, where adding 6 sets a high bit.
    let digits = u64::from_le_bytes(bytes) ^ in_each_byte(b'0');
    let others = (digits | digits.wrapping_add(in_each_byte(6))) & in_each_byte(0xf0);
    // Each multiplication joins neighbours: into pairs, into fours, then into one number.
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (others == 0).then_some((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32)
}
