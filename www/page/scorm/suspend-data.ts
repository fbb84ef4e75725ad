/** A game as SCORM resume data. It is a stored format: see docs/links.md. */

import { type Options, VIEW_OPTIONS } from "../../api/options.js";
import type { Towers } from "../../api/types.js";
import { fromQuery, startingFrom, toQuery, without } from "../link.js";

/** SCORM 1.2 promises no more than this. */
const MOST_CHARACTERS = 4096;

export interface Progress {
  options: Options;
  /** Moves that led to `options.start`, and that were too many to keep. */
  earlierMoves: bigint;
}

export function toSuspendData({ options, earlierMoves }: Progress, towers: Towers, made: bigint): string {
  const write = (game: Options, earlier: bigint): string =>
    toQuery({ v: "1", ...without(game, VIEW_OPTIONS), ...(earlier ? { earlier: String(earlier) } : {}) });
  const whole = write(options, earlierMoves);
  return whole.length <= MOST_CHARACTERS ? whole : write(startingFrom(towers, options), earlierMoves + made);
}

export function fromSuspendData(data: string): Progress | undefined {
  const fields = new URLSearchParams(data);
  const earlier = fields.get("earlier") ?? "0";
  if (fields.get("v") !== "1" || !/^\d+$/.test(earlier)) return undefined;
  return { options: without(fromQuery(data), VIEW_OPTIONS), earlierMoves: BigInt(earlier) };
}
