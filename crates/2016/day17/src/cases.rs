//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[
    Case::example("ihgpwlah\n").part1("DDRRRD").part2("370"),
    Case::example("kglvqrro\n").part1("DDUDRLRRUDRD").part2("492"),
    Case::example("ulqzkmiv\n").part1("DRURDRUDDLLDLUURRDULRLDUUDDDRR").part2("830"),
    Case::example("hijkl\n").fails(Kind::NoAnswer),
];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("a path ends when it first enters the vault", "myevkoyb\n")
        .part1("RRDDDR")
        .part2("8"),
    Case::tricky_in_part1("if shortest paths tie, there is no one shortest", "qlixrems\n")
        .part1_fails(Kind::NoAnswer)
        .part2("8"),
    Case::tricky("every path may come to a dead end", "elf0\n").fails(Kind::NoAnswer),
    Case::tricky_in_part2("the shortest path may also be the longest", "deep19\n")
        .part1("RDURLRDLULDRDURUDRLUDRDD")
        .part2("24"),
    Case::tricky(
        "a passcode and its path may span several MD5 blocks",
        "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx10\n",
    )
    .part1("DRLUDRDLRRLRLLRDRR")
    .part2("182"),
    Case::tricky("a passcode is one word", "abc def\n").fails(Kind::Input),
];
