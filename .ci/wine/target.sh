# shellcheck shell=bash
# Lets cargo build for Windows in the shell that reads this file.

if ! timeout 120 rustup target add x86_64-pc-windows-gnu; then
    echo "Building Rust's standard library for Windows from conda-forge's copy of its source."
    rust_source=$PWD/target/tools/rust-source
    micromamba create -qy -p "$rust_source" -c conda-forge "rust-src=$(rustc -V | cut -d' ' -f2)"
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort,panic_unwind
    export __CARGO_TESTS_ONLY_SRC_ROOT=$rust_source/lib/rustlib/src/rust/library
fi
