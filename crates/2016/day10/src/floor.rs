//! The bots at work, in one order, with the checks that make it stand for every order.

use crate::instructions::{Instructions, Target};
use crate::{Chip, Pair};
use advent_core::{Budget, Error};

const STEPS: u64 = 200_000_000;
/// An act is kept until the end, so its cost is what bounds memory.
const ACT_COST: u64 = 25;

/// What the parts ask about.
#[derive(Debug, Default)]
pub(crate) struct Outcome {
    /// The index of the bot, each time that the watched chips were compared.
    pub(crate) comparers: Vec<usize>,
    /// The chips in outputs 0, 1 and 2.
    pub(crate) outputs: [Vec<Chip>; 3],
}

/// An index into [`Floor::acts`].
type Act = u32;

/// A chip in a bot's hand.
#[derive(Clone, Copy, Default)]
struct Held {
    chip: Chip,
    given_by: Option<Act>,
}

#[derive(Clone, Default)]
struct Hands {
    held: [Held; 2],
    count: u8,
    count_at_snapshot: u8,
    last_act: Option<Act>,
}

/// A chip given to a bot that had acted before.
struct Refill {
    bot: usize,
    emptied_by: Act,
    given_by: Act,
}

struct Floor<'a> {
    instructions: &'a Instructions,
    hands: Vec<Hands>,
    full: Vec<usize>,
    /// For each act so far, the acts that gave it its chips.
    acts: Vec<[Option<Act>; 2]>,
    refills: Vec<Refill>,
    /// How many bots hold another number of chips than at the last snapshot.
    changed: usize,
}

/// Runs until no bot can act.
pub(crate) fn run(instructions: &Instructions, watched: Pair) -> Result<Outcome, Error> {
    let mut budget = Budget::new(STEPS, "steps");
    let mut outcome = Outcome::default();
    let mut floor = Floor {
        instructions,
        hands: vec![Hands::default(); instructions.bots.len()],
        full: Vec::new(),
        acts: Vec::with_capacity(instructions.bots.len()),
        refills: Vec::new(),
        changed: 0,
    };
    for &(chip, bot) in &instructions.values {
        floor.give(bot, Held { chip, given_by: None })?;
    }
    while let Some(bot) = floor.full.pop() {
        let Some(targets) = instructions.bots[bot].rule else { continue };
        budget.spend(ACT_COST)?;
        // Brent's search for a cycle: a snapshot at each power of two.
        if (floor.acts.len() + 1).is_power_of_two() {
            floor.take_snapshot();
        }
        let (act, pair) = floor.empty(bot);
        if pair == watched {
            outcome.comparers.push(bot);
        }
        for (target, chip) in targets.into_iter().zip([pair.low, pair.high]) {
            match target {
                Target::Bot(taker) => floor.give(taker, Held { chip, given_by: Some(act) })?,
                Target::Output(output @ 0..3) => outcome.outputs[output].push(chip),
                Target::Output(_) => {}
            }
        }
        if floor.changed == 0 {
            return Err(Error::no_answer("the bots pass chips round for ever"));
        }
    }
    floor.check_refills(&mut budget)?;
    Ok(outcome)
}

impl Floor<'_> {
    #[inline(always)]
    fn give(&mut self, bot: usize, held: Held) -> Result<(), Error> {
        let Hands { count, last_act, .. } = self.hands[bot];
        match count {
            0 => {}
            1 => self.full.push(bot),
            _ => return Err(self.third_chip(bot)),
        }
        if let (Some(emptied_by), Some(given_by)) = (last_act, held.given_by) {
            self.refills.push(Refill { bot, emptied_by, given_by });
        }
        self.hands[bot].held[usize::from(count)] = held;
        self.set_count(bot, count + 1);
        Ok(())
    }

    /// Starts a full bot's act.
    fn empty(&mut self, bot: usize) -> (Act, Pair) {
        let (act, [one, other]) = (self.acts.len() as Act, self.hands[bot].held);
        self.acts.push([one.given_by, other.given_by]);
        self.hands[bot].last_act = Some(act);
        self.set_count(bot, 0);
        (act, Pair::new(one.chip, other.chip))
    }

    fn set_count(&mut self, bot: usize, count: u8) {
        let hands = &mut self.hands[bot];
        self.changed -= usize::from(hands.count != hands.count_at_snapshot);
        self.changed += usize::from(count != hands.count_at_snapshot);
        hands.count = count;
    }

    fn take_snapshot(&mut self) {
        self.hands.iter_mut().for_each(|hands| hands.count_at_snapshot = hands.count);
        self.changed = 0;
    }

    /// Fails if some refill could have come before the act that made room for it.
    fn check_refills(&self, budget: &mut Budget) -> Result<(), Error> {
        let mut last_search = vec![usize::MAX; self.acts.len()];
        let mut causes = Vec::new();
        for (search, refill) in self.refills.iter().enumerate() {
            causes.clear();
            let mut act = refill.given_by;
            while act != refill.emptied_by {
                budget.spend(1)?;
                if std::mem::replace(&mut last_search[act as usize], search) != search {
                    let earlier = self.acts[act as usize].into_iter().flatten();
                    causes.extend(earlier.filter(|&cause| cause >= refill.emptied_by));
                }
                act = causes.pop().ok_or_else(|| self.third_chip(refill.bot))?;
            }
        }
        Ok(())
    }

    #[cold]
    fn third_chip(&self, bot: usize) -> Error {
        let number = self.instructions.bots[bot].number;
        Error::no_answer(format!("bot {number} can be given a third chip while it holds two"))
    }
}
