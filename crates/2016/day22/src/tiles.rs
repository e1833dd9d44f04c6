//! The proof that a grid is a sliding puzzle. Call the nodes with the most data *walls*, and the
//! data of the others *tiles*, and suppose that
//!
//! 1. no wall's data fits any node but a wall, even an empty one,
//! 2. no wall has room for even the smallest data, and
//! 3. no node but a wall can hold the two smallest data together.
//!
//! Then a tile can move only to an empty node, which leaves all three true, so nothing ever merges.
//! The puzzle is solved as if each tile fitted each node. If that has no solution, neither has the
//! grid; and if the tiles do fit wherever its shortest solution puts them, none is shorter.

use crate::sliding::{self, Slides};
use crate::{Cluster, Node, Terabytes};
use advent_core::Error;
use itertools::Itertools;
use std::iter::successors;

/// Keeps the search for the walls linear. Stopping early can only make the proof fail.
const MAX_ROUNDS: usize = 16;

/// A cluster that meets the three conditions.
pub(crate) struct Tiles<'a> {
    cluster: &'a Cluster,
    /// The size of the largest node that is no wall. Walls hold more than this.
    max_size: Terabytes,
}

impl<'a> Tiles<'a> {
    pub(crate) fn prove(cluster: &'a Cluster) -> Option<Self> {
        let nodes = || cluster.nodes.iter();
        let largest_within =
            |data| nodes().filter(|node| node.used <= data).map(|node| node.size).fold(0, u64::max);
        // The empty nodes, then the nodes that could be emptied into those, and so on.
        let rounds = successors(Some(0), |&size| Some(largest_within(size)).filter(|&s| s > size));
        let tiles = Self { cluster, max_size: rounds.take(MAX_ROUNDS).last()? };

        let data = nodes().map(|node| node.used).filter(|&used| used > 0);
        let (least, second) = data.chain([Terabytes::MAX; 2]).k_smallest(2).next_tuple()?;
        let fits_its_role = |&node: &Node| match tiles.is_wall(node) {
            true => node.avail() < least,
            false => node.size <= tiles.max_size,
        };
        let holds_two = least.checked_add(second).is_some_and(|both| both <= tiles.max_size);
        (!holds_two && nodes().all(fits_its_role)).then_some(tiles)
    }

    pub(crate) fn is_wall(&self, node: Node) -> bool {
        node.used > self.max_size
    }

    /// A shortest solution, if there is one hole, more than one column, and room for each tile.
    pub(crate) fn slide(&self) -> Result<Option<Slides>, Error> {
        let Cluster { width, ref nodes } = *self.cluster;
        let hole = nodes.iter().positions(|node| node.used == 0).exactly_one().ok();
        let Some(hole) = hole.filter(|_| width > 1) else { return Ok(None) };
        let maze = self.cluster.maze(|node| !self.is_wall(node));
        let slides = sliding::solve(maze, (hole % width, hole / width), width)?;
        Ok(self.fit_along(&slides).then_some(slides))
    }

    /// Whether each of these slides puts its tile where it fits.
    fn fit_along(&self, slides: &Slides) -> bool {
        let mut nodes = self.cluster.nodes.clone();
        let route = slides.route().map(|(x, y)| y * self.cluster.width + x);
        route.tuple_windows().all(|(hole, tile)| {
            nodes[hole].used = std::mem::take(&mut nodes[tile].used);
            nodes[hole].used <= nodes[hole].size
        })
    }
}
