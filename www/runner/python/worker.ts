/** Python in the sandbox: Pyodide, which runs the Python files of this folder. */

import "./as-module-worker.js";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFileContents from "#python-lock";
import type { Job, Kit } from "../protocol.js";
import { type Outside, serve } from "../worker/serve.js";

/** Nothing is fetched from here. */
const HOME = "https://python.invalid/";
const SIGINT = 2;

async function load({ module, library, snapshot, wantsSnapshot }: Kit): Promise<PyodideAPI> {
  // Pyodide's loader can only fetch its files, so it is answered from memory. It never reads the wasm's response.
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
  const pyodide = await new Promise<PyodideAPI>((resolve, reject) => {
    // The loader would swallow a failure here, and wait for ever.
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loadPyodide({
      indexURL: HOME,
      packageBaseUrl: HOME,
      lockFileContents,
      createPyodideModule,
      jsglobals: Object.create(null),
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: wantsSnapshot }),
    }).then(resolve, reject);
  });
  if (!snapshot) pyodide.runPython("import tracer");
  return pyodide;
}

/** Python looks here for a signal as it runs. That call out of the wasm is also what lets Safari end the worker. */
function alarm({ isOutOfTime }: Outside): Int32Array {
  let hasRung = false;
  const buffer = {
    // A second signal would interrupt the handler of the first.
    get 0(): number {
      if (hasRung) return 0;
      hasRung = isOutOfTime();
      return hasRung ? SIGINT : 0;
    },
    set 0(_: number) {},
  };
  return buffer as unknown as Int32Array;
}

serve(async (outside, kit) => {
  const pyodide = await load(kit);
  const snapshot = kit.wantsSnapshot && !kit.snapshot ? pyodide.makeMemorySnapshot() : undefined;
  // Python gets `send` before its memory is copied. A JavaScript value that came later would be lost by each restore.
  const runJob = pyodide.runPython("lambda send: lambda job: tracer.run_json(job, send)")(outside.send);
  // Halting is a fatal error to Pyodide, which would write pages about it.
  Object.assign(console, { error() {}, warn() {} });
  pyodide.setInterruptBuffer(alarm(outside));

  // A program can change Python itself, as `logging` does. So each size starts from the memory that the first one had.
  const { _module: emscripten } = pyodide as unknown as { _module: { HEAP8: Int8Array } };
  const fresh = emscripten.HEAP8.slice();
  let isFresh = true;
  const run = (job: Job): void => {
    if (!isFresh) emscripten.HEAP8.set(fresh);
    isFresh = false;
    runJob(JSON.stringify({ ...job, limits: outside.limits }));
  };
  return { snapshot, run };
});
