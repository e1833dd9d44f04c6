//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] =
    &[Case::example("cpy 2 a\ntgl a\ntgl a\ntgl a\ncpy 1 a\ndec a\ndec a\n").part1("3").part2("3")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "a toggle can change a loop that has already run",
        "cpy 3 b\ncpy 2 c\ntgl c\ncpy 5 d\ninc a\ndec d\njnz d -2\ndec b\njnz b -6\n",
    )
    .part1("2")
    .part2("7"),
    Case::tricky(
        "an invalid instruction is skipped, and a toggle outside the program does nothing",
        "cpy 1 c\ntgl c\njnz 1 2\ninc a\ntgl a\ncpy -50 d\ntgl d\ninc a\n",
    )
    .part1("9")
    .part2("14"),
    Case::tricky(
        "tgl takes a number too, and can toggle itself",
        "cpy 2 b\ntgl 0\ntgl d\ndec b\njnz b -3\njnz d 2\ncpy 0 a\ninc a\n",
    )
    .part1("8")
    .part2("13"),
    Case::tricky(
        "a multiply loop may use any registers, in either order",
        "cpy a c\ndec c\ncpy a b\ncpy 0 a\ncpy c d\ndec d\ninc a\njnz d -2\ndec b\njnz b -5\n\
         dec c\njnz c -9\n",
    )
    .part1("5040")
    .part2("479001600"),
    Case::tricky_in_part2("each part starts from the untoggled program", "cpy 1 c\ntgl c\ninc a\n")
        .part1("6")
        .part2("11"),
    Case::tricky("a toggle past the last line does nothing", "cpy 2 c\ntgl c\ninc a\n")
        .part1("8")
        .part2("13"),
    Case::tricky("a toggled jnz is a cpy with the same operands", "cpy 1 c\ntgl c\njnz 5 a\n")
        .part1("5")
        .part2("5"),
    Case::tricky(
        "an invalid instruction can be toggled into a valid one",
        "tgl 1\ncpy 1 2\ninc a\ninc 3\n",
    )
    .part1("7")
    .part2("12"),
    Case::tricky("a toggle can make a run endless", "tgl 1\ncpy 1 0\n").fails(Kind::NoAnswer),
    Case::tricky("the parameter replaces the start of register a", "inc a\n")
        .with_params(&[("a", "-3")])
        .part1("-2")
        .part2("-2"),
    Case::tricky("out belongs to day 25", "out a\n").fails(Kind::Input),
];
