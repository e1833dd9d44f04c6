//! Cargo rebuilds a source that is newer than its last build, and so misses one that was replaced
//! by an older file, as `mv day1.bak day1.rs` does. This goes by what the files hold.

use crate::base::failure::{Failure, Outcome};
use crate::base::files::cannot;
use crate::base::{dep_info, paths};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The hash of each local source that a driver was built from, as of the last build.
pub struct Sources {
    file: PathBuf,
    hashes: BTreeMap<PathBuf, String>,
}

impl Sources {
    pub fn open(folder: &Path) -> Self {
        let file = folder.join("sources-v1.json");
        let hashes = fs::read(&file).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let mut sources = Self { file, hashes: hashes.unwrap_or_default() };
        sources.hashes.retain(|source, _| source.parent().is_some_and(Path::exists));
        sources
    }

    /// Brings the hashes up to date, and names the packages whose change has an old time.
    pub fn packages_that_cargo_would_miss(&mut self) -> Vec<String> {
        let (built, mut missed) = (modified(&self.file), Vec::new());
        for (source, known) in &mut self.hashes {
            let Some(hash) = hash_of(source).filter(|hash| hash != known) else { continue };
            *known = hash;
            if modified(source) < built {
                missed.extend(source.ancestors().skip(1).find_map(package_name));
            }
        }
        missed.into_iter().unique().collect()
    }

    pub fn add_those_of(&mut self, executable: Option<&Path>) {
        let folder = self.file.parent().unwrap_or(&self.file);
        let sources = executable.into_iter().flat_map(dep_info::sources_of);
        for source in sources.filter(|source| !source.starts_with(folder)) {
            if !self.hashes.contains_key(&source) {
                self.hashes.extend(hash_of(&source).map(|hash| (source, hash)));
            }
        }
    }

    pub fn save(&self) -> Outcome {
        let json = serde_json::to_vec(&self.hashes).map_err(Failure::failed)?;
        fs::write(&self.file, json).map_err(|error| cannot("write", &self.file, &error))
    }
}

fn hash_of(source: &Path) -> Option<String> {
    fs::read(source).ok().map(paths::short_hash)
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

fn package_name(folder: &Path) -> Option<String> {
    Some(super::manifest(folder).ok()?.get("package")?.get("name")?.as_str()?.to_owned())
}
