/** The files that run a student's program. A site may keep an older one, so later releases only add to this format. */

export type ProgramLanguage = "python" | "javascript";

export const PROGRAM_LANGUAGES: ProgramLanguage[] = ["python", "javascript"];

/** Write has only these two, so any other `code` means Python. */
export const programLanguage = (code?: string): ProgramLanguage => (code === "javascript" ? code : "python");

export const runtimeFile = (language: ProgramLanguage): string => `hanoi-${language}.js`;

/** It is all text. Nothing in it runs outside the sandbox. */
export interface Runtime {
  /** A comment. */
  licences: string;
  /** The scripts of the worker that holds the files, and of each worker that runs programs. */
  keeper: string;
  worker: string;
  /** Deflated, and in base64. */
  files: Record<string, string>;
}

/** The name under which a runtime's script puts it in the global object. */
export const runtimeName = (language: ProgramLanguage): string => `hanoi-tower.${language}`;

const opening = (language: ProgramLanguage): string => `globalThis[Symbol.for("${runtimeName(language)}")]=`;

/** The script is ASCII with no `<` in its code, so it suits any encoding, and can stand inside a page. */
export function runtimeScript(language: ProgramLanguage, runtime: Runtime): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return runtime.licences + opening(language) + JSON.stringify(runtime).replace(/[^ -~]|</g, escaped);
}

/** Reads a runtime's script without running it. It throws for any other text. */
export function readRuntimeScript(language: ProgramLanguage, script: string): Runtime {
  return JSON.parse(script.slice(script.indexOf(opening(language)) + opening(language).length)) as Runtime;
}
