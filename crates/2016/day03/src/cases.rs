//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[
    Case::example("5 10 25\n").part1("0"),
    Case::example("101 301 501\n102 302 502\n103 303 503\n201 401 601\n202 402 602\n203 403 603\n")
        .part2("6"),
];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "the longest side may be in any place",
        "    9    2    3\n    2    9    3\n    3    2    9\n",
    )
    .part1("0")
    .part2("0"),
    Case::tricky(
        "a side that equals the sum of the other two makes no triangle",
        "    1    2    3\n    2    4    6\n    3    6    9\n",
    )
    .part1("0")
    .part2("0"),
    Case::tricky_in_part2(
        "part 2 reads down each column, three rows at a time",
        include_str!("cases/two-blocks.txt"),
    )
    .part1("0")
    .part2("6"),
    Case::tricky(
        "a side that equals the sum of the other two makes no triangle",
        include_str!("cases/degenerate-and-zero.txt"),
    )
    .part1("2")
    .part2("2"),
    Case::tricky(
        "any run of spaces separates the sides",
        "    3    4    5\n10 10 19\n  7   24     25\n",
    )
    .part1("3")
    .part2("0"),
    Case::tricky_in_part2(
        "part 2 needs whole blocks of three rows",
        "    3    4    5\n    4    5    6\n    5    6    7\n    6    7    8\n",
    )
    .part1("4")
    .part2_fails(Kind::NoAnswer),
    Case::tricky(
        "the sum of two sides may not fit 128 bits",
        "340282366920938463463374607431768211455 340282366920938463463374607431768211455 1\n",
    )
    .part1("1"),
    Case::tricky(
        "a side past 128 bits is refused",
        "1 1 340282366920938463463374607431768211456\n",
    )
    .fails(Kind::Limit),
];
