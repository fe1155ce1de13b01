#!/usr/bin/env bash
# The Python package, as a user installs it: built from the source archive, in a fresh environment.
source .ci/lib.sh

apt_install iproute2
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
python3 -m venv "$work/venv"
export PATH="$work/venv/bin:$PATH" PIP_DISABLE_PIP_VERSION_CHECK=1
# The routes share their compiled dependencies.
export CARGO_TARGET_DIR="$work/target"

pip install -q --no-compile maturin mypy pytest ray ruff
maturin sdist --out "$work"
cd "$work"
pip wheel -q --no-deps snakekit-*.tar.gz
pip install -q --no-compile "$(echo snakekit-*-cp310-abi3-*.whl)[gymnasium]"

cd "$root"
ruff check
ruff format --check
mypy
pytest -q

# Ray probes outside addresses as it starts, so it gets a network that has only loopback.
isolate=(unshare --net)
[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)
RAY_TMPDIR=$work "${isolate[@]}" sh -ec 'ip link set lo up; pytest -q -m ray'

# From git, beside the oldest Gymnasium that is supported.
pip uninstall -q --yes snakekit
(cd "$work" && pip install -q --no-compile "git+file://$root" gymnasium==1.2.0)
pytest -q python/tests/test_env.py
