//! The first point that a walk enters twice.

use advent_core::picture::Point;
use itertools::Itertools;
use std::collections::BTreeMap;

/// The shortest beginning of a walk that is worth a sweep of its own.
const FEWEST_LEGS: usize = 32;

/// Where a walk first meets itself.
pub(crate) struct Crossing {
    /// The leg that ends at this corner is the one that meets an earlier one.
    pub(crate) corner: usize,
    pub(crate) at: Point,
}

/// The points that a leg enters, from the south-west one to the north-east one.
#[derive(Clone, Copy)]
struct Leg {
    low: Point,
    high: Point,
}

impl Leg {
    /// Leaves out `from`, unless the leg has no length. That is how the start counts as entered.
    fn new(from: Point, to: Point) -> Self {
        let toward = |from: i128, to: i128| from + i128::from(to > from) - i128::from(to < from);
        let first = Point { x: toward(from.x, to.x), y: toward(from.y, to.y) };
        Self {
            low: Point { x: first.x.min(to.x), y: first.y.min(to.y) },
            high: Point { x: first.x.max(to.x), y: first.y.max(to.y) },
        }
    }

    fn meets(&self, other: &Self) -> bool {
        self.low.x <= other.high.x
            && other.low.x <= self.high.x
            && self.low.y <= other.high.y
            && other.low.y <= self.high.y
    }

    fn nearest_to(&self, Point { x, y }: Point) -> Point {
        Point { x: x.clamp(self.low.x, self.high.x), y: y.clamp(self.low.y, self.high.y) }
    }
}

/// Sweeps ever longer beginnings of the walk, so that an early crossing is found early.
pub(crate) fn first(corners: &[Point]) -> Option<Crossing> {
    let mut legs = Vec::new();
    let quarterings = (corners.len() / FEWEST_LEGS).checked_ilog(4).unwrap_or(0);
    let corner = (0..=quarterings).rev().find_map(|quarterings| {
        let ends = legs.len()..corners.len() >> (2 * quarterings);
        legs.extend(ends.map(|end| Leg::new(corners[end.saturating_sub(1)], corners[end])));
        first_to_meet_an_earlier(&legs)
    })?;

    let (from, leg) = (corners[corner - 1], legs[corner]);
    let met = legs[..corner].iter().filter(|earlier| leg.meets(earlier));
    let at = met.map(|earlier| leg.nearest_to(earlier.nearest_to(from)));
    let at = at.min_by_key(|at| (at.x.abs_diff(from.x), at.y.abs_diff(from.y)))?;
    Some(Crossing { corner, at })
}

/// Sweeps from west to east, keeping the legs under the sweep line by their southern ends.
///
/// When two legs meet, the later one and all after it stop mattering. So the legs that are kept
/// never share a row, and each look at one either removes it or settles the newcomer.
fn first_to_meet_an_earlier(legs: &[Leg]) -> Option<usize> {
    let mut first = legs.len();
    let mut kept = BTreeMap::<i128, usize>::new();
    let by_west_end = legs.iter().enumerate().map(|(index, leg)| (leg.low.x, index));
    for (_, index) in by_west_end.sorted_unstable() {
        let leg = &legs[index];
        while index < first {
            match kept.range(..=leg.high.y).next_back() {
                Some((&south, &other)) if leg.low.y <= legs[other].high.y => {
                    if leg.meets(&legs[other]) {
                        first = first.min(index.max(other));
                    }
                    // Unless the newcomer is now out, the other is out or behind the line.
                    if index < first {
                        kept.remove(&south);
                    }
                }
                _ => {
                    kept.insert(leg.low.y, index);
                    break;
                }
            }
        }
    }
    (first < legs.len()).then_some(first)
}
