//! The commands that fit in one file each.

pub mod credentials;
pub mod download;
pub mod generate;
pub mod guess;
pub mod profile;
pub mod run;
