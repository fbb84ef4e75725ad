#!/usr/bin/env bash
# Compiles the crate for each script, to a wasm with its JavaScript bindings and their TypeScript types:
#   build/wasm          all but the lessons and Write, for the engine, the type checker and the tests
#   build/wasm-element  without the exports that the element never calls
#   build/wasm-learn    the lessons, Build, Write and their board
set -euo pipefail
cd "$(dirname "$0")/.."

# build PROFILE SCRIPT
build() {
  local profile=$1 folder=build/$1 script=$2
  # Cargo optimises across crates only when the cdylib is all that it builds, which wasm-pack cannot ask for.
  # The remapping keeps the builder's home folder out of the wasm's panic messages.
  CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$HOME=~" \
    cargo rustc --quiet --locked --lib --crate-type cdylib --profile "$profile" --target wasm32-unknown-unknown \
    -- --cfg "script=\"$script\""

  rm -rf "$folder"
  wasm-bindgen --target web --out-dir "$folder" --remove-name-section --remove-producers-section \
    "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$profile/hanoi_tower.wasm"

  # Inlining makes the wasm smaller, but its deflated form larger.
  wasm-opt -Oz --converge --one-caller-inline-max-function-size=0 \
    "$folder/hanoi_tower_bg.wasm" --output "$folder/hanoi_tower_bg.wasm"
}

build wasm engine &
engine=$!
build wasm-element element &
element=$!
build wasm-learn learn
wait "$engine"
wait "$element"
