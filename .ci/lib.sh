# What the steps of .ci/run share. Source it from the repository's root.
set -euo pipefail

# Tools that take long to install stay here from run to run. The folder may be deleted at any time.
CI_CACHE=${SNAKEKIT_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/snakekit-ci}
mkdir -p "$CI_CACHE"

# installed: a step calls this once it has all its tools. .ci/run first runs each step up to there,
# in the background, so that downloads and builds overlap.
installed() {
    [ -z "${CI_INSTALL_ONLY:-}" ] || exit 0
}

# apt_install PACKAGE...: installs those of Debian's packages that are missing. Steps take turns.
apt_install() (
    missing=() sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    exec 9>"$CI_CACHE/apt.lock" && flock 9
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=600 -o Dpkg::Options::=--force-unsafe-io "${missing[@]}" >/dev/null 9>&-
)

# conda_install NAME PACKAGE...: installs conda-forge's packages in $CI_CACHE/NAME, unless they are there.
conda_install() (
    prefix=$CI_CACHE/$1
    shift
    is_there() { [ "$(cat "$prefix/.packages" 2>/dev/null)" = "$*" ]; }
    ! is_there "$@" || return 0
    command -v micromamba >/dev/null || { echo "Install micromamba, to get: $*" >&2; return 1; }
    exec 9>"$CI_CACHE/conda.lock" && flock 9
    # Another step may have installed them meanwhile.
    ! is_there "$@" || return 0
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    echo "$*" >"$prefix/.packages"
)

# For a build whose tests are too short to pay for the engines' optimisation.
UNOPTIMISED=--config=profile.dev.package.snakekit.opt-level=0

# without_c TARGET...: skips the C code of dependencies for these targets, for the rest of the script.
# `cargo check` and clippy link nothing, so this saves them the time, and the need for a cross compiler.
without_c() {
    local target
    for target in "$@"; do
        export "CC_${target//-/_}=$PWD/.ci/no-cc" "AR_${target//-/_}=$PWD/.ci/no-cc"
    done
}

CROSS_TARGETS=(wasm32-unknown-unknown x86_64-pc-windows-msvc aarch64-apple-darwin)

# cross_toolchain: makes `cargo` one that has each of CROSS_TARGETS, for the rest of the script.
# That is your own Rust if `rustup target add` has given it them, and else conda-forge's.
cross_toolchain() {
    local version=1.96.0 target complete=yes packages=()
    for target in "${CROSS_TARGETS[@]}"; do
        [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || complete=
        packages+=("rust-std-$target=$version")
    done
    [ -z "$complete" ] || return 0
    conda_install rust "rust=$version" "${packages[@]}"
    export PATH=$CI_CACHE/rust/bin:$PATH
}
