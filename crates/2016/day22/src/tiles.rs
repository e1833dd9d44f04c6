//! The proof that no data can ever merge, and what follows from it.

use crate::sliding::Slides;
use crate::{Cluster, Node, Terabytes};
use itertools::Itertools;
use std::iter::successors;

/// Keeps the search for the walls linear. Stopping early can only make the proof fail.
const MOST_ROUNDS: usize = 16;

/// A cluster that meets the three conditions of the crate's documentation.
pub(crate) struct Tiles<'a> {
    cluster: &'a Cluster,
    /// The size of the largest node that is no wall. Walls hold more than this.
    roomiest: Terabytes,
}

impl<'a> Tiles<'a> {
    pub(crate) fn prove(cluster: &'a Cluster) -> Option<Self> {
        let nodes = || cluster.nodes.iter();
        let roomiest_within =
            |data| nodes().filter(|node| node.used <= data).map(|node| node.size).fold(0, u64::max);
        // The empty nodes, then the nodes that could be emptied into those, and so on.
        let rounds = successors(Some(0), |&size| Some(roomiest_within(size)).filter(|&s| s > size));
        let tiles = Self { cluster, roomiest: rounds.take(MOST_ROUNDS).last()? };

        let (mut least, mut second) = (Terabytes::MAX, Terabytes::MAX);
        for node in nodes().filter(|node| node.used > 0) {
            if node.used < second {
                (least, second) = (least.min(node.used), least.max(node.used));
            }
        }
        let is_inert = |&node: &Node| match tiles.is_wall(node) {
            true => node.avail() < least,
            false => node.size <= tiles.roomiest,
        };
        let holds_two = least.checked_add(second).is_some_and(|both| both <= tiles.roomiest);
        (!holds_two && nodes().all(is_inert)).then_some(tiles)
    }

    pub(crate) fn is_wall(&self, node: Node) -> bool {
        node.used > self.roomiest
    }

    /// The column and the row of the empty node, if there is exactly one.
    pub(crate) fn only_hole(&self) -> Option<(usize, usize)> {
        let Cluster { width, nodes } = self.cluster;
        let hole = nodes.iter().positions(|node| node.used == 0).exactly_one().ok()?;
        Some((hole % width, hole / width))
    }

    /// Whether every tile fits every node that is no wall.
    pub(crate) fn fit_everywhere(&self) -> bool {
        let (largest, tightest) = self.floor().fold((0, Terabytes::MAX), |(used, size), node| {
            (node.used.max(used), node.size.min(size))
        });
        largest <= tightest
    }

    /// Whether each of these slides puts its tile where it fits.
    pub(crate) fn fit_along(&self, slides: &Slides) -> bool {
        let mut nodes = self.cluster.nodes.clone();
        let route = slides.route().map(|(x, y)| y * self.cluster.width + x);
        route.tuple_windows().all(|(hole, tile)| {
            nodes[hole].used = std::mem::take(&mut nodes[tile].used);
            nodes[hole].used <= nodes[hole].size
        })
    }

    /// The cluster with each tile grown to the smallest size of node that it fits.
    ///
    /// That allows the same moves, and makes tiles that behave alike equal, so that a search does
    /// not tell their orders apart.
    pub(crate) fn rounded_up(&self) -> Cluster {
        let sizes = self.floor().map(|node| node.size).sorted_unstable().collect_vec();
        let round_up = |&node: &Node| match node.used {
            used if used == 0 || self.is_wall(node) => node,
            used => Node { used: sizes[sizes.partition_point(|&size| size < used)], ..node },
        };
        Cluster { nodes: self.cluster.nodes.iter().map(round_up).collect(), ..*self.cluster }
    }

    /// The nodes that are no walls.
    fn floor(&self) -> impl Iterator<Item = Node> {
        self.cluster.nodes.iter().copied().filter(|&node| !self.is_wall(node))
    }
}
