//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[
    Case::example("..^^.\n").with_params(&[("rows", "3")]).part1("6"),
    Case::example(".^^.^.^^^^\n").with_params(&[("rows", "10")]).part1("38"),
];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "beyond either end of a row, tiles are safe",
        include_str!("cases/traps-at-both-ends.txt"),
    )
    .part1("3547")
    .part2("20450720"),
    Case::tricky("a row one short of a power of two becomes all safe", "^..^.^^\n")
        .part1("257")
        .part2("2799977"),
    Case::tricky("a row may fill 128 bits exactly", include_str!("cases/width-128.txt"))
        .part1("3976")
        .part2("36938708"),
    Case::tricky("a row may be wider than 128 bits", include_str!("cases/width-131.txt"))
        .part1("4411")
        .part2("42642047"),
    Case::tricky("a lone tile has only walls for neighbours", "^\n").part1("39").part2("399999"),
    Case::tricky("a room that repeats may have any number of rows", "^.\n")
        .with_params(&[("rows", "340282366920938463463374607431768211455")])
        .part1("340282366920938463463374607431768211455"),
    Case::tricky("a count past 128 bits is refused", "..\n")
        .with_params(&[("rows", "340282366920938463463374607431768211455")])
        .fails(Kind::Limit),
    Case::tricky("a room has a row", "^.\n").with_params(&[("rows", "0")]).fails(Kind::Input),
];
