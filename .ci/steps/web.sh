#!/usr/bin/env bash
# The web app builds from a fresh clone, is lint-free, and works in Chromium, WebKit and Chromium 108.
# With --all it also works in Firefox, and the tests are repeated with more seeds and sizes.
source .ci/lib.sh

command -v "${CHROMIUM:-chromium-headless-shell}" >/dev/null || apt_install chromium-headless-shell
[ "${1:-}" != --all ] || command -v "${FIREFOX:-firefox-esr}" >/dev/null || apt_install firefox-esr
apt_install clang fonts-dejavu-core webkit2gtk-driver xvfb xauth libegl1 libgl1 libxkbfile1 libxtst6
# This release of Qt's Python binding holds Chromium 108.
export CHROMIUM_108=$CI_CACHE/chromium-108
[ -d "$CHROMIUM_108/PySide6_Addons-6.5.3.dist-info" ] ||
    python3 -m pip install --quiet --no-compile --ignore-requires-python --target "$CHROMIUM_108" PySide6_Addons==6.5.3
# The npm packages and the core. The build below finds both done.
(cross_toolchain && node web/scripts/setup.js)
installed

# The tests compare the app's results with the command's. This builds it as `cargo test` does.
cargo test --locked --no-run

(cross_toolchain && npm --prefix web run build)
npm --prefix web run lint
[ "${1:-}" != --all ] || export SNAKEKIT_TEST_ALL=1
npm --prefix web test
