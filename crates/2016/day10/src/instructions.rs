//! The input, with the bots indexed in the order of their first mention.

use crate::Chip;
use advent_core::grammar::{Parsed, keyword, number};
use advent_core::{Error, lines};
use rustc_hash::FxHashMap;
use winnow::Parser;

/// In bytes, a little under the usual.
const TYPICAL_LINE: usize = 44;

#[derive(Debug)]
pub(crate) struct Instructions {
    pub(crate) bots: Vec<Bot>,
    /// Each starting chip, and the index of its bot.
    pub(crate) values: Vec<(Chip, usize)>,
}

#[derive(Debug)]
pub(crate) struct Bot {
    pub(crate) number: u128,
    /// Where its low and its high chip go.
    pub(crate) rule: Option<[Target; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    /// By index.
    Bot(usize),
    /// By number. It saturates, as only the first few matter.
    Output(usize),
}

enum Instruction {
    Value { chip: Chip, bot: u128 },
    Rule { bot: u128, targets: [Named; 2] },
}

enum Named {
    Bot(u128),
    Output(u128),
}

impl Instructions {
    pub(crate) fn parse(input: &str) -> Result<Self, Error> {
        let likely_bots = input.len() / TYPICAL_LINE;
        let (mut bots, mut values) = (Vec::with_capacity(likely_bots), Vec::new());
        let mut indices = FxHashMap::with_capacity_and_hasher(likely_bots, Default::default());
        let mut index_of = |bots: &mut Vec<Bot>, number| {
            *indices.entry(number).or_insert_with(|| {
                bots.push(Bot { number, rule: None });
                bots.len() - 1
            })
        };
        for line in lines(input)? {
            match line.parse(instruction)? {
                Instruction::Value { chip, bot } => values.push((chip, index_of(&mut bots, bot))),
                Instruction::Rule { bot, targets } => {
                    let giver = index_of(&mut bots, bot);
                    let rule = targets.map(|target| match target {
                        Named::Bot(number) => Target::Bot(index_of(&mut bots, number)),
                        Named::Output(number) => {
                            Target::Output(number.try_into().unwrap_or(usize::MAX))
                        }
                    });
                    if bots[giver].rule.replace(rule).is_some() {
                        return Err(line.error(format!("bot {bot} already has a rule")));
                    }
                }
            }
        }
        Ok(Self { bots, values })
    }
}

fn instruction(text: &mut &str) -> Parsed<Instruction> {
    if keyword("value ").parse_next(text).is_ok() {
        let chip = number(text)?;
        keyword(" goes to bot ").parse_next(text)?;
        return Ok(Instruction::Value { chip, bot: number(text)? });
    }
    keyword("bot ").context("`value` or `bot`").parse_next(text)?;
    let bot = number(text)?;
    keyword(" gives low to ").parse_next(text)?;
    let low = target(text)?;
    keyword(" and high to ").parse_next(text)?;
    Ok(Instruction::Rule { bot, targets: [low, target(text)?] })
}

#[inline(always)]
fn target(text: &mut &str) -> Parsed<Named> {
    if keyword("bot ").parse_next(text).is_ok() {
        return number(text).map(Named::Bot);
    }
    keyword("output ").context("`bot` or `output`").parse_next(text)?;
    number(text).map(Named::Output)
}
