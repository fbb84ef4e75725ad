// Compiles one entry of www, with the wasm from build/wasm and the styles inside it.
import { resolve } from "node:path";
import { build } from "esbuild";

export const WASM_FILE = "build/wasm/hanoi_tower_bg.wasm";
const WASM_BINDINGS = "build/wasm/hanoi_tower.js";
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
/** Older than those browsers need, so that one that is too old can still run the script and say so. */
const SYNTAX = "es2020";

/** @param {string} path @returns {Promise<string>} */
export async function compileStyles(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS,
  });
  return outputFiles[0].text;
}

/** @param {Uint8Array} deflatedWasm @returns {import("esbuild").Plugin} */
const embed = (deflatedWasm) => ({
  name: "embed",
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm$/ }, () => ({ path: resolve(WASM_BINDINGS) }));
    bundler.onResolve({ filter: /^#wasm-bytes$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents: deflatedWasm, loader: "base64" }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await compileStyles(path), loader: "text" }));
  },
});

/**
 * @param {string} path @param {Uint8Array} deflatedWasm @param {import("esbuild").BuildOptions} options
 * @returns {Promise<{ code: string, inputs: string[] }>} `inputs` are the files that went into it.
 */
export async function compileScript(path, deflatedWasm, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: SYNTAX,
    plugins: [embed(deflatedWasm)],
    // `licences.mjs` writes these in full.
    legalComments: "none",
    // Only wasm-bindgen's own loader, which is left out, reads `import.meta`.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}
