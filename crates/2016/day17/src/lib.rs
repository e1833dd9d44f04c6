//! # Day 17: Two Steps Forward
//!
//! Which doors of a room are open depends on the hash of the passcode and the whole path so far.
//! No two paths are therefore in the same state, and the only way to the longest is to walk the
//! whole tree. The tree ends because a room has, on average, just under one open door.
//!
//! The walk is breadth first, which suits both questions: the first paths to reach the vault are
//! the shortest, and the last are the longest. It also suits the hashing, since each level is a
//! few hundred messages that [`Backend::digests`] takes side by side. A [`Message`] keeps the
//! state of its completed blocks, so a step costs the same however long the path is.
//!
//! Time and memory are linear in the size of the tree: some 100,000 paths for a real passcode.
//! Part 1 stops at the first arrival, and part 2 carries on from there.

mod cases;
mod inputs;
#[cfg(test)]
mod reference;
mod rooms;

use advent_core::{Budget, Error};
use advent_md5::{Backend, Message, token};
use aoc_runner_derive::{aoc, aoc_generator};
use itertools::Itertools;
use rooms::{Door, Room};
use std::cell::RefCell;
use std::iter::successors;

/// The work limit.
const MOST_PATHS: u64 = 20_000_000;

/// A passcode's tree of paths, walked as far as has been needed.
#[derive(Clone, Debug)]
pub struct Maze(RefCell<Search>);

#[derive(Clone, Debug)]
struct Search {
    /// The last step of every path so far, but for the empty path.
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

/// The place in `steps` of a path's last step. The empty path's is past the end.
#[derive(Clone, Copy, Debug)]
struct Path(u32);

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
    /// Goes on, level by level, until `enough` holds or no path is left.
    fn walk_until(&mut self, enough: impl Fn(&Self) -> bool) -> Result<(), Error> {
        let backend = Backend::selected()?;
        while !self.walkers.is_empty() && !enough(self) {
            self.budget.spend(self.walkers.len() as u64)?;
            self.take_all_open_doors(backend);
        }
        Ok(())
    }

    fn take_all_open_doors(&mut self, backend: Backend) {
        let room_to_grow = 2 * self.walkers.len();
        let (mut walkers, mut messages) =
            (Vec::with_capacity(room_to_grow), Vec::with_capacity(room_to_grow));
        let none_has_arrived = self.shortest.is_empty();
        self.depth += 1;

        let hashes = backend.digests(&self.messages);
        for (walker, message, hash) in itertools::izip!(&self.walkers, &self.messages, hashes) {
            for door in walker.room.open_doors(hash) {
                let (path, room) = (Path(self.steps.len() as u32), walker.room.beyond(door));
                self.steps.push(Step { after: walker.path, through: door });
                if room != Room::VAULT {
                    walkers.push(Walker { path, room });
                    messages.push_mut(*message).push(door.letter());
                } else {
                    self.longest = Some(self.depth);
                    self.shortest.extend(none_has_arrived.then_some(path));
                }
            }
        }
        (self.walkers, self.messages) = (walkers, messages);
    }

    fn spell(&self, path: Path) -> String {
        let last_step = |Path(place)| self.steps.get(place as usize);
        let backwards = successors(last_step(path), |step| last_step(step.after)).collect_vec();
        backwards.iter().rev().map(|step| char::from(step.through.letter())).collect()
    }
}

fn no_path() -> Error {
    Error::no_answer("no path reaches the vault")
}

/// Reads the passcode.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Maze, Error> {
    Ok(Maze(RefCell::new(Search {
        steps: Vec::new(),
        walkers: vec![Walker { path: Path(u32::MAX), room: Room::START }],
        messages: vec![token::parse(input, "a passcode")?],
        depth: 0,
        shortest: Vec::new(),
        longest: None,
        budget: Budget::new(MOST_PATHS, "paths"),
    })))
}

/// The shortest path to the vault.
#[aoc(day17, part1)]
pub fn part1(maze: &Maze) -> Result<String, Error> {
    let mut search = maze.0.borrow_mut();
    search.walk_until(|search| !search.shortest.is_empty())?;
    match search.shortest[..] {
        [] => Err(no_path()),
        [path] => Ok(search.spell(path)),
        ref tied => {
            let paths = tied.iter().map(|&path| search.spell(path)).sorted().join(", ");
            Err(Error::no_answer(format!("{} paths tie for the shortest: {paths}", tied.len())))
        }
    }
}

/// The length of the longest path to the vault.
#[aoc(day17, part2)]
pub fn part2(maze: &Maze) -> Result<usize, Error> {
    let mut search = maze.0.borrow_mut();
    search.walk_until(|_| false)?;
    search.longest.ok_or_else(no_path)
}

advent_core::day! {
    year: 2016,
    day: 17,
    title: "Two Steps Forward",
    solvers: [default(parse, part1, part2)],
    examples: cases::EXAMPLES,
    tricky: cases::TRICKY,
    inputs: inputs::INPUTS,
}

#[cfg(test)]
mod tests {
    use super::*;
    use advent_core::{Kind, testing::with_budgets_divided};

    #[test]
    fn part1_answers_after_part2_has_met_the_limit() {
        with_budgets_divided(MOST_PATHS / 1000, || {
            let maze = parse("ihgpwlah").unwrap();
            assert_eq!(part2(&maze).unwrap_err().kind(), Kind::Limit);
            assert_eq!(part1(&maze).unwrap(), "DDRRRD");
        });
    }
}
