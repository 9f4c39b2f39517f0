# shellcheck shell=bash
# Functions that install what is missing, for `run` and `.ci/run`.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/inkhop"

BUILD=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
WINDOW=(mesa-vulkan-drivers libvulkan1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1)
WINDOW_TESTS=(xvfb xdotool imagemagick)

cannot_install() {
    echo "Please install $*, and run this again." >&2
    exit 1
}

need_rust() {
    command -v cargo >/dev/null || cannot_install "Rust 1.100 or newer from https://rustup.rs"
}

need_packages() {
    if ! command -v apt-get >/dev/null; then
        [[ "$(uname)" != Linux ]] || echo "If this fails, install your system's packages for: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        [[ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    if ! { "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "${missing[@]}"; }; then
        cannot_install "these packages: ${missing[*]}"
    fi
}

# With any further packages.
need_build_tools() {
    need_rust
    need_packages "${BUILD[@]}" "$@"
}

need_test_tools() {
    need_build_tools "${WINDOW[@]}" "${WINDOW_TESTS[@]}"
}

has_wasm_target() {
    [[ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]]
}

# Adds the wasm target, and puts wasm-bindgen and wasm-opt on the PATH.
need_web_tools() {
    need_rust
    node -e 'process.exit(parseInt(process.versions.node) < 26 ? 1 : 0)' 2>/dev/null ||
        cannot_install "Node.js 26 or newer from https://nodejs.org"
    local tools="$CACHE/web-tools" bindgen
    if ! has_wasm_target; then
        echo "Installing Rust's wasm32-unknown-unknown target" >&2
        rustup target add wasm32-unknown-unknown || cannot_install "Rust's wasm32-unknown-unknown target"
    fi
    export PATH="$tools/bin:$CACHE/binaryen/bin:$PATH"
    # A folder of its own, so that this build and the desktop's can run side by side.
    export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/browser"

    bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    if [[ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]]; then
        echo "Installing wasm-bindgen $bindgen in $tools" >&2
        cargo install --locked --debug --force --root "$tools" --bin wasm-bindgen --version "$bindgen" wasm-bindgen-cli
    fi
    # Older versions cannot read what Rust writes.
    if (($(wasm-opt --version 2>/dev/null | grep -om1 '[0-9]\+' | head -1) + 0 < 119)); then
        echo "Installing wasm-opt in $CACHE/binaryen" >&2
        micromamba create -qy -p "$CACHE/binaryen" -c conda-forge binaryen=121 2>/dev/null ||
            npm install --silent --global --prefix "$CACHE/binaryen" binaryen@132
    fi
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        echo "Installing the page's tools in web/node_modules" >&2
        (cd web && npm ci --silent)
    fi
}
