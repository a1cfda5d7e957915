//! The instruction sets that the network can run on. All give the same integers.

use fearless_simd::Level;

use crate::{Options, SetupError};

/// The names that `simd=` takes on this machine, the fastest first.
pub fn instruction_sets() -> Vec<&'static str> {
    available().into_iter().map(|(name, _)| name).collect()
}

/// The level that `simd=` asks for, or else the fastest.
pub(super) fn chosen(options: &mut Options) -> Result<Level, SetupError> {
    let levels = available();
    let allowed = format!("one of {} on this machine", instruction_sets().join(", "));
    let named = options.parsed("simd", &allowed, |value| levels.iter().find(|&&(name, _)| name == value))?;
    Ok(named.unwrap_or(&levels[0]).1)
}

fn available() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    let levels = [
        #[cfg(target_arch = "x86_64")]
        ("avx512", best.as_avx512().map(Level::Avx512)),
        #[cfg(target_arch = "x86_64")]
        ("avx2", best.as_avx2().map(Level::Avx2)),
        #[cfg(target_arch = "x86_64")]
        ("sse2", best.as_sse2().map(Level::Sse2)),
        #[cfg(target_arch = "aarch64")]
        ("neon", best.as_neon().map(Level::Neon)),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        ("simd128", best.as_wasm_simd128().map(Level::WasmSimd128)),
        ("scalar", Some(Level::fallback())),
    ];
    levels.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}
