//! Inputs with known results.

use advent_core::Case;
use advent_core::Kind::{Limit, NoAnswer};

pub(crate) const EXAMPLES: &[Case] = &[
    Case::example("R2, L3\n").part1("5"),
    Case::example("R2, R2, R2\n").part1("2"),
    Case::example("R5, L5, R5, R3\n").part1("12"),
    Case::example("R8, R4, R4, R8\n").part2("4"),
];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky_in_part2("every block walked counts as a visit, not only the corners", "L7, L3, L2, L9, R1\n")
        .part1("10")
        .part2("5"),
    Case::tricky_in_part2("the start counts as visited", "R3, R3, R3, R3, L5\n").part1("5").part2("0"),
    Case::tricky_in_part2("a walk need not cross itself", "R4, L6, R2, L1\n").part1("13").part2_fails(NoAnswer),
    Case::tricky_in_part2("of two crossings on one leg, the first met counts", "R2, L5, R2, R5, L2, L8, L9, L6, L20\n")
        .part1("19")
        .part2("4"),
    Case::tricky("a distance may have several digits", "R12, R10, R2, R105\n").part1("105").part2("10"),
    Case::tricky("a distance may pass 32 bits", "R2, R1, R1, R3, R3000000000, L3000000000\n")
        .part1("6000000003")
        .part2("1"),
    Case::tricky("a step of 0 turns", "R0, R0, L0, L2\n")
        .with_rule_for_part2("a step of 0 turns, and visits nothing").part1("2").part2_fails(NoAnswer),
    Case::tricky_in_part2("walking back along a leg visits its places again", "R5, R0, R3\n").part1("2").part2("4"),
    Case::tricky("commas, spaces and line breaks all separate steps", "r8 R4,R4,\nR8\n").part1("8").part2("4"),
    Case::tricky("an answer of 128 bits is exact", "L340282366920938463463374607431768211455\n")
        .part1("340282366920938463463374607431768211455")
        .part2_fails(Limit),
    Case::tricky_in_part2(
        "a crossing counts even if the walk goes on past 128 bits",
        "R2, R1, R1, R340282366920938463463374607431768211455, R9\n",
    )
    .part1_fails(Limit)
    .part2("1"),
    Case::tricky(
        "a walk may go out past 128 bits and come back",
        "R9, R0, L340282366920938463463374607431768211455, R0, R340282366920938463463374607431768211455\n",
    )
    .part1("9"),
];
