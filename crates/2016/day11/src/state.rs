//! The facility with the elements' names forgotten, and the steps that can be taken in it.

use crate::{FLOORS, Floor, Pair};
use advent_core::Error;

const TOP: Floor = FLOORS.len() - 1;
const COUNT_BITS: usize = 7;
const MOST_PAIRS: u128 = (1 << COUNT_BITS) - 1;
const LIFT_SHIFT: usize = 16 * COUNT_BITS;

/// One pair in a [`State`], by the floor of its generator and then the floor of its chip.
static ONE: [[u128; 4]; 4] = {
    let mut one = [[0; 4]; 4];
    let mut index = 0;
    while index < 16 {
        one[index / 4][index % 4] = 1 << (index * COUNT_BITS);
        index += 1;
    }
    one
};

/// For each floor, the mask of the counts whose generators are on it.
const GENERATORS_ON: [u128; 4] = masks(4, 1);
/// For each floor, the mask of the counts whose chips are on it.
const CHIPS_ON: [u128; 4] = masks(1, 4);

/// From how many counts apart the floors of one item lie, and how many those of its partner.
const fn masks(own: usize, partner: usize) -> [u128; 4] {
    let (mut masks, mut index) = ([0; 4], 0);
    while index < 16 {
        masks[index / 4] |= MOST_PAIRS << ((index / 4 * own + index % 4 * partner) * COUNT_BITS);
        index += 1;
    }
    masks
}

/// Sixteen counts of pairs, one for each way to place a pair, and above them the lift's floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State(u128);

/// Whether a step lowers the bound, or raises it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Progress,
    Detour,
}

impl State {
    pub(crate) fn new(
        lift: Floor,
        pairs: impl ExactSizeIterator<Item = Pair>,
    ) -> Result<Self, Error> {
        if pairs.len() as u128 > MOST_PAIRS {
            return Err(Error::limit(format!("the search takes up to {MOST_PAIRS} pairs")));
        }
        Ok(Self(pairs.map(|pair| ONE[pair.generator][pair.chip]).sum()).with_lift(lift))
    }

    pub(crate) fn lift(self) -> Floor {
        (self.0 >> LIFT_SHIFT) as Floor & TOP
    }

    fn with_lift(self, lift: Floor) -> Self {
        Self(self.0 & ((1 << LIFT_SHIFT) - 1) | (lift as u128) << LIFT_SHIFT)
    }

    pub(crate) fn is_finished(self) -> bool {
        self.with_lift(0).0 & !(ONE[TOP][TOP] * MOST_PAIRS) == 0
    }

    /// The sum of the generators' floors.
    pub(crate) fn generator_height(self) -> usize {
        (1..=TOP).map(|floor| floor * self.count(GENERATORS_ON[floor])).sum()
    }

    fn items_up_to(self, floor: Floor) -> usize {
        let up_to = |masks: &[u128; 4]| masks[..=floor].iter().fold(0, |all, mask| all | mask);
        self.count(up_to(&GENERATORS_ON)) + self.count(up_to(&CHIPS_ON))
    }

    /// The sum of the counts in `mask`. Multiplying adds them all up in the last one's place.
    fn count(self, mask: u128) -> usize {
        const ALL_ONES: u128 = ((1 << LIFT_SHIFT) - 1) / MOST_PAIRS;
        ((self.0 & mask).wrapping_mul(ALL_ONES) >> (LIFT_SHIFT - COUNT_BITS) & MOST_PAIRS) as usize
    }

    /// Whether `floor` has a generator, and a chip without its own.
    fn fries_a_chip_on(self, floor: Floor) -> bool {
        let (generators, chips) = (GENERATORS_ON[floor], CHIPS_ON[floor]);
        self.0 & generators != 0 && self.0 & chips & !generators != 0
    }

    /// Calls `visit` with each safe state that one step of this `kind` leads to.
    pub(crate) fn for_each_step(self, kind: Step, mut visit: impl FnMut(Self)) {
        let from = self.lift();
        for to in [from.wrapping_sub(1), from + 1].into_iter().filter(|&to| to <= TOP) {
            let down = to < from;
            let below = self.items_up_to(from.min(to));
            let is_of_kind = |load: usize| {
                let after = if down { below + load } else { below.saturating_sub(load) };
                (crossings(after, !down) < crossings(below, down)) == (kind == Step::Progress)
            };
            let (one_item, two_items) = (is_of_kind(1), is_of_kind(2));
            let mut arrive = |state: Self| {
                if !state.fries_a_chip_on(from) && !state.fries_a_chip_on(to) {
                    visit(state.with_lift(to));
                }
            };

            // Generators come first, so that a chip can follow its own.
            let shifts: [Shift; 8] = std::array::from_fn(|index| match (index / 4, index % 4) {
                (0, chip) => Shift { from: ONE[from][chip], to: ONE[to][chip] },
                (_, generator) => Shift { from: ONE[generator][from], to: ONE[generator][to] },
            });
            for (index, first) in shifts.iter().enumerate() {
                let Some(loaded) = first.apply(self) else { continue };
                if one_item {
                    arrive(loaded);
                }
                if two_items {
                    shifts[index..].iter().filter_map(|s| s.apply(loaded)).for_each(&mut arrive);
                }
            }
        }
    }
}

/// The fewest times that the lift must cross a ceiling with this many items `below` it.
fn crossings(below: usize, lift_is_above: bool) -> usize {
    match below {
        _ if lift_is_above => 2 * below,
        0 | 1 => below,
        _ => 2 * below - 3,
    }
}

/// Carrying one item, which takes its pair from one count to another.
#[derive(Clone, Copy)]
struct Shift {
    from: u128,
    to: u128,
}

impl Shift {
    fn apply(self, State(counts): State) -> Option<State> {
        let mask = (self.from << COUNT_BITS) - self.from;
        (counts & mask != 0).then(|| State(counts - self.from + self.to))
    }
}
