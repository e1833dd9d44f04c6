//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[
    Case::example("10000\n").with_params(&[("disk", "20")]).part1("01100"),
    Case::example("110010110100\n").with_params(&[("disk", "12")]).part1("100"),
];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "each round adds a 0 and a reversed, inverted copy, and the last is cut to the disk",
        "10011101011000101\n",
    )
    .part1("10011100010010100")
    .part2("10011011110010011"),
    Case::tricky("zeros at the start of the seed and of the checksum count", "00111111001011001\n")
        .part1("01001001101000001")
        .part2("00111001000110001"),
    Case::tricky("a seed may be a single bit", "0\n")
        .part1("01110011011000110")
        .part2("01110011011000110"),
    Case::tricky("a seed may have any length, and its leading zeros count", "001011\n")
        .part1("11001101101110110")
        .part2("00001010001101000"),
    Case::tricky("a seed that is longer than the disk is cut", "110100111\n")
        .with_params(&[("disk", "6")])
        .part1("101"),
    Case::tricky("the seed may come in its sentence", "Your puzzle input is 10000.\n")
        .with_params(&[("disk", "20")])
        .part1("01100"),
    Case::tricky("a disk may take 128 bits", "0\n")
        .with_params(&[("disk", "170141183460469231731687303715884105728")])
        .part1("0"),
    Case::tricky("a checksum of more than 2^24 digits is refused", "0\n")
        .with_params(&[("disk", "16777217")])
        .fails(Kind::Limit),
    Case::tricky("a disk is not empty", "0\n").with_params(&[("disk", "0")]).fails(Kind::Input),
];

#[cfg(test)]
mod tests {
    use advent_core::{Params, Part};

    /// These are no cases, as a right program may take the first checksum of any disk: the puzzle
    /// has only disks of even length.
    #[test]
    fn a_disk_of_odd_length_is_its_own_checksum() {
        for (seed, filled) in [
            ("1", "100"),
            ("0", "001"),
            ("110", "11001"),
            ("11111", "11111000000"),
            ("111100001010", "1111000010100101011110000"),
        ] {
            let params = Params::default().with("disk", filled.len());
            assert_eq!(crate::DAY.answer(Part::One, seed, &params).unwrap(), filled);
        }
    }
}
