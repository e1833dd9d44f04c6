//! The game on a plain list, which takes quadratic time.

use crate::DAY;
use advent_core::{Params, Part, testing};

fn winner(elves: usize, part: Part) -> String {
    let mut circle: Vec<usize> = (1..=elves).collect();
    while circle.len() > 1 {
        circle.remove(if part == Part::One { 1 } else { circle.len() / 2 });
        circle.rotate_left(1);
    }
    circle[0].to_string()
}

#[test]
fn every_solver_agrees_up_to_2000_elves() {
    for elves in 1..=2000 {
        for part in [Part::One, Part::Two] {
            let expected = winner(elves, part);
            for solver in &DAY.solvers[..4] {
                let puzzle =
                    solver.parse(Part::One, &elves.to_string(), &Params::default()).unwrap();
                assert_eq!(puzzle.solve(part).unwrap(), expected, "{} on {elves}", solver.name());
            }
        }
    }
}

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 50, 3000, |text| {
        let elves = text.trim().parse().unwrap();
        [Part::One, Part::Two].map(|part| Some(winner(elves, part)))
    });
}
