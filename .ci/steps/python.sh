#!/usr/bin/env bash
# The Python package, as a user installs it: built from the source archive, in an environment of its own.
# With --all, also with Ray and Stable-Baselines3, and installed from git.
source .ci/lib.sh

root=$PWD
venv=$root/target/python/venv
types=$root/target/python/types
export PATH="$venv/bin:$PATH" PIP_DISABLE_PIP_VERSION_CHECK=1 SNAKEKIT_LANG=en

[ -d "$venv" ] || python3 -m venv "$venv"
pip install -q --no-compile gymnasium ipykernel maturin mypy nbclient pygame-ce pytest ruff
# Only mypy reads these, so they come without what they depend on. PyTorch would be gigabytes.
[ -d "$types" ] || pip install -q --no-compile --no-deps --target "$types" ray sb3-contrib stable-baselines3
if [ "${1:-}" = --all ]; then
    apt_install iproute2
    # PyPI's PyTorch is for the GPU; conda-forge has one for the CPU.
    conda_install torch python=3.11 pip 'pytorch=*=cpu_generic*'
fi
installed

ruff check --no-cache
ruff format --no-cache --check
PYTHONPATH=$types mypy

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# The dependencies that `cargo test` compiled serve here too.
export CARGO_TARGET_DIR=$root/target MATURIN_PEP517_ARGS="--profile=dev $UNOPTIMISED"
maturin sdist --out "$work"
# The archive's files have an old date, so cargo would take an earlier build for theirs. -m renews it.
tar -xmf "$work"/snakekit-*.tar.gz -C "$work"
pip wheel -q --no-deps --no-build-isolation --wheel-dir "$work" "$work"/snakekit-*/
wheel=$(echo "$work"/snakekit-*-cp310-abi3-*.whl)
pip uninstall -qq --yes snakekit
pip install -q --no-compile "${wheel}[gymnasium]"
bash .ci/smoke.sh snakekit
pytest -q
[ "${1:-}" = --all ] || exit 0

"$CI_CACHE/torch/bin/python" -m venv --system-site-packages "$work/sb3"
export PATH="$work/sb3/bin:$PATH"
pip install -q --no-compile "${wheel}[sb3]" mypy pytest ray
# Now with PyTorch's types.
mypy
pytest -q python/tests/sb3

# Ray probes outside addresses as it starts, so it gets a network that has only loopback.
isolate=(unshare --net)
[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)
RAY_TMPDIR=$work "${isolate[@]}" sh -ec 'ip link set lo up; pytest -q -m ray python/tests/test_examples.py'

# From git, beside the oldest Gymnasium that is supported.
python3 -m venv "$work/git"
export PATH="$work/git/bin:$PATH"
pip install -q --no-compile gymnasium==1.2.0 pygame-ce pytest "git+file://$root@$(git rev-parse HEAD)"
bash .ci/smoke.sh snakekit
pytest -q python/tests/test_env.py
