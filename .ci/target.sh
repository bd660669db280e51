# shellcheck shell=bash

# Lets cargo build for another system in the shell that calls this, from the project's root.
add_target() {
    if ! timeout 120 rustup target add "$1" 2>/dev/null; then
        echo "Building Rust's standard library for $1 from conda-forge's copy of its source."
        local version source
        version=$(rustc -V | cut -d' ' -f2)
        source=$PWD/target/tools/rust-source-$version
        [ -d "$source" ] || micromamba create -qy -p "$source" -c conda-forge "rust-src=$version"
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort,panic_unwind
        export __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library
    fi
}
