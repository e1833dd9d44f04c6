//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] =
    &[Case::example("cpy 41 a\ninc a\ninc a\ndec a\njnz a 2\ndec a\n").part1("42").part2("42")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "a loop may use any registers, in either order",
        "cpy 9 d\njnz c 2\ncpy 4 d\ncpy 6 b\ndec b\ninc a\njnz b -2\ndec d\njnz d -5\n",
    )
    .part1("24")
    .part2("54"),
    Case::tricky(
        "a multiply loop adds to its target",
        "cpy 100 a\ncpy 6 b\ncpy 7 d\ncpy b c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5\n",
    )
    .part1("142")
    .part2("142"),
    Case::tricky(
        "a loop that copies its own counter is no multiplication",
        "cpy 5 d\ncpy d c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5\n",
    )
    .part1("15")
    .part2("15"),
    Case::tricky("a run that never halts has no answer", "cpy 5 a\njnz c 2\njnz 1 0\ninc a\n")
        .part1_fails(Kind::NoAnswer)
        .part2("6"),
    Case::tricky("every register starts at 0", "cpy c a\ninc a\n")
        .with_rule_for_part2("c starts at 1, and the other registers at 0")
        .part1("1")
        .part2("2"),
    Case::tricky("jnz can test a number", "inc a\njnz 1 2\ninc a\njnz 0 2\ninc a\n")
        .part1("2")
        .part2("2"),
    Case::tricky(
        "jnz jumps on any value but zero, negative ones too",
        "dec b\njnz b 2\ninc a\ninc a\n",
    )
    .part1("1")
    .part2("1"),
    Case::tricky(
        "an add loop leaves its counter at zero",
        "cpy 3 b\ninc a\ndec b\njnz b -2\njnz b 2\ninc a\n",
    )
    .part1("4")
    .part2("4"),
    Case::tricky("a jump before the first line ends the run", "inc a\njnz 1 -5\ninc a\n")
        .part1("1")
        .part2("1"),
    Case::tricky("an offset may be a register", "cpy 2 b\njnz 1 b\ninc a\ndec a\n")
        .part1("-1")
        .part2("-1"),
    Case::tricky(
        "a counter that starts at zero never comes back to it",
        "inc a\ndec c\njnz c -2\n",
    )
    .part1_fails(Kind::NoAnswer)
    .part2("1"),
    Case::tricky("a counter may count up to zero", "cpy -5000000000 b\ninc a\ninc b\njnz b -2\n")
        .part1("5000000000")
        .part2("5000000000"),
    Case::tricky(
        "comments and letter case do not count",
        "# start\nCPY +7 A ; seven\ninc a// eight\n",
    )
    .part1("8")
    .part2("8"),
    Case::tricky("tgl belongs to day 23", "tgl a\n").fails(Kind::Input),
];
