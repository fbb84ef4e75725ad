#!/usr/bin/env bash
# Compiles the crate to build/wasm: the wasm, its JavaScript bindings and their TypeScript types.
set -euo pipefail
cd "$(dirname "$0")/.."

# Cargo optimises across crates only when the cdylib is all that it builds, which wasm-pack cannot ask for.
# The remapping keeps the builder's home folder out of the wasm's panic messages.
CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$HOME=~" \
  cargo rustc --quiet --locked --lib --crate-type cdylib --profile wasm --target wasm32-unknown-unknown

rm -rf build/wasm
wasm-bindgen --target web --out-dir build/wasm --remove-name-section --remove-producers-section \
  "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/wasm/hanoi_tower.wasm"

# Inlining makes the wasm smaller, but its deflated form larger.
wasm-opt -Oz --converge --one-caller-inline-max-function-size=0 \
  build/wasm/hanoi_tower_bg.wasm --output build/wasm/hanoi_tower_bg.wasm
