//! A new day: its crate, and its line in the root manifest and in the list of days.

use super::change::{self, Change};
use super::{crate_folder, fill, source_file};
use crate::checkout::LIST_OF_DAYS;
use crate::failure::{Failure, Outcome};
use advent_core::Date;
use itertools::Itertools;
use std::path::Path;
use toml_edit::{DocumentMut, InlineTable, value};

pub fn add(root: &Path, date: Date) -> Outcome {
    let (folder, Date { year, day }) = (root.join(crate_folder(date)), date);
    if folder.symlink_metadata().is_ok() {
        return Err(Failure::usage(format!(
            "{date} is already in {}; `new -y {year} -d {day} --solver mine` adds your own solver to it",
            folder.display()
        )));
    }
    let name = format!("advent-{year}-day{day:02}");
    let source = source_file(root, date, "lib.rs");
    change::apply(&[
        Change::create(folder.join("Cargo.toml"), fill(include_str!("manifest.template"), date)),
        Change::create(source.clone(), fill(include_str!("day.template"), date)),
        Change::edit(root.join("Cargo.toml"), |text| with_dependency(text, &name, date))?,
        Change::edit(root.join(LIST_OF_DAYS), |text| with_entry(text, &name.replace('-', "_")))?,
    ])?;
    outln!("Created {}", source.display());
    outln!("Fill in its example and part 1, then: cargo aoc -y {year} -d {day} --example");
    Ok(())
}

fn with_dependency(manifest: &str, name: &str, date: Date) -> Option<String> {
    let mut manifest: DocumentMut = manifest.parse().ok()?;
    let version = manifest.get("workspace")?.get("package")?.get("version")?.as_str()?;
    let source =
        InlineTable::from_iter([("path", crate_folder(date).as_str()), ("version", version)]);
    manifest.get_mut("dependencies")?.as_table_mut()?.insert(name, value(source));
    Some(manifest.to_string())
}

fn with_entry(list: &str, library: &str) -> Option<String> {
    let (before, rest) = list.split_once("days! {")?;
    let (entries, after) = rest.split_once('}')?;
    let entry = format!("    {library},");
    let lines = entries.lines().filter(|line| !line.trim().is_empty() && *line != entry);
    Some(format!("{before}days! {{\n{}\n}}{after}", lines.merge([entry.as_str()]).join("\n")))
}
