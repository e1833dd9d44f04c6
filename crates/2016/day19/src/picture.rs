//! A small circle turn by turn; for a large one, the winner against the number of elves.

use crate::{Circle, Victim, literal, parse, part1, part2};
use advent_core::picture::{Arrow, Drawing, Figure, Mark, Point};
use advent_core::{Error, Params, Part};
use itertools::Itertools;
use std::num::NonZeroU64;

const MAX_CIRCLE: u64 = 32;
const PLOTTED_POINTS: u64 = 400;

pub(crate) fn draw(input: &str, _: &Params, part: Part) -> Result<Figure, Error> {
    let circle = parse(input)?;
    let caption = format!("In a circle of {}, elf {} wins", circle.elves, winner(circle, part));
    let small = circle.elves.get() <= MAX_CIRCLE;
    let drawing = if small { turns(circle.playable()?, part) } else { plot(circle, part) };
    Ok(Figure { caption, drawing })
}

fn winner(circle: Circle, part: Part) -> u64 {
    if part == Part::One { part1(&circle) } else { part2(&circle) }
}

fn turns(elves: u32, part: Part) -> Drawing {
    let rule = if part == Part::One { Victim::Neighbour } else { Victim::Opposite };
    let mut arrows = Vec::new();
    let winner = literal::play(elves, rule, |survivors, player, victim| {
        arrows.push(Arrow { from: survivors.find(player, false) as usize, to: victim as usize });
    });
    Drawing::Circle { seats: elves as usize, arrows, winner: winner as usize }
}

fn plot(circle: Circle, part: Part) -> Drawing {
    let last = circle.elves.get();
    let point = |elves: u64| {
        let circle = Circle { elves: NonZeroU64::new(elves).unwrap_or(NonZeroU64::MIN) };
        Point { x: elves.into(), y: winner(circle, part).into() }
    };
    let (base, symbol) = if part == Part::One { (2_u64, '2') } else { (3, '3') };
    let powers = (1..=last.ilog(base)).map(|exponent| base.pow(exponent));

    // The curve jumps beside each power, so those points are plotted exactly.
    let jumps = powers.clone().flat_map(|power| [power - 1, power, power + 1]);
    let evenly = (0..PLOTTED_POINTS).map(|index| 1 + index * last.div_ceil(PLOTTED_POINTS));
    let xs = evenly.chain(jumps).chain([last]).filter(|&elves| elves <= last).sorted().dedup();

    let mark = |power| Mark::new(point(power), symbol, format!("a power of {base}"));
    let mut marks: Vec<_> = powers.map(mark).collect();
    marks.push(Mark::new(point(last), 'N', "this input"));
    let points = xs.map(point).collect();
    Drawing::Plot { x_label: "elves", y_label: "winner", points, marks }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_elves_leave_in_the_published_order() {
        for (part, order) in [(Part::One, [2, 4, 1, 5]), (Part::Two, [3, 5, 1, 4])] {
            let Drawing::Circle { arrows, .. } = turns(5, part) else { panic!("not a circle") };
            assert_eq!(arrows.iter().map(|arrow| arrow.to).collect_vec(), order);
        }
    }
}
