import { initSync } from "#wasm";
import base64 from "#wasm-bytes";
import { inflated } from "../ui/inflate.js";
import { loadWords } from "../words/load.js";

let loading: Promise<void> | undefined;

/** Loads the one wasm instance that all games share. Fails with an error that names the cause. */
export function loadWasm(): Promise<void> {
  loading ??= load();
  return loading;
}

/** What `ready` and `init()` reject with. */
export function loadFailure(message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code: "no-wasm" });
}

async function load(): Promise<void> {
  if (typeof WebAssembly !== "object" || !WebAssembly) throw loadFailure(loadWords.noWasm);
  if (typeof DecompressionStream !== "function") throw loadFailure(loadWords.oldBrowser);
  try {
    initSync({ module: await WebAssembly.compile(await inflated(base64)) });
  } catch (cause) {
    // Each engine words a policy's refusal differently, but all of them name the policy.
    const isPolicy = /security.?policy|\bCSP\b|unsafe-eval|disallowed by embedder/i.test(String(cause));
    throw loadFailure(isPolicy ? loadWords.forbiddenByPolicy : loadWords.failed(String(cause)), cause);
  }
}
