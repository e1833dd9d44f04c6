//! A shortcut past the grammar, for tables laid out as the site serves them.
//!
//! With every number below 1000 and right-aligned in five columns, each digit has a fixed
//! place, and a row is read with no search and no branch on the length of a number.

use crate::Sides;
use std::hint::select_unpredictable;

/// A line and its break.
type Row = [u8; 16];

/// More than three digits can make.
const NO_SIDE: u16 = 1000;

/// The value of each digit. Any other byte spoils the side that it is in.
const DIGITS: [u16; 256] = {
    let mut digits = [NO_SIDE; 256];
    let mut digit = 0;
    while digit < 10 {
        digits[b'0' as usize + digit] = digit as u16;
        digit += 1;
    }
    digits
};

/// The text is laid out in some other way, which may be legal.
pub(crate) struct Unaligned;

/// The rows of `text`, for as long as it keeps to the layout.
#[inline]
pub(crate) fn rows(text: &str) -> impl Iterator<Item = Result<Sides<u32>, Unaligned>> {
    let (whole, rest) = text.as_bytes().as_chunks();
    // The last line may lack its line break.
    let last = (!rest.is_empty()).then(|| std::array::from_fn(|i| *rest.get(i).unwrap_or(&b'\n')));
    whole.iter().map(sides).chain(last.as_ref().map(sides))
}

#[inline(always)]
fn sides(row: &Row) -> Result<Sides<u32>, Unaligned> {
    let &[b' ', b' ', a, b, c, b' ', b' ', d, e, f, b' ', b' ', g, h, i, b'\n'] = row else {
        return Err(Unaligned);
    };
    let sides = [side(a, b, c), side(d, e, f), side(g, h, i)];
    if sides.iter().all(|&side| side < NO_SIDE.into()) { Ok(sides) } else { Err(Unaligned) }
}

#[inline(always)]
fn side(hundreds: u8, tens: u8, units: u8) -> u32 {
    let digit = |byte: u8| u32::from(DIGITS[usize::from(byte)]);
    let from_hundreds = select_unpredictable(hundreds == b' ', 0, digit(hundreds));
    let is_short = (hundreds == b' ') & (tens == b' ');
    let from_tens = select_unpredictable(is_short, 0, 10 * from_hundreds + digit(tens));
    10 * from_tens + digit(units)
}
