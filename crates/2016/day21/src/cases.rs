//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[Case::example(
    "swap position 4 with position 0\n\
         swap letter d with letter b\n\
         reverse positions 0 through 4\n\
         rotate left 1 step\n\
         move position 1 to position 4\n\
         move position 3 to position 0\n\
         rotate based on position of letter b\n\
         rotate based on position of letter d\n",
)
.with_params(&[("password", "abcde")])
.part1("decab")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "a rotation may be longer than the password",
        "rotate left 11 steps\n\
         rotate right 8 steps\n\
         rotate right 1 step\n\
         rotate left 0 steps\n\
         rotate right 260 steps\n",
    )
    .part1("ghabcdef")
    .part2("gdceahfb"),
    Case::tricky(
        "the two operands may be equal",
        "swap position 3 with position 3\n\
         swap letter c with letter c\n\
         reverse positions 5 through 5\n\
         move position 2 to position 2\n\
         move position 7 to position 0\n\
         move position 1 to position 7\n",
    )
    .part1("hbcdefga")
    .part2("hbgdceaf"),
    Case::tricky(
        "a position must be in the password",
        "rotate left 1 step\nswap position 8 with position 0\n",
    )
    .fails(Kind::Input),
    Case::tricky("a letter must be in the password", "rotate based on position of letter z\n")
        .fails(Kind::Input),
    Case::tricky(
        "a rotation by a letter depends on where the letter was before it",
        "rotate based on position of letter d\n",
    )
    .with_rule_for_part2(
        "a rotation by a letter depends on where the letter was before it, also when undone",
    )
    .part1("efghabcd")
    .part2("gdceahfb"),
    Case::tricky(
        "a letter at position 4 or later rotates one step more",
        "rotate based on position of letter e\n",
    )
    .part1("cdefghab")
    .part2("dceahfbg"),
    Case::tricky("a reversal includes both ends", "reverse positions 1 through 3\n")
        .part1("adcbefgh")
        .part2("fdgbceah"),
    Case::tricky_in_part2(
        "a move is undone by the opposite move",
        "move position 1 to position 4\n",
    )
    .part1("acdebfgh")
    .part2("fcbgdeah"),
    Case::tricky(
        "at other lengths, no password may scramble to the word",
        "rotate based on position of letter e\n",
    )
    .with_params(&[("scrambled", "abcde")])
    .part2_fails(Kind::NoAnswer),
    Case::tricky_in_part2(
        "each part checks the operations against its own word",
        "swap position 0 with position 7\n",
    )
    .with_params(&[("password", "abc")])
    .part1_fails(Kind::Input)
    .part2("hbgdceaf"),
];
