#!/usr/bin/env bash
# Fuzzes one reader with libFuzzer, on stable Rust: fuzz/run.sh board|game|matrix [SECONDS]
# A panic, an input that takes 10 s, or 1 GB of memory stops it and leaves the input in artifacts/.
set -euo pipefail
cd "$(dirname "$0")"
target=${1:?name a target: board, game or matrix}
host=$(rustc --print host-tuple)

flags=(--cfg fuzzing -Cpasses=sancov-module)
for option in level=4 inline-8bit-counters pc-table trace-compares; do
    flags+=("-Cllvm-args=-sanitizer-coverage-$option")
done
RUSTFLAGS="${flags[*]}" cargo build --release --target "$host" --bin "$target"

mkdir -p artifacts "corpus/$target"
exec "target/$host/release/$target" "corpus/$target" \
    ../crates/snakekit-cli/tests/data ../crates/snakekit/src/snake/levels \
    -dict=words.dict -artifact_prefix=artifacts/ -max_len=512 \
    -max_total_time="${2:-600}" -timeout=10 -rss_limit_mb=1024 -print_final_stats=1
