//! The screen.

use crate::{parse_with, part1, part2};
use advent_core::picture::{Cell, Drawing, Figure, counted};
use advent_core::{Error, Params, Part};

pub(crate) fn draw(input: &str, params: &Params, part: Part) -> Result<Figure, Error> {
    let screen = parse_with(input, params)?;
    let cell = |x, y| if screen.is_lit(x, y) { Cell::Lit } else { Cell::Open };
    let rows = advent_grid::draw(screen.width(), screen.height(), cell)?;
    let caption = match (part, part2(&screen)) {
        (Part::One, _) => format!("The screen has {}", counted(part1(&screen), "lit pixel")),
        (Part::Two, Ok(letters)) => format!("The screen shows {letters}"),
        (Part::Two, Err(_)) => "The screen does not show known letters".to_owned(),
    };
    Ok(Figure { caption, drawing: Drawing::Grid { rows, route: Vec::new(), marks: Vec::new() } })
}

#[cfg(test)]
mod tests {
    use super::*;
    use Cell::{Lit, Open};

    #[test]
    fn the_lit_pixels_are_drawn() {
        let params = Params::default().with("width", 3).with("height", 2);
        let drawing = draw("rect 2x1", &params, Part::One).unwrap().drawing;
        let Drawing::Grid { rows, .. } = drawing else { panic!("not a grid") };
        assert_eq!(rows, [[Lit, Lit, Open], [Open; 3]]);
    }
}
