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

/** @typedef {{ code: string, inputs: string[] }} Compiled `inputs` are the files that went into it. */

/** @param {string} path @param {import("esbuild").BuildOptions} options @returns {Promise<Compiled>} */
async function compile(path, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: SYNTAX,
    alias: { "#runtime-sizes": "./build/runtime-sizes.json" },
    // `licences.mjs` writes these in full.
    legalComments: "none",
    // Only wasm-bindgen's own loader, which is left out, reads `import.meta`.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/** @param {string} path @param {WasmBuild} wasm @param {import("esbuild").BuildOptions} options @returns {Promise<Compiled>} */
export const compileScript = (path, wasm, options) => compile(path, { plugins: [embed(wasm)], ...options });

/**
 * For a script with no wasm of ours. It imports each of `texts` by its name.
 * @param {string} path @param {Record<string, string>} texts @param {import("esbuild").BuildOptions} options
 * @returns {Promise<Compiled>}
 */
export function compileWithTexts(path, texts, options) {
  /** @param {import("esbuild").PluginBuild} bundler */
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^#/ }, ({ path }) => (path in texts ? { path, namespace: "text" } : undefined));
    bundler.onLoad({ filter: /./, namespace: "text" }, ({ path }) => ({ contents: texts[path], loader: "text" }));
  };
  return compile(path, { plugins: [{ name: "texts", setup }], ...options });
}

/** Lets the build call the page's own code. @param {string} path @returns {Promise<Record<string, any>>} */
export async function importSource(path) {
  const { code } = await compile(path, { format: "esm" });
  return import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
}
