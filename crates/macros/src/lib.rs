//! The procedural half of `advent_core::day!`. Nothing else should use this crate.
//!
//! It reads the source of the crate that calls it, works out which generator feeds which part as
//! aoc-runner does (`solvers`), and writes the day's `DAY` and traits (`expand`).

mod declaration;
mod expand;
mod solvers;

use advent_source::Crate;
use declaration::Declaration;
use proc_macro2::{Span, TokenStream};
use std::path::PathBuf;

/// Takes the path of `advent_core`, the `cfg` conditions decided so far, and `day!`'s fields.
#[proc_macro]
pub fn declare_day(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    syn::parse(input).and_then(declare).unwrap_or_else(syn::Error::into_compile_error).into()
}

fn declare(declaration: Declaration) -> syn::Result<TokenStream> {
    let mut functions = Crate::read(&crate_root(declaration.span)).functions().to_vec();

    let mut conditions = functions.iter().flat_map(|function| &function.conditions);
    if let Some(open) = conditions.find(|condition| declaration.holds(condition).is_none()) {
        return declaration.once_decided(open);
    }
    functions.retain(|function| {
        function.conditions.iter().all(|condition| declaration.holds(condition) == Some(true))
    });
    expand::day(&declaration, &solvers::of(&declaration, &functions)?)
}

/// The file that calls `day!`. An editor's language server may not say which that is.
fn crate_root(call: Span) -> PathBuf {
    call.unwrap().local_file().unwrap_or_else(|| {
        PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("src/lib.rs")
    })
}
