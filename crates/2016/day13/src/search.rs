//! Breadth-first search on an unbounded maze, which can be taken further on demand.

use crate::{Cubicle, Layout};
use advent_core::{Budget, Error};
use rustc_hash::FxHashSet;

pub(crate) const MOST_CUBICLES: u64 = 3_000_000;

#[derive(Debug)]
pub(crate) struct Search {
    layout: Layout,
    /// The open cubicles met so far, nearest first.
    met: Vec<Cubicle>,
    /// For each number of steps, where its cubicles begin. Those of the last go on to the end.
    rings: Vec<usize>,
    tried: CubicleSet,
    budget: Budget,
}

impl Search {
    pub(crate) fn new(layout: Layout, start: Cubicle) -> Self {
        let mut search = Self {
            layout,
            met: Vec::with_capacity(512),
            rings: Vec::with_capacity(128),
            tried: CubicleSet { corner: [0; 64], others: FxHashSet::default() },
            budget: Budget::new(MOST_CUBICLES, "cubicles"),
        };
        search.tried.insert(start);
        search.met.push(start);
        search.rings.push(0);
        search
    }

    /// The fewest steps to `target`, or `None` if it is cut off.
    pub(crate) fn steps_to(&mut self, target: Cubicle) -> Result<Option<usize>, Error> {
        while !self.tried.contains(target) && self.spread()? {}
        let index = self.met.iter().rposition(|&cubicle| cubicle == target);
        Ok(index.map(|index| self.rings.partition_point(|&first| first <= index) - 1))
    }

    /// The cubicles within `steps` of the start, nearest first.
    pub(crate) fn within(&mut self, steps: u64) -> Result<&[Cubicle], Error> {
        let steps = usize::try_from(steps).unwrap_or(usize::MAX);
        while self.rings.len() <= steps && self.spread()? {}
        let end = self.rings.get(steps.saturating_add(1)).copied();
        Ok(&self.met[..end.unwrap_or(self.met.len())])
    }

    /// Adds the ring one step further out. Returns whether it has any cubicle.
    fn spread(&mut self) -> Result<bool, Error> {
        let ring = self.rings[self.rings.len() - 1]..self.met.len();
        self.budget.spend(ring.len() as u64)?;
        self.rings.push(ring.end);
        for index in ring.clone() {
            let Cubicle { x, y } = self.met[index];
            // At an edge the step leads back to the same cubicle, which has been tried.
            self.try_cubicle(Cubicle { x: x.saturating_sub(1), y });
            self.try_cubicle(Cubicle { x, y: y.saturating_sub(1) });
            self.try_cubicle(Cubicle { x: x + 1, y });
            self.try_cubicle(Cubicle { x, y: y + 1 });
        }
        Ok(self.met.len() > ring.end)
    }

    #[inline(always)]
    fn try_cubicle(&mut self, cubicle: Cubicle) {
        if self.tried.insert(cubicle) && self.layout.is_open(cubicle) {
            self.met.push(cubicle);
        }
    }
}

/// Any cubicles, with one bit each for the corner where most searches stay.
#[derive(Debug)]
struct CubicleSet {
    corner: [u64; 64],
    others: FxHashSet<Cubicle>,
}

impl CubicleSet {
    fn contains(&self, cubicle @ Cubicle { x, y }: Cubicle) -> bool {
        if x | y < 64 {
            self.corner[y as usize] & 1 << x != 0
        } else {
            self.others.contains(&cubicle)
        }
    }

    /// Returns whether the cubicle is new.
    #[inline(always)]
    fn insert(&mut self, cubicle @ Cubicle { x, y }: Cubicle) -> bool {
        if x | y >= 64 {
            return self.others.insert(cubicle);
        }
        let row = &mut self.corner[y as usize];
        std::mem::replace(row, *row | 1 << x) & 1 << x == 0
    }
}
