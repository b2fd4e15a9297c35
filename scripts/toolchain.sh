# shellcheck shell=bash
# Sourced by the other scripts: gets Rust's standard library for another system.

CONDA_RUST_VERSION=1.96

has_target() { [ -d "$(rustc --print sysroot)/lib/rustlib/$1/lib" ]; }

# Makes `cargo --target $1` work. Where rustup cannot add the target, conda-forge's Rust takes
# over for the rest of the calling shell, with a build folder of its own.
need_target() {
    has_target "$1" && return
    has_program rustup && rustup target add "$1" </dev/null >&2 && return
    if ! has_program micromamba; then
        echo "mode4 needs Rust for $1. Run: rustup target add $1" >&2
        exit 1
    fi
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/mode4/rust-$CONDA_RUST_VERSION verb=create
    local library=rust-std-$1 place=$1/lib
    # conda-forge has no library for MinGW, so cargo builds one from the source.
    if [ "$1" = x86_64-pc-windows-gnu ]; then
        library=rust-src place=src
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
    fi
    [ ! -d "$prefix/conda-meta" ] || verb=install
    if [ ! -d "$prefix/lib/rustlib/$place" ]; then
        micromamba "$verb" -q -y -p "$prefix" -c conda-forge \
            "rust=$CONDA_RUST_VERSION" "$library=$CONDA_RUST_VERSION" </dev/null >&2
    fi
    export PATH=$prefix/bin:$PATH CARGO_TARGET_DIR=$PWD/target/conda
}

# Runs a command that compiles for the target $1, and makes it fail on any of clippy's lints.
# A `cargo clippy` beside it would go through every dependency again.
with_lints() (
    local own
    own=$(rustc --version)
    need_target "$1"
    # Another Rust has other lints, so only ours are held to.
    if [ "$(rustc --version)" = "$own" ]; then
        export RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings
    fi
    "${@:2}"
)
