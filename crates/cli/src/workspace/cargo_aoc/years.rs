//! A root that holds a project for each year, as members of a workspace or as plain folders.

use super::Project;
use crate::base::failure::{Failure, Outcome};
use crate::base::paths;
use crate::workspace::Advent;
use advent_repository::shown_year;
use itertools::Itertools;
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

const MAX_DEPTH: usize = 3;
const MAX_ENTRIES: usize = 2_000;

/// The project of `year` below `root`, or else the latest if the user stands at that root.
pub fn project_below(
    root: &Path,
    is_here: bool,
    year: Option<u16>,
    advent: &Advent,
) -> Outcome<Option<Project>> {
    let is_package = root.join("Cargo.toml").is_file();
    if !is_here && !is_package {
        return Ok(None);
    }
    // Any other folder may be a home folder, which is no root for holding one project far down.
    let is_marked = is_package || root.join(".git").exists();
    let is_worth_a_look = |entry: &DirEntry| {
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_in_a_year =
            || entry.path().parent().is_some_and(|up| shown_year(&name(up)).is_some());
        let is_litter = name(entry.path()).starts_with('.') || entry.file_name() == "target";
        let is_near = entry.depth() == 1 || is_marked || is_in_a_year();
        entry.depth() == 0 || entry.file_type().is_dir() && !is_litter && is_near
    };
    let start = paths::usable(root);
    let walk = WalkDir::new(&start).max_depth(MAX_DEPTH).into_iter().filter_entry(is_worth_a_look);
    let folders = walk.flatten().skip(1).take(MAX_ENTRIES);
    let folders =
        folders.filter_map(|entry| Some(root.join(entry.path().strip_prefix(&start).ok()?)));
    let projects = folders.filter_map(|folder| Project::at(&folder, advent).ok().flatten());
    let mut projects = projects.sorted_by_key(|project| project.root.clone()).collect_vec();

    let years = projects.iter().map(|project| project.year).sorted().dedup().collect_vec();
    let latest = years.last().copied().filter(|_| is_here || year.is_none());
    let chosen = year.filter(|year| years.contains(year)).or(latest);
    projects.retain(|project| Some(project.year) == chosen && (is_marked || years.len() > 1));
    match &projects[..] {
        [one, other, ..] => Err(Failure::usage(format!(
            "both {} and {} are projects for {}; run this inside one",
            one.root.display(),
            other.root.display(),
            one.year
        ))),
        _ => Ok(projects.pop()),
    }
}
