/** How the page carries an element through a reload. Hosts may not use the port, but a later release reads a `Memory`. */

import type { Notes } from "./notes.js";
import type { Options } from "./options.js";
import type { PuzzleOptions } from "./types.js";

/** The name of the element's `MemoryPort`. */
export const MEMORY = Symbol.for("hanoi-tower.memory");

export interface MemoryPort {
  read(): Memory;
  /** For an element that has just opened the options that it had when `memory` was read. */
  restore(memory: Memory): void;
}

/** What an element has on screen besides its options. Apart from the files, JSON can carry it. */
export interface Memory extends GameMemory {
  notes: Notes;
}

export interface GameMemory {
  /** "Back to my game" brings the last of these first. */
  keptGames: Options[];
  chosenPuzzle: PuzzleOptions;
  showsSolution: boolean;
  isPlaying: boolean;
  check: CheckMemory;
}

export interface CheckMemory {
  text?: string;
  sample?: Sample;
  files: File[];
  isStated: boolean;
  /** Which of the files is open. */
  shown?: number;
  /** How many moves the open list has put on the board, if it is still there. */
  movesOnBoard?: number;
}

/** A list that comes with the Check panel. It is always held to its own puzzle. */
export interface Sample {
  readonly name: string;
  readonly content: string;
  readonly puzzle: PuzzleOptions;
  /** What is wrong with its program. That is known, so it takes the place of the checker's guess. */
  readonly cause?: string;
}
