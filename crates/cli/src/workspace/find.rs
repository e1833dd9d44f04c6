//! Settling which workspace a folder is in.

use super::cargo_aoc::{Project, years};
use super::checkout::Checkout;
use super::none::NoWorkspace;
use super::{Advent, Workspace};
use crate::base::failure::Outcome;
use crate::base::paths;
use crate::run::day::OUR_YEAR;
use advent_repository::shown_year;
use std::path::Path;

/// The nearest workspace, in `start` or above it. `asked` is the year that the user has named.
pub fn find(start: &Path, asked: Option<u16>, advent: &Advent) -> Outcome<Box<dyn Workspace>> {
    // Whoever names our year in a workspace of another means our days.
    let is_meant = |year| asked != Some(OUR_YEAR) || year == OUR_YEAR;
    let mut shown = None;
    for (height, folder) in paths::upwards(start).iter().enumerate() {
        if let Some(checkout) = Checkout::at(folder, advent) {
            return Ok(Box::new(checkout));
        }
        let project = match Project::at(folder, advent)? {
            Some(project) => Some(project),
            None => years::project_below(folder, height == 0, asked.or(shown), advent)?,
        };
        match project {
            Some(project) if is_meant(project.year) => return Ok(Box::new(project)),
            Some(_) => break,
            None => shown = shown.or(shown_year(&paths::name_of(folder))),
        }
    }
    Ok(Box::new(NoWorkspace::new(start, asked, advent)))
}
