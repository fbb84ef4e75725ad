/** What goes into a downloaded page: a copy of this one, and a runtime if it offers Write. */

import type { Options } from "../../api/options.js";
import { type ProgramLanguage, programLanguage, runtimeScript } from "../../api/runtimes.js";
import { loadRuntime, runtimeSize } from "../../runner/load.js";
import { pageWords } from "../../words/page.js";
import { pageDocument, sourceOf } from "../document.js";

/** The runtime that a page with these options needs, if any. */
export function runtimeFor({ panel, panels, code }: Options): ProgramLanguage | undefined {
  return (panels ?? panel)?.split(",").includes("write") ? programLanguage(code) : undefined;
}

/** Rejects if the page does not have it, and cannot load it. */
export async function scriptOf(language: ProgramLanguage): Promise<string> {
  return runtimeScript(language, await loadRuntime(language, { beside: document.baseURI }, () => {}));
}

export function pageWith(options: Options, isScormPackage: boolean, runtimeScript?: string): string {
  return pageDocument({
    elementScript: sourceOf("element-script"),
    learnScript: sourceOf("learn-script"),
    pageScript: sourceOf("page-script"),
    styles: sourceOf("page-styles"),
    runtimeScript,
    options,
    isScormPackage,
  });
}

/** What a download with these options has for Write, and how large that is. */
export function aboutRuntime(options: Options): string {
  const language = runtimeFor(options);
  return language ? pageWords.share.holdsRuntime(language, runtimeSize(language)) : "";
}
