/** The runtime that goes into a download which offers Write. */

import type { Options } from "../../api/options.js";
import { type ProgramLanguage, programLanguage, runtimeScript } from "../../api/runtimes.js";
import { loadRuntime } from "../../runner/load.js";

/** The runtime that a page with these options needs, if any. */
export function runtimeFor({ panel, panels, code }: Options): ProgramLanguage | undefined {
  return (panels ?? panel)?.split(",").includes("write") ? programLanguage(code) : undefined;
}

/** Rejects if the page does not have it, and cannot load it. */
export async function scriptOf(language: ProgramLanguage): Promise<string> {
  return runtimeScript(language, await loadRuntime(language, { beside: document.baseURI }, () => {}));
}
