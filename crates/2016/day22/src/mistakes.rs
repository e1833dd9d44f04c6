//! Common mistakes, each as a switch in a plain solver.

use crate::{Cluster, parse};
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use itertools::{Itertools, iproduct};
use std::collections::VecDeque;

const GRID: &str = include_str!("cases/mistakes-grid.txt");
const WIDER_GRID: &str = include_str!("cases/mistakes-wider-grid.txt");

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One],
        sentence: "Your program counts pairs whose first node is empty. A node with no data has \
                   nothing to move.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::EmptyCounts)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program checks only that the data fits. The first node must not be empty, \
                   and the two must be different nodes.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::EmptyAndSelfCount)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program compares the data with the other node's size. It must fit in that \
                   node's available space.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::ComparesWithSize)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program tries each two nodes in one order only. A to B and B to A are \
                   different pairs.",
        shown_by: WIDER_GRID,
        solve: |text, part| solve(text, part, Some(Bug::OneOrderOnly)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program counts every pair twice. If your loops already meet both A, B and \
                   B, A, test one direction each time.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::BothOrdersTwice)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program counts only neighbours. In part 1, a pair is viable wherever its \
                   nodes are.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::NeighboursOnly)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program loses a node, most likely the first or the last. Only the first \
                   two lines of the file are headings.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::FirstNodeLost)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your empty node goes straight through the huge nodes. Their data fits nowhere \
                   else, so it must go round them.",
        shown_by: WIDER_GRID,
        solve: |text, part| solve(text, part, Some(Bug::WallIgnored)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your empty node passes through the last node of the wall. It must go one \
                   column further, and come back.",
        shown_by: WIDER_GRID,
        solve: |text, part| solve(text, part, Some(Bug::WallEndCut)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your count misses the move that first takes the goal data into the empty node.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::FirstSwapMissed)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your count has the first move of the goal data twice. Bringing the empty node \
                   into the corner is already that move.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::FirstSwapTwice)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your count takes five moves for the goal data's first step. The empty node is \
                   already beside it then, so that step takes one.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::FirstSwapIsFive)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your count moves the goal data one column too far. Columns are numbered from \
                   0, and the empty node's arrival in the corner has already moved it once.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::OneColumnMore)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your count leaves the goal data one column short of the first node.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::OneColumnLess)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your count takes four moves for each step of the goal data. Four bring the \
                   empty node round it, and a fifth moves the data.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::FourMovesAStep)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your count takes one move for each step of the goal data. The empty node must \
                   get round in front of it again each time.",
        shown_by: GRID,
        solve: |text, part| solve(text, part, Some(Bug::OneMoveAStep)),
    },
];

const MAX_NODES: usize = 3000;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    EmptyCounts,
    EmptyAndSelfCount,
    ComparesWithSize,
    OneOrderOnly,
    BothOrdersTwice,
    NeighboursOnly,
    FirstNodeLost,
    WallIgnored,
    WallEndCut,
    FirstSwapMissed,
    FirstSwapTwice,
    FirstSwapIsFive,
    OneColumnMore,
    OneColumnLess,
    FourMovesAStep,
    OneMoveAStep,
}

fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let cluster = parse(text).ok().filter(|cluster| cluster.nodes.len() <= MAX_NODES)?;
    Some(if part == One { viable_pairs(&cluster, bug) } else { moves(&cluster, bug)? }.to_string())
}

fn viable_pairs(Cluster { width, nodes }: &Cluster, bug: Option<Bug>) -> usize {
    let nodes = nodes.iter().enumerate().map(|(at, &node)| ((at % width, at / width), node));
    let nodes = nodes.skip(usize::from(bug == Some(Bug::FirstNodeLost))).collect_vec();
    let pairs = iproduct!(&nodes, &nodes).filter(|((from, a), (to, b))| {
        let is_viable = from != to && a.used > 0 && a.used <= b.avail();
        match bug {
            Some(Bug::EmptyCounts) => from != to && a.used <= b.avail(),
            Some(Bug::EmptyAndSelfCount) => a.used <= b.avail(),
            Some(Bug::ComparesWithSize) => from != to && a.used > 0 && a.used <= b.size,
            Some(Bug::OneOrderOnly) => is_viable && from < to,
            Some(Bug::NeighboursOnly) => {
                is_viable && from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1
            }
            _ => is_viable,
        }
    });
    pairs.count() * if bug == Some(Bug::BothOrdersTwice) { 2 } else { 1 }
}

/// As people count them on a real grid: the empty node walks to the goal data's left, swaps with
/// it, and then needs five moves for each column that is left.
fn moves(Cluster { width, nodes }: &Cluster, bug: Option<Bug>) -> Option<usize> {
    let columns = width.checked_sub(2)?;
    let hole = nodes.iter().position(|node| node.used == 0)?;
    let mut closed = nodes.iter().map(|node| node.used > nodes[hole].size).collect_vec();
    match bug {
        Some(Bug::WallIgnored) => closed.fill(false),
        Some(Bug::WallEndCut) => *closed.iter_mut().find(|closed| **closed)? = false,
        _ => {}
    }
    closed[width - 1] = true;

    let mut queue = VecDeque::from([(hole % width, hole / width, 0)]);
    let walk = loop {
        let (x, y, steps) = queue.pop_front()?;
        if (x, y) == (columns, 0) {
            break steps;
        } else if x < *width && y < nodes.len() / width && !closed[y * width + x] {
            closed[y * width + x] = true;
            let around = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
            queue.extend(around.map(|(x, y)| (x, y, steps + 1)));
        }
    };
    Some(
        walk + match bug {
            Some(Bug::FirstSwapMissed) => 5 * columns,
            Some(Bug::FirstSwapTwice) => 2 + 5 * columns,
            Some(Bug::FirstSwapIsFive) => 5 + 5 * columns,
            Some(Bug::OneColumnMore) => 1 + 5 * (columns + 1),
            Some(Bug::OneColumnLess) => 1 + 5 * columns.checked_sub(1)?,
            Some(Bug::FourMovesAStep) => 1 + 4 * columns,
            Some(Bug::OneMoveAStep) => 1 + columns,
            _ => 1 + 5 * columns,
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(20, 1000)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
