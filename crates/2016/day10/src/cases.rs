//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[Case::example(
    "value 5 goes to bot 2\n\
         bot 2 gives low to bot 1 and high to bot 0\n\
         value 3 goes to bot 1\n\
         bot 1 gives low to output 1 and high to bot 0\n\
         bot 0 gives low to output 2 and high to output 0\n\
         value 2 goes to bot 2\n",
)
.with_params(&[("chips", "5,2")])
.part1("2")
.part2("30")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "the numbers of bots and chips need not be small",
        "bot 70000 gives low to output 0 and high to bot 300\n\
         value 61 goes to bot 70000\n\
         bot 300 gives low to output 1 and high to output 2\n\
         value 100000 goes to bot 300\n\
         value 17 goes to bot 70000\n",
    )
    .part1("70000")
    .part2("103700000"),
    Case::tricky(
        "0 is a chip like any other",
        "value 0 goes to bot 1\n\
         value 17 goes to bot 1\n\
         bot 1 gives low to output 0 and high to bot 0\n\
         value 61 goes to bot 0\n\
         bot 0 gives low to output 1 and high to output 2\n",
    )
    .part1("0")
    .part2("0"),
    Case::tricky_in_part2(
        "part 2 needs a chip in each of its outputs",
        "value 17 goes to bot 4\n\
         value 61 goes to bot 4\n\
         bot 4 gives low to output 0 and high to output 1\n",
    )
    .part1("4")
    .part2_fails(Kind::NoAnswer),
    Case::tricky(
        "both chips may go to one bot",
        "value 61 goes to bot 9\n\
         value 17 goes to bot 8\n\
         value 2 goes to bot 8\n\
         bot 8 gives low to output 0 and high to bot 7\n\
         value 3 goes to bot 7\n\
         bot 7 gives low to output 1 and high to bot 9\n\
         bot 9 gives low to output 2 and high to output 3\n\
         value 4 goes to bot 20\n\
         value 6 goes to bot 20\n\
         bot 20 gives low to bot 21 and high to bot 21\n\
         bot 21 gives low to output 4 and high to output 5\n",
    )
    .part1("9")
    .part2("102"),
    Case::tricky_in_part2(
        "the bots work until none can, and either chip may go to an output",
        "value 17 goes to bot 0\n\
         value 61 goes to bot 0\n\
         value 67 goes to bot 1\n\
         bot 0 gives low to output 0 and high to bot 1\n\
         bot 1 gives low to output 1 and high to output 2\n",
    )
    .part1("0")
    .part2("69479"),
    Case::tricky_in_part1(
        "part 1 wants the bot that holds 17 and 61 together",
        "value 11 goes to bot 0\n\
         value 17 goes to bot 0\n\
         value 61 goes to bot 1\n\
         bot 0 gives low to output 0 and high to bot 1\n\
         bot 1 gives low to output 1 and high to output 2\n",
    )
    .part1("1")
    .part2("11407"),
    Case::tricky(
        "the lower chip goes to the low target, whichever came first",
        "value 17 goes to bot 0\n\
         value 11 goes to bot 0\n\
         value 61 goes to bot 1\n\
         bot 0 gives low to output 0 and high to bot 1\n\
         bot 1 gives low to output 1 and high to output 2\n",
    )
    .part1("1")
    .part2("11407"),
    Case::tricky(
        "chips are compared as numbers, not as text",
        "value 5 goes to bot 0\n\
         value 17 goes to bot 0\n\
         value 61 goes to bot 1\n\
         bot 0 gives low to output 0 and high to bot 1\n\
         bot 1 gives low to output 1 and high to output 2\n",
    )
    .part1("1")
    .part2("5185"),
    Case::tricky(
        "a rule may come before its chips",
        "bot 1 gives low to output 0 and high to bot 0\n\
         bot 0 gives low to output 1 and high to output 2\n\
         bot 2 gives low to bot 1 and high to bot 0\n\
         value 61 goes to bot 1\n\
         value 5 goes to bot 2\n\
         value 17 goes to bot 2\n",
    )
    .part1("0")
    .part2("5185"),
    Case::tricky(
        "a bot may act again when a chip comes back to it",
        "value 17 goes to bot 0\n\
         value 2 goes to bot 0\n\
         bot 0 gives low to output 0 and high to bot 1\n\
         value 61 goes to bot 1\n\
         bot 1 gives low to bot 0 and high to output 1\n",
    )
    .part1("1")
    .part2_fails(Kind::NoAnswer),
    Case::tricky(
        "a third chip in any order of acting leaves no answer",
        "value 1 goes to bot 0\n\
         value 2 goes to bot 0\n\
         bot 0 gives low to bot 1 and high to output 0\n\
         value 17 goes to bot 1\n\
         value 61 goes to bot 1\n\
         bot 1 gives low to output 1 and high to output 2\n",
    )
    .fails(Kind::NoAnswer),
    Case::tricky(
        "a bot may not start with three chips",
        "value 17 goes to bot 0\nvalue 61 goes to bot 0\nvalue 3 goes to bot 0\n",
    )
    .fails(Kind::NoAnswer),
    Case::tricky(
        "an endless cycle leaves no answer",
        "value 17 goes to bot 0\n\
         value 61 goes to bot 0\n\
         bot 0 gives low to bot 0 and high to bot 0\n",
    )
    .fails(Kind::NoAnswer),
    Case::tricky(
        "a bot with no rule compares nothing",
        "value 17 goes to bot 0\nvalue 61 goes to bot 0\n",
    )
    .fails(Kind::NoAnswer),
    Case::tricky_in_part2(
        "a zero makes the product fit",
        "value 1267650600228229401496703205376 goes to bot 0\n\
         value 1267650600228229401496703205376 goes to bot 0\n\
         bot 0 gives low to output 0 and high to output 1\n\
         value 0 goes to bot 1\n\
         value 1 goes to bot 1\n\
         bot 1 gives low to output 2 and high to output 3\n",
    )
    .part1_fails(Kind::NoAnswer)
    .part2("0"),
    Case::tricky(
        "a bot has one rule",
        "bot 0 gives low to output 0 and high to output 1\n\
         bot 0 gives low to output 0 and high to output 1\n",
    )
    .fails(Kind::Input),
];
