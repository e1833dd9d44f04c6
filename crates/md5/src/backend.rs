//! Which instructions do the hashing.

use advent_core::{Error, Kind};
use fearless_simd::Level;
use std::sync::LazyLock;
use std::{env, fmt};

/// The environment variable that forces a back end.
const VARIABLE: &str = "ADVENT_SIMD";

/// An instruction set that this machine has. Every one gives the same results.
#[derive(Clone, Copy, Debug)]
pub struct Backend(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    Portable,
}

impl Backend {
    /// The one that `ADVENT_SIMD` names, or else the best available.
    pub fn selected() -> Result<Self, Error> {
        static SELECTED: LazyLock<Result<Backend, Error>> = LazyLock::new(|| {
            Backend::named(&env::var_os(VARIABLE).unwrap_or_default().to_string_lossy())
        });
        SELECTED.clone()
    }

    /// An empty name is no choice, as usual in the environment.
    fn named(name: &str) -> Result<Self, Error> {
        let fits = |it: &Self| name.is_empty() || it.to_string().eq_ignore_ascii_case(name);
        Self::available().find(fits).ok_or_else(|| {
            let names: Vec<_> = Self::available().map(|backend| backend.to_string()).collect();
            let names = names.join(", ");
            let message = format!("{VARIABLE}={name} is not available; this machine has {names}");
            Error::new(Kind::Input, message)
        })
    }

    /// Best first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        let detected = [
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx512().map(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx2().map(Instructions::Avx2),
            #[cfg(target_arch = "aarch64")]
            Level::new().as_neon().map(Instructions::Neon),
            Some(Instructions::Portable),
        ];
        detected.into_iter().flatten().map(Self)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(_) => "neon",
            Instructions::Portable => "portable",
        })
    }
}
