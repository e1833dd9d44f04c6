//! The crates on this machine that a day is built from.
//!
//! This reads manifests itself: cargo would delay every rebuild, and says nothing while a manifest
//! has a slip in it, which is just when its next save must be seen.

use super::{library_in, manifest};
use crate::base::paths;
use crate::workspace::Watched;
use std::path::{Path, PathBuf};
use toml_edit::Item;

/// What a build of the crate in `folder` reads.
pub fn sources(folder: &Path) -> Vec<Watched> {
    used_by(folder).iter().flat_map(|folder| files(folder)).collect()
}

/// The folder of a crate, and of each that it uses by path, directly or not.
fn used_by(folder: &Path) -> Vec<PathBuf> {
    let (mut found, mut pending) = (Vec::new(), vec![paths::usable(folder)]);
    while let Some(folder) = pending.pop() {
        if let Some(folder) = folder.canonicalize().ok().filter(|folder| !found.contains(folder)) {
            pending.extend(dependencies(&folder));
            found.push(folder);
        }
    }
    found
}

fn files(folder: &Path) -> Vec<Watched> {
    let is_source =
        |path: &Path| path.extension().is_some_and(|it| it == "rs" || it == "txt" || it == "toml");
    let mut files =
        Vec::from(["Cargo.toml", "build.rs"].map(|name| Watched::File(folder.join(name))));
    files.extend(workspace_of(folder).map(|root| Watched::File(root.join("Cargo.toml"))));
    files.extend(
        library_in(folder).parent().map(|sources| Watched::Folder(sources.into(), is_source)),
    );
    files
}

fn dependencies(folder: &Path) -> Vec<PathBuf> {
    let own = manifest(folder).unwrap_or_default();
    let root = workspace_of(folder).unwrap_or(folder);
    let shared = manifest(root).unwrap_or_default();
    let path_in = |entry: &Item, base: &Path| Some(base.join(entry.get("path")?.as_str()?));
    let folder_of = |(name, entry): (&str, &Item)| match entry.get("workspace") {
        Some(_) => path_in(shared.get("workspace")?.get("dependencies")?.get(name)?, root),
        None => path_in(entry, folder),
    };
    let tables = ["dependencies", "build-dependencies"].map(|key| own.get(key)?.as_table_like());
    tables.into_iter().flatten().flat_map(|table| table.iter()).filter_map(folder_of).collect()
}

fn workspace_of(folder: &Path) -> Option<&Path> {
    let is_root = |above: &&Path| manifest(above).is_ok_and(|m| m.contains_key("workspace"));
    folder.ancestors().find(is_root)
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;
    use std::fs;

    #[test]
    fn paths_are_followed_through_the_workspace_and_round_a_cycle() {
        let root = tempfile::tempdir().unwrap();
        for (name, manifest) in [
            ("", "[workspace.dependencies]\nshared = { path = 'shared' }\nother.path = 'other'"),
            ("day", "[dependencies]\nshared.workspace = true\nitertools = '1'"),
            ("shared", "[dependencies.deep]\npath = '../deep'"),
            ("deep", "[build-dependencies]\nday = { path = '../day' }"),
            ("other", ""),
        ] {
            fs::create_dir_all(root.path().join(name)).unwrap();
            fs::write(root.path().join(name).join("Cargo.toml"), manifest).unwrap();
        }
        let used = used_by(&root.path().join("day"));
        let names = used.iter().filter_map(|folder| folder.file_name()).collect_vec();
        assert_eq!(names, ["day", "shared", "deep"]);
    }
}
