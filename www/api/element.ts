import type { Game, RunOptions, RunResult } from "./types.js";

export interface HanoiTowerElement
  extends HTMLElement,
    Pick<Game, "towers" | "next_move" | "play" | "seek" | "moves_made"> {
  /** The methods work once this resolves. Without WebAssembly it rejects. */
  readonly ready: Promise<void>;
  /** The attributes that open the same game at the same step. */
  options(): Record<string, string>;
  /** Runs a program, and shows it in Write. It rejects with the code `no-runtime` if the runtime cannot start. */
  run(source: string, options?: RunOptions): Promise<RunResult>;
}
