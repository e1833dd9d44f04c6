//! A shortcut past the grammar, for tables laid out as the site serves them.
//!
//! With every number below 1000 and right-aligned in five columns, each digit has a fixed
//! place, and a row is read with no search and no branch on the length of a number.

use crate::Sides;

/// A line, with a `0` for each digit that must be there and a `?` for each that may be a space.
const LAYOUT: &[u8; 16] = b"  ??0  ??0  ??0\n";

/// The text is laid out in some other way, which may be legal.
pub(crate) struct Unaligned;

/// The rows of `text`, for as long as it keeps to the layout.
#[inline]
pub(crate) fn rows(text: &str) -> impl Iterator<Item = Result<Sides, Unaligned>> {
    let (whole, rest) = text.as_bytes().as_chunks();
    // The last line may lack its line break.
    let last = (!rest.is_empty()).then(|| std::array::from_fn(|i| *rest.get(i).unwrap_or(&b'\n')));
    whole.iter().copied().chain(last).map(row)
}

#[inline]
fn row(line: [u8; 16]) -> Result<Sides, Unaligned> {
    let fits = |(&byte, &place): (&u8, &u8)| {
        let (digit, space) = (byte.is_ascii_digit(), byte == b' ');
        match place {
            b'0' => digit,
            b'?' => digit | space,
            _ => byte == place,
        }
    };
    let mut aligned = line.iter().zip(LAYOUT).fold(true, |all, pair| all & fits(pair));
    let sides = [2, 7, 12].map(|start| {
        let [hundreds, tens, units] = [0, 1, 2].map(|offset| line[start + offset]);
        aligned &= (hundreds == b' ') | (tens != b' ');
        // The low four bits of a space are zero.
        let value = |byte: u8| u32::from(byte & 0xf);
        u128::from(100 * value(hundreds) + 10 * value(tens) + value(units))
    });
    if aligned { Ok(sides) } else { Err(Unaligned) }
}
