//! A* by the number of detours. Among states with equally many, it goes depth first.

use crate::state::{State, Step};
use advent_core::{Budget, Error};
use rustc_hash::FxHashSet;
use std::iter::successors;

const MOST_STATES: u64 = 4_000_000;

/// A state, and which visit it was first reached from.
#[derive(Clone, Copy)]
struct Visit {
    state: State,
    from: Option<usize>,
}

struct Search {
    seen: FxHashSet<State>,
    visits: Vec<Visit>,
    /// The visits from which progress is still to be tried.
    stack: Vec<usize>,
    budget: Budget,
}

/// The states of a shortest solution, from `start` to the end.
pub(crate) fn shortest(start: State) -> Result<Vec<State>, Error> {
    let mut search = Search {
        seen: FxHashSet::from_iter([start]),
        visits: vec![Visit { state: start, from: None }],
        stack: vec![0],
        budget: Budget::new(MOST_STATES, "states"),
    };
    let mut detoured = 0;
    while !search.stack.is_empty() {
        while let Some(index) = search.stack.pop() {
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
                self.visits.push(Visit { state, from: Some(index) });
            }
        });
        self.stack.extend(known..self.visits.len());
        self.budget.spend((self.visits.len() - known) as u64)
    }

    fn path_to(&self, index: usize) -> Vec<State> {
        let indices = successors(Some(index), |&index| self.visits[index].from);
        let mut path: Vec<_> = indices.map(|index| self.visits[index].state).collect();
        path.reverse();
        path
    }
}
