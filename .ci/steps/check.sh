#!/usr/bin/env bash
# `snakekit check` in each language, and on wrong solutions as learners write them.
source .ci/lib.sh

packages=()
for pair in python3:python3 g++:g++ go:golang-go javac:default-jdk-headless node:nodejs; do
    command -v "${pair%%:*}" >/dev/null || packages+=("${pair#*:}")
done
[ ${#packages[@]} = 0 ] || apt_install "${packages[@]}"

# A version manager's shim can take longer to start than Python does.
PATH="$(python3 -c 'import os, sys; print(os.path.dirname(sys.executable))'):$PATH"
cargo test --locked --test check -- --ignored
