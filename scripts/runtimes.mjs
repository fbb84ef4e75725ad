// Writes dist/hanoi-python.js and dist/hanoi-javascript.js, and build/runtime-sizes.json for the scripts that load them.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { compileWithTexts, importSource } from "./compile.mjs";
import { licenceComment } from "./licences.mjs";
import { pythonLibrary } from "./python-library.mjs";

const { runtimeFile, runtimeScript } = await importSource("www/api/runtimes.ts");

/** Neither loader may look for its files, but both read their own address. */
const AS_WORKER = { format: "iife", target: "es2022", define: { "import.meta.url": '"https://runtime.invalid/"' } };

/** @typedef {{ code: string, inputs: string[], files: Record<string, Uint8Array> }} Parts */

/** @returns {Promise<Parts>} */
async function python() {
  const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  const texts = { "#python-lock": JSON.stringify({ info, packages: {} }) };
  const options = { ...AS_WORKER, external: ["node:*", "ws"] };
  const { code, inputs } = await compileWithTexts("www/runner/python/worker.ts", texts, options);
  const files = { wasm: readFileSync("node_modules/pyodide/pyodide.asm.wasm"), library: await pythonLibrary() };
  // Pyodide's package has no licence file. Its notice is in scripts/licences.
  return { code, inputs: inputs.filter((path) => !path.includes("node_modules/pyodide/")), files };
}

/** @returns {Promise<Parts>} */
async function javascript() {
  const guest = await compileWithTexts("www/runner/javascript/guest/main.ts", {}, AS_WORKER);
  const texts = { "#javascript-guest": guest.code };
  const { code, inputs } = await compileWithTexts("www/runner/javascript/worker.ts", texts, AS_WORKER);
  const wasm = readFileSync("node_modules/@jitl/quickjs-ng-wasmfile-release-sync/dist/emscripten-module.wasm");
  return { code, inputs: [...inputs, ...guest.inputs], files: { wasm } };
}

const { code: keeper } = await compileWithTexts("www/runner/worker/keeper.ts", {}, AS_WORKER);
const sizes = {};
mkdirSync("dist", { recursive: true });
for (const [language, parts] of Object.entries({ python, javascript })) {
  const { code, inputs, files } = await parts();
  const packed = Object.entries(files).map(([name, bytes]) => [
    name,
    deflateSync(bytes, { level: 9 }).toString("base64"),
  ]);
  const licences = `${licenceComment(inputs)}/*!\n${readFileSync(`scripts/licences/${language}.txt`, "utf8")}*/\n`;
  const script = runtimeScript(language, { licences, keeper, worker: code, files: Object.fromEntries(packed) });
  writeFileSync(`dist/${runtimeFile(language)}`, script);
  sizes[language] = script.length;
}
writeFileSync("build/runtime-sizes.json", JSON.stringify(sizes));
