/** Gets a runtime: from a script that the page already has, or else from its file. */

import sizes from "#runtime-sizes";
import { type ProgramLanguage, type Runtime, readRuntimeScript, runtimeFile, runtimeName } from "../api/runtimes.js";
import type { ScriptPlace } from "../api/study.js";
import { documentParsed } from "../ui/document-parsed.js";
import { loadScript } from "../ui/load-script.js";

const runtimes = globalThis as unknown as Record<symbol, Runtime | undefined>;

export class RuntimeMissing extends Error {}

export const hasRuntime = (language: ProgramLanguage): boolean =>
  runtimes[Symbol.for(runtimeName(language))] !== undefined;

/** In bytes. */
export const runtimeSize = (language: ProgramLanguage): number => sizes[language];

/** `onProgress` gets the share that has arrived, if that can be known. */
export async function loadRuntime(
  language: ProgramLanguage,
  place: ScriptPlace,
  onProgress: (share: number) => void,
): Promise<Runtime> {
  const name = Symbol.for(runtimeName(language));
  await documentParsed();
  // Only a fetch tells its progress. Only a script tag works from a file, and from another site.
  runtimes[name] ??= await fetchRuntime(language, place, onProgress).catch(() => undefined);
  if (!runtimes[name]) await loadScript(runtimeFile(language), place).catch(() => {});
  const runtime = runtimes[name];
  if (!runtime) throw new RuntimeMissing();
  return runtime;
}

async function fetchRuntime(
  language: ProgramLanguage,
  { beside }: ScriptPlace,
  onProgress: (share: number) => void,
): Promise<Runtime | undefined> {
  const address = new URL(runtimeFile(language), beside);
  if (!address.protocol.startsWith("http") || address.origin !== origin) return undefined;
  const { ok, body } = await fetch(address);
  if (!ok) return undefined;
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      arrived += chunk.length;
      onProgress(Math.min(1, arrived / runtimeSize(language)));
      stream.enqueue(chunk);
    },
  });
  return readRuntimeScript(language, await new Response(body?.pipeThrough(counter)).text());
}
