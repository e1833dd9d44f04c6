//! The walk through a passcode's tree of paths, one level at a time.

use crate::rooms::{Door, Room};
use advent_core::{Budget, Error};
use advent_md5::{Backend, Message};
use itertools::{Itertools, izip};
use std::iter::successors;

/// The work limit. The largest tree of 200,000 random passcodes has under 300,000 paths.
pub(crate) const MOST_PATHS: u64 = 20_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Search {
    /// The last step of every path so far.
    steps: Vec<Step>,
    /// The paths of length `depth` that have not ended.
    walkers: Vec<Walker>,
    /// For each walker, the passcode followed by its path.
    messages: Vec<Message>,
    depth: usize,
    /// The paths of the first level to reach the vault.
    shortest: Vec<Path>,
    longest: Option<usize>,
    budget: Budget,
}

/// The place in `steps` of a path's last step.
#[derive(Clone, Copy, Debug)]
struct Path(u32);

/// It has no last step, and so is past the end.
const EMPTY_PATH: Path = Path(u32::MAX);

#[derive(Clone, Copy, Debug)]
struct Step {
    after: Path,
    through: Door,
}

#[derive(Clone, Copy, Debug)]
struct Walker {
    path: Path,
    room: Room,
}

impl Search {
    pub(crate) fn new(passcode: Message) -> Self {
        Self {
            steps: Vec::new(),
            walkers: vec![Walker { path: EMPTY_PATH, room: Room::START }],
            messages: vec![passcode],
            depth: 0,
            shortest: Vec::new(),
            longest: None,
            budget: Budget::new(MOST_PATHS, "paths"),
        }
    }

    /// Goes on, level by level, until `enough` holds or every path has ended.
    pub(crate) fn walk_until(&mut self, enough: impl Fn(&Self) -> bool) -> Result<(), Error> {
        let backend = Backend::selected()?;
        while !self.walkers.is_empty() && !enough(self) {
            self.budget.spend(self.walkers.len() as u64)?;
            self.take_all_open_doors(backend);
        }
        Ok(())
    }

    fn take_all_open_doors(&mut self, backend: Backend) {
        let mut walkers = Vec::with_capacity(2 * self.walkers.len());
        let mut messages = Vec::with_capacity(walkers.capacity());
        let is_first_chance = !self.has_arrived();
        self.depth += 1;

        let hashes = backend.digests(&self.messages);
        for (walker, message, hash) in izip!(&self.walkers, &self.messages, hashes) {
            for door in walker.room.open_doors(hash) {
                let (path, room) = (Path(self.steps.len() as u32), walker.room.beyond(door));
                self.steps.push(Step { after: walker.path, through: door });
                if room == Room::VAULT {
                    self.shortest.extend(is_first_chance.then_some(path));
                    self.longest = Some(self.depth);
                } else {
                    walkers.push(Walker { path, room });
                    messages.push_mut(*message).push(door.letter());
                }
            }
        }
        (self.walkers, self.messages) = (walkers, messages);
    }

    pub(crate) fn has_arrived(&self) -> bool {
        !self.shortest.is_empty()
    }

    /// The first paths to reach the vault, in letters.
    pub(crate) fn shortest(&self) -> impl Iterator<Item = String> {
        let last_step = |Path(place)| self.steps.get(place as usize);
        self.shortest.iter().map(move |&path| {
            let backwards = successors(last_step(path), |step| last_step(step.after)).collect_vec();
            backwards.iter().rev().map(|step| char::from(step.through.letter())).collect()
        })
    }

    /// The length of the latest path to reach the vault.
    pub(crate) fn longest(&self) -> Option<usize> {
        self.longest
    }
}
