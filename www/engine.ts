/** `hanoi-tower/engine`: the solver and the checker, with no DOM. */

import * as wasm from "#wasm";
import type { Game, Move, PuzzleOptions, Report } from "./api/types.js";
import { loadWasm } from "./wasm/load.js";

export type { Call, HanoiError, Move, PuzzleOptions, Report, Towers } from "./api/types.js";

let isLoaded = false;

function requireLoaded(): void {
  if (!isLoaded) throw new Error("hanoi-tower/engine is not loaded yet: call `await init()` first.");
}

/** Loads the solver. Wait for it once, before anything else. */
export default async function init(): Promise<void> {
  await loadWasm();
  isLoaded = true;
}

export type Hanoi = Game;

/** A game, from a number of disks or from options. */
export const Hanoi: new (puzzle?: number | PuzzleOptions) => Hanoi = class extends wasm.Hanoi {
  constructor(puzzle?: number | PuzzleOptions) {
    requireLoaded();
    super(puzzle);
  }

  override next_move(): Move | undefined {
    const packed = this.__next_move();
    return packed ? { disk: packed >> 16, from: (packed >> 8) & 255, to: packed & 255 } : undefined;
  }
};

/** Judges the moves that a program printed. An option left out is worked out from the list. */
export function check(text: string | Uint8Array, puzzle?: PuzzleOptions): Report {
  requireLoaded();
  return wasm.check(text, puzzle);
}
