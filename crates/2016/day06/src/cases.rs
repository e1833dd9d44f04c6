//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] =
    &[Case::example(include_str!("cases/example.txt")).part1("easter").part2("advent")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky_in_part2(
        "a letter that is absent from a column is not its least common",
        "snowfall\n",
    )
    .part1("snowfall")
    .part2("snowfall"),
    Case::tricky_in_part1("a tie for most common leaves part 1 open", "ab\nab\nba\nba\ncc\n")
        .part1_fails(Kind::NoAnswer)
        .part2("cc"),
    Case::tricky_in_part2(
        "a tie for least common leaves part 2 open",
        "hotelbar\nhotelbar\nabcdefgh\nbcdefghi\n",
    )
    .part1("hotelbar")
    .part2_fails(Kind::NoAnswer),
    Case::tricky("a message may have any length", "abcdefghijkl\nabcdefghijkl\nzyxwvutsrqpo\n")
        .part1("abcdefghijkl")
        .part2("zyxwvutsrqpo"),
    Case::tricky("a tie in the middle decides nothing", "a\na\na\nb\nb\nc\nc\nd\n")
        .part1("a")
        .part2("d"),
    Case::tricky("all lines have one length", "abc\nab\n").fails(Kind::Input),
];
