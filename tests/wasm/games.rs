//! Where the published WASM-4 games are.

use std::path::PathBuf;

/// `MODE4_WASM4` is a checkout of WASM-4, or its folder of games.
pub(crate) fn folder() -> PathBuf {
    let folder =
        PathBuf::from(std::env::var_os("MODE4_WASM4").expect("MODE4_WASM4 names the games"));
    Some(folder.join("site/static/carts")).filter(|inner| inner.is_dir()).unwrap_or(folder)
}
