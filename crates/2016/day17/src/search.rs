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
    /// The last step of every path up to the first arrival. Later paths need only their length.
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

/// An open door, packed with the place in `walkers` of the walker that stands before it.
#[derive(Clone, Copy)]
struct Exit(u32);

impl Exit {
    fn new(walker: u32, door: Door) -> Self {
        Self(walker << 2 | door as u32)
    }

    fn walker(self) -> usize {
        self.0 as usize >> 2
    }

    fn door(self) -> Door {
        Door::ALL[self.0 as usize & 3]
    }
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
        let mut exits = self.exits(backend);
        let mut walkers = Vec::with_capacity(exits.len());
        let is_first_chance = !self.has_arrived();
        self.depth += 1;

        exits.retain(|exit| {
            let Walker { mut path, room } = self.walkers[exit.walker()];
            if is_first_chance {
                self.steps.push(Step { after: path, through: exit.door() });
                path = Path(self.steps.len() as u32 - 1);
            }
            let room = room.beyond(exit.door());
            if room == Room::VAULT {
                self.shortest.extend(is_first_chance.then_some(path));
                self.longest = Some(self.depth);
            } else {
                walkers.push(Walker { path, room });
            }
            room != Room::VAULT
        });
        self.walkers = walkers;
        self.messages = exits.iter().map(|exit| self.messages[exit.walker()]).collect();
        izip!(&mut self.messages, exits)
            .for_each(|(message, exit)| message.push(exit.door().letter()));
    }

    /// Every walker's open doors.
    fn exits(&self, backend: Backend) -> Vec<Exit> {
        let mut exits = vec![Exit(0); Door::ALL.len() * self.walkers.len()];
        let mut count = 0;
        for (index, walker, hash) in izip!(0.., &self.walkers, backend.digests(&self.messages)) {
            // Each door is written, and kept only if open: a branch would often be mispredicted.
            for door in Door::ALL {
                exits[count] = Exit::new(index, door);
                count += usize::from(walker.room.is_open(door, hash));
            }
        }
        exits.truncate(count);
        exits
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
