// Writes the scripts and the page of dist, each with the wasm inside it, so that one file works from anywhere.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import zopfli from "@gfx/zopfli";
import { compileScript, compileStyles, WASM_FILE } from "./compile.mjs";
import { licenceComment } from "./licences.mjs";

// Zopfli writes ordinary deflate, smaller than zlib does.
const deflatedWasm = await zopfli.zlibAsync(readFileSync(WASM_FILE), { numiterations: 5 });

/** @param {string} path @param {import("esbuild").BuildOptions} options @returns {Promise<string>} */
async function script(path, options) {
  const { code, inputs } = await compileScript(path, deflatedWasm, options);
  return licenceComment(inputs) + code;
}

/** Inside a script element, these would end it early or keep it from ending. @param {string} code @returns {string} */
const inlinable = (code) => code.replace(/<(?=\/?script|!--)/gi, "\\x3c");

// Share writes its downloads with the same function as the build writes the page.
const { code } = await compileScript("www/page/document.ts", deflatedWasm, { format: "esm" });
const { pageDocument } = await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);

// lit-html's Node build is its browser build, except that it also loads where there is no DOM.
const elementScript = inlinable(
  await script("www/hanoi.ts", { format: "iife", platform: "neutral", conditions: ["node"] }),
);
const pageScript = inlinable(await script("www/page.ts", { format: "iife" }));
const styles = await compileStyles("www/styles/page.css");

mkdirSync("dist", { recursive: true });
writeFileSync("dist/hanoi.js", elementScript);
writeFileSync("dist/engine.mjs", await script("www/engine.ts", { format: "esm" }));
writeFileSync(
  "dist/index.html",
  pageDocument({ elementScript, pageScript, styles, options: {}, isScormPackage: false }),
);
