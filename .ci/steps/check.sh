#!/usr/bin/env bash
# `snakekit check` in each language, and on wrong solutions as learners write them.
# With --all, also in Kotlin, C# and Swift, whose toolchains are large, and the tests that are slow.
source .ci/lib.sh
source .ci/toolchains.sh

usual_toolchains
installed

slow=(kotlin c_sharp languages::{go,rust,typescript} listings::{cpp,go,java,rust} real_kinds::all
    as_found::every_row mistakes::each watch::the_first_wrong_step)
cargo test --locked --test check -- --ignored --skip swift "${slow[@]/#/--skip=}"
[ "${1:-}" = --all ] || exit 0

rare_toolchains
cargo test --locked --test check -- --ignored "${slow[@]}"
tests=$(cargo test --locked --test check --no-run 2>&1 | grep -o '[^ (]*/deps/check-[0-9a-f]*')
in_swift_system "$(realpath "$tests")" --ignored swift
