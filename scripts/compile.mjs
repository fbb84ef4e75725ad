// Compiles one entry of www, with a wasm from build/ and the styles inside it.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
/** Older than those browsers need, so that one that is too old can still run the script and say so. */
const SYNTAX = "es2020";

/** @typedef {{ bindings: string, deflated: Uint8Array }} WasmBuild */

/** @param {string} folder @param {(bytes: Buffer) => Uint8Array | Promise<Uint8Array>} deflate @returns {Promise<WasmBuild>} */
export async function wasmBuild(folder, deflate = deflateSync) {
  const deflated = await deflate(readFileSync(`${folder}/hanoi_tower_bg.wasm`));
  return { bindings: resolve(folder, "hanoi_tower.js"), deflated };
}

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

/** @param {WasmBuild} wasm @returns {import("esbuild").Plugin} */
const embed = (wasm) => ({
  name: "embed",
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm$/ }, () => ({ path: wasm.bindings }));
    bundler.onResolve({ filter: /^#wasm-bytes$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents: wasm.deflated, loader: "base64" }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await compileStyles(path), loader: "text" }));
  },
});

/**
 * @param {string} path @param {WasmBuild} wasm @param {import("esbuild").BuildOptions} options
 * @returns {Promise<{ code: string, inputs: string[] }>} `inputs` are the files that went into it.
 */
export async function compileScript(path, wasm, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: SYNTAX,
    plugins: [embed(wasm)],
    // `licences.mjs` writes these in full.
    legalComments: "none",
    // Only wasm-bindgen's own loader, which is left out, reads `import.meta`.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}
