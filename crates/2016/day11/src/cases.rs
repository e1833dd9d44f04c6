//! Inputs with known results.

use advent_core::Case;
use advent_core::Kind::{Input, NoAnswer};

pub(crate) const EXAMPLES: &[Case] =
    &[Case::example(include_str!("cases/example.txt")).part1("11").part2_fails(NoAnswer)];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("each step takes one or two items up or down one floor", include_str!("cases/one-pair.txt"))
.part1("3").part2("27"),
    Case::tricky(
        "a chip is never left or brought among other generators without its own, even if that costs steps",
        include_str!("cases/needs-detours.txt"),
    )
    .part1("25")
    .part2("49"),
    Case::tricky(
        "fried chips can force more steps than a count of the items on each floor gives",
        include_str!("cases/move-count-shortcut-wrong.txt"),
    )
    .part1("13")
    .part2("35"),
    Case::tricky_in_part2(
        "the two extra pairs do not always add 24 steps",
        include_str!("cases/part2-is-not-plus-24.txt"),
    )
    .part1("9")
    .part2("31"),
    Case::tricky("the lift does not move empty", include_str!("cases/first-floor-empty.txt"))
        .part1_fails(NoAnswer)
        .part2("27"),
    Case::tricky(
        "no step is needed when everything is on the fourth floor",
        include_str!("cases/already-done.txt"),
    )
    .part1("0")
    .part2("15"),
    Case::tricky(
        "elements are told apart by their whole names",
        include_str!("cases/similar-names.txt"),
    )
    .part1("13")
    .part2("37"),
    Case::tricky(
        "a generator fries other chips even when its own is with it",
        include_str!("cases/fried-at-the-start.txt"),
    )
    .fails(NoAnswer),
    Case::tricky_in_part2(
        "part 2 cannot add an element that is already there",
        include_str!("cases/names-elerium.txt"),
    )
    .part1("3")
    .part2_fails(NoAnswer),
    Case::tricky("every item has its partner", include_str!("cases/unpaired.txt")).fails(Input),
    Case::tricky("a facility may be empty", include_str!("cases/empty.txt")).part1("0").part2("15"),
];
