//! Inputs with known results.

use advent_core::Case;
use advent_core::Kind::{Limit, NoAnswer};

pub(crate) const EXAMPLES: &[Case] =
    &[Case::example("10\n").with_params(&[("target", "7,4")]).part1("11")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("x and y start at 0, and the target is x=31, y=39", "4110\n")
        .with_rule_for_part2("x and y start at 0, and the places that count are 0 to 50 steps away")
        .part1("72")
        .part2("98"),
    Case::tricky_in_part1("walls may cut the target off", "10\n")
        .part1_fails(NoAnswer)
        .part2("151"),
    Case::tricky_in_part2("the start counts as within reach", "12\n")
        .part1_fails(NoAnswer)
        .part2("1"),
    Case::tricky_in_part1("the shortest route may go far round", "1344\n")
        .part1("136")
        .part2("113"),
    Case::tricky_in_part1("a large region need not hold the target", "1504\n")
        .part1_fails(NoAnswer)
        .part2("275"),
    Case::tricky("nothing is reached from a start inside a wall", "0\n").fails(NoAnswer),
    Case::tricky("a target inside a wall is never reached", "10\n")
        .with_params(&[("target", "1,0")])
        .part1_fails(NoAnswer),
    Case::tricky("the start is no steps from itself", "Your puzzle input is 10.\n")
        .with_params(&[("target", "1,1"), ("radius", "0")])
        .part1("0")
        .part2("1"),
    Case::tricky_in_part2("a target too far to work out does not hold up part 2", "10\n")
        .with_params(&[("target", "18446744073709551615,1")])
        .part1_fails(Limit)
        .part2("151"),
];
