//! The map, with the robot's route and the digits.

use crate::parse;
use crate::tour::Ending;
use advent_core::picture::{Drawing, Figure, Mark, counted};
use advent_core::{Error, Params, Part};
use advent_grid::Flood;
use itertools::Itertools;

pub(crate) fn draw(input: &str, _: &Params, part: Part) -> Result<Figure, Error> {
    let ducts = parse(input)?;
    let maze = &ducts.maze;
    let rows = maze.draw()?;
    let tour =
        ducts.shortest(if part == Part::One { Ending::Anywhere } else { Ending::AtStart })?;
    let stops = tour.stops.iter().map(|&stop| ducts.stops[stop]);

    let mut flood = Flood::new(maze);
    let legs = stops.clone().tuple_windows().filter_map(|(a, b)| flood.route(a.place, b.place));
    let route = [ducts.stops[ducts.start].place].into_iter().chain(legs.flatten()).dedup();
    let route = route.map(|place| maze.point(place)).collect();
    let marks = ducts.stops.iter().map(|stop| Mark::new(maze.point(stop.place), stop.digit, ""));

    let order = stops.map(|stop| stop.digit).join(", ");
    let caption = format!("Visiting {order} takes {}", counted(tour.steps, "step"));
    Ok(Figure { caption, drawing: Drawing::Grid { rows, route, marks: marks.collect() } })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{inputs::INPUTS, part1, part2};
    use advent_core::Style;

    #[test]
    fn the_route_is_as_long_as_the_answer_and_touches_every_digit() {
        for map in [INPUTS.make(1, 200, Style::Plain), "0".to_owned()] {
            let ducts = parse(&map).unwrap();
            for (part, steps) in [(Part::One, part1(&ducts)), (Part::Two, part2(&ducts))] {
                let drawing = draw(&map, &Params::default(), part).unwrap().drawing;
                let Drawing::Grid { rows, route, marks } = drawing else { panic!("not a grid") };
                advent_grid::assert_walkable(&rows, &route);
                assert_eq!(Ok(route.len() as u32 - 1), steps);
                assert!(marks.iter().all(|mark| route.contains(&mark.at)));
            }
        }
    }
}
