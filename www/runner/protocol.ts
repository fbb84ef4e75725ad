/** What the page and a worker in the sandbox say to each other. docs/architecture.md describes the log. */

export interface Limits {
  /** How many steps are recorded. The program runs on after that. */
  steps: number;
  depth: number;
  seconds: number;
  memoryBytes: number;
  outputCharacters: number;
  outputLines: number;
}

/** One run of a program. */
export interface Job {
  source: string;
  /** The lines of its standard input. */
  answers: string[];
  /** What follows its name on the command line. */
  commandLine: string[];
  /** An expression. If there is one, the source only defines things, and this is what is run and recorded. */
  call?: string;
}

/** The first message to a worker. Jobs follow, one at a time. */
export interface Start {
  limits: Limits;
}

/** What a worker gets from the keeper. In its place it may get the reason why there is none. */
export interface Kit {
  module: WebAssembly.Module;
  /** Python's, as a zip. */
  library?: ArrayBuffer;
  /** Python's memory once it has started. */
  snapshot?: Uint8Array;
  wantsSnapshot: boolean;
}

/** How a run stands after a piece of its log. After `halted`, the worker can run nothing more. */
export type Standing = "running" | "recording-full" | "done" | "halted";

export type FromWorker = { kind: "ready" } | { kind: "failed"; cause: string } | { kind: Standing; log: string };

/** A record of the log. Its fields may not hold the two characters that divide it. */
export const record = (...fields: (string | number)[]): string => `${fields.join("\x1f")}\x1e`;

/** Makes text fit to be a field. QuickJS would also cut the log short at a NUL. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const field = (text: string): string => text.replace(/[\0\x1e\x1f]/g, "\ufffd");
