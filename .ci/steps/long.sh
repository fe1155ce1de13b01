#!/usr/bin/env bash
# The long tests: the autopilot's, and the input of millions of lines. Only `.ci/run --all` runs them.
source .ci/lib.sh

cargo test --locked --test input -- --ignored
cargo test --locked --release -p snakekit --test autopilot -- --ignored
