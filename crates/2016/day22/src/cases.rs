//! Inputs with known results.

use advent_core::Case;
use advent_core::Kind::{Input, NoAnswer};

pub(crate) const EXAMPLES: &[Case] =
    &[Case::example(include_str!("cases/example.txt")).part1("7").part2("7")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky_in_part2("a grid need not have a wall", include_str!("cases/no-wall.txt"))
        .part1("14")
        .part2("18"),
    Case::tricky_in_part2(
        "a wall in the second row blocks the five-move cycle along the top",
        include_str!("cases/wall-in-second-row.txt"),
    )
    .part1("32")
    .part2("41"),
    Case::tricky_in_part2(
        "a wall may cut the goal data off",
        include_str!("cases/goal-cut-off.txt"),
    )
    .part1("11")
    .part2_fails(NoAnswer),
    Case::tricky_in_part2(
        "data may move to any neighbour that has room, empty or not",
        include_str!("cases/merges-and-two-holes.txt"),
    )
    .part1("14")
    .part2("4"),
    Case::tricky(
        "the empty node has no data to move, and a huge node's data fits nowhere",
        include_str!("cases/round-the-wall.txt"),
    )
    .with_rule_for_part2("the empty node goes round the huge nodes, whose data fits nowhere")
    .part1("9")
    .part2("12"),
    Case::tricky_in_part2(
        "data moves only to a node that is large enough for it",
        include_str!("cases/small-hole.txt"),
    )
    .part1("4")
    .part2("9"),
    Case::tricky_in_part2(
        "a huge node takes data if it has room",
        include_str!("cases/roomy-wall.txt"),
    )
    .part1("9")
    .part2("4"),
    Case::tricky_in_part2(
        "a huge node's data moves if a neighbour has room",
        include_str!("cases/movable-wall.txt"),
    )
    .part1("7")
    .part2("4"),
    Case::tricky_in_part2(
        "an empty goal node has no data to bring",
        include_str!("cases/empty-goal.txt"),
    )
    .part1("1")
    .part2_fails(NoAnswer),
    Case::tricky_in_part2(
        "in a single column the goal data is already home",
        include_str!("cases/one-column.txt"),
    )
    .part1("2")
    .part2("0"),
    Case::tricky(
        "a node's size is its used space plus its available space",
        "/dev/grid/node-x0-y0 9T 4T 4T 44%\n",
    )
    .fails(Input),
];
