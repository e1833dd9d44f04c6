//! Inputs with known results.

use advent_core::Case;

pub(crate) const EXAMPLES: &[Case] =
    &[Case::example("ULL\nRRDDD\nLURDL\nUUUUD\n").part1("1985").part2("5DB3")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("a move off the keys is ignored", "U\nU\nL\nL\nU\n").part1("22111").part2("55555"),
    Case::tricky("each line starts from the key that the line before ended on", "R\nR\nL\nL\nL\n")
        .part1("66544")
        .part2("67655"),
    Case::tricky_in_part2("the diamond has no keys in its corners", "RU\nU\nRRD\nDR\nDL\n")
        .part1("33698")
        .part2("228CB"),
    Case::tricky(
        "a move off the keys is ignored",
        "UUUULLLL\nRRRRRRUU\nDDDDDDRR\nLLLLLLDD\nRRUUUUL\n",
    )
    .part1("13972")
    .part2("59951"),
    Case::tricky(
        "a code may be longer than any number type",
        include_str!("cases/twenty-five-buttons.txt"),
    )
    .part1("9958489584895848958489584")
    .part2("AC7DBCC7DBCC7DBCC7DBCC7DB"),
    Case::tricky("a blank line adds no key, and moves may be in either case", "ull\n\n \nRrDdD\n")
        .part1("19")
        .part2("5D"),
];
