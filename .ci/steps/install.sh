#!/usr/bin/env bash
# The crates pack. With --all, the command also works when it is installed from git.
source .ci/lib.sh

cargo package --locked --allow-dirty --no-verify -p snakekit -p snakekit-views -p snakekit-check -p snakekit-cli
[ "${1:-}" = --all ] || exit 0

root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cargo install --locked --debug "$UNOPTIMISED" --root "$work" --target-dir "$root/target/install" \
    --git "file://$root" --rev "$(git -C "$root" rev-parse HEAD)" snakekit-cli
bash "$root/.ci/smoke.sh" "$work/bin/snakekit"
