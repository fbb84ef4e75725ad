/** What a host passes to the element's `run()`, checked. */

import { CheckJob } from "#wasm";
import { PROGRAM_LANGUAGES, type ProgramLanguage } from "../api/runtimes.js";
import type { PuzzleOptions, RunOptions } from "../api/types.js";
import { writeWords as words } from "../words/write.js";
import { languageOf, type Source, whyTooLong, withPlainLineEnds } from "./source.js";

export interface Request extends Source {
  input: string;
  puzzle: PuzzleOptions;
}

export const refusal = (code: string, message: string): Error => Object.assign(new Error(message), { code });

/** Throws for anything that cannot be run. With no language given, it goes by the text, or else is `otherwise`. */
export function checkedRequest(source: unknown, options: RunOptions | undefined, otherwise: ProgramLanguage): Request {
  if (typeof source !== "string") throw refusal("bad-option", words.sourceIsNoText);
  const tooLong = whyTooLong(source);
  if (tooLong) throw refusal("too-large", tooLong);
  const { language: named, input, ...given } = options ?? {};
  const wanted = named?.toString().trim().toLowerCase();
  const language = PROGRAM_LANGUAGES.find((each) => each === (wanted ?? languageOf(source)));
  if (wanted !== undefined && !language) throw refusal("bad-option", words.noSuchLanguage);
  const puzzle = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined && value !== null));
  new CheckJob(new Uint8Array(), puzzle, false).free();
  const lines = withPlainLineEnds([input ?? []].flat().join("\n"));
  return { text: withPlainLineEnds(source), language: language ?? otherwise, input: lines, puzzle };
}

/** A line end after the last answer adds no answer. An empty line before that is one. */
export const answersIn = (input: string): string[] => (input ? input.replace(/\n$/, "").split("\n") : []);
