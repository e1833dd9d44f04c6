//! Inputs with known results.

use advent_core::Case;

pub(crate) const EXAMPLES: &[Case] = &[Case::example("5\n").part1("3").part2("2")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("a lone elf wins at once", "1\n").part1("1").part2("1"),
    Case::tricky("of two elves, the first wins", "2\n").part1("1").part2("1"),
    Case::tricky_in_part1(
        "the circle is closed, so the last elf takes from the first that is left",
        "11\n",
    )
    .part1("7"),
    Case::tricky_in_part2(
        "243 is a power of three, though a float's logarithm gives 4.999...",
        "243\n",
    )
    .part1("231")
    .part2("243"),
    Case::tricky_in_part2("just past a power of three, the first elf wins part 2", "730\n")
        .part1("437")
        .part2("1"),
    Case::tricky("a float's logarithm misplaces 3^31 + 1", "617673396283948\n").part2("1"),
    Case::tricky_in_part2(
        "the power of three after 3^40 does not fit 64 bits",
        "12157665459056928801\n",
    )
    .part1("5868586844404305987")
    .part2("12157665459056928801"),
    Case::tricky("twice the number of elves may not fit 64 bits", "18446744073709551615\n")
        .part1("18446744073709551615")
        .part2("6289078614652622814"),
    Case::tricky("digits may be grouped", "Your puzzle input is 3,014,603.\n").part1("1834903"),
    Case::tricky("digits may be grouped", "3_014_603\n").part2("1420280"),
];
