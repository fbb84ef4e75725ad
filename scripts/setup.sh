#!/usr/bin/env bash
# Installs what is missing, and only that, into the per-user tool cache.
#   setup.sh build    Rust with the wasm target, wasm-bindgen, wasm-opt, Node and the npm packages
#   setup.sh lint     the same, plus clippy, rustfmt and Ruff
#   setup.sh bench    the same as build, plus Chromium and Python
#   setup.sh test     the same as build, plus wasm-pack, Firefox, Chromium, Python and Java
#   setup.sh webkit   WebKit and its driver
#   setup.sh scripts  shellcheck and actionlint
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/env.sh
. scripts/env.sh

RUST_VERSION=1.96
OLDEST_RUST=1.88
OLDEST_NODE=20
OLDEST_JAVA=11
OLDEST_PYTHON=3.11
# Debian's Binaryen and the one on crates.io are too old to read this wasm.
BINARYEN_VERSION=121
WASM_PACK_VERSION=0.14.0
# The command must be of the same version as the library.
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
WASM_TARGET=wasm32-unknown-unknown

has() { command -v "$1" >/dev/null 2>&1; }
say() { echo "setup: $*" >&2; }
fail() { say "$@"; exit 1; }

# version_of COMMAND  Prints the first version number in its --version, or nothing if it does not run.
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1 || true; }

# is_at_least COMMAND VERSION
is_at_least() {
  local version
  version=$(version_of "$1")
  [ -n "$version" ] && [ "$(printf '%s\n' "$2" "$version" | sort -V | head -n 1)" = "$2" ]
}

# conda_install NAME PACKAGE...  Fails when the machine has no conda client.
conda_install() {
  local prefix="$HANOI_TOOLS/conda/$1" client
  shift
  for client in micromamba mamba conda; do
    has "$client" || continue
    say "installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    MAMBA_ROOT_PREFIX="$HANOI_TOOLS/mamba" \
      "$client" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    hash -r
    return 0
  done
  return 1
}

# Without --locked, cargo takes the newest dependencies, which may need a newer Rust.
cargo_install() {
  say "building $1 into $HANOI_TOOLS/cargo"
  local log="$HANOI_TOOLS/cargo-install.log"
  if ! cargo install --locked --force --root "$HANOI_TOOLS/cargo" "$1" 2>&1 | tee "$log" >&2; then
    grep -q "failed to select a version" "$log" || fail "$1 could not be built."
    say "the registry lacks a version that $1 is locked to; taking the newest that suit this Rust"
    CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo install --force --root "$HANOI_TOOLS/cargo" "$1" >&2
  fi
  hash -r
}

apt_install() {
  has apt-get || fail "please install these, or what your system calls them, then run make again: $*"
  [ "$(id -u)" = 0 ] || fail "please run this, then run make again: sudo apt-get install $*"
  say "installing $* with apt-get"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

rust_is_ready() {
  has cargo && is_at_least rustc "$OLDEST_RUST" &&
    [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

# A private toolchain, so the user's own rustup settings stay as they are.
rustup_install() {
  has rustup || return 1
  say "installing Rust $RUST_VERSION with rustup into $HANOI_TOOLS/rustup"
  (
    export RUSTUP_HOME="$HANOI_TOOLS/rustup"
    rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
      --component clippy,rustfmt --target "$WASM_TARGET" &&
      ln -sfn "$(rustup run "$RUST_VERSION" rustc --print sysroot)" "$HANOI_TOOLS/rustup-rust"
  ) && hash -r
}

install_rust() {
  conda_install rust "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" || rustup_install ||
    fail "Rust with the $WASM_TARGET target is needed. Install rustup or micromamba, then run make again."
}

node_is_ready() {
  has npm && is_at_least node "$OLDEST_NODE"
}

setup_build() {
  mkdir -p "$HANOI_TOOLS"
  has cc || fail "a C compiler, cc, is needed. Install one, then run make again."
  rust_is_ready || install_rust
  [ "$(version_of wasm-bindgen)" = "$WASM_BINDGEN_VERSION" ] || cargo_install "wasm-bindgen-cli@$WASM_BINDGEN_VERSION"
  node_is_ready || conda_install node nodejs=22 ||
    fail "Node.js $OLDEST_NODE or later is needed. Install it or micromamba, then run make again."
  is_at_least wasm-opt "$BINARYEN_VERSION" || conda_install binaryen "binaryen=$BINARYEN_VERSION" ||
    npm install --global --prefix "$HANOI_TOOLS/npm" "binaryen@$BINARYEN_VERSION" >&2
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "installing the npm packages into node_modules"
    npm ci --ignore-scripts --include=dev >&2
  fi
}

setup_chromium() {
  node scripts/find-chromium.mjs >/dev/null 2>&1 && return
  say "asking Playwright for its Chromium"
  npx playwright install --no-shell chromium >/dev/null 2>&1 || apt_install chromium fonts-dejavu-core
}

setup_firefox() {
  has firefox && has geckodriver && return
  if ! has firefox && [ ! -d /Applications/Firefox.app ]; then
    conda_install firefox firefox geckodriver || apt_install firefox-esr
  fi
  has geckodriver || conda_install firefox geckodriver || cargo_install geckodriver
}

setup_python() {
  is_at_least python3 "$OLDEST_PYTHON" || conda_install python python=3 || apt_install python3
}

# The tests run the listings in their own languages.
setup_languages() {
  setup_python
  is_at_least javac "$OLDEST_JAVA" || conda_install java openjdk=21 || apt_install default-jdk-headless
}

# Ruff's conda folder has a Python in it, which must not take the place of the user's. So only Ruff goes on PATH.
install_ruff() {
  if conda_install ruff ruff; then
    mkdir -p "$HANOI_TOOLS/ruff/bin"
    ln -sf "$HANOI_TOOLS/conda/ruff/bin/ruff" "$HANOI_TOOLS/ruff/bin/ruff"
  else
    setup_python
    python3 -m pip install --quiet --upgrade --target "$HANOI_TOOLS/ruff" ruff >&2 ||
      fail "Ruff is needed. Install it, pip or micromamba, then run make again."
  fi
  hash -r
}

setup_lint() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || install_rust
  has ruff || install_ruff
}

setup_test() {
  is_at_least wasm-pack "$WASM_PACK_VERSION" || conda_install wasm "wasm-pack=$WASM_PACK_VERSION" ||
    cargo_install "wasm-pack@$WASM_PACK_VERSION"
  setup_chromium
  setup_firefox
  setup_languages
}

setup_scripts() {
  { has actionlint && has shellcheck; } || conda_install lint actionlint shellcheck ||
    fail "please install actionlint and shellcheck, or micromamba, then run make again."
}

setup_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth
}

case "${1:-}" in
  build) setup_build ;;
  lint) setup_build; setup_lint ;;
  bench) setup_build; setup_chromium; setup_python ;;
  test) setup_build; setup_test ;;
  webkit) setup_webkit ;;
  scripts) setup_scripts ;;
  *) fail "usage: setup.sh build|lint|bench|test|webkit|scripts" ;;
esac
