//! Anyone's repository of solutions, in any layout and language.
//!
//! [`RepositoryCopy`] is where its programs run on another input than the user's own.

mod copy;
mod error;
#[cfg(test)]
mod fixture;
mod year;

pub use copy::RepositoryCopy;
pub use error::Error;
pub use year::shown_year;
