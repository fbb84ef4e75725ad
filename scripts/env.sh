# shellcheck shell=sh
# Source this to put the tools that `make` installed on PATH:  . scripts/env.sh

HANOI_TOOLS="${HANOI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/hanoi-tower}"
WASM_PACK_CACHE="$HANOI_TOOLS/wasm-pack-cache"
export HANOI_TOOLS WASM_PACK_CACHE

for hanoi_bin in "$HANOI_TOOLS/cargo/bin" "$HANOI_TOOLS/rustup-rust/bin" \
  "$HANOI_TOOLS/conda/firefox/bin" "$HANOI_TOOLS/conda/lint/bin" \
  "$HANOI_TOOLS/ruff/bin" \
  "$HANOI_TOOLS/npm/bin" "$HANOI_TOOLS/conda/binaryen/bin" \
  "$HANOI_TOOLS/conda/python/bin" "$HANOI_TOOLS/conda/java/bin" \
  "$HANOI_TOOLS/conda/node/bin" "$HANOI_TOOLS/conda/wasm/bin" "$HANOI_TOOLS/conda/rust/bin"; do
  case ":$PATH:" in
    *":$hanoi_bin:"*) ;;
    *) PATH="$hanoi_bin:$PATH" ;;
  esac
done
unset hanoi_bin
export PATH
