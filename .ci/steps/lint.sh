#!/usr/bin/env bash
# The Rust code and the workflows are lint-free. The other languages have steps of their own.
# With --all, so are the API docs, and the engines with fewer features.
source .ci/lib.sh

cargo fmt --all --check
cargo fmt --check --manifest-path fuzz/Cargo.toml
cargo fmt --check --manifest-path web/bindgen/Cargo.toml

conda_install actionlint actionlint shellcheck
PATH=$CI_CACHE/actionlint/bin:$PATH actionlint

# A folder of its own, so that this step does not wait for another's build, or hold it up.
export CARGO_TARGET_DIR=$PWD/target/lint
without_c "$(rustc --print host-tuple)"
cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
[ "${1:-}" = --all ] || exit 0

for features in '' serde; do
    cargo clippy --locked -p snakekit --no-default-features --features "$features" -- -D warnings
done
RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps -p snakekit
