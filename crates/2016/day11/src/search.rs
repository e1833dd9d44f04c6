//! A* by the number of detours.
//!
//! Among states with equally many, any order is right. Chips are easily brought up once the
//! generators are out of their way, so the state with the highest generators goes first.

use crate::state::{State, Step};
use advent_core::{Budget, Error};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

/// More than 17 pairs can have: 4 floors for the lift, times 10 C(22, 5) + 5 C(20, 3) layouts.
const MOST_STATES: u64 = 1_200_000;

/// A state, and which visit it was first reached from.
#[derive(Clone, Copy)]
struct Visit {
    state: State,
    from: Option<usize>,
}

/// A visit from which progress is still to be tried. The greatest goes first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    generator_height: u16,
    lift: Reverse<u8>,
    visit: u32,
}

struct Search {
    seen: FxHashSet<State>,
    visits: Vec<Visit>,
    leads: BinaryHeap<Lead>,
    budget: Budget,
}

/// The states of a shortest solution, from `start` to the end.
pub(crate) fn shortest(start: State) -> Result<Vec<State>, Error> {
    let mut search = Search {
        seen: FxHashSet::from_iter([start]),
        visits: vec![Visit { state: start, from: None }],
        leads: BinaryHeap::from([Lead::default()]),
        budget: Budget::new(MOST_STATES, "states"),
    };
    let mut detoured = 0;
    while !search.leads.is_empty() {
        while let Some(index) = search.leads.pop().map(|lead| lead.visit as usize) {
            if search.visits[index].state.is_finished() {
                return Ok(search.path_to(index));
            }
            search.expand(index, Step::Progress)?;
        }
        let exhausted = detoured..search.visits.len();
        detoured = exhausted.end;
        exhausted.into_iter().try_for_each(|index| search.expand(index, Step::Detour))?;
    }
    Err(Error::no_answer("no safe steps bring everything to the fourth floor"))
}

impl Search {
    fn expand(&mut self, index: usize, kind: Step) -> Result<(), Error> {
        let known = self.visits.len();
        self.visits[index].state.for_each_step(kind, |state| {
            if self.seen.insert(state) {
                self.leads.push(Lead {
                    generator_height: state.generator_height() as u16,
                    lift: Reverse(state.lift() as u8),
                    visit: self.visits.len() as u32,
                });
                self.visits.push(Visit { state, from: Some(index) });
            }
        });
        self.budget.spend((self.visits.len() - known) as u64)
    }

    fn path_to(&self, index: usize) -> Vec<State> {
        let indices = successors(Some(index), |&index| self.visits[index].from);
        let mut path: Vec<_> = indices.map(|index| self.visits[index].state).collect();
        path.reverse();
        path
    }
}
