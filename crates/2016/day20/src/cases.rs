//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] =
    &[Case::example("5-8\n0-2\n4-7\n").with_params(&[("max", "9")]).part1("3").part2("2")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("ranges that touch leave no address between them", "0-4\n5-8\n10-4294967295\n")
        .part1("9")
        .part2("1"),
    Case::tricky("a range inside another does not shorten it", "0-8\n2-3\n10-4294967295\n")
        .part1("9")
        .part2("1"),
    Case::tricky(
        "ranges come in any order, and are ordered as numbers",
        "100-4294967295\n20-98\n0-25\n",
    )
    .part1("99")
    .part2("1"),
    Case::tricky(
        "a range may start inside one that ends at the highest address",
        "0-4\n6-4294967295\n100-200\n",
    )
    .part1("5")
    .part2("1"),
    Case::tricky(
        "touching ranges leave no gap, and nested ones shorten nothing",
        "11-20\n0-10\n2-3\n22-4294967290\n15-16\n",
    )
    .part1("21")
    .part2("6"),
    Case::tricky("every address may be blocked", "2147483648-4294967295\n0-2147483647\n")
        .part1_fails(Kind::NoAnswer)
        .part2("0"),
    Case::tricky("the highest address may be the only one allowed", "0-4294967294\n")
        .part1("4294967295")
        .part2("1"),
    Case::tricky(
        "a range may start inside one that ends at the highest address",
        "0-4\n6-4294967295\n100-200\n4294967295-4294967295\n",
    )
    .part1("5")
    .part2("1"),
    Case::tricky("address 0 may be allowed", "1-1\n").part1("0").part2("4294967295"),
    Case::tricky(
        "addresses may take 128 bits",
        "340282366920938463463374607431768211455-340282366920938463463374607431768211455\n",
    )
    .with_params(&[("max", "340282366920938463463374607431768211455")])
    .part1("0")
    .part2("340282366920938463463374607431768211455"),
    Case::tricky("no address is past the highest", "0-10\n")
        .with_params(&[("max", "9")])
        .fails(Kind::Input),
    Case::tricky("a range does not run backwards", "8-5\n").fails(Kind::Input),
];
